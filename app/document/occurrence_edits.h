// The user's changes to how occurrences look. They are overrides that the model's root holds, so the file's own
// attributes stay as they came, and the last change always shows.
#pragma once

#include "app/document/document.h"

namespace trammel {

std::vector<Path> selectedPaths(const Document& document);

// Without a value, the occurrences go back to what the file says.
void setAttribute(Document& document, const QString& title, std::span<const Path> paths, Attribute attribute,
                  const std::optional<Value>& value);

void setVisible(Document& document, const QString& title, std::span<const Path> paths, bool visible);

// Gives the occurrences one value of a flag, and all else the other.
void singleOut(Document& document, const QString& title, std::span<const Path> paths, Attribute flag, bool value);

// Takes back the user's overrides of these attributes, at and below the paths.
void resetAttributes(Document& document, const QString& title, std::span<const Path> paths,
                     std::span<const Attribute> attributes);

bool hasOverride(const Document& document, std::span<const Attribute> attributes);

}  // namespace trammel
