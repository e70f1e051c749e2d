#include "render/vector/plotter.h"

#include <ranges>

#include "core/base/refusal.h"
#include "core/geometry/flat_region.h"
#include "render/present/marks.h"
#include "render/ray/tracer.h"
#include "render/vector/hidden_lines.h"

namespace trammel::vector {
namespace {

// A shaded picture has 200 dots to the inch, unless that makes too many.
constexpr double kDotsPerPixel = 2;
constexpr double kMostDots = 16e6;
constexpr int kShadingSamples = 2;

std::vector<Run> closedRuns(Loops loops) {
    std::vector<Run> runs;
    for (const std::vector<Vec2>& loop : loops) runs.push_back(runThrough(loop, true));
    return runs;
}

// Yellow and cyan, which drawings use on a dark ground, could hardly be seen on paper.
uint32_t darkEnough(uint32_t rgb) {
    constexpr double kLightest = 0.5;
    const Vec3 color = Vec3(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF) / 255.0;
    const Vec3 darker = color * std::min(1.0, kLightest / glm::dot(color, Vec3(0.3, 0.59, 0.11)));
    return rgbOf(Color::fromFractions(darker.x, darker.y, darker.z));
}

Mat3 placementOf(const Vec2& corner, const Vec2& across, const Vec2& down) {
    return {Vec3(across, 0), Vec3(down, 0), Vec3(corner, 1)};
}

}  // namespace

void Plotter::addShading(ModelView view, const Box2& box) {
    const Camera whole = view.camera;
    if (!(std::min(box.size().x, box.size().y) >= 1)) return;
    view.camera = whole.magnified(box.center(), whole.viewport / 2.0, whole.viewport.y / box.size().y);
    view.camera.viewport = box.size();
    view.pixelRatio = std::min(kDotsPerPixel, std::sqrt(kMostDots / (box.size().x * box.size().y)));
    view.background.top.a = view.background.bottom.a = 0;
    view.rendering.groundShadow = view.rendering.groundShadow && view.style.isTraced;
    Picture picture = orRefuse(
        ray::Tracer(decoder_).trace({view}, view.style.isTraced ? ray::kUsualSamples : kShadingSamples, stop_));
    const Vec2 size = Vec2(picture.width, picture.height) / view.pixelRatio;
    page_.traces.push_back({{Purpose::Fill},
                            {runThrough(cornersOf(box), true)},
                            nullptr,
                            std::make_shared<Picture>(std::move(picture)),
                            placementOf(box.min, {size.x, 0}, {0, size.y})});
}

void Plotter::addFills(const ModelView& view, const Item& item, const Geometry& geometry, Range faces,
                       Purpose purpose) {
    const Shell& shell = geometry.shell;
    const Look& look = *item.look;
    const bool hasOwn = !look.beatsFaces(Attribute::Color) || &geometry != item.geometry.get();
    const auto seen = [&](uint32_t i) {
        return view.camera.project(transformPoint(item.world, geometry.absolute(shell.positions[i])));
    };
    for (uint32_t f = faces.first; f < faces.end(); ++f) {
        const Face& face = shell.faces[f];
        const Color usual = hasOwn && face.color.isSet()       ? face.color
                            : look.flag(Attribute::Annotation) ? look.colorOfKind(Attribute::TextColor, {})
                            : look.isSet(Attribute::Color) || look.flag(Attribute::Masks)
                                ? look.faceColor(view.background)
                                : Color();
        std::map<uint32_t, std::vector<Vec2>> corners;
        for (const Triangle& t : trianglesOf(shell, f)) {
            const bool isPainted = hasOwn && !shell.colors.empty() && shell.colors[t.x].isSet();
            corners[rgbOf(isPainted ? shell.colors[t.x] : usual)].append_range(
                std::array{seen(t.x), seen(t.y), seen(t.z)});
        }
        for (const auto& [rgb, its] : corners)
            page_.traces.push_back(
                {{purpose, rgb, 0, {}, look.bounded(Attribute::Opacity)}, closedRuns(loopsAround(its))});
        if (corners.size() != 1 || face.finish == 0 || shell.uvs.empty() || !shell.finishes[face.finish - 1].colorImage)
            continue;
        const Triangle& t = shell.triangles[face.triangles.first];
        const auto inPicture = [&](uint32_t i) { return Vec3(shell.uvs[i].x, 1 - shell.uvs[i].y, 1); };
        Trace& trace = page_.traces.back();
        trace.placement = Mat3(Vec3(seen(t.x), 1), Vec3(seen(t.y), 1), Vec3(seen(t.z), 1)) *
                          glm::inverse(Mat3(inPicture(t.x), inPicture(t.y), inPicture(t.z)));
        Picture picture = decoder_(*shell.finishes[face.finish - 1].colorImage);
        for (Color& pixel : picture.pixels) pixel.a = 255;
        if (!picture.pixels.empty() && isFinite(trace.placement[2]))
            trace.picture = std::make_shared<Picture>(std::move(picture));
    }
}

void Plotter::addLetters(const Lettering& lettering, const std::function<Vec2(const Vec2&)>& place,
                         const std::function<Color(Color)>& colorOf, Purpose purpose) {
    std::map<uint32_t, std::vector<Run>> runs;
    for (const Lettering::Letter& letter : lettering.letters) {
        std::vector<Run>& its = runs[rgbOf(colorOf(letter.color))];
        for (const std::vector<Vec2>& contour : letter.glyph->contours()) {
            for (Bend& bend : its.emplace_back(runThrough(contour))) bend.point = place(letter.at(bend.point));
        }
    }
    for (auto& [rgb, its] : runs) page_.traces.push_back({{purpose, rgb}, std::move(its)});
}

// A text shows whole, unless all of it seems hidden.
void Plotter::addTexts(const ModelView& view, const Item& item, const HiddenLines& lines) {
    const Camera& camera = view.camera;
    for (const Text& text : item.geometry->texts) {
        const auto inWorld = [&](const Vec2& p) {
            return transformPoint(item.world,
                                  text.anchor + (text.onScreen ? Vec3(0) : text.right * p.x + text.up * p.y));
        };
        const auto place = [&](const Vec2& p) {
            return camera.project(inWorld(p)) +
                   (text.onScreen ? Vec2(text.right * p.x + text.up * p.y) * Vec2(1, -1) : Vec2(0));
        };
        std::vector<Vec2> probes = cornersOf(guessedBox(text));
        probes.push_back(guessedBox(text).center());
        if (stop_.stop_requested() ||
            std::ranges::all_of(probes, [&](const Vec2& p) { return lines.hides(item, inWorld(p)); }))
            continue;
        addLetters(
            letterer_.letter(text), place, [&](Color ofRun) { return textColor(*item.look, text, ofRun, Color()); },
            Purpose::Text);
    }
}

void Plotter::drawView(const ModelView& view, const std::vector<Vec2>& outline,
                       const std::function<void(double)>& onProgress) {
    const Snapshot& snapshot = *view.snapshot;
    const HiddenLines lines(view, outline, stop_);
    std::vector<uint32_t> items = lines.items();
    std::ranges::stable_sort(items, {}, [&](uint32_t i) { return snapshot[i].look->number(Attribute::Priority); });
    const auto hasFaces = [&](uint32_t i) {
        return view.style.lit && !snapshot[i].geometry->shell.triangles.empty() &&
               snapshot[i].look->flag(Attribute::FacesVisible);
    };
    const bool isShaded =
        std::ranges::any_of(items, [&](uint32_t i) { return hasFaces(i) && snapshot[i].look->flag(Attribute::Lit); });
    if (isShaded) {
        Box2 box;
        for (const uint32_t i : items) {
            for (int corner = 0; corner < 8; ++corner) box.add(view.camera.project(snapshot[i].bounds.corner(corner)));
        }
        const Box2 most = boxAround(outline);
        addShading(view, view.camera.isPerspective() || view.style.isTraced
                             ? most
                             : Box2{glm::max(glm::floor(box.min), most.min), glm::min(glm::ceil(box.max), most.max)});
    }
    for (const uint32_t i : items) {
        const Geometry& geometry = *snapshot[i].drawn();
        if (!isShaded && hasFaces(i))
            addFills(view, snapshot[i], geometry, {0, static_cast<uint32_t>(geometry.shell.faces.size())},
                     Purpose::Fill);
    }
    if (view.style.isTraced && isShaded) return;
    page_.traces.append_range(lines.traces(onProgress) | std::views::as_rvalue);
    for (const uint32_t i : items) {
        if (snapshot[i].marks) addFills(view, snapshot[i], *snapshot[i].marks, {1, 1}, Purpose::Text);
        if (snapshot[i].look->flag(Attribute::TextVisible)) addTexts(view, snapshot[i], lines);
    }
}

// What is translucent there only sets a line off from a busy screen.
void Plotter::addOverlay(const Snapshot& overlay) {
    for (uint32_t i = 0; i < overlay.size(); ++i) {
        const Item& item = overlay[i];
        if (!item.isShown() || item.look->number(Attribute::Opacity) < 1) continue;
        const Geometry& geometry = *item.geometry;
        const Color color = item.look->color(Attribute::Color);
        const double width = item.look->number(Attribute::LineWidth);
        std::vector<Vec2> corners;
        for (const Triangle& t : geometry.shell.triangles) {
            for (const uint32_t corner : {t.x, t.y, t.z}) corners.emplace_back(geometry.shell.positions[corner]);
        }
        Trace filled{{Purpose::Note, rgbOf(color)}, closedRuns(loopsAround(corners))};
        for (const Vec3f& point : geometry.points.positions)
            filled.runs.push_back(runAround(Vec3(point), width, 0, kTau));
        if (!filled.runs.empty()) page_.traces.push_back(std::move(filled));
        Trace stroked{{Purpose::Note, rgbOf(color), width * kPaperPixel / 2}};
        for (uint32_t edge = 0; edge < geometry.lines.edges.size(); ++edge) {
            Run& run = stroked.runs.emplace_back();
            for (const Vec3f& point : pointsOf(geometry.lines, edge)) run.push_back({Vec3(point)});
        }
        if (!stroked.runs.empty()) page_.traces.push_back(std::move(stroked));
        for (const Text& text : geometry.texts) write(text, color);
    }
}

Result<> Plotter::draw(const Frame& frame, const Vec2& corner, const std::function<void(double)>& onProgress) {
    const size_t start = page_.traces.size();
    const auto onPage = [&](const Vec2& pixel) { return corner + pixel * kPaperPixel; };
    const Box2 whole{Vec2(0), frame.model.camera.viewport};
    std::vector<Inset> views{{frame.model, cornersOf(whole)}};
    views.append_range(frame.insets);
    Result<> drawn = catchRefusal([&] {
        for (size_t i = 0; i < views.size(); ++i) {
            std::vector<Vec3> corners;
            for (const Vec2& point : views[i].outline) corners.emplace_back(point, 0);
            for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 1, 0)}) {
                clip(corners, {Vec3(0), -way});
                clip(corners, {{whole.max, 0}, way});
            }
            const std::vector<Vec2> outline(corners.begin(), corners.end());
            if (outline.size() < 3) continue;
            if (views[i].hasBorder)
                page_.traces.push_back(
                    {{Purpose::Fill, rgbOf(frame.model.background.top)}, {runThrough(outline, true)}});
            const size_t first = page_.traces.size();
            drawView(views[i].model, outline, [&](double share) {
                onProgress((static_cast<double>(i) + share) / static_cast<double>(views.size()));
            });
            const auto clip =
                std::make_shared<std::vector<Vec2>>(std::from_range, outline | std::views::transform(onPage));
            const auto isInside = [&](const Bend& bend) { return encloses(outline, bend.point); };
            for (Trace& trace : std::span(page_.traces).subspan(first)) {
                if (trace.pen.purpose == Purpose::Curve || trace.pen.purpose == Purpose::Text)
                    trace.pen.rgb = darkEnough(trace.pen.rgb);
                if (trace.pen.width == 0 && !std::ranges::all_of(std::views::join(trace.runs), isInside))
                    trace.clip = clip;
            }
            if (views[i].hasBorder) rule(runThrough(outline, true), kPaperPixel);
        }
        if (frame.overlay) addOverlay(*frame.overlay);
    });
    for (Trace& trace : std::span(page_.traces).subspan(start)) {
        for (Bend& bend : std::views::join(trace.runs)) bend.point = onPage(bend.point);
        trace.placement = placementOf(corner, {kPaperPixel, 0}, {0, kPaperPixel}) * trace.placement;
    }
    return stop_.stop_requested() ? fail("it was stopped") : drawn;
}

void Plotter::write(const Text& text, Color color) {
    addLetters(
        letterer_.letter(text), [&](const Vec2& p) { return text.anchor + text.right * p.x + text.up * p.y; },
        [&](Color ofRun) { return ofRun.isSet() ? ofRun : color; }, Purpose::Note);
}

void Plotter::rule(Run run, double width) {
    page_.traces.push_back({{Purpose::Note, 0, width}, {std::move(run)}});
}

}  // namespace trammel::vector
