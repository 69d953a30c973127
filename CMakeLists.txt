cmake_minimum_required(VERSION 3.25)
# VTK's package files need C enabled.
project(Likeness VERSION 0.1.0 DESCRIPTION "Find 3-D artefacts that look alike" LANGUAGES C CXX)

include(cmake/toolchain.cmake)
include(cmake/targets.cmake)

find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui OpenGLWidgets Svg Test Widgets)

include(cmake/precompiled_headers.cmake)

add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
