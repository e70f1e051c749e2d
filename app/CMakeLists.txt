find_package(CLI11 REQUIRED GLOBAL)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

# Without Qt: opening files through the worker, measuring, the worker itself, and the command line.
trammel_sources(sources loading)
add_library(trammel_loading STATIC ${sources} worker/plugin_host.cpp worker/scene_cache.cpp)
trammel_expose(trammel_loading app)
target_link_libraries(trammel_loading PUBLIC trammel_core
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::XXHASH PkgConfig::ZSTD)

trammel_sources(sources worker)
list(FILTER sources EXCLUDE REGEX "/(plugin_host|scene_cache).cpp")
add_executable(trammel-worker ${sources})
target_link_libraries(trammel-worker PRIVATE trammel_loading)

add_executable(trammel cli/main.cpp cli/convert.cpp cli/info.cpp cli/measure.cpp cli/plugins.cpp cli/study.cpp
    worker/large_pages.cpp)
target_link_libraries(trammel PRIVATE trammel_loading CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(trammel PRIVATE
    TRAMMEL_VERSION="${PROJECT_VERSION}" TRAMMEL_GRAPHICS_MODULE="graphics${CMAKE_SHARED_MODULE_SUFFIX}")

find_package(Qt6 REQUIRED GLOBAL COMPONENTS Widgets Network OpenGLWidgets PrintSupport Qml Svg)
find_library(SPNAV spnav REQUIRED)

trammel_sources(sources commands document panels paper processes script study window)
add_library(trammel_window STATIC ${sources})
set_target_properties(trammel_window PROPERTIES AUTOMOC ON)
trammel_precompile(trammel_window <QApplication> <QLabel> <QSettings> <QUndoStack> <QVariantAnimation> <QWidget>)
target_link_libraries(trammel_window PUBLIC trammel_loading trammel_ray Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg
    PRIVATE Qt6::Network Qt6::PrintSupport Qt6::Qml ${SPNAV})
target_compile_definitions(trammel_window PRIVATE TRAMMEL_VERSION="${PROJECT_VERSION}")
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(trammel_window resources PREFIX / BASE ${resources} FILES ${icons} ${resources}/theme.qss
    ${resources}/prelude.js)
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
foreach(language de fr ru zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/trammel_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/trammel_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND languages ${compiled})
endforeach()
qt_add_resources(trammel_window languages PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${languages})
configure_file(${resources}/excavator.step ${PROJECT_BINARY_DIR}/share/trammel/excavator.step COPYONLY)

add_library(trammel_graphics MODULE cli/graphics_module.cpp cli/render.cpp cli/script.cpp)
target_link_libraries(trammel_graphics PRIVATE trammel_window)
set_target_properties(trammel_graphics PROPERTIES OUTPUT_NAME graphics PREFIX "")

# All that `trammel` needs at run time.
add_dependencies(trammel-worker trammel_plugins)
add_dependencies(trammel trammel-worker trammel_graphics)
