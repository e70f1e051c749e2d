# `cpack --config build/CPackConfig.cmake` makes trammel.deb, and trammel-dev.deb for plugin authors.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME trammel)
set(CPACK_PACKAGE_CONTACT "The Trammel authors <trammel@example.org>" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CAD viewer")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_COMPONENTS_ALL program development)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME trammel)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
if(TRAMMEL_RUNTIME)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
endif()
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "qt6-qpa-plugins, libegl1, libgl1-mesa-dri, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "fonts-liberation2, fonts-symbola, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS openscad)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Opens STEP, IGES, DXF, 3MF, glTF, STL and other models, measures them exactly,\ncuts sections, finds clashes and compares revisions.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME trammel-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
    "trammel (= ${PROJECT_VERSION}), libglm-dev, libfmt-dev, libtbb-dev, libmeshoptimizer-dev, libfast-float-dev")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "The headers, libraries and CMake package for writing importers and exporters,\nor for embedding the scene and the renderer.")

file(CONFIGURE OUTPUT changelog CONTENT "trammel (${PROJECT_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  Thu, 07 Jan 2027 00:00:00 +0000
")
trammel_gzip(${CMAKE_CURRENT_BINARY_DIR}/changelog changelog.gz)
set(packages trammel trammel-dev)
foreach(component package IN ZIP_LISTS CPACK_COMPONENTS_ALL packages)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION share/doc/${package} COMPONENT ${component})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/${package} RENAME copyright COMPONENT ${component})
endforeach()

include(CPack)
