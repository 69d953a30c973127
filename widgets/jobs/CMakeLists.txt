likeness_library(jobs PCH qt PUBLIC likeness::base Qt6::Core)
set_target_properties(likeness_jobs PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
