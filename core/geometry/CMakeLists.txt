find_package(embree 3 REQUIRED)
find_package(meshoptimizer REQUIRED)

likeness_library(geometry PCH numeric PUBLIC likeness::base PRIVATE embree hwy::hwy meshoptimizer::meshoptimizer)
