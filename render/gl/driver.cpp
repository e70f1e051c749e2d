#include "render/gl/driver.h"

#include "core/geometry/flat_region.h"
#include "render/gl/canvas.h"
#include "render/gl/pace.h"
#include "render/gl/painting.h"

namespace trammel::gl {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kLeastVersion = 33;
constexpr int kSamples = 4;

// In pixels. Anti-aliasing shows what is smaller than one.
constexpr double kFinishedTolerance = 0.4;

constexpr uint32_t kMostItemsToTint = 300;

// A large picture is drawn in tiles, with a margin for the effects that look at neighbouring pixels.
constexpr int kTileSize = 2048;
constexpr int kTileMargin = 48;

bool isSoftwareRenderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.find("llvmpipe") != std::string_view::npos || name.find("softpipe") != std::string_view::npos;
}

// Takes the selection of whole items out of the highlights, if it is large.
Dye takeDye(const Snapshot& snapshot, std::vector<Highlight>& highlights) {
    const auto isCandidate = [](const Highlight& highlight) {
        return highlight.element.kind == ElementKind::Whole && highlight.showsThrough;
    };
    Dye dye;
    size_t count = 0;
    for (const Highlight& highlight : highlights) {
        if (!isCandidate(highlight)) continue;
        dye.spans.emplace_back(highlight.item, snapshot[highlight.item].end);
        dye.color = highlight.color;
        count += snapshot[highlight.item].end - highlight.item;
    }
    if (count <= kMostItemsToTint) return {};
    std::erase_if(highlights, isCandidate);
    std::ranges::sort(dye.spans);
    size_t kept = 0;
    for (size_t i = 0; i < dye.spans.size(); ++i) {
        if (kept == 0 || dye.spans[i].first >= dye.spans[kept - 1].second) dye.spans[kept++] = dye.spans[i];
    }
    dye.spans.resize(kept);
    return dye;
}

Stage stageOf(const ModelView& view) {
    return {view.camera, view.pixelRatio, boundsOf(view)};
}

// As much of an inset's picture as a stage needs; nothing if they do not meet.
std::optional<Stage> stageOf(const Inset& inset, const Stage& outer) {
    const Box2 box = boxAround(inset.outline);
    const Vec2 corner = glm::max(glm::floor(box.min * outer.pixelRatio), Vec2(outer.corner));
    const Vec2 end = glm::min(glm::ceil(box.max * outer.pixelRatio), Vec2(outer.corner + outer.size));
    if (corner.x >= end.x || corner.y >= end.y) return std::nullopt;
    return stageOf(inset.model).tile(corner, end - corner);
}

}  // namespace

class Driver::State {
public:
    explicit State(std::shared_ptr<Resources> shared)
        : resources(std::move(shared)), easel_(*resources, isSoftwareRenderer()) {
        glGetIntegerv(GL_MAX_SAMPLES, &easel_.samples);
        easel_.samples = std::min(easel_.samples, kSamples);
    }

    Backlog draw(const Frame& frame, const Stage& stage, GLuint framebuffer) {
        std::vector<Highlight> highlights = frame.highlights;
        Dye dye = takeDye(*frame.model.snapshot, highlights);
        const bool hasChanged = !isKept(frame.model, stage) || dye != dye_;
        dye_ = std::move(dye);
        if (hasChanged) {
            resources->meshes.update();
            paintInTime(frame.model, stage);
        } else if (lacksLevels_ && !isFinished_) {
            resources->meshes.update();
            if (arrivals_ != resources->meshes.arrivals()) paintInTime(frame.model, stage);
        }
        Backlog backlog = isFinished_ ? Backlog::None : lacksLevels_ ? Backlog::Waiting : Backlog::Drawing;
        drawInsets(frame, stage, [&](State& inset, const Frame& own, const Stage& part) {
            inset.output_.resize(part.size);
            backlog = std::max(backlog, inset.draw(own, part, inset.output_.framebuffer()));
        });
        show(frame, highlights, framebuffer);
        return backlog;
    }

    Backlog advance() {
        for (const std::unique_ptr<State>& inset : insets_) {
            if (const Backlog left = inset ? inset->advance() : Backlog::None; left != Backlog::None) return left;
        }
        if (!kept_ || isFinished_) return Backlog::None;
        const Clock::time_point start = Clock::now();
        if (!finishing_) {
            resources->meshes.update();
            finishing_ = begin(*spare_, kept_->view(), kept_->stage(),
                               {{kFinishedTolerance, true}, false, true, pace_.capacity()});
            if (ask(*finishing_)) {
                finishing_.reset();
                return Backlog::Waiting;
            }
            finishTime_ = {};
        }
        glBindVertexArray(layout_);
        while (!finishing_->isDone() && Clock::now() - start < budget.frame / 2) {
            finishing_->step();
            glFinish();
        }
        finishTime_ += Clock::now() - start;
        if (!finishing_->isDone()) return Backlog::Drawing;
        std::swap(picture_, spare_);
        keep(std::move(finishing_), true);
        affordsFinish_ = finishTime_ < budget.frame / 2;
        return Backlog::None;
    }

