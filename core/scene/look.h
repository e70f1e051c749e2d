// A value for every attribute, as resolve leaves them. Items that set nothing share their parent's.
#pragma once

#include "core/scene/segment.h"
#include "core/style/patterns.h"
#include "core/view/appearance.h"

namespace trammel {

// In rising order of strength; a face's own colour stands between Local and Override.
enum class Origin : uint8_t { Default, Inherited, Style, Local, Override, Locked };

struct Resolved {
    Value value;
    Origin origin = Origin::Default;     // as seen where it was set; Item::originOf() tells it for an item
    SegmentId source = SegmentId::None;  // the segment that holds the setting
    uint32_t depth = 0;                  // of the item at which it took effect
    uint32_t rank = 0;                   // of an override's holder: lower is further out
};

// It stores only what is set, since a model may have a look for each of its parts.
class Look {
public:
    const Resolved& operator[](Attribute attribute) const {
        const uint8_t place = places_[static_cast<size_t>(attribute)];
        return place != 0 ? set_[place - 1] : kDefaults[static_cast<size_t>(attribute)];
    }

    bool flag(Attribute attribute) const { return std::get<bool>((*this)[attribute].value); }
    double number(Attribute attribute) const { return std::get<double>((*this)[attribute].value); }
    Color color(Attribute attribute) const { return std::get<Color>((*this)[attribute].value); }
    const std::string& text(Attribute attribute) const { return std::get<std::string>((*this)[attribute].value); }
    bool isSet(Attribute attribute) const { return places_[static_cast<size_t>(attribute)] != 0; }

    // A number, brought into its attribute's range.
    double bounded(Attribute attribute) const {
        return std::clamp(number(attribute), infoOf(attribute).least, infoOf(attribute).most);
    }

    // For lines, markers or text: their own attribute if it is set, or else the colour if that is, or else `ink`.
    Color colorOfKind(Attribute own, Color ink) const {
        // An annotation would be lost on a part of its own colour.
        if (flag(Attribute::Annotation) && !beatsFaces(Attribute::Color))
            return isSet(Attribute::TextColor) ? color(Attribute::TextColor) : ink;
        return isSet(own) ? color(own) : isSet(Attribute::Color) ? color(Attribute::Color) : ink;
    }

    // For faces that have no colour of their own. Unlit ones are a drawing's, and so are in ink.
    Color faceColor(const Background& background) const {
        return flag(Attribute::Masks) ? background.middle()
               : flag(Attribute::Lit) ? color(Attribute::Color)
                                      : colorOfKind(Attribute::Color, background.ink());
    }

    // Solid where the pattern is in the model, since the presenter makes those dashes.
    LinePattern screenPattern() const;

    // Whether the value also holds for faces that have one of their own.
    bool beatsFaces(Attribute attribute) const { return (*this)[attribute].origin >= Origin::Override; }

    bool needsPresenting() const { return needsPresenting_; }

    void put(Attribute attribute, Resolved resolved);

    // A copy in which these settings beat all else.
    std::shared_ptr<const Look> with(const AttributeSet& settings, uint32_t depth = 0) const;

private:
    static const std::array<Resolved, kAttributes.size()> kDefaults;

    std::vector<Resolved> set_;
    std::array<uint8_t, kAttributes.size()> places_{};  // in set_, counted from 1
    bool needsPresenting_ = false;
};

}  // namespace trammel
