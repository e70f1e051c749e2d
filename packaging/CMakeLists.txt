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

if(TRAMMEL_RUNTIME)
    install(FILES ${TRAMMEL_RUNTIME} DESTINATION lib/trammel COMPONENT program)
endif()

# Without a name or a time in it, as Debian wants it.
function(trammel_gzip source name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9n INPUT_FILE ${source} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

install(FILES NOTICES.md ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION share/doc/trammel COMPONENT program)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/trammel COMPONENT program)

if(LINUX)
    set(types application/x-trammel-review model/step model/step+zip model/iges model/x-brep model/stl model/3mf model/obj
        model/x-ply model/gltf+json model/gltf-binary model/vrml image/vnd.dxf)
    configure_file(linux/trammel.desktop.in trammel.desktop @ONLY)
    configure_file(linux/trammel.thumbnailer.in trammel.thumbnailer @ONLY)
    trammel_gzip(${CMAKE_CURRENT_SOURCE_DIR}/linux/trammel.1 trammel.1.gz)
    set(made ${CMAKE_CURRENT_BINARY_DIR})
    install(FILES ${made}/trammel.desktop DESTINATION share/applications COMPONENT program)
    install(FILES ${made}/trammel.thumbnailer DESTINATION share/thumbnailers COMPONENT program)
    install(FILES ${made}/trammel.1.gz DESTINATION share/man/man1 COMPONENT program)
    install(FILES linux/trammel.xml DESTINATION share/mime/packages COMPONENT program)
    install(FILES linux/app.trammel.Trammel.metainfo.xml DESTINATION share/metainfo COMPONENT program)
    install(FILES linux/trammel.bash DESTINATION share/bash-completion/completions RENAME trammel COMPONENT program)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/trammel.svg
        DESTINATION share/icons/hicolor/scalable/apps COMPONENT program)
    include(debian.cmake)
endif()
