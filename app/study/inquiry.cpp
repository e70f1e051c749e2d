#include "app/study/inquiry.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include "app/study/illustration.h"
#include "core/query/placing.h"

namespace trammel {

Inquiry::Inquiry(View& view, Study study) : view_(view), study_(std::move(study)) {
    ticker_.setInterval(std::chrono::milliseconds(200));
    connect(&ticker_, &QTimer::timeout, this, &Inquiry::progressed);
    const auto follow = [this] {
        if (basis_ != presentBasis()) restart();
    };
    connect(&view.document(), &Document::sceneChanged, this, follow);
    connect(&view, &View::optionsChanged, this, follow);
    restart();
}

Inquiry::~Inquiry() {
    stop_.request_stop();
}

Inquiry::Basis Inquiry::presentBasis() const {
    const Document& document = view_.document();
    return {document.arrangement().moves,
            document.review().materials,
            document.review().frame,
            document.segmentRevision(),
            document.scene()[Scene::kModel].overrides,
            view_.filters(),
            view_.root()};
}

void Inquiry::setStudy(Study study) {
    Study before = std::exchange(study_, std::move(study));
    before.isSideBySide = study_.isSideBySide;
    before == study_ ? emit answerChanged() : restart();
}

void Inquiry::cancel() {
    std::exchange(stop_, {}).request_stop();
    ticker_.stop();
    answer_.reset();
    emit answerChanged();
}

void Inquiry::launch(Job job) {
    cancel();
    ticker_.start();
    basis_ = presentBasis();
    QThreadPool::globalInstance()->start(
        [self = QPointer(this), job = std::move(job), specimen = specimenOf(view_), stop = stop_.get_token()] {
            QMetaObject::invokeMethod(QCoreApplication::instance(), [self, stop, then = job(specimen, stop)] {
                if (self.isNull() || stop.stop_requested()) return;
                self->ticker_.stop();
                then();
            });
        });
}

void Inquiry::restart() {
    progress_ = std::make_shared<std::atomic<double>>(0);
    launch([this, study = study_, progress = progress_, upright = view_.upright()](const Specimen& specimen,
                                                                                   const std::stop_token& stop) {
        auto answer =
            std::make_shared<Answer>(specimen, specimen.examine(study, stop, [&](double share) { *progress = share; }));
        if (answer->findings) answer->thumbnails = thumbnailsOf(specimen, study, *answer->findings, upright, stop);
        return [this, answer] {
            answer_ = answer;
            emit answerChanged();
        };
    });
}

void Inquiry::align() {
    *progress_ = 0;
    launch([this, study = study_, moving = answer_->findings->sides[1]](const Specimen& specimen,
                                                                        const std::stop_token& stop) {
        return [this, moving, motion = specimen.align(study, stop)] {
            Document& document = view_.document();
            Arrangement arrangement = document.arrangement();
            if (motion) moveItems(*document.snapshot(), moving, *motion, arrangement);
            document.arrange(tr("Best Fit"), std::move(arrangement));
            if (!isRunning()) restart();
        };
    });
}

}  // namespace trammel
