add_executable(trammel-bench main.cpp scene.cpp view.cpp window.cpp)
trammel_expose(trammel-bench tests/bench)
target_link_libraries(trammel-bench PRIVATE trammel_window Qt6::Test CLI11::CLI11)
add_dependencies(trammel-bench trammel-worker)

add_executable(trammel-bench-kernel kernel.cpp studies.cpp)
trammel_expose(trammel-bench-kernel tests/bench)
target_link_libraries(trammel-bench-kernel PRIVATE trammel_loading trammel_ray opencascade $<TARGET_LINKER_FILE:TKHLR>)
add_dependencies(trammel-bench-kernel trammel-worker)

add_executable(trammel-bench-empty empty_window.cpp)
target_link_libraries(trammel-bench-empty PRIVATE Qt6::OpenGLWidgets)
