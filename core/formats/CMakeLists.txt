likeness_library(formats PCH qt PUBLIC likeness::geometry Qt6::Core)

find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(likeness_formats PRIVATE ${CSV_LIBRARY})
