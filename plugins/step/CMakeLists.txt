find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_package(FastFloat REQUIRED)

trammel_sources(sources .)
trammel_add_plugin(step MANIFEST manifest.json SOURCES ${sources} LIBRARIES TBB::tbb ZLIB::ZLIB FastFloat::fast_float)
trammel_expose(trammel_plugin_step plugins/step)
