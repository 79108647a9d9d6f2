sandgauge_tests(egress LABEL e2e USES cli)
target_compile_definitions(egress_test PRIVATE HERE="${PROJECT_SOURCE_DIR}/suites/self/boundary")
