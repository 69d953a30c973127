likeness_widgets(shell PUBLIC likeness::state PRIVATE
  likeness::explore
  likeness::render
)
