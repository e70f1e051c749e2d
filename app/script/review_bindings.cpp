// Studies, notes and markup.
#include <QJsonDocument>

#include "app/document/qt_values.h"
#include "app/document/tour.h"
#include "app/script/script_host.h"
#include "app/study/illustration.h"

namespace trammel {
namespace {

using H = ScriptHost&;
using A = const Arg&;

Study studyOf(H h, A kind, A options) {
    Study study = usualStudy(static_cast<Study::Kind>(kind.oneOf(kStudyNames)), h.view().upright()[2]);
    for (const auto& [key, side] : {std::pair("of", &study.first), std::pair("against", &study.second)}) {
        const Arg given = options[key];
        for (A segment : given && !given.isList() ? std::vector{given} : given.list())
            side->push_back(h.view().snapshot()->pathOf(h.itemOf(segment)));
    }
    study.limit = options["limit"].get(&Arg::number, study.limit);
    study.direction = options["direction"].get(&Arg::vec3, study.direction);
    study.isIndented = options["indented"].get(&Arg::flag, false);
    return study;
}

QVariant examine(H h, A a) {
    const Arg options = a["options"];
    const Study study = studyOf(h, a["kind"], options);
    const bool keeps = options["keep"].get(&Arg::flag, false);
    options.refuseOtherKeys();
    if (keeps) reviseReview(h, [&](Review& review) { review.studies.push_back(study); });
    return QVariant::fromValue(SlowWork([study, specimen = specimenOf(h.view())](const std::stop_token& stop) {
        return QJsonDocument::fromJson(
                   QByteArray::fromStdString(specimen.toJson(orRefuse(specimen.examine(study, stop)))))
            .toVariant();
    }));
}

QVariant addNote(H h, A a) {
    Note note{markIn(h, a["pick"]), {}, a["text"].text()};
    note.mark.cap = nullptr;
    note.mark.element = {};
    const Camera& camera = h.view().goal();
    note.labelOffset = a["offset"].get(&Arg::vec3, (camera.up() + camera.right()) * (camera.height / 12));
    return reviseReview(h, [&](Review& review) { review.notes.push_back(note); });
}

QVariant addMarkup(H h, A a) {
    const Markup markup{static_cast<Markup::Kind>(a["kind"].oneOf(kMarkupNames)), a["points"].points()};
    if (markup.points.size() < 2 || (markup.points.size() > 2 && markup.kind != Markup::Kind::Freehand))
        a["points"].mustBe("two points, or more for a freehand line");
    const NamedView now = captureView(h.view(), a["view"].text());
    return reviseReview(h, [&](Review& review) {
        const auto found = std::ranges::find(review.views, now.name, &NamedView::name);
        (found != review.views.end() ? *found : review.views.emplace_back(now)).markup.push_back(markup);
    });
}

}  // namespace

Bindings reviewBindings() {
    return {{"study", examine}, {"note", addNote}, {"markup", addMarkup}};
}

}  // namespace trammel
