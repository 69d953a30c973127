likeness_widgets(charts PUBLIC likeness::ui PRIVATE likeness::formats Qt6::Svg)
