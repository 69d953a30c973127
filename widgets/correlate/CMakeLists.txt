likeness_widgets(correlate PUBLIC likeness::study)
