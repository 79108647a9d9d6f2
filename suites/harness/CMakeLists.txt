sandgauge_library(harness USES catalog dialects evidence probes records GTest::gmock)

# Under CTest, most of a case's own time goes on decoding what these two have stored.
if(NOT SANDGAUGE_SANITIZE)
  set_source_files_properties(observation.cc run_folder.cc PROPERTIES COMPILE_OPTIONS -O2)
endif()
