#include "app/document/view.h"

#include <QFile>
#include <utility>

#include "app/document/qt_values.h"
#include "app/document/settings.h"
#include "core/query/annotations.h"

namespace trammel {
namespace {

constexpr int kRestMilliseconds = 160;

// Strengths of tints.
constexpr uint8_t kSelectedWhole = 175;
constexpr uint8_t kSelectedFace = 185;
constexpr uint8_t kOwnerOfSelected = 45;
constexpr uint8_t kHovered = 105;

}  // namespace

View::View(Document& document) : document_(document), presenter_(document.indexes()) {
    flight_.setStartValue(0.0);
    flight_.setEndValue(1.0);
    connect(&flight_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& t) { showCamera(interpolate(flightStart_, goal_, t.toDouble())); });
    connect(&flight_, &QVariantAnimation::finished, this, [this] { showCamera(goal_); });
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(kRestMilliseconds);
    connect(&restTimer_, &QTimer::timeout, this, &View::changed);
    connect(&document, &Document::selectionChanged, this, &View::changed);
    connect(&document, &Document::loadFinished, &restTimer_, qOverload<>(&QTimer::start));
    connect(&document, &Document::loadFinished, this, &View::restoreViewpoint);
    connect(&document, &Document::restructured, this, [this] {
        takeOffDressing(dressing_);
        followStructure();
    });
    connect(&document, &Document::drafted, this, [this] { showCamera(camera_); });
    connect(&document, &Document::sceneChanged, this, [this] {
        hover_.reset();
        if (document_.isLoading()) {
            filters_ = document_.report().filters;
            followStructure();
            frameModel();
        }
        emit changed();
    });
    followStructure();
    frameModel();
    followSettings();
}

const Layout* View::layout() const {
    const std::vector<Layout>& layouts = document_.review().layouts;
    return layouts.empty() ? nullptr : &layouts[std::min(layout_, layouts.size() - 1)];
}

uint32_t View::usualRoot() const {
    const uint32_t root = layout() != nullptr ? document_.snapshot()->find(layout()->shows) : 0;
    return root != kNoIndex ? root : 0;
}

void View::showLayout(size_t index) {
    if (index == layout_) return;
    if (!followsModel_) layoutCameras_[layout_] = goal_;
    flight_.stop();
    layout_ = index;
    rootPath_.clear();
    followStructure();
    followsModel_ = !layoutCameras_.contains(index);
    if (!followsModel_) {
        layoutCameras_[index].viewport = camera_.viewport;
        goal_ = camera_ = layoutCameras_[index];
    }
    frameModel();
    emit optionsChanged();
    showCamera(camera_);
}

// Drawings are mostly made on a dark ground, in colours that a light one drowns.
const Background& View::background() const {
    if (isOnPaper()) return named(kBackgrounds, "white");
    return layout() != nullptr && layout()->isFlat && settings::kBackground.get() == "theme"
               ? named(kBackgrounds, "dark")
               : background_;
}

void View::frameModel() {
    if (!followsModel_) return;
    frameLayout(camera_, *snapshot(), layout(), upright());
    goal_ = camera_;
}

void View::setDressing(std::shared_ptr<const Dressing> dressing) {
    takeOffDressing(dressing_);
    dressing_ = std::move(dressing);
    emit changed();
}

void View::takeOffDressing(const std::shared_ptr<const Dressing>& dressing) {
    if (dressing != dressing_) return;
    dressing_.reset();
    dressed_ = {};
}

void View::followStructure() {
    hover_.reset();
    root_ = document_.snapshot()->find(rootPath_);
    if (root_ == kNoIndex || rootPath_.empty()) std::tie(root_, rootPath_) = std::pair(usualRoot(), Path());
    if (document_.request().file.empty()) frameModel();
}

void View::setFilters(NameFilters filters) {
    filters_ = std::move(filters);
    hover_.reset();
    emit optionsChanged();
    emit changed();
}

void View::setStereo(Stereo stereo) {
    stereo_ = stereo;
    emit optionsChanged();
    emit changed();
}

std::pair<ModelView, Staging> View::staged() const {
    const Review& review = document_.review();
    ModelView view{snapshot(), camera_, pixelRatio_, style_,       background(),
                   rendering_, root_,   upright(),   environment_, review.lights};
    Staging staging{review.windows, stereo_, document_.callbacks()};
    if (layout() != nullptr) stageLayout(*layout(), view, staging);
    if (dressing_) {
        if (dressed_.first != view.snapshot) dressed_ = {view.snapshot, dressing_->appliedTo(*view.snapshot)};
        view.snapshot = dressed_.second;
        dressing_->stage(view, staging);
    }
    return {std::move(view), std::move(staging)};
}

const Frame& View::present() const {
    const auto [view, staging] = staged();
    return presenter_.present(view, staging);
}

