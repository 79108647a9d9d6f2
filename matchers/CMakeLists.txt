add_subdirectory(remedies)
sandgauge_library(matchers USES catalog remedies)
