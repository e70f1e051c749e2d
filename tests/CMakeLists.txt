find_package(Qt6 REQUIRED COMPONENTS Test)

# What every test program shares: its flags, and so its precompiled headers. Test code gains nothing from optimising.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)  # without Qt's folder names
add_library(trammel_test_flags INTERFACE)
target_link_libraries(trammel_test_flags INTERFACE trammel_core Qt6::Test Qt6::Widgets)
target_compile_options(trammel_test_flags INTERFACE -O0)
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(trammel_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(trammel_test_headers PRIVATE trammel_test_flags)
trammel_precompile(trammel_test_headers <QApplication> <QTest>)

# trammel_add_run(NAME PROGRAM [DISPLAY] [ENVIRONMENT VARIABLE=VALUE ...])
# A test that runs a program of trammel_add_test once more. With DISPLAY it runs on an X server of its own.
function(trammel_add_run name program)
    cmake_parse_arguments(PARSE_ARGV 2 arg "DISPLAY" "" "ENVIRONMENT")
    set(launcher sh ${PROJECT_SOURCE_DIR}/tests/support/isolate env ${arg_ENVIRONMENT})
    if(arg_DISPLAY)
        list(APPEND launcher QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1600x1000x24")
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${program}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# trammel_add_test(NAME SOURCES ... [LIBRARIES ...] [DISPLAY])
# A Qt Test program. Its target and its test are both called NAME. It is built into bin/, where it finds the worker and
# the plugins as `trammel` does.
function(trammel_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE trammel_test_flags ${arg_LIBRARIES})
    target_precompile_headers(${name} REUSE_FROM trammel_test_headers)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    if(arg_DISPLAY)
        trammel_add_run(${name} ${name} DISPLAY)
    else()
        trammel_add_run(${name} ${name})
    endif()
endfunction()

# Every folder with a CMakeLists.txt is added from here, so none calls add_subdirectory itself.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
list(REMOVE_ITEM lists CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
