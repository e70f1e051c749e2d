find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(HARFBUZZ REQUIRED IMPORTED_TARGET harfbuzz)

trammel_sources(sources detail gl present text)
add_library(trammel_render STATIC ${sources})
trammel_expose(trammel_render render)
target_link_libraries(trammel_render
    PUBLIC trammel_core
    PRIVATE Fontconfig::Fontconfig Freetype::Freetype PkgConfig::EPOXY PkgConfig::HARFBUZZ meshoptimizer::meshoptimizer)

file(GLOB shaders CONFIGURE_DEPENDS gl/shaders/*.glsl)
trammel_embed_text(trammel_render shaders.h ${shaders})

find_package(embree REQUIRED GLOBAL)
trammel_sources(sources ray vector)
add_library(trammel_ray STATIC ${sources})
target_link_libraries(trammel_ray PUBLIC trammel_render PRIVATE embree)
