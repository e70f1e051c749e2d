#include "core/geometry/form.h"

namespace trammel {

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
