add_library(lab STATIC EXCLUDE_FROM_ALL lab.cc)
target_link_libraries(lab PUBLIC catalog image)

sandgauge_tests(lab LABEL lab USES cli lab)
