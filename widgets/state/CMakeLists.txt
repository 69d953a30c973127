likeness_widgets(state PUBLIC likeness::ui likeness::library)
