add_subdirectory(assimp)
add_subdirectory(occt)
add_subdirectory(step)
