# Linked into the program that CTest starts once for each case, so it loads no further library.
sandgauge_library(records USES matchers)
