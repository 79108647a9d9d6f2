sandgauge_tests(perimeter LABEL e2e USES cli image)
target_compile_definitions(perimeter_test PRIVATE HERE="${CMAKE_CURRENT_SOURCE_DIR}")
