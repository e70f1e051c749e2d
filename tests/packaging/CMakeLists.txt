trammel_add_test(package_test SOURCES package_test.cpp LIBRARIES trammel_test_support)
target_compile_definitions(package_test PRIVATE
    CMAKE="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" MANUAL="${PROJECT_SOURCE_DIR}/docs/plugins.md")
add_dependencies(package_test trammel)
