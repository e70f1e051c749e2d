trammel_add_test(render_test SOURCES driver_test.cpp LIBRARIES trammel_render trammel_test_support)

# OpenGL 3.3 has no multi-draw, so the batches go out another way.
trammel_add_run(render_gl33_test render_test ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
