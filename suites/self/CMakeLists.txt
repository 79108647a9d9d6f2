add_library(test_main STATIC EXCLUDE_FROM_ALL test_main.cc)
target_link_libraries(test_main PUBLIC defaults GTest::gmock)
