#include "plugins/vrml/transforms.h"

#include <glm/gtc/matrix_transform.hpp>

namespace trammel::vrml {

Mat4 rotationOf(std::span<const double> values, double radians) {
    const Vec3 axis = values.size() < 4 ? Vec3(0) : Vec3(values[0], values[1], values[2]);
    return squaredLength(axis) > 0 ? glm::rotate(Mat4(1), values[3] * radians, axis) : Mat4(1);
}

Mat4 transformOf(const Node& node, double radians) {
    if (const std::span m = node.numbers("matrix"); m.size() == 16)
        return fromAxes({m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]});
    const Vec3 center = node.vector("center", Vec3(0));
    const Mat4 askew = rotationOf(node.numbers("scaleOrientation"), radians);
    return translation(node.vector("translation", Vec3(0)) + center) * rotationOf(node.numbers("rotation"), radians) *
           askew * scaling(node.vector("scale", node.vector("scaleFactor", Vec3(1)))) * glm::transpose(askew) *
           translation(-center);
}

std::span<const Node* const> chosenChildren(const Node& node) {
    std::span<const Node* const> children;
    for (const char* field : {"children", "choice", "level", "shape", "skeleton", "skin"}) {
        if (children.empty()) children = node[field].nodes;
    }
    constexpr double kAll = -3;
    const double choice = node.type == "LOD"      ? 0
                          : node.type == "Switch" ? node.number("whichChoice", node.number("whichChild", -1))
                                                  : kAll;
    if (choice == kAll) return children;
    return choice >= 0 && choice < static_cast<double>(children.size())
               ? children.subspan(static_cast<size_t>(choice), 1)
               : children.first(0);
}

}  // namespace trammel::vrml
