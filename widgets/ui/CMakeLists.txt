likeness_widgets(ui PUBLIC likeness::jobs Qt6::Widgets PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/*.qss)
qt_add_resources(likeness_ui ui PREFIX / BASE ${resources} FILES ${files})
