find_package(meshoptimizer REQUIRED)

likeness_library(geometry PCH numeric PUBLIC likeness::base PRIVATE hwy::hwy meshoptimizer::meshoptimizer)
