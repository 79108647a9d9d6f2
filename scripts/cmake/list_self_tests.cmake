# Writes LISTING, which registers each test of PROGRAM with CTest. gtest_discover_tests would call
# any test that prints "[  SKIPPED ]" skipped, even one that fails; here only the exit status counts.

execute_process(COMMAND "${PROGRAM}" --gtest_list_tests OUTPUT_VARIABLE listed
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " +#[^\n]*" "" listed "${listed}")
string(REPLACE "\n" ";" lines "${listed}")

set(script "")
foreach(line IN LISTS lines)
  if(line MATCHES "^([^ ]+\\.)$")
    set(suite "${CMAKE_MATCH_1}")
  elseif(line MATCHES "^  ([^ ]+)$")
    set(test "${suite}${CMAKE_MATCH_1}")
    if("${NAME}.${test}" MATCHES "surface|leak|stack|cve|cadence|fuzz")
      message(FATAL_ERROR "ctest -R ${CMAKE_MATCH_0} would run the self-test ${test}: rename it")
    endif()
    string(APPEND script
      "add_test(self.${NAME}.${test} [==[${PROGRAM}]==] --gtest_filter=${test})\n"
      "set_tests_properties(self.${NAME}.${test} PROPERTIES\n"
      "  LABELS \"self;${LABEL}\" SKIP_RETURN_CODE 77 TIMEOUT ${TIMEOUT} COST ${COST})\n")
  endif()
endforeach()
file(WRITE "${LISTING}" "${script}")
