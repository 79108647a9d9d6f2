sandgauge_library(harness USES catalog evidence host probes records GTest::gmock)
