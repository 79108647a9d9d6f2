sandgauge_tests(ci LABEL e2e USES cli drivers)
target_compile_definitions(ci_test PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}")
