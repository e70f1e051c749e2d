cmake_minimum_required(VERSION 3.25)
project(Trammel VERSION 0.1.0 LANGUAGES C CXX)

option(TRAMMEL_WERROR "Treat compiler warnings as errors" OFF)
option(TRAMMEL_TESTS "Build the tests, benchmarks and generators" ON)
option(TRAMMEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/toolchain.cmake)
include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(plugins)
add_subdirectory(app)

if(TRAMMEL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
