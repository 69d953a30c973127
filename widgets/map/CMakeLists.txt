likeness_widgets(map PUBLIC likeness::state likeness::charts PRIVATE likeness::explore)
