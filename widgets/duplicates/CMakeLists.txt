likeness_widgets(duplicates PUBLIC likeness::state PRIVATE likeness::catalogue likeness::overlay)
