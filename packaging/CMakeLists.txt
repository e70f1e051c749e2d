# What `cmake --install` lays out: the component "program", and "development" for plugin authors and embedders.
include(CMakePackageConfigHelpers)

install(TARGETS trammel trammel-worker RUNTIME DESTINATION bin COMPONENT program)
install(TARGETS trammel_graphics LIBRARY DESTINATION lib/trammel COMPONENT program)
install(FILES ${PROJECT_SOURCE_DIR}/resources/excavator.step DESTINATION share/trammel COMPONENT program)

set(package lib/cmake/Trammel)
foreach(layer core render)
    set_target_properties(trammel_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS trammel_${layer} EXPORT ${layer} ARCHIVE DESTINATION lib/trammel COMPONENT development
        INCLUDES DESTINATION include include/trammel)
    install(EXPORT ${layer} NAMESPACE Trammel:: FILE Trammel-${layer}.cmake DESTINATION ${package} COMPONENT development)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${layer} DESTINATION include/trammel COMPONENT development
        FILES_MATCHING PATTERN *.h PATTERN shaders EXCLUDE PATTERN ray EXCLUDE)
endforeach()
install(FILES include/plugin.h include/embed.h DESTINATION include/trammel COMPONENT development)

configure_file(TrammelConfig.cmake.in TrammelConfig.cmake @ONLY)
write_basic_package_version_file(TrammelConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TrammelConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/TrammelConfigVersion.cmake
    ${PROJECT_SOURCE_DIR}/cmake/TrammelPlugin.cmake DESTINATION ${package} COMPONENT development)
