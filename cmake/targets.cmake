# Functions that declare Trammel's kinds of target.

# Lets TARGET, and whatever links to it, include "FOLDER/...". The source root is on no include path, so an include
# of a layer that a target does not link to fails to compile.
function(trammel_expose target folder)
    string(MAKE_C_IDENTIFIER ${folder} name)
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# The .cpp files of the given folders, relative to the present one.
function(trammel_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# trammel_add_plugin(NAME MANIFEST file [FOLDER dir] SOURCES ... [LIBRARIES ...])
function(trammel_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MANIFEST;FOLDER" "SOURCES;LIBRARIES")
    if(NOT arg_FOLDER)
        set(arg_FOLDER ${PROJECT_BINARY_DIR}/lib/trammel/plugins)
    endif()
    add_library(trammel_plugin_${name} MODULE ${arg_SOURCES})
    target_link_libraries(trammel_plugin_${name} PRIVATE trammel_core ${arg_LIBRARIES})
    set_target_properties(trammel_plugin_${name} PROPERTIES
        OUTPUT_NAME ${name} PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${arg_FOLDER})
    set(LIBRARY ${name}${CMAKE_SHARED_MODULE_SUFFIX})
    configure_file(${arg_MANIFEST} ${arg_FOLDER}/${name}.json @ONLY)
endfunction()

# Makes the text of each FILE a constant in HEADER: shaders/face.vert.glsl becomes trammel::embedded::kFaceVert.
function(trammel_embed_text target header)
    set(text "#pragma once\n\nnamespace trammel::embedded {\n")
    foreach(file IN LISTS ARGN)
        file(READ ${file} content)
        cmake_path(GET file STEM LAST_ONLY stem)
        string(REGEX MATCHALL "[a-z0-9]+" words ${stem})
        set(name k)
        foreach(word IN LISTS words)
            string(SUBSTRING ${word} 0 1 first)
            string(SUBSTRING ${word} 1 -1 rest)
            string(TOUPPER ${first} first)
            string(APPEND name ${first}${rest})
        endforeach()
        string(APPEND text "inline constexpr const char* ${name} = R\"text(${content})text\";\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${header} CONTENT "${text}}\n" @ONLY)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
