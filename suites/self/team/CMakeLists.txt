# A team's program, as sandgauge_add_suite would build it. CTest is not given its cases: many fail.
add_executable(team-suite EXCLUDE_FROM_ALL axes.cc ../../library/suite_main.cc)
target_link_libraries(team-suite PRIVATE suite)
target_compile_definitions(team-suite PRIVATE "SANDGAUGE_BIN_DIR=\"${PROJECT_BINARY_DIR}\"")
target_compile_options(team-suite PRIVATE -O0)
set_target_properties(team-suite PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(cli team-suite)

# So that clang-tidy knows how the example is compiled.
add_library(example_suite OBJECT EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/docs/examples/suite/agent.cc")
target_link_libraries(example_suite PRIVATE suite)
