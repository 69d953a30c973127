likeness_widgets(explore PUBLIC likeness::state likeness::render PRIVATE likeness::charts)
