find_package(Qt6 REQUIRED COMPONENTS Test)

# trammel_add_test(NAME SOURCES ... [LIBRARIES ...] [DISPLAY])
# A Qt Test program. Its target and its test are both called NAME. It is built into bin/, where it finds the worker and
# the plugins as `trammel` does. With DISPLAY it runs on an X server of its own.
function(trammel_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)

    set(launcher sh ${PROJECT_SOURCE_DIR}/tests/support/isolate)
    if(arg_DISPLAY)
        list(APPEND launcher env QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1600x1000x24")
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# Every folder with a CMakeLists.txt is added from here, so none calls add_subdirectory itself.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
list(REMOVE_ITEM lists CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
