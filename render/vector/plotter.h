// The vector driver. It takes the same frames as the others, and draws them onto a page at kPaperPixel.
#pragma once

#include <stop_token>

#include "render/text/lettering.h"
#include "render/vector/page.h"

namespace trammel::vector {

class HiddenLines;

class Plotter {
public:
    Plotter(const Vec2& size, ImageDecoder decoder, std::stop_token stop = {})
        : page_{size}, decoder_(std::move(decoder)), stop_(std::move(stop)) {}

    // With its top left corner at `corner`. Shaded faces become a picture under the lines. The error is a cause.
    Result<> draw(
        const Frame& frame, const Vec2& corner, const std::function<void(double share)>& onProgress = [](double) {});

    // These take millimetres of the page.
    void write(const Text& text, Color color = {});
    void rule(Run run, double width);

    Page take() && { return std::move(page_); }

private:
    void drawView(const ModelView& view, const std::vector<Vec2>& outline,
                  const std::function<void(double)>& onProgress);
    void addShading(ModelView view, const Box2& box);
    void addFills(const ModelView& view, const Item& item, const Geometry& geometry, Range faces, Purpose purpose);
    void addTexts(const ModelView& view, const Item& item, const HiddenLines& lines);
    void addLetters(const Lettering& lettering, const std::function<Vec2(const Vec2&)>& place,
                    const std::function<Color(Color)>& colorOf, Purpose purpose);
    void addOverlay(const Snapshot& overlay);

    Page page_;
    ImageDecoder decoder_;
    std::stop_token stop_;
    Letterer letterer_;
};

// A flat face, or else what the section cuts, at its true size and with a margin. The error is a cause.
Result<Page> outlineOf(const Snapshot& snapshot, uint32_t root, const std::optional<Target>& face, const Mat3& upright);

}  // namespace trammel::vector
