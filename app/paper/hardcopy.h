// Puts a view, or a sheet of four, on paper. Any thread may do it, once there is a QGuiApplication.
#pragma once

#include "app/document/units.h"
#include "app/loading/measurer.h"
#include "app/paper/order.h"
#include "app/processes/overlay.h"
#include "core/review/review.h"
#include "render/present/presenter.h"
#include "render/vector/plotter.h"

namespace trammel {

// A view as it was at one moment.
struct Motif {
    ModelView view;
    Staging staging;
    std::optional<Layout> layout;
    std::shared_ptr<const Review> review;
    std::shared_ptr<Measurer> measurer;
    std::vector<double> densities;
    QString title;
};

class View;

// On the view's thread.
Motif motifOf(const View& view);

// The review's dimensions, notes and markup in the last frame of a presenter. It waits for the kernel.
void drawFindings(const Motif& motif, const Presenter& presenter, Overlay& overlay, const std::stop_token& stop = {});

struct Hardcopy {
    vector::Page page;
    std::vector<std::string> notes;
};

using OnProgress = std::function<void(double share)>;

// For a DXF file the paper is as large as it needs to be, and there is no shading. The error is a cause.
Result<Hardcopy> makeHardcopy(
    Motif motif, PaperOrder order, bool isForDxf, const std::stop_token& stop = {},
    const OnProgress& onProgress = [](double) {});

// For makeHardcopy(). It throws a Refusal.
void drawSheet(const Motif& motif, const PaperOrder& order, const Vec2& paper, vector::Plotter& plotter,
               const std::stop_token& stop, const OnProgress& onProgress);

// Of what a view shows, along a camera's axes.
Box extentAlong(const ModelView& view, const Mat3& axes);

}  // namespace trammel
