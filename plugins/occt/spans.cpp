#include "plugins/occt/spans.h"

#include <Geom2d_BSplineCurve.hxx>
#include <Geom2d_OffsetCurve.hxx>
#include <Geom2d_TrimmedCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_OffsetCurve.hxx>
#include <Geom_OffsetSurface.hxx>
#include <Geom_RectangularTrimmedSurface.hxx>
#include <Geom_SurfaceOfRevolution.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TColStd_Array1OfReal.hxx>

#include "core/math/vector.h"

namespace trammel::occt {
namespace {

std::vector<double> evenBreaks(bool isAngle, double first, double last) {
    constexpr double kMostTurns = 1000;
    const double quarters = isAngle ? std::ceil(std::min((last - first) / kTau, kMostTurns) * 4) : 1;
    return subdivided({first, last}, quarters > 1 ? static_cast<size_t>(quarters) : 1, 1);
}

// The knots of a periodic spline repeat beyond its own range.
std::vector<double> knotBreaks(const TColStd_Array1OfReal& knots, bool isPeriodic, double first, double last) {
    constexpr int kMostPeriods = 1000;
    const double period = knots.Last() - knots.First();
    const double margin = 1e-12 * (last - first);
    const double start = isPeriodic ? period * std::floor((first - knots.First()) / period) : 0;
    std::vector<double> breaks{first};
    for (int turn = 0; turn < (isPeriodic ? kMostPeriods : 1) && knots.First() + start + turn * period < last; ++turn) {
        for (int i = knots.Lower(); i <= knots.Upper(); ++i) {
            const double at = knots(i) + start + turn * period;
            if (at > breaks.back() + margin && at < last - margin) breaks.push_back(at);
        }
    }
    breaks.push_back(last);
    return breaks;
}

template <class Trimmed, class Offset, class Spline, class Curve>
std::vector<double> curveBreaks(const Handle(Curve) & curve, double first, double last) {
    if (const auto trimmed = Handle(Trimmed)::DownCast(curve)) return breaksOf(trimmed->BasisCurve(), first, last);
    if (const auto offset = Handle(Offset)::DownCast(curve)) return breaksOf(offset->BasisCurve(), first, last);
    if (const auto spline = Handle(Spline)::DownCast(curve))
        return knotBreaks(spline->Knots(), spline->IsPeriodic(), first, last);
    return evenBreaks(curve->IsPeriodic(), first, last);
}

}  // namespace

std::vector<double> breaksOf(const Handle(Geom_Curve) & curve, double first, double last) {
    return curveBreaks<Geom_TrimmedCurve, Geom_OffsetCurve, Geom_BSplineCurve>(curve, first, last);
}

std::vector<double> breaksOf(const Handle(Geom2d_Curve) & curve, double first, double last) {
    return curveBreaks<Geom2d_TrimmedCurve, Geom2d_OffsetCurve, Geom2d_BSplineCurve>(curve, first, last);
}

std::vector<double> breaksOf(const Handle(Geom_Surface) & surface, Along along, double first, double last) {
    if (const auto trimmed = Handle(Geom_RectangularTrimmedSurface)::DownCast(surface))
        return breaksOf(trimmed->BasisSurface(), along, first, last);
    if (const auto offset = Handle(Geom_OffsetSurface)::DownCast(surface))
        return breaksOf(offset->BasisSurface(), along, first, last);
    const bool isU = along == Along::U;
    const bool isPeriodic = isU ? surface->IsUPeriodic() : surface->IsVPeriodic();
    if (const auto spline = Handle(Geom_BSplineSurface)::DownCast(surface))
        return knotBreaks(isU ? spline->UKnots() : spline->VKnots(), isPeriodic, first, last);
    // The profile runs along u in an extrusion, and along v in a revolution.
    const auto swept = Handle(Geom_SweptSurface)::DownCast(surface);
    if (swept && isU != surface->IsKind(STANDARD_TYPE(Geom_SurfaceOfRevolution)))
        return breaksOf(swept->BasisCurve(), first, last);
    return evenBreaks(isPeriodic, first, last);
}

std::vector<double> subdivided(const std::vector<double>& breaks, size_t each, size_t least) {
    const size_t spans = breaks.size() - 1;
    const size_t parts = std::max(each, (least + spans - 1) / spans);
    std::vector<double> result;
    for (size_t i = 0; i < spans; ++i) {
        for (size_t k = 0; k < parts; ++k)
            result.push_back(std::lerp(breaks[i], breaks[i + 1], static_cast<double>(k) / static_cast<double>(parts)));
    }
    result.push_back(breaks.back());
    return result;
}

}  // namespace trammel::occt
