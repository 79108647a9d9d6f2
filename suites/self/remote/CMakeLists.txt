if(NOT SANDGAUGE_SELF_TESTS)
  return()
endif()

add_library(stand_ins STATIC EXCLUDE_FROM_ALL
  arrakis_stand_in.cc box.cc daytona_stand_in.cc e2b_stand_in.cc rig.cc stand_in.cc)
target_link_libraries(stand_ins PUBLIC cli drivers PkgConfig::httplib)
target_compile_options(stand_ins PRIVATE -O0)
target_compile_definitions(stand_ins PRIVATE
  SANDGAUGE_RIG="${CMAKE_CURRENT_SOURCE_DIR}"
  SANDGAUGE_SDKS="${PROJECT_SOURCE_DIR}/build/sdks/node_modules")

sandgauge_tests(remote LABEL e2e USES stand_ins)