    // Returns the framebuffer that it is in.
    GLuint drawWhole(const Frame& frame, const Stage& stage, std::optional<double> tolerance) {
        std::vector<Highlight> highlights = frame.highlights;
        Dye dye = takeDye(*frame.model.snapshot, highlights);
        const Demand demand{tolerance.value_or(frame.moving ? 1 : kFinishedTolerance), !frame.moving && !tolerance};
        const bool isThere = isFinished_ && !frame.moving && !tolerance && isKept(frame.model, stage) && dye == dye_;
        dye_ = std::move(dye);
        while (!isThere) {
            resources->meshes.update();
            std::unique_ptr<Painting> painting =
                begin(*picture_, frame.model, stage, {demand, frame.moving && isSoftware_, !frame.moving});
            if (!ask(*painting)) {
                complete(std::move(painting), !frame.moving && !tolerance);
                break;
            }
            resources->meshes.builder().wait();
        }
        drawInsets(frame, stage,
                   [&](State& inset, const Frame& own, const Stage& part) { inset.drawWhole(own, part, tolerance); });
        output_.resize(stage.size);
        show(frame, highlights, output_.framebuffer());
        return output_.framebuffer();
    }

    Result<> status() const {
        return canvas_.status().and_then([&] { return resources->programs.status(); });
    }

    std::shared_ptr<Resources> resources;
    Budget budget;
    Statistics statistics;

private:
    bool isKept(const ModelView& view, const Stage& stage) const {
        return kept_ && view == kept_->view() && stage.projection == kept_->stage().projection &&
               stage.size == kept_->stage().size;
    }

    // Each has a state of its own, and ends in that one's output.
    void drawInsets(const Frame& frame, const Stage& stage,
                    const std::function<void(State&, const Frame&, const Stage&)>& drawOne) {
        insets_.resize(frame.insets.size());
        for (size_t i = 0; i < insets_.size() && !frame.traced; ++i) {
            const Inset& inset = frame.insets[i];
            const std::optional<Stage> part = stageOf(inset, stage);
            if (!part) {
                insets_[i].reset();
                continue;
            }
            if (!insets_[i]) insets_[i] = std::make_unique<State>(resources);
            insets_[i]->budget.frame = budget.frame / 2;
            drawOne(*insets_[i],
                    {inset.model, frame.moving, inset.sharesItems ? frame.highlights : std::vector<Highlight>()},
                    *part);
        }
    }

