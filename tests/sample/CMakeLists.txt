# The generator of resources/excavator.step.
include(${PROJECT_SOURCE_DIR}/cmake/opencascade.cmake)

add_executable(trammel-make-sample
    attachment.cpp cab.cpp fittings.cpp main.cpp solids.cpp step_file.cpp undercarriage.cpp upper_structure.cpp)
target_compile_options(trammel-make-sample PRIVATE -O0)
target_link_libraries(trammel-make-sample PRIVATE opencascade)
