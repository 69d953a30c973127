find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_custom_command(OUTPUT ${name}.qm DEPENDS ${source}
    COMMAND Qt6::lrelease -silent -nounfinished ${source} -qm ${name}.qm VERBATIM)
  list(APPEND compiled ${name}.qm)
  string(APPEND entries "<file>${name}.qm</file>")
endforeach()

# Uncompressed, a translation is read where it lies in the program, and loading it costs nothing.
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>")
add_custom_command(OUTPUT translations.cpp DEPENDS ${compiled} ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc
  COMMAND Qt6::rcc --no-compress --name translations translations.qrc --output translations.cpp VERBATIM)

add_library(likeness_translations STATIC translations.cpp)
set_target_properties(likeness_translations PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(likeness_translations PRIVATE Qt6::Core)
