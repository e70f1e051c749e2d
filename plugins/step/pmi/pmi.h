// Product and manufacturing information: what a file's dimensions, tolerances and datums mean, and how they are drawn.
#pragma once

#include <set>

#include "core/packet/packet.h"
#include "plugins/step/structure/styles.h"

namespace trammel::step {

// Lengths are millimetres, and angles degrees.
struct Meaning {
    std::string kind;   // such as "Diameter" or "Position"
    std::string value;  // as a drawing would say it
    Properties details;
    std::vector<Id> aspects;  // of the shape, that it is about
};

// By the entity that a presentation would name. `ids` are all of the file's.
std::map<Id, Meaning> readMeanings(Source& source, std::span<const Id> ids);

struct Annotation {
    std::string name;
    Properties properties;
    Geometry geometry;
    Color color = kNoColor;
    NameSet names;
    Id representation = 0;  // that holds its faces, if it has any
};

struct Pmi {
    std::vector<Annotation> annotations;
    std::vector<ViewPacket> views;
};

// `context` is that of the file's shapes. Most files have none, and that is quick to see.
Pmi readPmi(Source& source, const Styles& styles, Id context);

}  // namespace trammel::step
