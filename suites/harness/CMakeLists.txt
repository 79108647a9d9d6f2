sandgauge_library(harness USES catalog evidence probes records GTest::gmock)
