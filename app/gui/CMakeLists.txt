add_executable(likeness main.cpp)
target_link_libraries(likeness PRIVATE likeness::shell)
likeness_use_pch(likeness widgets)
