sandgauge_library(remedies USES io)
