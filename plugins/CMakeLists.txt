add_subdirectory(assimp)
add_subdirectory(occt)
