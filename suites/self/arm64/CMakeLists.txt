# These share two boots, so CTest knows them as one test. With its build it is too slow for CI.
add_executable(arm64_reports EXCLUDE_FROM_ALL reports.cc)
target_link_libraries(arm64_reports PRIVATE defaults cli test_main)
target_compile_options(arm64_reports PRIVATE -O0)
add_dependencies(self-tests arm64_reports)

add_test(NAME self.arm64.AgreesWithX86 COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/measure" $<TARGET_FILE:arm64_reports>)
set_tests_properties(self.arm64.AgreesWithX86 PROPERTIES LABELS "self;hosts" RUN_SERIAL ON TIMEOUT 7200)
