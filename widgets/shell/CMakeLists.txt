likeness_widgets(shell PUBLIC likeness::state PRIVATE
  likeness::correlate
  likeness::evaluate
  likeness::explore
  likeness::render
)
