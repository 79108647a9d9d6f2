add_subdirectory(runner)
if(SANDGAUGE_SELF_TESTS)
  add_subdirectory(self)
endif()
