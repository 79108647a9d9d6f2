# What find_package(sandgauge) gives a team's project.

sandgauge_library(program USES harden)
target_sources(program PRIVATE ../policy.cc)

add_library(suite INTERFACE)
target_link_libraries(suite INTERFACE program)
target_include_directories(suite INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_features(suite INTERFACE cxx_std_20)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(sandgauge-config-version.cmake COMPATIBILITY AnyNewerVersion)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/sandgauge")
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/sandgauge")
install(TARGETS suite warnings defaults EXPORT sandgauge INCLUDES DESTINATION "${headers}")
install(EXPORT sandgauge FILE sandgauge-targets.cmake NAMESPACE sandgauge:: DESTINATION "${package}")
install(FILES sandgauge-config.cmake add_suite.cmake suite_main.cc
              "${CMAKE_CURRENT_BINARY_DIR}/sandgauge-config-version.cmake"
              "${PROJECT_SOURCE_DIR}/scripts/cmake/discover.cmake" DESTINATION "${package}")
install(FILES sandgauge.h DESTINATION "${headers}")
foreach(folder fixtures/catalog fixtures/io fixtures/model matchers suites/harness)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${headers}/${folder}" FILES_MATCHING PATTERN "*.h")
endforeach()
install(FILES program.h DESTINATION "${headers}/suites/library")
