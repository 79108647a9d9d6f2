sandgauge_tests(hardened LABEL e2e USES cli harden)
target_compile_definitions(hardened_test PRIVATE HERE="${PROJECT_SOURCE_DIR}/suites/self/boundary"
                                               PRODUCTS="${PROJECT_SOURCE_DIR}/products"
                                               TOOLS="${CMAKE_CURRENT_SOURCE_DIR}/tools")
