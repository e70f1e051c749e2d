#include "render/gl/painting.h"

#include <utility>

namespace trammel::gl {
namespace {

// Multisampling, and lighting each pixel, make a triangle so much dearer.
constexpr double kCostOfFinish = 3;

// What a pixel of the pass Shade takes, in triangles.
constexpr double kWorkOfShading = 1.5;

void clear(const Target& target, GLbitfield colors) {
    target.bind();
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 0);
    glClear(colors | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace

Painting::Painting(Easel& easel, Target& picture, ModelView view, const Stage& stage, Dye dye, const Quality& quality)
    : easel_(easel),
      picture_(picture),
      view_(std::move(view)),
      stage_(stage),
      dye_(std::move(dye)),
      quality_(quality),
      surroundings_(view_, stage),
      plan_(planFor(stage_, quality.demand)) {
    if (missing_.empty() || quality.demand.capacity < kInfinity) easel.occlusion.cull(plan_, view_, stage_);
    keepTo(quality.demand.capacity, plan_);
    Choices opaque;
    Choices clear;
    Choices translucent;
    opaque.reserve(plan_.choices.size());
    for (const Choice& choice : plan_.choices) {
        const bool isClear = isSeeThrough((*view_.snapshot)[choice.item], view_);
        (isClear ? clear : opaque).push_back(choice);
        if (view_.style.lit && (isClear || choice.meshes->hasTranslucentFaces)) translucent.push_back(choice);
    }
    // Highlights look their items up in it, and may show through what hides them.
    std::ranges::copy(std::exchange(plan_.hidden, {}), std::back_inserter(plan_.choices));
    if (!std::ranges::is_sorted(plan_.choices, {}, &Choice::item)) std::ranges::sort(plan_.choices, {}, &Choice::item);

    const Rendering& rendering = view_.rendering;
    if (quality.isFinished && rendering.shadows && view_.style.lit)
        addSideView(easel_.effects.light, surroundings_.light, false);
    if (quality.isFinished && rendering.reflectingFloor) addSideView(easel_.effects.mirror, surroundings_.mirror, true);
    if (quality.isFinished && rendering.groundShadow) {
        addSideView(easel_.effects.below, surroundings_.below, false);
        steps_.emplace_back([this] { easel_.effects.softenGroundShadow(view_, surroundings_); });
    }
    addOpaque(opaque, clear);
    if (quality.isFinished && view_.style.lit) addEffects();
    if (!translucent.empty()) addTranslucent(std::move(translucent));
}

void Painting::step() {
    steps_.front()();
    steps_.pop_front();
}

Plan Painting::planFor(const Stage& stage, const Demand& demand) {
    Plan plan = makePlan(easel_.resources.meshes, view_, stage, demand);
    std::ranges::move(std::exchange(plan.missing, {}), std::back_inserter(missing_));
    std::ranges::move(std::exchange(plan.held, {}), std::back_inserter(held_));
    return plan;
}

Painting::Groups Painting::divide(const Choices& choices) const {
    const double most = quality_.stepWork / (quality_.isFinished ? kCostOfFinish : 1);
    Groups groups;
    double work = kInfinity;
    for (Choice choice : choices) {
        choice.parts = static_cast<uint16_t>(std::clamp(std::ceil(choice.work / most), 1.0, 1000.0));
        for (; choice.part < choice.parts; ++choice.part) {
            work += static_cast<double>(choice.work) / choice.parts;
            if (groups.empty() || work > most) {
                groups.push_back(std::make_shared<Group>());
                work = static_cast<double>(choice.work) / choice.parts;
            }
            groups.back()->choices.push_back(choice);
        }
    }
    return groups;
}

const BatchList& Painting::batchesOf(Group& group, const Stage& stage, BatchList::Order order) const {
    if (group.batches) return *group.batches;
    std::vector<Placement> placements;
    placements.reserve(group.choices.size());
    for (const Choice& choice : group.choices) dress(choice, view_, stage, dye_, placements);
    return group.batches.emplace(placements, order);
}

void Painting::addSideView(Target& target, const Stage& stage, bool isColored) {
    Choices choices = planFor(stage, {}).choices;
    std::erase_if(choices, [&](const Choice& choice) { return isSeeThrough((*view_.snapshot)[choice.item], view_); });
    steps_.emplace_back([&target, &stage] {
        target.resize(stage.size);
        clear(target, GL_COLOR_BUFFER_BIT);
    });
    for (const std::shared_ptr<Group>& group : divide(choices)) {
        steps_.emplace_back([this, group, &target, &stage, isColored] {
            const ModelPainter painter(easel_.resources, view_, stage, true);
            target.bind();
            isColored ? painter.paintFaces(batchesOf(*group, stage)) : painter.paintDepths(batchesOf(*group, stage));
        });
    }
}

void Painting::addOpaque(const Choices& opaque, const Choices& clear) {
    const bool isSmooth = quality_.isFinished && easel_.samples > 0;
    Target& target = isSmooth ? easel_.multisampled : picture_;
    steps_.emplace_back([this, &target, isSmooth] {
        picture_.resize(stage_.size);
        if (isSmooth) target.resize(stage_.size, easel_.samples);
        gl::clear(target, 0);
        easel_.effects.paintBackground(view_, stage_, quality_.isFinished ? &surroundings_ : nullptr);
    });
    const auto addPass = [&](const Groups& groups, void (ModelPainter::*pass)(const BatchList&) const) {
        for (const std::shared_ptr<Group>& group : groups) {
            steps_.emplace_back([this, group, pass, &target] {
                target.bind();
                (ModelPainter(easel_.resources, view_, stage_, quality_.isHasty).*pass)(batchesOf(*group, stage_));
            });
        }
    };
    const Groups groups = divide(opaque);
    addPass(groups, &ModelPainter::paintFaces);
    addPass(groups, &ModelPainter::paintLines);
    addPass(divide(clear), &ModelPainter::paintLines);
    if (isSmooth) steps_.emplace_back([this, &target] { target.copyTo(picture_.framebuffer(), GL_COLOR_BUFFER_BIT); });
    if (isSmooth)
        steps_.emplace_back(
            [this, &target] { target.copyTo(picture_.framebuffer(), GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT); });
}

void Painting::addEffects() {
    const bool isShaded = view_.rendering.ambientOcclusion || view_.rendering.shadows;
    const int bands = 1 + static_cast<int>(kWorkOfShading * stage_.size.x * stage_.size.y / 4 / quality_.stepWork);
    for (int band = 0; band < bands && isShaded; ++band)
        steps_.emplace_back(
            [this, band, bands] { easel_.effects.shade(view_, stage_, surroundings_, picture_, band, bands); });
    if (isShaded || view_.rendering.depthCue)
        steps_.emplace_back([this] { easel_.effects.darken(view_, stage_, picture_); });
}

void Painting::addTranslucent(Choices choices) {
    const Transparency mode = view_.rendering.transparency;
    if (mode == Transparency::Sorted)
        std::ranges::stable_sort(choices, {}, [&](const Choice& choice) {
            return -stage_.camera.depthOf((*view_.snapshot)[choice.item].bounds.center());
        });
    for (bool isFirst = true; const std::shared_ptr<Group>& group : divide(choices)) {
        steps_.emplace_back([this, group, mode, clears = std::exchange(isFirst, false)] {
            mode == Transparency::Blended ? easel_.effects.bindSums(stage_, picture_, clears) : picture_.bind();
            const BatchList::Order order =
                mode == Transparency::Sorted ? BatchList::Order::AsGiven : BatchList::Order::Fastest;
            ModelPainter(easel_.resources, view_, stage_, quality_.isHasty)
                .paintTranslucent(batchesOf(*group, stage_, order));
        });
    }
    if (mode == Transparency::Blended)
        steps_.emplace_back([this] { easel_.effects.blendSums(view_, stage_, picture_); });
}

}  // namespace trammel::gl
