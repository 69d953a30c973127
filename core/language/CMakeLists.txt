likeness_library(language PCH qt PUBLIC likeness::base Qt6::Core PRIVATE likeness_translations)
