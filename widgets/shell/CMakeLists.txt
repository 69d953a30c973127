likeness_widgets(shell PUBLIC likeness::state PRIVATE
  likeness::catalogue
  likeness::correlate
  likeness::draw
  likeness::evaluate
  likeness::duplicates
  likeness::explore
  likeness::language
  likeness::map
  likeness::render
)
