trammel_add_test(render_test SOURCES driver_test.cpp LIBRARIES trammel_render trammel_test_support)

# OpenGL 3.3 has no multi-draw, so the batches go out another way.
add_test(NAME render_gl33_test COMMAND sh ${PROJECT_SOURCE_DIR}/tests/support/isolate $<TARGET_FILE:render_test>)
set_tests_properties(render_gl33_test PROPERTIES ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
