likeness_widgets(explore PUBLIC likeness::catalogue likeness::state likeness::render PRIVATE likeness::charts likeness::overlay)
