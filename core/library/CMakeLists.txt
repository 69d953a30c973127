likeness_library(library PCH qt PUBLIC likeness::evaluation likeness::formats likeness::samples PRIVATE Qt6::Sql)
