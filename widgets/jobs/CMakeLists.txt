likeness_widgets(jobs PCH qt PUBLIC likeness::base Qt6::Core)
