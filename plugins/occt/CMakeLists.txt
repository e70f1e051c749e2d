include(${PROJECT_SOURCE_DIR}/cmake/opencascade.cmake)

trammel_sources(sources .)
trammel_add_plugin(occt MANIFEST manifest.json SOURCES ${sources} LIBRARIES opencascade)
trammel_expose(trammel_plugin_occt plugins/occt)
