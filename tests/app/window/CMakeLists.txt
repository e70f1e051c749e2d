add_library(trammel_test_user STATIC user.cpp)
trammel_expose(trammel_test_user tests/app/window)
target_link_libraries(trammel_test_user PUBLIC trammel_window trammel_test_support Qt6::Test)
target_compile_definitions(trammel_test_user PRIVATE FAULTY_PLUGIN_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/../loading/plugins")

foreach(subject drawing files interrupting opening panels sample scripting settings view)
    trammel_add_test(window_${subject}_test SOURCES ${subject}_test.cpp LIBRARIES trammel_test_user DISPLAY)
    add_dependencies(window_${subject}_test trammel-worker trammel_plugin_faulty)
endforeach()

foreach(subject access arranging display measuring reviewing saving selecting steering walk)
    trammel_add_test(window_${subject}_test
        SOURCES ${subject}_test.cpp LIBRARIES trammel_test_user trammel_step_shapes DISPLAY)
    add_dependencies(window_${subject}_test trammel-worker)
endforeach()

# On a display scaled by 125%, the picks and the pixels must be the same.
trammel_add_run(window_view_scaled_test window_view_test DISPLAY ENVIRONMENT QT_SCALE_FACTOR=1.25)

target_compile_definitions(window_scripting_test PRIVATE EXAMPLES="${PROJECT_SOURCE_DIR}/docs/examples")
target_link_libraries(window_drawing_test PRIVATE trammel_test_drawings)
add_dependencies(window_settings_test trammel)
