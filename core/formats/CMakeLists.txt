likeness_library(formats PCH qt PUBLIC likeness::geometry Qt6::Core)
