likeness_library(evaluation PCH numeric PUBLIC likeness::retrieval PRIVATE hwy::hwy hwy::hwy_contrib)
