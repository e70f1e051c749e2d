trammel_add_test(mesh_formats_test
    SOURCES mesh_files.cpp mesh_formats_test.cpp
    LIBRARIES trammel_loading trammel_test_support)
trammel_expose(mesh_formats_test tests/plugins/assimp)
add_dependencies(mesh_formats_test trammel-worker trammel_plugin_assimp)
