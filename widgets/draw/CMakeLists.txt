likeness_widgets(draw PUBLIC likeness::explore likeness::pictures)
