// The findings of one study, kept up to date off the window's thread. They are withdrawn as soon as anything that they
// rest on changes.
#pragma once

#include "app/document/view.h"
#include "app/loading/specimen.h"

namespace trammel {

class Inquiry : public QObject {
    Q_OBJECT

public:
    struct Answer {
        Specimen specimen;
        Result<Findings> findings;
        std::vector<Picture> thumbnails;
    };

    Inquiry(View& view, Study study);
    ~Inquiry() override;

    const Study& study() const { return study_; }
    void setStudy(Study study);

    // Null while it runs, and after a cancel.
    const Answer* answer() const { return answer_.get(); }
    bool isRunning() const { return ticker_.isActive(); }
    double progress() const { return *progress_; }

    void restart();
    void cancel();

    // Moves a comparison's new revision to its best fit, as one step of undo.
    void align();

signals:
    void answerChanged();
    void progressed();

private:
    using Basis = std::tuple<std::map<Path, Mat4>, std::map<Path, std::string>, Mat4, uint64_t,
                             std::map<Path, AttributeSet>, NameFilters, uint32_t>;
    using Job = std::function<std::function<void()>(const Specimen&, const std::stop_token&)>;

    Basis presentBasis() const;

    // What the job returns is called on this thread, unless it has been outdated.
    void launch(Job job);

    View& view_;
    Study study_;
    Basis basis_;
    std::shared_ptr<const Answer> answer_;
    std::shared_ptr<std::atomic<double>> progress_ = std::make_shared<std::atomic<double>>(0);
    std::stop_source stop_;
    QTimer ticker_;
};

}  // namespace trammel
