find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(tl-expected REQUIRED)

trammel_sources(sources .)
add_library(trammel_core STATIC ${sources})
trammel_expose(trammel_core core)
target_link_libraries(trammel_core
    PUBLIC fmt::fmt glm::glm tl::expected Threads::Threads
    PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
