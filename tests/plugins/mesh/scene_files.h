// One scene in each format that has structure: a red tetrahedron of side 1, called "pin", at x = 0 and at x = 2.
#pragma once

#include <map>
#include <string>

namespace trammel::test {

// In inches.
std::string model3mf();
std::string amf();

// In metres.
std::string vrml1();
std::string vrml2();
std::string x3d();

// In centimetres, with Z up.
std::string collada();

// Files by their names.
std::string zipped(const std::map<std::string, std::string>& files);

inline std::string package3mf(const std::string& model) {
    return zipped({{"3D/3dmodel.model", model}});
}

}  // namespace trammel::test
