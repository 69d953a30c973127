likeness_library(samples PCH numeric PUBLIC likeness::geometry)
