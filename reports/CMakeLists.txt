find_package(pugixml REQUIRED)
if(SANDGAUGE_SELF_TESTS)
  find_package(rapidcheck REQUIRED)
endif()

add_subdirectory(record)
sandgauge_library(reports USES records process pugixml::pugixml TESTS_USE rapidcheck)
set_source_files_properties(formats/sarif/log.cc PROPERTIES
  COMPILE_DEFINITIONS SANDGAUGE_VERSION="${PROJECT_VERSION}")

# The style sheet is compiled in.
file(READ formats/html/report.css style)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS formats/html/report.css)
file(CONFIGURE OUTPUT style_sheet.cc @ONLY CONTENT [[
#include "reports/formats/html/sections.h"
sandgauge::reports::Html sandgauge::reports::StyleSheet() { return {R"css(@style@)css"}; }
]])
target_sources(reports PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/style_sheet.cc")

add_executable(synthetic-junit EXCLUDE_FROM_ALL synthetic_main.cc)
target_link_libraries(synthetic-junit PRIVATE reports)
set_target_properties(synthetic-junit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