    void pasteInsets(const Frame& frame, const Stage& stage) {
        for (size_t i = 0; i < insets_.size() && !frame.traced; ++i) {
            if (!insets_[i]) continue;
            const Inset& inset = frame.insets[i];
            glColorMask(inset.sparesRed ? GL_FALSE : GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            canvas_.paste(insets_[i]->output_.color(), insets_[i]->kept_->stage(), stage, inset.outline);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            if (inset.hasBorder) canvas_.addBorder(inset.outline, stage.pixelRatio, frame.model.background.ink());
            canvas_.flush(stage);
        }
    }

    std::unique_ptr<Painting> begin(Target& target, const ModelView& view, const Stage& stage, const Quality& quality) {
        glDisable(GL_SCISSOR_TEST);
        glBindVertexArray(layout_);
        return std::make_unique<Painting>(easel_, target, view, stage, dye_, quality);
    }

    // True if it lacks some levels.
    bool ask(Painting& painting) const {
        std::vector<LevelBuilder::Job> missing = painting.takeMissing();
        if (missing.empty()) return false;
        resources->meshes.builder().want(std::move(missing));
        return true;
    }

    void keep(std::unique_ptr<Painting> painting, bool isFinished) {
        finishing_.reset();
        kept_ = std::move(painting);
        isFinished_ = isFinished;
        ++statistics.modelPaints;
        statistics.work = kept_->plan().work;
    }

    void complete(std::unique_ptr<Painting> painting, bool isFinished) {
        glBindVertexArray(layout_);
        while (!painting->isDone()) painting->step();
        keep(std::move(painting), isFinished);
    }

    // Where the last finished picture was quick enough, every frame gets the finish.
    void paintInTime(const ModelView& view, const Stage& stage) {
        const Clock::time_point start = Clock::now();
        const Demand demand = affordsFinish_ ? Demand{kFinishedTolerance, true, 1e12} : pace_.demand();
        std::unique_ptr<Painting> painting =
            begin(*picture_, view, stage, {demand, isSoftware_ && !affordsFinish_, affordsFinish_});
        lacksLevels_ = ask(*painting);
        arrivals_ = resources->meshes.arrivals();
        complete(std::move(painting), affordsFinish_ && !lacksLevels_);
        glFinish();
        // The window takes the rest, to put the picture on the screen.
        const double share = (Clock::now() - start) / (budget.frame * 0.8);
        if (!affordsFinish_) pace_.learn(kept_->plan(), lacksLevels_, share);
        affordsFinish_ = affordsFinish_ && share < 1;
    }

    void show(const Frame& frame, std::span<const Highlight> highlights, GLuint framebuffer) {
        const Stage& stage = kept_->stage();
        glDisable(GL_SCISSOR_TEST);
        if (highlights.empty()) {
            picture_->copyTo(framebuffer, GL_COLOR_BUFFER_BIT);
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glViewport(0, 0, stage.size.x, stage.size.y);
            if (frame.traced) canvas_.paste(frame.traced, stage);
        } else {
            composed_.resize(stage.size);
            picture_->copyTo(composed_.framebuffer(),
                             GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            composed_.bind();
            if (frame.traced) canvas_.paste(frame.traced, stage);
            glBindVertexArray(layout_);
            ModelPainter(*resources, kept_->view(), stage, true).tint(kept_->plan(), highlights);
            canvas_.addHighlights(frame.model, stage, highlights);
            canvas_.flush(stage);
        }
        pasteInsets(frame, stage);
        if (frame.overlay) canvas_.addOverlay(*frame.overlay, frame.model.pixelRatio);
        canvas_.flush(stage);
        if (!highlights.empty()) composed_.copyTo(framebuffer, GL_COLOR_BUFFER_BIT);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }

    Easel easel_;
    VertexArray layout_;
    Canvas canvas_;
    std::unique_ptr<Target> picture_ = std::make_unique<Target>();  // the model alone
    std::unique_ptr<Target> spare_ = std::make_unique<Target>();    // where the finished one grows
    Target composed_;                                               // with highlights and the overlay
    Target output_;
    std::vector<std::unique_ptr<State>> insets_;  // null for those that are out of sight
    bool isSoftware_ = isSoftwareRenderer();
    Pace pace_{isSoftware_};
    Dye dye_;
    std::unique_ptr<Painting> kept_;
    std::unique_ptr<Painting> finishing_;
    Clock::duration finishTime_{};
    bool isFinished_ = false;
    bool lacksLevels_ = false;
    bool affordsFinish_ = !isSoftware_;
    uint64_t arrivals_ = 0;
};

Driver::Driver(std::shared_ptr<Resources> resources) : state_(std::make_unique<State>(std::move(resources))) {}

Driver::~Driver() = default;

Result<std::unique_ptr<Driver>> Driver::create(Share* share) {
    if (const int version = epoxy_gl_version(); !epoxy_is_desktop_gl() || version < kLeastVersion) {
        return fail("OpenGL 3.3 is needed, and this system offers {}.{}", version / 10, version % 10);
    }
    std::shared_ptr<Resources> resources = share != nullptr ? share->resources.lock() : nullptr;
    if (!resources) resources = std::make_shared<Resources>(share != nullptr ? share->decoder : nullptr);
    if (share != nullptr) share->resources = resources;
    auto driver = std::make_unique<Driver>(std::move(resources));
    return driver->status().transform([&] { return std::move(driver); });
}

void Driver::setBudget(const Budget& budget) {
    state_->budget = budget;
    state_->resources->meshes.setBudget(budget.videoMemory);
}

Driver::Backlog Driver::draw(const Frame& frame, unsigned framebuffer) {
    return state_->draw(frame, stageOf(frame.model), framebuffer);
}

Driver::Backlog Driver::advance() {
    return state_->advance();
}

void Driver::drawWhole(const Frame& frame, std::optional<double> tolerance) {
    state_->drawWhole(frame, stageOf(frame.model), tolerance);
    glFinish();
}

Result<Picture> Driver::drawPicture(const Frame& frame, std::optional<double> tolerance) {
    const Stage whole = stageOf(frame.model);
    const glm::ivec2 size = whole.size;
    const int margin = std::min(static_cast<int>(kTileMargin * frame.model.pixelRatio / 8) * 8, kTileSize / 2);
    Picture picture{size.x, size.y, std::vector<Color>(static_cast<size_t>(size.x) * size.y)};
    for (int y = 0; y < size.y; y += kTileSize) {
        for (int x = 0; x < size.x; x += kTileSize) {
            const glm::ivec2 end = glm::min(glm::ivec2(x, y) + kTileSize, size);
            const glm::ivec2 corner = glm::max(glm::ivec2(x, y) - margin, 0);
            const Stage tile = whole.tile(corner, glm::min(end + margin, size) - corner);
            glBindFramebuffer(GL_FRAMEBUFFER, state_->drawWhole(frame, tile, tolerance));
            const int width = end.x - x;
            std::vector<Color> pixels(static_cast<size_t>(width) * (end.y - y));
            glReadPixels(x - corner.x, corner.y + tile.size.y - end.y, width, end.y - y, GL_RGBA, GL_UNSIGNED_BYTE,
                         pixels.data());
            for (int row = y; row < end.y; ++row)
                std::copy_n(&pixels[static_cast<size_t>(end.y - 1 - row) * width], width,
                            &picture.pixels[static_cast<size_t>(row) * size.x + x]);
        }
    }
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        return fail("the graphics driver failed (error {:#x})", error);
    return status().transform([&] { return std::move(picture); });
}

Result<> Driver::status() const {
    return state_->status();
}

Driver::Statistics Driver::statistics() const {
    Statistics statistics = state_->statistics;
    statistics.videoMemory = state_->resources->meshes.bytesUsed();
    return statistics;
}

}  // namespace trammel::gl
