if(NOT SANDGAUGE_SELF_TESTS)
  return()
endif()

sandgauge_tests(captured USES host)
target_compile_definitions(captured_test PRIVATE CAPTURED="${CMAKE_CURRENT_SOURCE_DIR}/captured")

# These share a boot, so CTest knows them as one test: a sample for CI, or the whole.
file(GLOB sources CONFIGURE_DEPENDS *_on_host.cc)
add_executable(on_host EXCLUDE_FROM_ALL ${sources})
target_link_libraries(on_host PRIVATE defaults cli image test_main)
target_compile_options(on_host PRIVATE -O0)
set(self "${PROJECT_SOURCE_DIR}/suites/self")
target_compile_definitions(on_host PRIVATE SELF_TESTS="${self}" HERE="${self}/boundary")
add_dependencies(on_host on_node)
add_dependencies(self-tests on_host)

set(run "${CMAKE_CURRENT_SOURCE_DIR}/with-host" "${PROJECT_BINARY_DIR}" $<TARGET_FILE:on_host>)
add_test(NAME self.lab.OnHost COMMAND ${run} --gtest_filter=-Whole*)
add_test(NAME self.lab.WholeOnHost COMMAND ${run} --gtest_filter=-Sample*)
set_tests_properties(self.lab.OnHost PROPERTIES LABELS "self;lab" SKIP_RETURN_CODE 77 TIMEOUT 2400 COST 2400)
set_tests_properties(self.lab.WholeOnHost PROPERTIES LABELS "self;hosts" SKIP_RETURN_CODE 77 TIMEOUT 21600)
