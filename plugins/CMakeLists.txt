find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)

# What several plugins share.
add_library(trammel_xml STATIC xml/xml.cpp)
trammel_expose(trammel_xml plugins/xml)
target_link_libraries(trammel_xml PUBLIC trammel_core pugixml::pugixml)
add_library(trammel_zip STATIC archive/zip_file.cpp)
trammel_expose(trammel_zip plugins/archive)
target_link_libraries(trammel_zip PUBLIC trammel_core PRIVATE PkgConfig::ZIP)

# trammel_builtin_plugin(FOLDER [LIBRARIES...]): of the folder's manifest and, if it has any, its sources.
function(trammel_builtin_plugin name)
    trammel_sources(sources ${name})
    list(FILTER sources EXCLUDE REGEX "/zip_file.cpp")
    trammel_add_plugin(${name} MANIFEST ${name}/manifest.json FOLDER ${PROJECT_BINARY_DIR}/lib/trammel/plugins
        DESTINATION lib/trammel/plugins SOURCES ${sources} LIBRARIES ${ARGN})
    if(sources)
        trammel_expose(trammel_plugin_${name} plugins/${name})
        add_dependencies(trammel_plugins trammel_plugin_${name})
    endif()
endfunction()

include(${PROJECT_SOURCE_DIR}/cmake/opencascade.cmake)
find_package(assimp REQUIRED GLOBAL)
# By its file, since some builds of Draco have wrong paths in their package descriptions.
find_library(DRACO draco REQUIRED)

add_custom_target(trammel_plugins)
trammel_builtin_plugin(3mf trammel_xml trammel_zip nlohmann_json::nlohmann_json)
trammel_builtin_plugin(amf trammel_xml)
trammel_builtin_plugin(archive trammel_zip ZLIB::ZLIB)
trammel_builtin_plugin(assimp assimp::assimp)
trammel_builtin_plugin(dxf)
trammel_builtin_plugin(gltf ${DRACO} meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
trammel_builtin_plugin(mesh)
trammel_builtin_plugin(native)
trammel_builtin_plugin(occt opencascade)
trammel_builtin_plugin(openscad)
trammel_builtin_plugin(step ZLIB::ZLIB)
trammel_builtin_plugin(vrml trammel_xml)
