# find_package(sandgauge). The library is static, so a suite links what sandgauge itself does.

include(CMakeFindDependencyMacro)
find_dependency(Boost CONFIG COMPONENTS filesystem)
find_dependency(fmt)
find_dependency(GTest CONFIG)
find_dependency(LibArchive)
find_dependency(nlohmann_json)
find_dependency(OpenSSL COMPONENTS Crypto SSL)
find_dependency(PkgConfig)
find_dependency(pugixml)
find_dependency(Threads)
pkg_check_modules(seccomp REQUIRED QUIET IMPORTED_TARGET libseccomp)

include("${CMAKE_CURRENT_LIST_DIR}/sandgauge-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_suite.cmake")
set_property(GLOBAL PROPERTY SANDGAUGE_DISCOVER "${CMAKE_CURRENT_LIST_DIR}/discover.cmake")
