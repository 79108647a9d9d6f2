cmake_minimum_required(VERSION 3.22)
project(sandgauge VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Measures how well a code sandbox isolates its guest from the host")

option(SANDGAUGE_WERROR "Treat the compiler's warnings as errors" OFF)
option(SANDGAUGE_SELF_TESTS "Define the target self-tests, the project's own tests" OFF)
option(SANDGAUGE_STATIC "Link the programs statically, which needs Debian's or Ubuntu's static libraries" ON)
set(SANDGAUGE_SANITIZE "" CACHE STRING "Sanitizers for everything but the guest: address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a file's compile time goes on headers and templates that its neighbours use too. So a
# folder's files are compiled together, and their private names must differ. The preset `lint`
# takes each file alone.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 14)

include(GNUInstallDirs)
enable_testing()

find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
find_package(fmt REQUIRED)
find_package(GTest 1.11 REQUIRED CONFIG)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

include(scripts/cmake/targets.cmake)
add_subdirectory(fixtures)
add_subdirectory(matchers)
add_subdirectory(reports)
add_subdirectory(suites)

if(SANDGAUGE_STATIC AND NOT SANDGAUGE_SANITIZE)
  include(scripts/cmake/static.cmake)
endif()
include(scripts/cmake/install.cmake)
include(scripts/cmake/fuzzers.cmake)
