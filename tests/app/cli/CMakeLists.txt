trammel_add_test(cli_test SOURCES cli_test.cpp LIBRARIES trammel_loading trammel_test_support Qt6::Gui)
add_dependencies(cli_test trammel trammel_plugin_assimp)
