#include "render/ray/tracer.h"

#include <bit>
#include <deque>

#include "core/base/parallel.h"
#include "core/geometry/flat_region.h"
#include "render/ray/strokes.h"

namespace trammel::ray {
namespace {

constexpr double kBorderWidth = 1.5;
constexpr size_t kMostPixels = size_t{64} << 20;

// The model's picture, or an inset's, as its samples add up.
class Layer {
public:
    Layer(Store& store, const Inset& inset, glm::ivec2 wholeSize, const std::stop_token& stop)
        : inset_(inset),
          view_(inset.model),
          model_(store, view_, false, stop),
          overlay_(store, view_, true, stop),
          shaders_{Shader(store, view_, model_), Shader(store, view_, overlay_)} {
        const Box2 box = boxAround(inset.outline);
        pass_.corner = glm::clamp(glm::floor(box.min * view_.pixelRatio), Vec2(0), Vec2(wholeSize));
        pass_.size =
            glm::ivec2(glm::clamp(glm::ceil(box.max * view_.pixelRatio), Vec2(0), Vec2(wholeSize))) - pass_.corner;
        sums_.resize(static_cast<size_t>(pass_.size.x) * pass_.size.y, glm::vec4(0));
        pass_.samples.resize(sums_.size());
        for (uint32_t i = view_.root; i < (*view_.snapshot)[view_.root].end; ++i)
            hasOverlay_ = hasOverlay_ || (*view_.snapshot)[i].look->flag(Attribute::Overlay);
    }

    void addPass(int number, const std::stop_token& stop) {
        pass_.jitter = glm::fract(0.5 + Vec2(0.7548776662, 0.5698402910) * (1.0 * number));
        for (int isOverlay = 0; isOverlay <= (hasOverlay_ ? 1 : 0); ++isOverlay) {
            forEachPixel(stop, [&](glm::ivec2 pixel, size_t index) {
                Sampler sampler(pixel, number);
                Sample sample = shaders_[isOverlay].sample((Vec2(pixel) + pass_.jitter) / view_.pixelRatio, sampler,
                                                           isOverlay == 0);
                if (isOverlay != 0) sample.color += pass_.samples[index].color * (1 - sample.color.a);
                pass_.samples[index] = sample;
            });
            if (view_.style.isTraced) drawStrokes(view_, isOverlay != 0, pass_, stop);
        }
        forEachPixel(stop, [&](glm::ivec2 /*pixel*/, size_t index) {
            sums_[index] += glm::clamp(pass_.samples[index].color, 0.0, 1.0);
        });
    }

    // Opacities mix in sRGB, as the OpenGL driver mixes them.
    void layOver(Picture& picture, int passes) const {
        const auto fractions = [](Color c) { return Vec4(c.r, c.g, c.b, c.a) / 255.0; };
        const auto whole = [&](Color c) { return fractions(c.withAlpha(255)) * (c.a / 255.0); };
        forEachPixel({}, [&](glm::ivec2 pixel, size_t index) {
            const Vec2 place = (Vec2(pixel) + 0.5) / view_.pixelRatio;
            if (!encloses(inset_.outline, place)) return;
            Vec4 color = Vec4(sums_[index]) / (1.0 * passes);
            for (int i = 0; i < 3 && color.a > 0; ++i)
                color[i] = fromLinear(std::min(color[i] / color.a, 1.0)) * color.a;
            color += glm::mix(whole(view_.background.top), whole(view_.background.bottom),
                              place.y / view_.camera.viewport.y) *
                     (1 - color.a);
            if (inset_.hasBorder) color = glm::mix(color, whole(view_.background.ink()), borderAt(place));
            Color& below = picture.pixels[static_cast<size_t>(pixel.y) * picture.width + pixel.x];
            color += fractions(below) * (1 - color.a);
            below = {inset_.sparesRed ? below.r : Color::toByte(color.r), Color::toByte(color.g),
                     Color::toByte(color.b), Color::toByte(color.a)};
        });
    }

private:
    template <class Visit>
    void forEachPixel(const std::stop_token& stop, const Visit& visit) const {
        forEachIndex(pass_.size.y, 2, [&](size_t row) {
            for (int x = 0; x < pass_.size.x && !stop.stop_requested(); ++x)
                visit(pass_.corner + glm::ivec2(x, row), row * pass_.size.x + x);
        });
    }

    double borderAt(const Vec2& place) const {
        double nearest = kInfinity;
        for (size_t i = 0; i < inset_.outline.size(); ++i) {
            const Vec2& a = inset_.outline[i];
            const Vec2& b = inset_.outline[(i + 1) % inset_.outline.size()];
            nearest = std::min(nearest, glm::distance(place, glm::mix(a, b, nearestOnStretch(a, b, place))));
        }
        return std::clamp((kBorderWidth - nearest) * view_.pixelRatio + 0.5, 0.0, 1.0);
    }

    const Inset& inset_;
    const ModelView& view_;
    World model_;
    World overlay_;
    std::array<Shader, 2> shaders_;
    bool hasOverlay_ = false;
    Pass pass_;
    std::vector<glm::vec4> sums_;
};

}  // namespace

Tracer::Tracer(ImageDecoder decoder) : store_(std::make_unique<Store>(std::move(decoder))) {}

Tracer::~Tracer() = default;

Result<Picture> Tracer::trace(const Frame& frame, int samples, const std::stop_token& stop,
                              const std::function<void(Picture)>& onPass) try {
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(frame.model.camera.viewport * frame.model.pixelRatio)), 1);
    if (static_cast<size_t>(size.x) * size.y > kMostPixels)
        return fail("a ray-traced picture can have at most {} million pixels", kMostPixels / 1'000'000);
    store_->trim();
    const Inset whole{frame.model, cornersOf({Vec2(0), Vec2(size) / frame.model.pixelRatio})};
    std::deque<Layer> layers;
    layers.emplace_back(*store_, whole, size, stop);
    for (const Inset& inset : frame.insets) layers.emplace_back(*store_, inset, size, stop);
    for (int passes = 1; !stop.stop_requested(); ++passes) {
        for (Layer& layer : layers) layer.addPass(passes - 1, stop);
        if (stop.stop_requested() ||
            (passes < samples && !(onPass && std::has_single_bit(static_cast<unsigned>(passes)))))
            continue;
        Picture picture{size.x, size.y, std::vector(static_cast<size_t>(size.x) * size.y, kNoColor)};
        for (const Layer& layer : layers) layer.layOver(picture, passes);
        if (passes >= samples) return picture;
        onPass(std::move(picture));
    }
    return fail("it was stopped");
} catch (const std::bad_alloc&) {
    return fail("there is not enough memory");
}

}  // namespace trammel::ray
