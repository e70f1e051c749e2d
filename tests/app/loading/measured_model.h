// A model that is opened through the real worker, and measured by what lies nearest to points.
#pragma once

#include "app/loading/measurer.h"
#include "core/measure/materials.h"
#include "core/query/proximity.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"

namespace trammel::test {

// Each of these throws where the step fails.
struct MeasuredModel : OpenedModel {
    explicit MeasuredModel(const std::filesystem::path& path)
        : OpenedModel(openModel(path).value()), file(path), measurer({.file = path}, report) {}

    Mark mark(ElementKind kind, const Vec3& near) const {
        const Target target = nearestElement(*snapshot, kind, near).value();
        Mark found = markOf(*snapshot, target.item, target.element);
        found.at = *target.point;
        return found;
    }

    Mark part(const Vec3& near) const { return mark(ElementKind::Whole, near); }
    Mark face(const Vec3& near) const { return mark(ElementKind::Face, near); }
    Mark edge(const Vec3& near) const { return mark(ElementKind::Edge, near); }
    Mark vertex(const Vec3& near) const { return mark(ElementKind::Vertex, near); }

    void apply(Edit edit) {
        change(scene, std::move(edit));
        snapshot = resolve(scene);
    }

    Measurement measure(const std::vector<Mark>& marks, const Mat4& frame = Mat4(1)) {
        return measurer.measure(*snapshot, marks, {frame, densitiesOf(scene, *snapshot)}).value();
    }

    std::filesystem::path file;
    Measurer measurer;
};

// Infinite if it is missing, or not as exact as it should be.
inline Vec3 vectorOf(const Measurement& measurement, Quantity::Name name, bool exact = true) {
    const Quantity* quantity = measurement.find(name);
    return quantity != nullptr && quantity->exact == exact ? quantity->value : Vec3(kInfinity);
}

inline double valueOf(const Measurement& measurement, Quantity::Name name, bool exact = true) {
    return vectorOf(measurement, name, exact).x;
}

}  // namespace trammel::test
