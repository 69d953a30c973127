likeness_library(measures PCH numeric PUBLIC likeness::base PRIVATE hwy::hwy)
