cmake_minimum_required(VERSION 4.4)
project(Trammel VERSION 0.1.0 LANGUAGES C CXX)

option(TRAMMEL_WERROR "Treat compiler warnings as errors" OFF)
option(TRAMMEL_TESTS "Build the tests, benchmarks and generators" ON)
option(TRAMMEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/toolchain.cmake)
include(cmake/targets.cmake)
include(cmake/TrammelPlugin.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS core/plugin/plugin.h)
file(STRINGS core/plugin/plugin.h line REGEX "int kInterfaceVersion")
string(REGEX MATCH "[0-9]+" TRAMMEL_INTERFACE_VERSION "${line}")

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(plugins)
add_subdirectory(app)
add_subdirectory(packaging)

if(TRAMMEL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
