# CTest reads this each time it starts, so a new product file needs no rebuild.

# The program's listing calls these three, and sets `run` to the variable that names its folder.
macro(sandgauge_fixture fixture axes product part)
  set(name ${fixture}${suffix})
  set(judging "")
  if(arg_TELLER)
    set(judging ${axes})
    list(TRANSFORM judging PREPEND --judge=)
  endif()
  add_test(${name} "${arg_PROGRAM}" ctest observe ${product} ${part} ${ARGN} ${judging})
  set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${name} LABELS observe ENVIRONMENT "${run}")
  # A start that another of the product's sandboxes upsets would be blamed on the layer that is tried.
  if(NOT "${part}" STREQUAL "layers")
    set_tests_properties(${name} PROPERTIES DEPENDS observe.${product}.layers${suffix})
  endif()
  list(APPEND fixtures ${name})
endmacro()

function(sandgauge_cases fixture labels)
  foreach(id IN LISTS ARGN)
    add_test(${id} ${test} ${id})
  endforeach()
  set_tests_properties(${ARGN} PROPERTIES
    FIXTURES_REQUIRED ${fixture}${suffix} LABELS "${labels}" SKIP_RETURN_CODE 77 ENVIRONMENT "${run}")
endfunction()

function(sandgauge_miss labels id)
  add_test("${id}" "${arg_PROGRAM}" ctest miss "${id}")
  set_tests_properties("${id}" PROPERTIES LABELS "${labels}")
endfunction()

# sandgauge_discover(PROGRAM path {TELLER path | SUITE name} [PRODUCT file...] [POLICY file] [BASELINE file] [IMAGE image])
#
# With TELLER, the cases are sandgauge's own: their fixtures judge them, TELLER tells each verdict, and a
# hook of CTest's closes the run. A case of a team's SUITE is judged in a process of its own, and the suite
# shares its project with other tests, so a clean-up fixture closes. A SANDGAUGE_* variable replaces a default.
function(sandgauge_discover)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "PROGRAM;TELLER;SUITE" "PRODUCT;POLICY;BASELINE;IMAGE")
  set(flags "")
  foreach(name PRODUCT POLICY BASELINE IMAGE)
    string(TOLOWER "--${name}=" flag)
    list(TRANSFORM arg_${name} PREPEND "${flag}")
    if("$ENV{SANDGAUGE_${name}}" STREQUAL "")
      list(APPEND flags ${arg_${name}})
    endif()
  endforeach()
  if(arg_TELLER)
    set(test "${arg_TELLER}")
    set(suffix "")
    unset(ENV{SANDGAUGE_RUN})
  else()
    set(test "${arg_PROGRAM}" ctest case)
    set(suffix .${arg_SUITE})  # Another suite of the project may observe the same part.
    list(APPEND flags --suite "${arg_SUITE}")
  endif()

  get_filename_component(testing Testing ABSOLUTE)
  execute_process(COMMAND "${arg_PROGRAM}" ctest discover "${testing}" --started-in "$ENV{PWD}/" ${flags}
                  OUTPUT_VARIABLE listing RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${arg_PROGRAM} could not list its cases (${status})")
  endif()
  set(fixtures "")
  cmake_language(EVAL CODE "${listing}")

  if(arg_TELLER)
    string(REGEX REPLACE "^SANDGAUGE_RUN=" "" folder "${run}")
    set(ENV{SANDGAUGE_RUN} "${folder}")
  else()
    add_test(close.${arg_SUITE} "${arg_PROGRAM}" ctest close)
    set_tests_properties(close.${arg_SUITE} PROPERTIES FIXTURES_CLEANUP "${fixtures}" ENVIRONMENT "${run}")
  endif()
endfunction()
