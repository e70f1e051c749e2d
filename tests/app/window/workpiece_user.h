// Someone with the three parts of the workpiece open, seen from the front, the right and above.
#pragma once

#include "tests/app/window/user.h"
#include "tests/plugins/step/workpiece.h"

namespace trammel::test {

// Points in sight, and well clear of edges.
inline constexpr Vec3 kOnTop{75, 12, 10};
inline constexpr Vec3 kOnFront{30, 0, 5};
inline constexpr Vec3 kOnPin{131.5, 25.2, 15};
inline constexpr Vec3 kOnTube{14.4, 40.4, 20};

// On a hole's rim, away from its seam.
inline Vec3 onRim(const Vec3& center, double radius = 5) {
    return center + Vec3(-0.6, -0.8, 0) * radius;
}

class WorkpieceUser : public User {
public:
    WorkpieceUser() {
        writeWorkpiece(pathOf("workpiece.step"));
        open(pathOf("workpiece.step").c_str());
        for (uint32_t i = 0; i < document().snapshot()->size(); ++i) {
            if ((*document().snapshot())[i].geometry) bodies_.push_back(i);
        }
    }

    const Item& plate() const { return (*document().snapshot())[bodies_.at(0)]; }
    const Item& tube() const { return (*document().snapshot())[bodies_.at(1)]; }
    const Item& pin() const { return (*document().snapshot())[bodies_.at(2)]; }

    // The names of the parts in the selection, in the order above.
    QString selectedParts() const {
        QStringList names;
        for (size_t i = 0; i < bodies_.size(); ++i) {
            const auto holdsIt = [&](uint32_t item) {
                return item <= bodies_[i] && bodies_[i] < (*document().snapshot())[item].end;
            };
            if (std::ranges::any_of(document().selectedItems(), holdsIt))
                names.append(std::array{"plate", "tube", "pin"}[i]);
        }
        return names.join(' ');
    }

    // The pixel that is so many from a point, along a direction of the model as it is seen.
    QPoint pixelAlong(const Vec3& from, const Vec3& direction, double pixels) const {
        return pixelOf(from + direction * (pixels * view().camera().pixelSize(0)));
    }

private:
    std::vector<uint32_t> bodies_;
};

}  // namespace trammel::test

#define VERIFY_READS(label, text)                                                        \
    QVERIFY2(trammel::test::eventually([&] { return user_->reading(label) == (text); }), \
             qPrintable(user_->reading(label)))
