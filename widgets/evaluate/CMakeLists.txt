likeness_widgets(evaluate PUBLIC likeness::study PRIVATE likeness::render)
