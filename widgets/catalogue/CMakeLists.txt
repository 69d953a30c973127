likeness_widgets(catalogue PUBLIC likeness::state PRIVATE likeness::charts likeness::render)
