// The OpenGL driver. It needs a 3.3 core context, current whenever it is made, used or destroyed.
#pragma once

#include <chrono>

#include "render/frame.h"

namespace trammel::gl {

class Resources;

// What the views of a document have in common. Each driver fills it in if it is empty.
struct Share {
    ImageDecoder decoder;
    std::weak_ptr<Resources> resources;
};

struct Budget {
    std::chrono::duration<double, std::milli> frame{33};
    size_t videoMemory = size_t{1} << 30;  // for meshes
};

class Driver {
public:
    static Result<std::unique_ptr<Driver>> create(Share* share = nullptr);

    explicit Driver(std::shared_ptr<Resources> resources);
    ~Driver();

    void setBudget(const Budget& budget);

    // What is left to do until the picture is finished.
    enum class Backlog : uint8_t { None, Drawing, Waiting };

    // Shows the frame as well as the budget allows. The model is drawn again only if it has changed; highlights and the
    // overlay go over the kept picture. The framebuffer is not multisampled, and is as large as the camera's viewport
    // times the pixel ratio.
    Backlog draw(const Frame& frame, unsigned framebuffer);

    // Goes on with the finished picture for a frame's time, and shows nothing. Once there is no backlog, draw() shows
    // it.
    Backlog advance();

    // These ignore the time budget, and wait for every level of detail. A frame that is `moving` is drawn as in motion,
    // to one pixel. `tolerance` takes the place of the usual one; with 0, all is drawn as it came.
    void drawWhole(const Frame& frame, std::optional<double> tolerance = {});
    Result<Picture> drawPicture(const Frame& frame, std::optional<double> tolerance = {});

    // Whether every shader so far has compiled.
    Result<> status() const;

    struct Statistics {
        uint64_t modelPaints = 0;
        double work = 0;  // of the last, in triangles
        size_t videoMemory = 0;
    };

    Statistics statistics() const;

private:
    class State;

    std::unique_ptr<State> state_;
};

}  // namespace trammel::gl
