sandgauge_tests(exposure LABEL e2e USES cli)
