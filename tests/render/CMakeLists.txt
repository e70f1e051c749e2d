trammel_add_test(render_test SOURCES driver_test.cpp LIBRARIES trammel_render trammel_test_support)
foreach(subject detail effects graphics vector)
    trammel_add_test(render_${subject}_test SOURCES ${subject}_test.cpp LIBRARIES trammel_ray trammel_test_support)
endforeach()
foreach(test render_test render_detail_test render_effects_test render_graphics_test render_vector_test)
    trammel_expose(${test} tests/render)
    target_link_libraries(${test} PRIVATE PkgConfig::EPOXY)
endforeach()

# OpenGL 3.3 has no multi-draw, so the batches go out another way.
trammel_add_run(render_gl33_test render_test ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
