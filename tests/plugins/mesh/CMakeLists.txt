add_library(trammel_test_files STATIC mesh_files.cpp scene_files.cpp)
trammel_expose(trammel_test_files tests/plugins/mesh)
target_link_libraries(trammel_test_files PUBLIC trammel_loading trammel_test_support trammel_zip PRIVATE ${DRACO} Qt6::Core)
# libzip goes before all other libraries, since assimp 6 exports a zip_open() of its own.
target_link_options(trammel_test_files INTERFACE $<TARGET_PROPERTY:PkgConfig::ZIP,INTERFACE_LINK_LIBRARIES>)
add_dependencies(trammel_test_files trammel-worker)

foreach(subject mesh_formats scene_formats mutants)
    trammel_add_test(${subject}_test SOURCES ${subject}_test.cpp LIBRARIES trammel_test_files)
endforeach()
target_link_libraries(mutants_test PRIVATE trammel_test_drawings)
target_link_libraries(scene_formats_test PRIVATE assimp::assimp)
