likeness_widgets(duplicates PUBLIC likeness::state PRIVATE likeness::overlay)
