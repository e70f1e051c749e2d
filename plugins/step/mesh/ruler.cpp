#include "plugins/step/mesh/ruler.h"

namespace trammel::step {

Ruler::Ruler(const Surface& surface, int axis, const Box2& box, const Tolerance& tolerance) {
    constexpr double kShortest = 0.1;
    constexpr double kLongest = 1024;
    const Interval range{box.min[axis], box.max[axis]};
    const Interval across{box.min[1 - axis], box.max[1 - axis]};
    const std::vector<double> breaks = surface.breaks(axis, range);
    std::vector<std::vector<PathSample>> lines;
    for (const double share : {0.03, 0.5, 0.97}) {
        const auto path = [&](double t) {
            const SurfacePoint point = surface.at(axis == 0 ? Vec2(t, across.at(share)) : Vec2(across.at(share), t));
            return CurvePoint{point.position, axis == 0 ? point.du : point.dv};
        };
        lines.push_back(survey(path, breaks, tolerance));
        for (const PathSample& sample : lines.back()) values_.push_back(sample.t);
    }
    std::ranges::sort(values_);
    values_.erase(std::unique(values_.begin(), values_.end()), values_.end());

    std::vector<double> densities(values_.size(), kShortest / range.length());
    for (const std::vector<PathSample>& line : lines) {
        for (size_t i = 1, s = 1; i < values_.size(); ++i) {
            while (s + 1 < line.size() && line[s].t < values_[i]) ++s;
            densities[i] = std::max(densities[i], line[s].need / (line[s].t - line[s - 1].t));
        }
    }
    marks_.assign(values_.size(), 0);
    for (size_t i = 1; i < values_.size(); ++i)
        marks_[i] = marks_[i - 1] + densities[i] * (values_[i] - values_[i - 1]);
    if (!(length() > 0 && length() < kInfinity)) *this = Ruler(range, 1);
    if (length() <= 1) return;
    const double scale = std::min(std::ceil(length() - 0.15), kLongest) / length();
    for (double& mark : marks_) mark *= scale;
    marks_.back() = std::round(marks_.back());
}

double Ruler::convert(const std::vector<double>& from, const std::vector<double>& to, double x) {
    const auto i = static_cast<size_t>(std::upper_bound(from.begin() + 1, from.end() - 1, x) - from.begin());
    const double width = from[i] - from[i - 1];
    return width > 0 ? to[i - 1] + (to[i] - to[i - 1]) * (x - from[i - 1]) / width : to[i];
}

}  // namespace trammel::step
