sandgauge_tests(tenants LABEL e2e USES cli)
target_compile_definitions(tenants_test PRIVATE HERE="${PROJECT_SOURCE_DIR}/suites/self/boundary")
