add_subdirectory(harness)

# Objects, because nothing refers to a TEST_P and a static library would leave it out.
file(GLOB axes CONFIGURE_DEPENDS *.cc)
list(FILTER axes EXCLUDE REGEX "/policy\\.cc$")  # It is in the library that a team's suite links.
add_library(suites OBJECT ${axes})
target_link_libraries(suites PUBLIC harness)
sandgauge_compile_quickly(suites)

add_subdirectory(runner)
add_subdirectory(harden)
add_subdirectory(library)
if(SANDGAUGE_SELF_TESTS)
  add_subdirectory(self)
endif()
