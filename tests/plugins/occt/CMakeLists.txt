trammel_add_test(exact_formats_test
    SOURCES exact_formats_test.cpp
    LIBRARIES trammel_loading trammel_test_support opencascade)
add_dependencies(exact_formats_test trammel-worker)
