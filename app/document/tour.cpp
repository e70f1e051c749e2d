#include "app/document/tour.h"

#include "core/query/placing.h"

namespace trammel {
namespace {

constexpr int kGlideMilliseconds = 800;
constexpr int kStayMilliseconds = 1000;

std::optional<Setting> settingOf(const std::map<Path, AttributeSet>& overrides, const Path& path, Attribute attribute) {
    const auto found = overrides.find(path);
    const Setting* setting = found != overrides.end() ? found->second.find(attribute) : nullptr;
    return setting != nullptr ? std::optional(*setting) : std::nullopt;
}

}  // namespace

NamedView captureView(const View& view, std::string name) {
    NamedView named{std::move(name), view.goal(), view.document().arrangement()};
    named.filters = view.filters();
    for (const auto& [path, settings] : view.document().scene()[Scene::kModel].overrides) {
        for (const Attribute attribute : kViewAttributes) {
            if (const Setting* setting = settings.find(attribute)) named.overrides[path].exchange(attribute, *setting);
        }
    }
    return named;
}

Tour::Tour(View& view) : view_(view) {
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(kGlideMilliseconds);
    glide_.setEasingCurve(QEasingCurve::InOutCubic);
    rest_.setSingleShot(true);
    rest_.setInterval(kStayMilliseconds);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& t) {
        view_.document().draft([&](Transaction& transaction) { apply(transaction, t.toDouble()); });
    });
    connect(&glide_, &QVariantAnimation::finished, this, &Tour::arrive);
    connect(&view.document(), &Document::restructured, this, [this] {
        glide_.stop();
        stop();
    });
    connect(&rest_, &QTimer::timeout, this, [this] { glideTo((*next_)++); });
}

void Tour::show(size_t index) {
    stop();
    glideTo(index);
}

void Tour::play() {
    stop();
    next_ = 1;
    glideTo(0);
}

bool Tour::stop() {
    if (!isRunning()) return false;
    next_.reset();
    rest_.stop();
    if (glide_.state() == QAbstractAnimation::Running) glide_.setCurrentTime(kGlideMilliseconds);
    emit changed();
    return true;
}

void Tour::glideTo(size_t index) {
    const Document& document = view_.document();
    if (index < document.review().views.size()) {
        from_ = document.arrangement();
        to_ = document.review().views[index];
        view_.setFilters(to_.filters);
        view_.flyTo(to_.camera, kGlideMilliseconds);
        glide_.start();
    }
    emit changed();
}

void applyView(Transaction& transaction, const NamedView& view, const Arrangement& arrangement) {
    const Scene& scene = transaction.scene();
    const std::map<Path, AttributeSet> now = scene[Scene::kModel].overrides;
    for (const auto* overrides : {&now, &view.overrides}) {
        for (const auto& entry : *overrides) {
            for (const Attribute attribute : kViewAttributes) {
                const std::optional<Setting> wanted = settingOf(view.overrides, entry.first, attribute);
                if (wanted != settingOf(scene[Scene::kModel].overrides, entry.first, attribute))
                    std::ignore = transaction.apply(SetOverride{Scene::kModel, entry.first, attribute, wanted});
            }
        }
    }
    if (view.arrangement != *scene.arrangement())
        std::ignore = transaction.apply(SetArrangement{std::make_shared<Arrangement>(arrangement)});
}

void Tour::apply(Transaction& transaction, double t) const {
    applyView(transaction, to_, blend(from_, to_.arrangement, t));
}

// Going from one saved view to another is no new work. Leaving what no view holds is.
void Tour::arrive() {
    Document& document = view_.document();
    document.dropDraft();
    const NamedView left = captureView(view_, {});
    const auto holdsIt = [&](const NamedView& view) {
        return view.arrangement == left.arrangement && view.overrides == left.overrides;
    };
    const bool wasSaved =
        !document.hasUnsavedWork() && (holdsIt({}) || std::ranges::any_of(document.review().views, holdsIt));
    document.edit(tr("Show View"), [this](Transaction& transaction) { apply(transaction, 1); });
    if (wasSaved) document.undoStack().setClean();
    if (next_ && *next_ < document.review().views.size()) {
        rest_.start();
    } else {
        next_.reset();
    }
    emit view_.optionsChanged();
    emit changed();
}

}  // namespace trammel
