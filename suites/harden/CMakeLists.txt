sandgauge_library(harden USES runner)
