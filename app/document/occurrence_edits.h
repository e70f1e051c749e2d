// The user's changes to how occurrences look. They are overrides that the model's root holds, so the file's own
// attributes stay as they came, and the last change always shows.
#pragma once

#include "app/document/document.h"

namespace trammel {

std::vector<Path> selectedPaths(const Document& document);

// The selected assemblies, and the parts of what else is selected.
std::vector<uint32_t> selectedParts(const Document& document);

// Around the selected parts, or else all that is shown.
Box boundsOfInterest(const Document& document);

// Back to where the file has them, with all that they hold.
void resetPositions(Document& document, std::span<const uint32_t> items);

// Takes the place of the selection or, with `adding`, joins it.
void selectTargets(Document& document, std::span<const Target> targets, bool adding = false);

// Without a value, the occurrences go back to what the file says.
void setAttribute(Document& document, const QString& title, std::span<const Path> paths, Attribute attribute,
                  const std::optional<Value>& value);

void setVisible(Document& document, const QString& title, std::span<const Path> paths, bool visible);

// Gives the occurrences one value of a flag, and all else the other.
void singleOut(Document& document, const QString& title, std::span<const Path> paths, Attribute flag, bool value);

// Takes back the user's overrides of these attributes, at and below the paths.
void resetAttributes(Document& document, const QString& title, std::span<const Path> paths,
                     std::span<const Attribute> attributes);

// Adds a name to the occurrences, or takes back one that the user has added.
void setLayer(Document& document, std::span<const Path> paths, const std::string& name, bool isMember);

// From below the model to below the scene's root, and back.
Path fromRoot(const Path& path);
Path fromModel(const Path& path);

// One step of undo that selects what it gives, unless it fails with a cause.
Result<> editTree(Document& document, const QString& title,
                  const std::function<Result<std::vector<Path>>(Transaction&)>& change);

// The paths start below the model, and so does the parent's.
Result<> moveInTree(Document& document, std::span<const Path> paths, const Path& parent,
                    size_t position = InsertSegment::kAtEnd);

bool hasOverride(const Document& document, std::span<const Attribute> attributes);

}  // namespace trammel
