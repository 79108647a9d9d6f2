sandgauge_library(matchers USES io)
