// The value of some picks, kept up to date off the window's thread. It comes at once from what is known, and again when
// the kernel has made it exact. It is withdrawn as soon as anything that it rests on changes.
#pragma once

#include "app/document/document.h"

namespace trammel {

// Where the parts are drawn, which in an explosion is not where they are measured.
Figure figureAsDrawn(Figure figure, const Snapshot& snapshot, std::span<const Mark> marks);

class Reading : public QObject {
    Q_OBJECT

public:
    explicit Reading(Document& document, std::vector<Mark> marks = {});
    ~Reading() override;

    const std::vector<Mark>& marks() const { return marks_; }
    void setMarks(std::vector<Mark> marks);

    // Nothing without picks, or for a moment after a change.
    const std::optional<Result<Measurement>>& result() const { return result_; }
    const Measurement* measurement() const { return result_ && *result_ ? &**result_ : nullptr; }
    bool isFinal() const { return isFinal_; }

    // The measurement's figure where the parts are drawn. There must be a measurement.
    Figure figure() const;

    // The names of the picked parts.
    QString partNames() const;

signals:
    void changed();

private:
    struct Basis {
        std::map<Path, Mat4> moves;
        std::map<Path, std::string> materials;
        Mat4 frame{1};
        uint64_t segments = 0;

        bool operator==(const Basis&) const = default;
    };

    Basis presentBasis() const;
    void follow();
    void restart();
    void launch(bool waitsForKernel);

    Document& document_;
    std::vector<Mark> marks_;
    Basis basis_;
    std::optional<Result<Measurement>> result_;
    bool isFinal_ = false;
    std::stop_source stop_;
    QTimer pause_;
};

// The readings of a document's pinned dimensions, in their order.
class PinnedReadings : public QObject {
    Q_OBJECT

public:
    explicit PinnedReadings(Document& document);

    const std::vector<std::unique_ptr<Reading>>& all() const { return readings_; }
    bool areFinal() const;
    QString csv() const;

signals:
    void changed();

private:
    void follow();

    Document& document_;
    std::vector<std::unique_ptr<Reading>> readings_;
};

}  // namespace trammel
