likeness_library(pictures PCH qt PUBLIC likeness::drawings likeness::formats Qt6::Gui)
