add_subdirectory(support)

likeness_tests(core/base LINK likeness::base)

likeness_tests(core/geometry LINK likeness::geometry likeness::samples hwy::hwy)

likeness_tests(core/samples LINK likeness::samples)

likeness_tests(core/descriptors LINK likeness::descriptors likeness::samples)

likeness_tests(core/measures LINK likeness::measures)

likeness_tests(core/retrieval LINK likeness::retrieval likeness::samples hwy::hwy)

likeness_tests(core/curation LINK likeness::curation likeness::samples)

likeness_tests(core/drawings LINK likeness::drawings likeness::samples)

likeness_tests(core/evaluation LINK likeness::evaluation likeness::samples)

likeness_tests(core/formats LINK likeness::formats likeness::samples DEPENDS likeness-reader)

likeness_tests(core/library LINK likeness::library DEPENDS likeness-reader)

likeness_tests(cli LINK likeness::library DEPENDS likeness-cli)

likeness_tests(widgets/jobs LINK likeness::jobs)

likeness_tests(widgets/ui WINDOW LINK likeness::state)

likeness_tests(widgets/render WINDOW LINK likeness::render Qt6::OpenGLWidgets)

likeness_tests(widgets/shell WINDOW LINK likeness::shell Qt6::OpenGLWidgets)

likeness_tests(widgets/catalogue WINDOW LINK likeness::shell Qt6::OpenGLWidgets)

likeness_tests(widgets/draw WINDOW LINK likeness::shell likeness::draw DEPENDS likeness-cli)

likeness_tests(widgets/charts WINDOW LINK likeness::charts)

likeness_tests(widgets/map WINDOW LINK likeness::shell likeness::map)

likeness_tests(widgets/study WINDOW LINK likeness::shell likeness::study DEPENDS likeness-cli)
likeness_tests(widgets/duplicates WINDOW LINK likeness::shell Qt6::OpenGLWidgets)

likeness_tests(translations LINK likeness::language DEPENDS likeness-cli)

add_subdirectory(packaging)
add_subdirectory(benchmarks)
add_subdirectory(fuzz)
