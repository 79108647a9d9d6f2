find_package(pugixml REQUIRED)
if(SANDGAUGE_SELF_TESTS)
  find_package(rapidcheck REQUIRED)
endif()

add_subdirectory(record)
sandgauge_library(reports USES records process pugixml::pugixml TESTS_USE rapidcheck)

# html/ is part of this library, and its style sheet is compiled in.
file(GLOB html CONFIGURE_DEPENDS html/*.cc)
file(READ html/report.css style)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS html/report.css)
file(CONFIGURE OUTPUT style_sheet.cc @ONLY CONTENT [[
#include "reports/html/sections.h"
sandgauge::Html sandgauge::StyleSheet() { return {R"css(@style@)css"}; }
]])
target_sources(reports PRIVATE ${html} "${CMAKE_CURRENT_BINARY_DIR}/style_sheet.cc")

add_executable(synthetic-junit EXCLUDE_FROM_ALL synthetic_main.cc)
target_link_libraries(synthetic-junit PRIVATE reports)
set_target_properties(synthetic-junit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
