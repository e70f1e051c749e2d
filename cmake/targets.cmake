# Functions that declare Trammel's kinds of target.

# Lets TARGET, and whatever links to it, include "FOLDER/...". The source root is on no include path, so an include
# of a layer that a target does not link to fails to compile.
function(trammel_expose target folder)
    string(MAKE_C_IDENTIFIER ${folder} name)
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# The .cpp files of the given folders, relative to the present one.
function(trammel_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Precompiles the outside headers that most files of a target read, and any that are given. It pays only with Qt's.
function(trammel_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <chrono> <expected> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span>
        <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp> ${ARGN})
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
