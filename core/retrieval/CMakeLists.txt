likeness_library(retrieval PCH numeric PUBLIC likeness::descriptors likeness::measures PRIVATE hwy::hwy)
