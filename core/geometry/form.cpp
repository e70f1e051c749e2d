#include "core/geometry/form.h"

namespace trammel {

Vec3 ontoForm(const Form& form, const Vec3& point) {
    const Vec3 onAxis = form.origin + form.axis * glm::dot(point - form.origin, form.axis);
    const Vec3 outward = normalizedOr(point - onAxis, form.reference);
    const auto around = [&](const Vec3& center, double radius) {
        return center + normalizedOr(point - center, outward) * radius;
    };
    switch (form.kind) {
        case FormKind::Line:
            return onAxis;
        case FormKind::Circle:
            return form.origin + outward * form.radius;
        case FormKind::Plane:
            return point - (onAxis - form.origin);
        case FormKind::Cylinder:
            return onAxis + outward * form.radius;
        case FormKind::Cone:
            return onAxis +
                   outward * std::abs(form.radius + glm::dot(onAxis - form.origin, form.axis) * std::tan(form.second));
        case FormKind::Sphere:
            return around(form.origin, form.radius);
        case FormKind::Torus:
            return around(form.origin + outward * form.radius, form.second);
        default:
            return point;
    }
}

Form transformForm(const Mat4& placement, const Form& form) {
    if (form.kind == FormKind::None || form.kind == FormKind::Freeform) return form;
    const double scale = uniformScale(placement);
    if (scale == 0 && form.kind != FormKind::Plane && form.kind != FormKind::Line) return {FormKind::Freeform};
    const Vec3 axis = form.kind == FormKind::Plane ? glm::inverse(glm::transpose(Mat3(placement))) * form.axis
                                                   : transformVector(placement, form.axis);
    return {form.kind,
            transformPoint(placement, form.origin),
            normalizedOr(axis, form.axis),
            normalizedOr(transformVector(placement, form.reference), form.reference),
            form.radius * scale,
            form.kind == FormKind::Cone ? form.second : form.second * scale};
}

}  // namespace trammel
