#include "tests/plugins/mesh/scene_files.h"

#include <fmt/format.h>

#include <array>
#include <vector>

#include "plugins/archive/zip_file.h"
#include "tests/support/scratch_folder.h"

namespace trammel::test {

std::string model3mf() {
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<model unit="inch" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<resources>
<basematerials id="1"><base name="PLA" displaycolor="#FF0000"/><base name="Blue" displaycolor="#0000FFFF"/></basematerials>
<object id="2" name="pin" pid="1" pindex="0"><mesh>
<vertices><vertex x="0" y="0" z="0"/><vertex x="1.0" y="0" z="0"/><vertex x="0" y="1" z="0"/><vertex x="0" y="0" z="1"/></vertices>
<triangles><triangle v1="0" v2="2" v3="1"/><triangle v1="0" v2="1" v3="3"/><triangle v1="0" v2="3" v3="2"/><triangle v1="1" v2="2" v3="3"/></triangles>
</mesh></object>
<object id="3" name="pair"><components><component objectid="2"/><component objectid="2" transform="1 0 0 0 1 0 0 0 1 2 0 0"/></components></object>
</resources>
<build><item objectid="3"/></build>
</model>
)";
}

std::string amf() {
    std::string vertices;
    for (const auto& [x, y, z] : {std::array{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}})
        vertices += fmt::format("<vertex><coordinates><x>{}.0</x><y>{}</y><z>{}</z></coordinates></vertex>\n", x, y, z);
    std::string triangles;
    for (const auto& [a, b, c] : {std::array{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}})
        triangles += fmt::format("<triangle><v1>{}</v1><v2>{}</v2><v3>{}</v3></triangle>\n", a, b, c);
    return fmt::format(R"(<?xml version="1.0"?>
<amf unit="inch">
<material id="9"><color><r>1</r><g>0</g><b>0</b></color></material>
<object id="1"><metadata type="name">pin</metadata><mesh><vertices>{}</vertices><volume materialid="9">{}</volume></mesh></object>
<constellation id="2"><metadata type="name">pair</metadata><instance objectid="1"/><instance objectid="1"><deltax>2</deltax></instance></constellation>
</amf>
)",
                       vertices, triangles);
}

std::string vrml1() {
    return R"(#VRML V1.0 ascii
Separator {
  ShapeHints { vertexOrdering COUNTERCLOCKWISE }
  Material { diffuseColor 1 0 0 }
  DEF pin Separator {
    Coordinate3 { point [ 0 0 0, 1.0 0 0, 0 1 0, 0 0 1 ] }
    IndexedFaceSet { coordIndex [ 0, 2, 1, -1, 0, 1, 3, -1, 0, 3, 2, -1, 1, 2, 3 ] }
  }
  Translation { translation 2 0 0 }
  USE pin
}
)";
}

std::string vrml2() {
    return R"(#VRML V2.0 utf8
PROTO Painted [ field SFColor paint 0 0 1 eventIn SFBool poke ] {
  Shape {
    appearance Appearance { material Material { diffuseColor IS paint } }
    geometry IndexedFaceSet { solid TRUE coord Coordinate { point [ 0 0 0, 1.0 0 0, 0 1 0, 0 0 1 ] } # corners
      coordIndex [ 0 2 1 -1 0 1 3 -1 0 3 2 -1 1 2 3 -1 ] }
  }
}
Group { children [
  WorldInfo { title "a \" and a } in a string" }
  DEF pin Painted { paint 1 0 0 }
  Transform { translation 2 0 0 children USE pin }
  Switch { whichChoice -1 choice [ Shape { geometry Box {} } ] }
  ROUTE a.b TO c.d
] }
)";
}

std::string x3d() {
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<X3D profile="Interchange" version="3.3"><Scene>
<Shape DEF="pin"><Appearance><Material diffuseColor="1 0 0"/></Appearance>
<IndexedTriangleSet index="0 2 1 0 1 3 0 3 2 1 2 3"><Coordinate point="0 0 0, 1.0 0 0, 0 1 0, 0 0 1"/></IndexedTriangleSet></Shape>
<Transform translation="2 0 0"><Shape USE="pin"/></Transform>
</Scene></X3D>
)";
}

std::string collada() {
    const char* const instance = R"(<instance_geometry url="#g"><bind_material><technique_common>
<instance_material symbol="m" target="#m"/></technique_common></bind_material></instance_geometry>)";
    return fmt::format(R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="e"><profile_COMMON><technique sid="t"><lambert><diffuse><color>1 0 0 1</color></diffuse></lambert>
</technique></profile_COMMON></effect></library_effects>
<library_materials><material id="m" name="Red"><instance_effect url="#e"/></material></library_materials>
<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="12">0 0 0 1.0 0 0 0 1 0 0 0 1</float_array>
<technique_common><accessor source="#a" count="4" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="4" material="m"><input semantic="VERTEX" source="#v" offset="0"/><p>0 2 1 0 1 3 0 3 2 1 2 3</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n1" name="pin">{0}</node>
<node id="n2" name="pin"><translate>2 0 0</translate>{0}</node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene>
</COLLADA>
)",
                       instance);
}

std::string zipped(const std::map<std::string, std::string>& files) {
    std::vector<ZipEntry> entries;
    entries.reserve(files.size());
    for (const auto& [name, content] : files) entries.push_back({name, content});
    const ScratchFolder folder;
    writeZip(folder / "a.zip", entries);
    return contentOf(folder / "a.zip");
}

}  // namespace trammel::test
