add_subdirectory(harness)

# Objects, because nothing refers to a TEST_P and a static library would leave it out.
file(GLOB axes CONFIGURE_DEPENDS *.cc)
add_library(suites OBJECT ${axes})
target_link_libraries(suites PUBLIC harness)

add_subdirectory(runner)
add_subdirectory(harden)
add_subdirectory(library)
if(SANDGAUGE_SELF_TESTS)
  add_subdirectory(self)
endif()
