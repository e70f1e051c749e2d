trammel_add_test(cli_test SOURCES cli_test.cpp LIBRARIES trammel_loading trammel_test_support Qt6::Gui)
add_dependencies(cli_test trammel)

trammel_add_test(convert_test SOURCES convert_test.cpp LIBRARIES trammel_test_files trammel_step_shapes assimp::assimp)
trammel_add_test(plugins_test SOURCES plugins_test.cpp LIBRARIES trammel_test_files)
target_compile_definitions(plugins_test PRIVATE FAULTY_PLUGIN_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/../loading/plugins")
add_dependencies(convert_test trammel)
add_dependencies(plugins_test trammel trammel_plugin_faulty)

trammel_add_test(paper_test SOURCES paper_test.cpp LIBRARIES trammel_test_files trammel_test_drawings trammel_step_shapes)
add_dependencies(paper_test trammel)

trammel_add_test(study_test SOURCES study_test.cpp LIBRARIES trammel_test_files trammel_step_shapes)
target_compile_definitions(study_test PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(study_test trammel)
