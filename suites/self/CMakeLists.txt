add_library(test_main STATIC EXCLUDE_FROM_ALL test_main.cc)
target_link_libraries(test_main PUBLIC defaults GTest::gmock)

add_library(cli STATIC EXCLUDE_FROM_ALL cli.cc daemons.cc)
target_link_libraries(cli PUBLIC host catalog GTest::gmock)
target_compile_options(cli PRIVATE -O0)
set_source_files_properties(cli.cc PROPERTIES COMPILE_DEFINITIONS
  "SANDGAUGE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SANDGAUGE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\";SANDGAUGE_CTEST=\"${CMAKE_CTEST_COMMAND}\"")
add_dependencies(cli sandgauge)

sandgauge_tests(e2e LABEL e2e USES cli observer)

file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
  cmake_path(GET group PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
