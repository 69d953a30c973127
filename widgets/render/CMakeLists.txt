# Never GUISupportQt: Debian builds it against Qt 5.
find_package(VTK 9.1 REQUIRED COMPONENTS CommonCore CommonDataModel RenderingCore RenderingOpenGL2)
find_package(meshoptimizer REQUIRED)

likeness_widgets(render PUBLIC likeness::ui likeness::library
                 PRIVATE Qt6::OpenGLWidgets meshoptimizer::meshoptimizer)
# VTK's compile options would rule out the precompiled header, so take only its headers and libraries.
target_link_libraries(likeness_render PRIVATE "$<LINK_ONLY:VTK::RenderingOpenGL2>")
target_include_directories(likeness_render SYSTEM PRIVATE
                           $<TARGET_PROPERTY:VTK::RenderingOpenGL2,INTERFACE_INCLUDE_DIRECTORIES>)
