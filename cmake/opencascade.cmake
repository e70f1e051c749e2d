# The target `opencascade`. Toolkits were renamed in 7.8; that difference is kept here.
include_guard(GLOBAL)
find_package(TBB REQUIRED GLOBAL)
find_package(OpenCASCADE REQUIRED GLOBAL)

if(OpenCASCADE_VERSION VERSION_LESS 7.8)
    set(exchange TKIGES TKXDEIGES TKSTEP TKSTEPBase TKSTEPAttr TKXDESTEP)
else()
    set(exchange TKDEIGES TKDESTEP)
endif()

add_library(opencascade INTERFACE)
target_include_directories(opencascade SYSTEM INTERFACE ${OpenCASCADE_INCLUDE_DIR})
foreach(toolkit TKernel TKMath TKG2d TKG3d TKGeomBase TKGeomAlgo TKBRep TKTopAlgo TKMesh TKShHealing TKPrim TKBO TKBool
                TKFillet TKOffset TKCDF TKLCAF TKCAF TKXCAF TKXSBase ${exchange})
    # By file, since the imported targets drag in the development files of every library that OpenCASCADE uses.
    target_link_libraries(opencascade INTERFACE $<TARGET_LINKER_FILE:${toolkit}>)
endforeach()
