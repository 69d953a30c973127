likeness_library(curation PCH numeric PUBLIC likeness::retrieval)
