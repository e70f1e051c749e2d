trammel_add_test(package_test SOURCES package_test.cpp LIBRARIES trammel_test_support)
target_compile_definitions(package_test PRIVATE
    CMAKE="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" MANUAL="${PROJECT_SOURCE_DIR}/docs/plugins.md")
add_dependencies(package_test trammel)

# A package can depend only on the system's libraries.
if(EXISTS /etc/debian_version AND Qt6_DIR MATCHES "^/usr/" AND NOT TRAMMEL_SANITIZE)
    trammel_add_test(debian_test SOURCES debian_test.cpp LIBRARIES trammel_test_support)
    target_compile_definitions(debian_test PRIVATE CPACK="${CMAKE_CPACK_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
    add_dependencies(debian_test trammel)
endif()
