// One way of looking at a document: a camera, a style, and what is under the cursor. It needs no widget.
#pragma once

#include <QVariantAnimation>

#include "app/document/document.h"
#include "core/view/framing.h"
#include "render/present/dressing.h"

namespace trammel {

inline constexpr Color kHoverColor = Color::fromHex(0x2BC4FF);

// What a click selects. `Any` is the face, edge or vertex that is nearest.
enum class Filter : uint8_t { Any, Assembly, Part, Face, Edge, Vertex };

class View : public QObject {
    Q_OBJECT

public:
    static constexpr int kFlightMilliseconds = 260;

    explicit View(Document& document);

    Document& document() const { return document_; }

    // The document's, under this view's filters.
    const SnapshotPtr& snapshot() const { return sieve_.apply(document_.snapshot(), filters_); }
    const NameFilters& filters() const { return filters_; }
    void setFilters(NameFilters filters);

    const Camera& camera() const { return camera_; }

    // That of the window under a pixel, if there is one and it holds the item.
    Camera cameraAt(const Vec2& pixel, std::optional<uint32_t> item = {}) const;

    // On a sheet of paper, a point of the model may show in several windows, or in none.
    std::vector<Camera> camerasFor(const Mark& mark, const Vec3& point) const;

    // The page of a drawing that it shows; null for any other model.
    const Layout* layout() const;
    void showLayout(size_t index);
    bool isOnPaper() const { return layout() != nullptr && layout()->isPaper; }

    // While a flat drawing is seen from above, what would turn the view pans it.
    bool isFlat() const { return layout() != nullptr && layout()->isFlat && goal_.back().z > 1 - 1e-9; }

    void resize(const Vec2& viewport);

    // For a camera that follows the user's hand.
    void moveCamera(const Camera& camera);

    // These glide to their goal.
    void flyTo(const Camera& camera, int milliseconds = kFlightMilliseconds);
    void lookFrom(const Vec3& uprightDirection);
    void lookSquareAt(const Vec3& point, const Vec3& normal);
    void fit(std::span<const uint32_t> items);

    // Where the camera is, or will be when it has stopped gliding.
    const Camera& goal() const { return goal_; }
    bool isMoving() const { return restTimer_.isActive() || flight_.state() == QAbstractAnimation::Running; }

    // Takes over another view's camera, up axis and style.
    void adoptViewpoint(const View& other);

    UpAxis upAxis() const { return up_.value_or(document_.report().up); }
    void setUpAxis(UpAxis up);

    // The model's right, back and up, which the standard views go by.
    Mat3 upright() const { return document_.review().upright.value_or(uprightFrame(upAxis())); }

    void setProjection(Projection projection, const Vec2& skew = Vec2(0));

    Stereo stereo() const { return stereo_; }
    void setStereo(Stereo stereo);

    const DrawStyle& style() const { return style_; }
    void setStyle(const DrawStyle& style);
    const Background& background() const;
    void setBackground(const Background& background);

    // Takes the rendering and the environment from the settings.
    void followSettings();

    // It shows only what is at and below this item.
    uint32_t root() const { return root_; }
    void setRoot(uint32_t item);
    uint32_t usualRoot() const;
    void fitAll() { fit(std::array{root_}); }

    // What the style shows under a pixel.
    std::optional<Pick> pick(const Vec2& pixel);
    std::vector<Pick> facesUnder(const Vec2& pixel);

    Filter filter() const { return filter_; }
    void setFilter(Filter filter);

    // The same, as the filter has it.
    std::optional<Pick> pickFiltered(const Vec2& pixel);
    uint32_t widened(uint32_t item) const;

    // The model's point under a pixel or, beside the model, the one as deep as its middle.
    Vec3 anchorAt(const Vec2& pixel);

    const std::optional<Pick>& hover() const { return hover_; }
    void setHover(const std::optional<Pick>& hover);

    // Null for none. It comes off when items come or go.
    void setDressing(std::shared_ptr<const Dressing> dressing);

    // If that is still the one. It tells nobody, so a destructor may call it.
    void takeOffDressing(const std::shared_ptr<const Dressing>& dressing);

    // What the presenter is given.
    std::pair<ModelView, Staging> staged() const;

    // All of the frame but its overlay.
    Frame frame(double pixelRatio) const;

signals:
    void changed();
    void optionsChanged();

private:
    void showCamera(const Camera& camera);
    void frameModel();
    void restoreViewpoint();
    void followStructure();
    Presenter& presenter() const;
    const Frame& present() const;
    void highlightAnnotations(Frame& frame) const;

    Document& document_;
    Camera camera_;
    Camera goal_;
    Camera flightStart_;
    std::optional<UpAxis> up_;  // the user's choice, over the file's
    DrawStyle style_ = kDrawStyles.front();
    Background background_ = kBackgrounds.front();
    Rendering rendering_;
    EncodedImage environment_;
    std::string environmentFile_;
    uint32_t root_ = 0;
    Filter filter_ = Filter::Any;
    Path rootPath_;
    size_t layout_ = 0;
    std::map<size_t, Camera> layoutCameras_;  // as they were left
    NameFilters filters_;
    Stereo stereo_ = Stereo::Off;
    std::shared_ptr<const Dressing> dressing_;
    mutable std::pair<SnapshotPtr, SnapshotPtr> dressed_;  // before and after
    mutable Sieve sieve_;
    mutable Presenter presenter_;
    mutable double pixelRatio_ = 1;  // of the last frame
    std::optional<Pick> hover_;
    bool followsModel_ = true;  // until the user moves the camera, it keeps the model in view as that arrives
    QVariantAnimation flight_;
    QTimer restTimer_;
};

}  // namespace trammel
