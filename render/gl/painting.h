// One picture of the model, as a list of short steps, so that it can be spread over frames or given up.
#pragma once

#include <deque>
#include <utility>

#include "render/gl/effects.h"
#include "render/gl/occlusion.h"

namespace trammel::gl {

struct Quality {
    Demand demand;
    bool isHasty = false;         // see ModelPainter
    bool isFinished = false;      // with anti-aliasing and effects
    double stepWork = kInfinity;  // the most that one step should take
};

// What paintings draw into on their way.
struct Easel {
    Easel(Resources& resources, bool isSoftware)
        : resources(resources), effects(resources), occlusion(resources, isSoftware ? 1.5e5 : 2e7) {}

    Resources& resources;
    Effects effects;
    Occlusion occlusion;
    Target multisampled;
    int samples = 0;
};

class Painting {
public:
    // This and step() need a vertex array to be bound.
    Painting(Easel& easel, Target& picture, ModelView view, const Stage& stage, Dye dye, const Quality& quality);
    Painting(const Painting&) = delete;
    Painting& operator=(const Painting&) = delete;
    ~Painting() = default;

    const ModelView& view() const { return view_; }
    const Stage& stage() const { return stage_; }
    const Plan& plan() const { return plan_; }

    // The levels that it lacks or stands in for.
    std::vector<LevelBuilder::Job> takeMissing() { return std::exchange(missing_, {}); }

    void step();
    bool isDone() const { return steps_.empty(); }

private:
    using Choices = std::vector<Choice>;

    // Its batches are made by the first step that draws it.
    struct Group {
        Choices choices;
        std::optional<BatchList> batches;
    };

    using Groups = std::vector<std::shared_ptr<Group>>;

    Plan planFor(const Stage& stage, const Demand& demand);
    Groups divide(const Choices& choices) const;
    const BatchList& batchesOf(Group& group, const Stage& stage,
                               BatchList::Order order = BatchList::Order::Fastest) const;
    void addSideView(Target& target, const Stage& stage, bool isColored);
    void addOpaque(const Choices& opaque, const Choices& clear);
    void addEffects();
    void addTranslucent(Choices choices);

    Easel& easel_;
    Target& picture_;
    ModelView view_;
    Stage stage_;
    Dye dye_;
    Quality quality_;
    Surroundings surroundings_;
    std::vector<LevelBuilder::Job> missing_;
    std::vector<MeshPtr> held_;
    Plan plan_;
    std::deque<std::function<void()>> steps_;
};

}  // namespace trammel::gl