Presenter& View::presenter() const {
    present();
    return presenter_;
}

Camera View::cameraAt(const Vec2& pixel, std::optional<uint32_t> item) const {
    for (const Pane* pane : presenter().panesAt(pixel)) {
        if (!item || pane->view().holds(*item)) return pane->view().camera;
    }
    return camera_;
}

std::vector<Camera> View::camerasFor(const Mark& mark, const Vec3& point) const {
    return presenter().camerasFor(document_.snapshot()->find(mark.path), point);
}

void View::restoreViewpoint() {
    filters_ = document_.report().filters;
    std::optional<Camera> camera = document_.report().camera;
    if (!camera) return;
    camera->viewport = camera_.viewport;
    if (followsModel_) moveCamera(*camera);
    setStyle(named(kDrawStyles, document_.report().style));
}

void View::resize(const Vec2& viewport) {
    camera_.viewport = goal_.viewport = glm::max(viewport, 1.0);
    frameModel();
    restTimer_.start();
}

void View::showCamera(const Camera& camera) {
    camera_ = camera;
    hover_.reset();
    restTimer_.start();
    emit changed();
}

void View::moveCamera(const Camera& camera) {
    if (isOnPaper() && (camera.axes != Mat3(1) || camera.isPerspective())) showLayout(0);
    followsModel_ = false;
    flight_.stop();
    goal_ = camera;
    showCamera(camera);
}

void View::flyTo(const Camera& camera, int milliseconds) {
    if (isOnPaper() && (camera.axes != Mat3(1) || camera.isPerspective())) showLayout(0);
    followsModel_ = false;
    flight_.stop();
    flightStart_ = camera_;
    goal_ = camera;
    goal_.viewport = camera_.viewport;
    flight_.setDuration(milliseconds);
    flight_.setEasingCurve(milliseconds > kFlightMilliseconds ? QEasingCurve::InOutCubic : QEasingCurve::OutCubic);
    flight_.start();
}

void View::lookFrom(const Vec3& uprightDirection) {
    if (isOnPaper()) return fitAll();
    Camera camera = goal_;
    lookUpright(camera, uprightDirection, upright());
    fitItems(camera, *snapshot(), std::array{root_});
    flyTo(camera);
}

void View::lookSquareAt(const Vec3& point, const Vec3& normal) {
    Camera camera = goal_;
    const Vec3 up = upright()[2];
    const double rise = glm::dot(normal, up);
    camera.lookFrom(normal, std::abs(rise) < 0.999 ? up : upright()[1] * rise);
    camera.target = point;
    flyTo(camera);
}

void View::fit(std::span<const uint32_t> items) {
    Camera camera = goal_;
    isOnPaper() ? frameLayout(camera, *snapshot(), layout(), upright()) : fitItems(camera, *snapshot(), items);
    flyTo(camera);
}

void View::adoptViewpoint(const View& other) {
    up_ = other.up_;
    showLayout(other.layout_);
    filters_ = other.filters_;
    Camera camera = other.goal_;
    camera.viewport = camera_.viewport;
    moveCamera(camera);
    setStyle(other.style_);
}

void View::setUpAxis(UpAxis up) {
    up_ = up;
    Review review = document_.review();
    review.upright.reset();
    document_.revise(tr("Up Axis"), std::move(review));
    lookFrom(kStandardViews.front().towardsViewer);
    emit optionsChanged();
}

void View::setProjection(Projection projection, const Vec2& skew) {
    if (isOnPaper()) return;
    camera_.skew = goal_.skew = flightStart_.skew = skew;
    camera_.projection = goal_.projection = projection;
    frameModel();
    emit optionsChanged();
    emit changed();
}

void View::setStyle(const DrawStyle& style) {
    style_ = style;
    emit optionsChanged();
    emit changed();
}

void View::setBackground(const Background& background) {
    background_ = background;
    emit optionsChanged();
    emit changed();
}

void View::followSettings() {
    const auto placeOf = [](const auto& names, const settings::Choice& setting) {
        return (std::ranges::find(names, setting.get()) - names.begin()) % std::ssize(names);
    };
    rendering_.shading = static_cast<Shading>(placeOf(kShadingNames, settings::kShading));
    rendering_.transparency = static_cast<Transparency>(placeOf(kTransparencyNames, settings::kTransparency));
    for (const auto& [name, flag] : kRenderingSwitches)
        rendering_.*flag = QSettings().value(settings::kSwitchGroup + toQString(name), kUsualRendering.*flag).toBool();
    if (const std::string path = settings::kEnvironment.get(); std::exchange(environmentFile_, path) != path) {
        QFile file(toQString(path));
        environment_ = !path.empty() && file.open(QIODevice::ReadOnly)
                           ? std::make_shared<std::string>(file.readAll().toStdString())
                           : nullptr;
    }
    emit changed();
}

