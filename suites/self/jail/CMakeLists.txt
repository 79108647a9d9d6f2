add_executable(test-jail EXCLUDE_FROM_ALL main.cc)
target_link_libraries(test-jail PRIVATE warnings PkgConfig::seccomp Threads::Threads)
set_target_properties(test-jail PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(cli test-jail)
