sandgauge_tests(harden LABEL e2e USES cli forms)
target_compile_definitions(harden_test PRIVATE HERE="${PROJECT_SOURCE_DIR}/suites/self/boundary"
                                               PRODUCTS="${PROJECT_SOURCE_DIR}/products"
                                               TOOLS="${CMAKE_CURRENT_SOURCE_DIR}/tools")
