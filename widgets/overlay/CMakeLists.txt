likeness_widgets(overlay PUBLIC likeness::render)
