find_package(CLI11 REQUIRED)

sandgauge_library(runner USES harness observer reports upstream $<BUILD_INTERFACE:CLI11::CLI11>)
set_source_files_properties(command.cc PROPERTIES
  COMPILE_DEFINITIONS SANDGAUGE_VERSION="${PROJECT_VERSION}")

add_executable(sandgauge main.cc)
target_link_libraries(sandgauge PRIVATE program suites)

# CTest starts this once for each case, so it loads and relocates as little as it can.
add_executable(sandgauge-case case/main.cc ../harness/verdict_file.cc)
target_link_libraries(sandgauge-case PRIVATE warnings)
target_link_options(sandgauge-case PRIVATE -static -s LINKER:--gc-sections)

add_dependencies(sandgauge sandgauge-guest sandgauge-assembler sandgauge-case)
set_target_properties(sandgauge sandgauge-case PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The program writes its own manual page and completions, so a cross build has none.
function(sandgauge_help_file name destination)
  set(file "${PROJECT_BINARY_DIR}/help/${name}")
  add_custom_command(TARGET sandgauge POST_BUILD COMMAND sandgauge ${ARGN} > "${file}" VERBATIM)
  install(FILES "${file}" DESTINATION "${destination}")
endfunction()
if(NOT CMAKE_CROSSCOMPILING)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/help")
  sandgauge_help_file(sandgauge.1 "${CMAKE_INSTALL_MANDIR}/man1" manual)
  sandgauge_help_file(sandgauge "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" completion bash)
  sandgauge_help_file(_sandgauge "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions" completion zsh)
  sandgauge_help_file(sandgauge.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d" completion fish)
endif()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/discover.cmake" @ONLY CONTENT [[
include([==[@PROJECT_SOURCE_DIR@/scripts/cmake/discover.cmake]==])
sandgauge_discover(PROGRAM [==[@PROJECT_BINARY_DIR@/sandgauge]==]
                   TELLER [==[@PROJECT_BINARY_DIR@/sandgauge-case]==])
]])
set_property(DIRECTORY "${PROJECT_SOURCE_DIR}" APPEND PROPERTY
  TEST_INCLUDE_FILES "${PROJECT_BINARY_DIR}/discover.cmake")
file(WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake"
  "set(CTEST_CUSTOM_POST_TEST [==[\"${PROJECT_BINARY_DIR}/sandgauge\" ctest close]==])\n")
