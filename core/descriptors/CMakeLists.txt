likeness_library(descriptors PCH numeric PUBLIC likeness::geometry PRIVATE hwy::hwy)
