set(folder ${CMAKE_CURRENT_BINARY_DIR}/plugins)
trammel_add_plugin(faulty MANIFEST faulty_plugin.json FOLDER ${folder} DESTINATION NONE SOURCES faulty_plugin.cpp)

trammel_add_test(loading_test SOURCES loading_test.cpp LIBRARIES trammel_loading trammel_test_support)
target_compile_definitions(loading_test PRIVATE FAULTY_PLUGIN_FOLDER="${folder}")
add_dependencies(loading_test trammel-worker trammel_plugin_faulty)

foreach(subject measuring review)
    trammel_add_test(${subject}_test
        SOURCES ${subject}_test.cpp LIBRARIES trammel_loading trammel_test_support trammel_step_shapes)
    trammel_expose(${subject}_test tests/app/loading)
    add_dependencies(${subject}_test trammel-worker)
endforeach()
target_compile_definitions(review_test PRIVATE SAVED_REVIEWS="${CMAKE_CURRENT_SOURCE_DIR}/reviews")
