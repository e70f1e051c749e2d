// The OpenGL driver. It needs a 3.3 core context, current whenever it is made, used or destroyed.
#pragma once

#include "render/frame.h"

namespace trammel::gl {

class Driver {
public:
    static Result<std::unique_ptr<Driver>> create();

    Driver();
    ~Driver();

    // The model is drawn again only if it has changed; highlights and the overlay go over the kept picture.
    // The framebuffer is not multisampled, and is as large as the camera's viewport times the pixel ratio.
    void draw(const Frame& frame, unsigned framebuffer);

    Result<Picture> drawPicture(const Frame& frame);

    // How often the model itself was drawn.
    uint64_t modelPaints() const;

private:
    struct State;

    void compose(const Frame& frame);

    std::unique_ptr<State> state_;
};

}  // namespace trammel::gl