void View::setRoot(uint32_t item) {
    root_ = item;
    rootPath_ = document_.snapshot()->pathOf(item);
    fitAll();
    emit optionsChanged();
}

std::optional<Pick> View::pick(const Vec2& pixel) {
    if (document_.isIndexing()) return std::nullopt;
    return presenter().pick(pixel, {.faces = style_.faces, .edges = style_.edges});
}

std::vector<Pick> View::facesUnder(const Vec2& pixel) {
    return presenter().panesAt(pixel).front()->facesUnder(pixel);
}

void View::setFilter(Filter filter) {
    filter_ = filter;
    emit optionsChanged();
}

uint32_t View::widened(uint32_t item) const {
    const Snapshot& snapshot = *document_.snapshot();
    const uint32_t part = snapshot.partOf(item);
    return filter_ == Filter::Assembly && snapshot[part].depth > 1 ? snapshot[part].parent : part;
}

std::optional<Pick> View::pickFiltered(const Vec2& pixel) {
    if (filter_ <= Filter::Part) {
        const std::optional<Pick> under = pick(pixel);
        if (under && !(*snapshot())[under->item].isMatter()) return Pick{under->item, {}, under->point};
        return under && filter_ != Filter::Any ? Pick{widened(under->item), {}, under->point} : under;
    }
    if (document_.isIndexing()) return std::nullopt;
    // With one kind alone to choose from, the aperture can be generous.
    const ElementKind kind = filter_ == Filter::Face   ? ElementKind::Face
                             : filter_ == Filter::Edge ? ElementKind::Edge
                                                       : ElementKind::Vertex;
    return presenter().pick(pixel, {.aperture = 12, .faces = style_.faces, .only = kind});
}

Vec3 View::anchorAt(const Vec2& pixel) {
    if (const std::optional<Pick> under = pick(pixel)) return camera_.unproject(pixel, under->point);
    const Box shown = snapshot()->shownBounds(root_);
    const bool inFront = !shown.empty() && (!camera_.isPerspective() || camera_.depthOf(shown.center()) > 0);
    return camera_.unproject(pixel, inFront ? shown.center() : camera_.target);
}

void View::setHover(const std::optional<Pick>& hover) {
    const auto identity = [](const std::optional<Pick>& p) {
        return p ? std::pair(p->item, p->element) : std::pair(kNoIndex, Element());
    };
    const bool differs = identity(hover) != identity(hover_);
    hover_ = hover;
    if (differs) emit changed();
}

// The faces of the annotation that was selected last, or the annotations of that face.
void View::highlightAnnotations(Frame& frame) const {
    if (document_.selection().empty()) return;
    const Snapshot& all = *document_.snapshot();
    const Target last{document_.selectedItems().back(), document_.selection().back().element};
    if (all[last.item].geometry && !all[last.item].isMatter()) {
        for (const Target& face : facesOfAnnotation(document_.scene(), all, last.item))
            frame.highlights.push_back({face.item, face.element, kSelectionColor.withAlpha(kSelectedFace)});
    }
    for (const uint32_t item : annotationsOfFace(document_.scene(), all, last))
        frame.highlights.push_back({item, {}, kSelectionColor});
}

Frame View::frame(double pixelRatio) const {
    pixelRatio_ = pixelRatio;
    Frame frame = present();
    frame.moving = isMoving() || document_.isLoading();
    const auto tintOf = [&](uint32_t item, uint8_t strength) {
        return (*frame.model.snapshot)[item].look->color(Attribute::HighlightColor).withAlpha(strength);
    };
    const Selection& selection = document_.selection();
    const std::vector<uint32_t>& items = document_.selectedItems();
    // Earlier highlights win where two meet, so the owners of elements come last.
    std::vector<Highlight> owners;
    for (size_t i = 0; i < selection.size(); ++i) {
        const bool whole = selection[i].element.kind == ElementKind::Whole;
        (whole ? owners : frame.highlights)
            .push_back(
                {items[i], selection[i].element, tintOf(items[i], whole ? kSelectedWhole : kSelectedFace), whole});
        if (!whole && (owners.empty() || owners.back().item != items[i]))
            owners.push_back({items[i], {}, tintOf(items[i], kOwnerOfSelected)});
    }
    highlightAnnotations(frame);
    const auto isHovered = [&](const Highlight& h) { return h.item == hover_->item && h.element == hover_->element; };
    if (hover_ && std::ranges::none_of(frame.highlights, isHovered))
        frame.highlights.push_back({hover_->item, hover_->element, kHoverColor.withAlpha(kHovered)});
    frame.highlights.insert(frame.highlights.end(), owners.begin(), owners.end());
    return frame;
}

}  // namespace trammel
