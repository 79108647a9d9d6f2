sandgauge_tests(projects LABEL e2e USES cli)
target_compile_definitions(projects_test PRIVATE HERE="${PROJECT_SOURCE_DIR}/suites/self/boundary")
