// A page as SVG and as DXF. Text is outlines by now, so nothing from a model is written as it came.
#include <fmt/ranges.h>

#include <ranges>

#include "core/geometry/flat_region.h"
#include "render/vector/page.h"

namespace trammel::vector {
namespace {

std::string pathOf(std::span<const Run> runs) {
    std::string path;
    const auto out = std::back_inserter(path);
    for (const Run& run : runs) {
        fmt::format_to(out, "M{:.3f} {:.3f}", run[0].point.x, run[0].point.y);
        for (const auto& [from, to] : std::views::pairwise(run)) {
            if (from.sweep == 0) path += 'L';
            // Rounded down, since the middle of a half circle is very sensitive to a radius that is too large.
            if (from.sweep != 0)
                fmt::format_to(out, "A{0:.4f} {0:.4f} 0 0 {1:d} ",
                               glm::distance(from.point, to.point) / 2 / std::sin(std::abs(from.sweep) / 2) -
                                   (std::abs(from.sweep) > 3.1 ? 1e-3 : 0),
                               from.sweep > 0);
            fmt::format_to(out, "{:.3f} {:.3f}", to.point.x, to.point.y);
        }
        if (run.size() > 2 && run.front().point == run.back().point) path += 'Z';
    }
    return path;
}

std::string styleOf(const Pen& pen) {
    std::string style = pen.width > 0 ? fmt::format(R"(stroke="#{:06x}" stroke-width="{:.3f}")", pen.rgb, pen.width)
                                      : fmt::format(R"(fill="#{:06x}")", pen.rgb);
    if (!pen.dashes.empty())
        style += fmt::format(R"( stroke-dasharray="{:.3f}" stroke-linecap="butt")", fmt::join(pen.dashes, " "));
    if (pen.opacity < 1) style += fmt::format(R"( opacity="{:.2f}")", pen.opacity);
    return style;
}

}  // namespace

std::string toSvg(const Page& page, const std::function<std::string(const Picture&)>& encode) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.3f}mm" )"
        R"(height="{1:.3f}mm" viewBox="0 0 {0:.3f} {1:.3f}" fill="none" stroke-linecap="round" stroke-linejoin="round">)"
        "\n",
        page.size.x, page.size.y);
    const auto out = std::back_inserter(svg);
    int clips = 0;
    const auto openClip = [&](std::span<const Run> runs) {
        fmt::format_to(out, R"svg(<clipPath id="c{0}"><path d="{1}"/></clipPath><g clip-path="url(#c{0})">)svg",
                       ++clips, pathOf(runs));
    };
    for (const Trace& trace : page.traces) {
        if (trace.clip) openClip(std::array{runThrough(*trace.clip, true)});
        if (trace.picture) {
            const Mat3& m = trace.placement;
            openClip(trace.runs);
            fmt::format_to(
                out,
                R"svg(<image width="1" height="1" preserveAspectRatio="none" transform="matrix({} {} {} {} {} {})" )svg"
                R"(xlink:href="data:image/png;base64,{}"/>)",
                m[0].x, m[0].y, m[1].x, m[1].y, m[2].x, m[2].y, encode(*trace.picture));
        } else {
            fmt::format_to(out, R"(<g class="{}" {}>)", kPurposeNames[static_cast<size_t>(trace.pen.purpose)],
                           styleOf(trace.pen));
            for (const Run& run : trace.pen.width > 0 ? trace.runs : std::span<const Run>()) {
                const std::optional<Circle> circle = circleOf(run);
                svg += circle ? fmt::format(R"(<circle cx="{:.3f}" cy="{:.3f}" r="{:.3f}"/>)", circle->center.x,
                                            circle->center.y, circle->radius)
                              : fmt::format(R"(<path d="{}"/>)", pathOf({&run, 1}));
                svg += '\n';
            }
            if (trace.pen.width == 0) fmt::format_to(out, R"(<path d="{}"/>)", pathOf(trace.runs));
        }
        svg += trace.clip ? "</g></g>\n" : "</g>\n";
    }
    return svg + "</svg>\n";
}

std::string toDxf(const Page& page) {
    constexpr uint32_t kPaper = 0xFFFFFF;
    std::string dxf =
        "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$"
        "INSUNITS\n70\n4\n0\nENDSEC\n0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n2\n"
        "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n0\n"
        "0\nLTYPE\n2\nHIDDEN\n70\n0\n3\nDashed\n72\n65\n73\n2\n40\n3\n49\n2\n49\n-"
        "1\n0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n7\n";
    const auto out = std::back_inserter(dxf);
    for (const std::string_view name : kPurposeNames)
        fmt::format_to(out, "0\nLAYER\n2\n{}\n70\n0\n62\n7\n6\n{}\n", name, name == "Hidden" ? "HIDDEN" : "CONTINUOUS");
    dxf += "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
    for (const Trace& trace : page.traces) {
        const auto begin = [&](std::string_view type, const Vec2& point) {
            fmt::format_to(out, "0\n{}\n8\n{}\n10\n{:.9f}\n20\n{:.9f}\n30\n0\n", type,
                           kPurposeNames[static_cast<size_t>(trace.pen.purpose)], point.x, page.size.y - point.y);
        };
        for (const Run& run : trace.picture || trace.pen.rgb == kPaper ? std::span<const Run>() : trace.runs) {
            if (const std::optional<Circle> circle = circleOf(run)) {
                begin("CIRCLE", circle->center);
                fmt::format_to(out, "40\n{:.9f}\n", circle->radius);
                continue;
            }
            const bool isClosed = run.size() > 2 && run.front().point == run.back().point;
            begin("POLYLINE", {0, page.size.y});
            fmt::format_to(out, "66\n1\n70\n{:d}\n", isClosed);
            for (const Bend& bend : std::span(run).first(run.size() - (isClosed ? 1 : 0))) {
                begin("VERTEX", bend.point);
                if (bend.sweep != 0) fmt::format_to(out, "42\n{:.12f}\n", -std::tan(bend.sweep / 4));
            }
            dxf += "0\nSEQEND\n";
        }
    }
    return dxf + "0\nENDSEC\n0\nEOF\n";
}

}  // namespace trammel::vector
