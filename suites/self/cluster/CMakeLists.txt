if(NOT SANDGAUGE_SELF_TESTS)
  return()
endif()

sandgauge_tests(manifest LABEL e2e USES cli drivers)
target_compile_definitions(manifest_test PRIVATE
  KUBECTL="${PROJECT_SOURCE_DIR}/build/cluster/bin/kubectl")

# These share a node, so CTest knows them as one test.
add_executable(on_node EXCLUDE_FROM_ALL on_node.cc policies_on_node.cc running_on_node.cc)
target_link_libraries(on_node PRIVATE defaults cli test_main)
target_compile_options(on_node PRIVATE -O0)
target_compile_definitions(on_node PRIVATE
  ROLE="${PROJECT_SOURCE_DIR}/docs/examples/kubernetes-rbac.yaml"
  SHARED_POLICY="${PROJECT_SOURCE_DIR}/suites/self/boundary/corpus/shared.policy.json")
add_dependencies(self-tests on_node)
add_test(NAME self.cluster.OnNode
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/node" "${PROJECT_BINARY_DIR}" $<TARGET_FILE:on_node>)
set_tests_properties(self.cluster.OnNode PROPERTIES
  LABELS "self;e2e" SKIP_RETURN_CODE 77 TIMEOUT 1800 COST 1800)
