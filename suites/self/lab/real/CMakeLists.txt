sandgauge_tests(real LABEL real TIMEOUT 3600 USES lab)
