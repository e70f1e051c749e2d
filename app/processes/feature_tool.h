// A tool that gathers picked features, one after the other, until it has enough to act on.
#pragma once

#include "app/processes/locator.h"

namespace trammel {

class FeatureTool : public Process {
    Q_DECLARE_TR_FUNCTIONS(FeatureTool)

public:
    bool canBegin(const View& view) const override { return !view.document().isLoading(); }

    Outcome take(const Gesture& gesture, View& view) override {
        if (!locator_.follow(gesture, view) || !locator_.mark()) return Outcome::Ignored;
        if (!gesture.isLeftClick()) return Outcome::Taken;
        const std::optional<Datum> datum = datumOf(view, *locator_.mark());
        complaint_ = datum ? QString() : tr("That has no plane, axis or centre to go by.");
        if (!datum) return Outcome::Taken;
        marks_.push_back(*locator_.mark());
        datums_.push_back(*datum);
        if (complaint_ = use(view); !complaint_.isEmpty()) forgetLast();
        return Outcome::Taken;
    }

    bool stepBack(View& /*view*/) override {
        complaint_.clear();
        if (marks_.empty()) return false;
        forgetLast();
        return true;
    }

    void highlight(const View& view, std::vector<Highlight>& highlights) const override {
        highlightMarks(view, marks_, highlights);
    }

    void draw(const View& view, Overlay& overlay) const override {
        drawMarks(view, marks_, overlay);
        locator_.draw(view, overlay);
    }

    QString hint() const override { return complaint_.isEmpty() ? prompt() : complaint_; }

protected:
    // After each pick. It returns why that pick will not do, if so.
    virtual QString use(View& view) = 0;
    virtual QString prompt() const = 0;

    const std::vector<Mark>& marks() const { return marks_; }
    const std::vector<Datum>& datums() const { return datums_; }
    void stopLocating(View& view) { locator_.clear(view); }

    void forgetPicks() {
        marks_.clear();
        datums_.clear();
        complaint_.clear();
    }

private:
    void forgetLast() {
        marks_.pop_back();
        datums_.pop_back();
    }

    Locator locator_;
    std::vector<Mark> marks_;
    std::vector<Datum> datums_;
    QString complaint_;
};

}  // namespace trammel
