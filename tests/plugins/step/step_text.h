// Writes small STEP files by hand, for the cases that no writer at hand produces.
#pragma once

#include <fmt/ranges.h>

#include <array>
#include <string>
#include <vector>

#include "core/math/vector.h"

namespace trammel::test {

// Each function adds entities, and returns a reference such as "#12".
class StepText {
public:
    using Ref = std::string;

    struct Product {
        Ref definition;
        Ref shape;
        Ref representation;
        Ref origin;
    };

    struct Occurrence {
        Ref shape;
        Ref relationship;
    };

    struct Cube {
        Ref solid;
        std::vector<Ref> faces;
    };

    template <class... Args>
    Ref add(fmt::format_string<Args...> entity, Args&&... args) {
        Ref ref = fmt::format("#{}", ++count_ * idStep);
        data_ += fmt::format("{}={};\n", ref, fmt::format(entity, std::forward<Args>(args)...));
        return ref;
    }

    static std::string list(const std::vector<Ref>& refs) { return fmt::format("({})", fmt::join(refs, ",")); }

    std::string text() const {
        return "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\n"
               "FILE_NAME('','2020-02-02',('Drawing office'),(''),'','Modeller 9','');\n"
               "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\nENDSEC;\nDATA;\n" +
               data_ + "ENDSEC;\nEND-ISO-10303-21;\n";
    }

    Ref point(const Vec3& p) { return add("CARTESIAN_POINT('',({:E},{:E},{:E}))", p.x, p.y, p.z); }
    Ref direction(const Vec3& d) { return add("DIRECTION('',({:f},{:f},{:f}))", d.x, d.y, d.z); }
    Ref frame(const Vec3& origin, const Vec3& z = {0, 0, 1}) {
        return add("AXIS2_PLACEMENT_3D('',{},{},$)", point(origin), direction(z));
    }

    Ref metre(const char* prefix) { return add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT({},.METRE.))", prefix); }
    Ref converted(const char* kind, double factor, const Ref& base) {
        return add("(CONVERSION_BASED_UNIT('',{}){}_UNIT()NAMED_UNIT($))",
                   add("{0}_MEASURE_WITH_UNIT({0}_MEASURE({1:.15f}),{2})", kind, factor, base), kind);
    }

    // Its angles are in degrees.
    Ref context(const Ref& length) {
        const Ref radian = add("(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))");
        return add(
            "(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT(({},{}))REPRESENTATION_CONTEXT('',''))",
            length, converted("PLANE_ANGLE", kPi / 180, radian));
    }

    Ref millimetres() { return context(metre(".MILLI.")); }
    Ref inches() { return context(converted("LENGTH", 25.4, metre(".MILLI."))); }

    // A faceted cube from 0 to 1. Its first face is the one at x = 0.
    Cube cube() {
        std::vector<Ref> corners(8);
        for (int i = 0; i < 8; ++i) corners[i] = point({i & 1, (i >> 1) & 1, i >> 2});
        Cube made;
        for (const auto& [a, b, c, d] :
             {std::array{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
            const Ref loop = add("POLY_LOOP('',{})", list({corners[a], corners[b], corners[c], corners[d]}));
            made.faces.push_back(add("FACE('',({}))", add("FACE_OUTER_BOUND('',{},.T.)", loop)));
        }
        made.solid = solid(made.faces);
        return made;
    }

    Ref solid(const std::vector<Ref>& faces) {
        return add("MANIFOLD_SOLID_BREP('',{})", add("CLOSED_SHELL('',{})", list(faces)));
    }
    Ref vertex(const Vec3& p) { return add("VERTEX_POINT('',{})", point(p)); }
    Ref face(const std::vector<Ref>& bounds, const Ref& surface, const char* sense = ".T.") {
        return add("ADVANCED_FACE('',{},{},{})", list(bounds), surface, sense);
    }

    Ref closedEdge(const Ref& curve, const Vec3& start) {
        return add("EDGE_CURVE('',{0},{0},{1},.T.)", vertex(start), curve);
    }
    Ref bound(const Ref& edge, const char* sense) {
        return add("FACE_BOUND('',{},.T.)", add("EDGE_LOOP('',({}))", add("ORIENTED_EDGE('',*,*,{},{})", edge, sense)));
    }

    Product product(std::string_view name, std::vector<Ref> items, const Ref& units = {}) {
        const Ref formation =
            add("PRODUCT_DEFINITION_FORMATION('B','',{})", add("PRODUCT('P-100','{}','A part',())", name));
        Product made{add("PRODUCT_DEFINITION('','',{},$)", formation)};
        made.shape = add("PRODUCT_DEFINITION_SHAPE('','',{})", made.definition);
        made.origin = items.emplace_back(frame({0, 0, 0}));
        made.representation = add("SHAPE_REPRESENTATION('',{},{})", list(items), units.empty() ? millimetres() : units);
        add("SHAPE_DEFINITION_REPRESENTATION({},{})", made.shape, made.representation);
        return made;
    }

    Occurrence place(const Product& child, const Product& parent, const Vec3& at, bool parentFirst = false) {
        const Ref usage =
            add("NEXT_ASSEMBLY_USAGE_OCCURRENCE('1','NAUO1','',{},{},$)", parent.definition, child.definition);
        std::array sides{std::pair(child.representation, child.origin), std::pair(parent.representation, frame(at))};
        if (parentFirst) std::swap(sides[0], sides[1]);
        const Ref transformation = add("ITEM_DEFINED_TRANSFORMATION('','',{},{})", sides[0].second, sides[1].second);
        const Occurrence made{
            add("PRODUCT_DEFINITION_SHAPE('','',{})", usage),
            add("(REPRESENTATION_RELATIONSHIP('','',{},{})REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION({})"
                "SHAPE_REPRESENTATION_RELATIONSHIP())",
                sides[0].first, sides[1].first, transformation)};
        add("CONTEXT_DEPENDENT_SHAPE_REPRESENTATION({},{})", made.relationship, made.shape);
        return made;
    }

    void link(const Product& product, std::string_view file) {
        add("APPLIED_DOCUMENT_REFERENCE({},'',({}))", add("DOCUMENT_FILE('{}','','',$,'',$)", file),
            product.definition);
    }

    Ref surfaceStyle(const char* colour, double transparency = 0) {
        const Ref fill = add("FILL_AREA_STYLE('',({}))",
                             add("FILL_AREA_STYLE_COLOUR('',{})", add("DRAUGHTING_PRE_DEFINED_COLOUR('{}')", colour)));
        const Ref clear = add("SURFACE_STYLE_RENDERING_WITH_PROPERTIES(.NORMAL_SHADING.,$,({}))",
                              add("SURFACE_STYLE_TRANSPARENT({:f})", transparency));
        return add("SURFACE_STYLE_USAGE(.BOTH.,{})",
                   add("SURFACE_SIDE_STYLE('',({},{}))", add("SURFACE_STYLE_FILL_AREA({})", fill), clear));
    }

    Ref assign(const Ref& style) { return add("PRESENTATION_STYLE_ASSIGNMENT(({}))", style); }
    Ref paint(const Ref& item, const Ref& style) { return add("STYLED_ITEM('',({}),{})", assign(style), item); }

    uint64_t idStep = 1;

private:
    std::string data_;
    uint64_t count_ = 0;
};

}  // namespace trammel::test
