add_library(trammel_step_shapes STATIC shapes.cpp oracle.cpp entity_oracle.cpp workpiece.cpp)
trammel_expose(trammel_step_shapes tests/plugins/step)
target_link_libraries(trammel_step_shapes PUBLIC trammel_core opencascade)

trammel_add_test(step_shapes_test
    SOURCES shapes_test.cpp fuzz.cpp
    LIBRARIES trammel_loading trammel_test_support trammel_step_shapes)
target_compile_definitions(step_shapes_test PRIVATE
    STEP_PLUGIN="$<TARGET_FILE:trammel_plugin_step>" SAMPLE="${PROJECT_SOURCE_DIR}/resources/excavator.step")
add_dependencies(step_shapes_test trammel-worker)

trammel_add_test(step_measure_test
    SOURCES measure_test.cpp
    LIBRARIES trammel_loading trammel_test_support trammel_step_shapes)
target_compile_definitions(step_measure_test PRIVATE SAMPLE="${PROJECT_SOURCE_DIR}/resources/excavator.step")
add_dependencies(step_measure_test trammel-worker)

find_package(ZLIB REQUIRED)
trammel_add_test(step_files_test SOURCES files_test.cpp LIBRARIES trammel_loading trammel_test_support ZLIB::ZLIB)
trammel_expose(step_files_test tests/plugins/step)
add_dependencies(step_files_test trammel-worker)

trammel_add_test(step_pmi_test SOURCES pmi_test.cpp LIBRARIES trammel_loading trammel_test_support trammel_step_shapes)
add_dependencies(step_pmi_test trammel-worker)
