find_package(CLI11 REQUIRED)

sandgauge_library(runner USES catalog process CLI11::CLI11)
set_source_files_properties(command.cc PROPERTIES
  COMPILE_DEFINITIONS SANDGAUGE_VERSION="${PROJECT_VERSION}")

add_executable(sandgauge main.cc)
target_link_libraries(sandgauge PRIVATE runner)
set_target_properties(sandgauge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
