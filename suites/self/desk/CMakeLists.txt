sandgauge_tests(desk LABEL e2e USES cli PkgConfig::httplib)
