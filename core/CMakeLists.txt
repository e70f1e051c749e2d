find_package(FastFloat REQUIRED GLOBAL)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)

trammel_sources(sources .)
add_library(trammel_core STATIC ${sources})
add_library(Trammel::core ALIAS trammel_core)
trammel_expose(trammel_core core)
target_compile_features(trammel_core PUBLIC cxx_std_23)
target_link_libraries(trammel_core
    PUBLIC FastFloat::fast_float fmt::fmt glm::glm TBB::tbb Threads::Threads
    PRIVATE meshoptimizer::meshoptimizer $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${CMAKE_DL_LIBS})

# Where it is a library of its own, its header hides that of the C library.
find_library(ICONV iconv)
if(ICONV)
    target_link_libraries(trammel_core PRIVATE ${ICONV})
endif()
