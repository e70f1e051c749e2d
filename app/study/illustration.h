// What a study looks like: the colours of the model, what is drawn over it, and small pictures of the parts.
#pragma once

#include <QImage>

#include "app/loading/specimen.h"
#include "app/processes/overlay.h"
#include "render/present/dressing.h"

namespace trammel {

class View;

// On the view's thread.
Specimen specimenOf(const View& view);

// `chosen` is the finding that the user looks at, or null.
Dressing dressingOf(const Study& study, const Findings& findings, const Snapshot& snapshot,
                    const Finding* chosen = nullptr);

// Curves, edges, gaps and numbered balloons.
void drawStudy(const Study& study, const Findings& findings, const Snapshot& snapshot, const Camera& camera,
               const Finding* chosen, Overlay& overlay);

// One for each of the first rows of a parts list; none for any other study.
std::vector<Picture> thumbnailsOf(const Specimen& specimen, const Study& study, const Findings& findings,
                                  const Mat3& upright, const std::stop_token& stop);

}  // namespace trammel
