find_package(assimp REQUIRED)
find_package(FastFloat REQUIRED GLOBAL)

trammel_sources(sources .)
trammel_add_plugin(assimp MANIFEST manifest.json SOURCES ${sources} LIBRARIES assimp::assimp FastFloat::fast_float)
trammel_expose(trammel_plugin_assimp plugins/assimp)
