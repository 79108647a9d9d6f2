# A folder with a CMakeLists.txt is a library, and its subfolders without one are part of it. Its
# x_test.cc files are its tests, and its x_fuzzer.cc files are libFuzzer targets. None needs listing.

add_library(warnings INTERFACE)
target_include_directories(warnings INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
set(flags -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
          $<$<BOOL:${SANDGAUGE_WERROR}>:-Werror>)
target_compile_options(warnings INTERFACE "$<BUILD_INTERFACE:${flags}>")  # A team's suite has its own.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  target_compile_options(warnings INTERFACE "$<BUILD_INTERFACE:-fsigned-char>")  # As on x86-64.
endif()

add_library(defaults INTERFACE)
target_link_libraries(defaults INTERFACE warnings)
if(SANDGAUGE_SANITIZE)
  target_compile_options(defaults INTERFACE
    -fsanitize=${SANDGAUGE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(defaults INTERFACE -fsanitize=${SANDGAUGE_SANITIZE})
endif()

# The headers that most files need are parsed once. Only GCC takes the result whatever else
# a library defines. The preset `lint` goes without, so it finds an include that is missing.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  file(CONFIGURE OUTPUT standard_headers.cc CONTENT "")
  add_library(standard_headers OBJECT "${PROJECT_BINARY_DIR}/standard_headers.cc")
  target_link_libraries(standard_headers PRIVATE defaults nlohmann_json::nlohmann_json)
  target_precompile_headers(standard_headers PRIVATE <algorithm> <array> <chrono> <filesystem> <functional>
    <map> <memory> <mutex> <optional> <set> <span> <string> <variant> <vector> <nlohmann/json.hpp>)
endif()

# sandgauge_compile_quickly(TARGET), for the product's own code. Each batch instantiates the same
# templates again, so its batches are larger than the tests'.
function(sandgauge_compile_quickly target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 36)
  if(TARGET standard_headers)
    target_precompile_headers(${target} REUSE_FROM standard_headers)
    # GCC spends 8% of its time collecting garbage, to save a fifth of its memory.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1048576)
  endif()
endfunction()

add_custom_target(self-tests)
add_custom_target(unit-tests)

# sandgauge_glob(OUT FOLDER PATTERN): the files of the library in FOLDER.
function(sandgauge_glob out folder pattern)
  file(GLOB found CONFIGURE_DEPENDS "${folder}/${pattern}")
  file(GLOB entries LIST_DIRECTORIES true "${folder}/*")
  foreach(entry IN LISTS entries)
    if(IS_DIRECTORY "${entry}" AND NOT EXISTS "${entry}/CMakeLists.txt")
      sandgauge_glob(inner "${entry}" "${pattern}")
      list(APPEND found ${inner})
    endif()
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# sandgauge_library(NAME [USES target...] [TESTS_USE target...])
function(sandgauge_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;TESTS_USE")
  sandgauge_glob(sources "${CMAKE_CURRENT_SOURCE_DIR}" *.cc)
  list(FILTER sources EXCLUDE REGEX "(_test|_fuzzer|[/_]main)\\.cc$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC defaults ${arg_USES})
  sandgauge_compile_quickly(${name})
  install(TARGETS ${name} EXPORT sandgauge ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/sandgauge")
  sandgauge_tests(${name} USES ${name} ${arg_TESTS_USE})
endfunction()

# sandgauge_tests(NAME [LABEL label] [TIMEOUT seconds] [USES target...])
# Builds this folder's tests as NAME_test, and gives each to CTest as self.NAME.Suite.Test. Those
# that need a TIMEOUT of their own start first, so that none is left to run alone at the end.
function(sandgauge_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL;TIMEOUT" "USES")
  sandgauge_glob(tests "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cc)
  if(NOT SANDGAUGE_SELF_TESTS OR NOT tests)
    return()
  endif()
  if(NOT arg_LABEL)
    set(arg_LABEL unit)
  endif()
  set(cost ${arg_TIMEOUT})
  if(NOT arg_TIMEOUT)
    set(arg_TIMEOUT 900)
    set(cost 0)
  endif()
  add_executable(${name}_test EXCLUDE_FROM_ALL ${tests})
  target_link_libraries(${name}_test PRIVATE defaults ${arg_USES} test_main)
  target_compile_options(${name}_test PRIVATE -O0)  # Optimizing GoogleMock doubles the build.
  add_dependencies(self-tests ${name}_test)
  if(arg_LABEL STREQUAL unit)
    add_dependencies(unit-tests ${name}_test)
  endif()

  set(listing "${CMAKE_CURRENT_BINARY_DIR}/${name}_tests.cmake")
  add_custom_command(TARGET ${name}_test POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${name}_test>" -DNAME=${name}
            -DLABEL=${arg_LABEL} -DTIMEOUT=${arg_TIMEOUT} -DCOST=${cost} "-DLISTING=${listing}"
            -P "${PROJECT_SOURCE_DIR}/scripts/cmake/list_self_tests.cmake"
    VERBATIM)
  file(WRITE "${listing}.include" "include([==[${listing}]==] OPTIONAL)\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${listing}.include")
endfunction()
