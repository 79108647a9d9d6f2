sandgauge_library(harness USES catalog dialects evidence probes records GTest::gmock)
