sandgauge_library(harness USES catalog probes records GTest::gmock)
