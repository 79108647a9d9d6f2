add_library(lab STATIC EXCLUDE_FROM_ALL claims.cc lab.cc)
target_link_libraries(lab PUBLIC cli drivers)
target_compile_options(lab PRIVATE -O0)

sandgauge_tests(lab LABEL lab TIMEOUT 2400 USES lab)
add_subdirectory(real)
add_subdirectory(host)
