// The single values that measurements are made of. Each comes from analytic forms where they suffice, else from the
// kernel's answers, and else from triangles.
#pragma once

#include "core/measure/measure.h"
#include "core/query/proximity.h"

namespace trammel {

template <class T>
struct Gauged {
    T value{};
    bool exact = true;
};

struct GaugedShape : Shape {
    double slack = 0;  // how far its triangles may lie from its true shape, in the world
    uint32_t item = 0;
};

// A mark as it lies in the assembled model.
struct Subject {
    const Mark* mark = nullptr;
    std::vector<GaugedShape> shapes;  // one, unless it is a whole part or assembly
    Form form;                        // in the world; for a point, None with that point as the origin
    bool hasExactForm = false;
    Vec3 at{0};

    ElementKind kind() const { return mark->isPoint() ? ElementKind::Point : mark->element.kind; }
};

// Sums in the world, with a density of 1.
struct BodySums {
    double area = 0;
    Moments moments;
};

class Gauge {
public:
    Gauge(const Snapshot& snapshot, const MeasureOptions& options, Answers& answers)
        : snapshot_(snapshot), options_(options), answers_(answers) {}

    const MeasureOptions& options() const { return options_; }
    Subject subjectOf(const Mark& mark) const;

    Gauged<double> lengthOf(const Subject& edge);

    // With `wholeBody` the kernel is asked for all faces of the body at once.
    Gauged<double> areaOf(const Subject& face, bool wholeBody = false);
    Gauged<BodySums> sumsOf(const Shape& body);

    // How far the shapes extend along a unit vector, from end to end.
    Gauged<double> extentOf(std::span<const GaugedShape> shapes, const Vec3& direction);

    // Its distance is infinite if either has nothing in it.
    Gauged<Approach> approachOf(const Subject& first, const Subject& second);

private:
    Gauged<double> reachOf(std::span<const GaugedShape> shapes, const Vec3& direction);
    Gauged<double> reachOf(const Shape& element, const Vec3& direction);
    std::optional<Approach> askApproach(const Shape& first, const Shape& second);

    const Snapshot& snapshot_;
    const MeasureOptions& options_;
    Answers& answers_;
};

// Whether the kernel has the shape, and can place it.
bool isKnownToKernel(const Shape& shape);
Operand operandOf(const Shape& shape);

// A straight edge's ends in the world.
Gauged<std::array<Vec3, 2>> stretchOf(const Shape& edge);

// The sides of the least box that a search over directions finds, longest first.
Vec3 tightestSize(Gauge& gauge, std::span<const GaugedShape> shapes);

Measurement measureOne(Gauge& gauge, const Subject& subject);
Result<Measurement> measureBodies(Gauge& gauge, std::span<const Subject> subjects);
Result<Measurement> measurePair(Gauge& gauge, const Subject& first, const Subject& second);

}  // namespace trammel
