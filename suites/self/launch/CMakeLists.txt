sandgauge_tests(launch LABEL e2e USES cli)
target_compile_definitions(launch_test PRIVATE HERE="${PROJECT_SOURCE_DIR}/suites/self/boundary")
