// What the inspector says about a selection, as titled lists of words and numbers.
#pragma once

#include <QString>

#include "app/document/document.h"

namespace trammel {

struct Fact {
    QString label;
    QString value;
};

struct FactSection {
    QString title;
    std::vector<Fact> facts;
};

// The face, edge, vertex or point. Its facts are exact, and in the frame of reference; none for a whole occurrence.
FactSection elementFacts(const Document& document, const Item& item, Element element);

// Path, placement and contents. Item 0 is the model as a whole.
FactSection occurrenceFacts(const Document& document, uint32_t item);

// Its own, and for a body also its part's. Those of item 0 are the file's, such as its author.
FactSection propertyFacts(const Document& document, uint32_t item);

// The annotations that bear on a face.
FactSection annotationFacts(const Document& document, const Target& face);

// One line about an element: its owner's name, its form, and its radius if it has one.
QString summarize(const Document& document, uint32_t item, Element element);

// The size comes from triangles, and is marked as approximate.
QString describeSize(const Box& bounds);

}  // namespace trammel
