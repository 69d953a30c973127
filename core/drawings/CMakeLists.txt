likeness_library(drawings PCH numeric PUBLIC likeness::retrieval)
