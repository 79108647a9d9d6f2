sandgauge_library(harness USES catalog evidence probes records GTest::gmock)

# Under CTest, most of a case's own time goes on decoding what these two have stored.
set_source_files_properties(observation.cc run_folder.cc PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<BOOL:${SANDGAUGE_SANITIZE}>>:-O2>)
