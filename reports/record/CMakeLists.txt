if(SANDGAUGE_SELF_TESTS)
  find_package(rapidcheck REQUIRED)
endif()

# Linked into the program that CTest starts once for each case, so it loads no further library.
sandgauge_library(records USES matchers TESTS_USE rapidcheck)
