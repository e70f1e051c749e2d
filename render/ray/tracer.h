// The ray-traced driver. It takes the same frames as the OpenGL one, but for their highlights and overlay, and needs no
// OpenGL.
#pragma once

#include <stop_token>

#include "render/frame.h"

namespace trammel::ray {

class Store;

inline constexpr int kUsualSamples = 16;

// One thread at a time may use it. It works on all cores. In a style that is not traced, it only shades the faces.
class Tracer {
public:
    explicit Tracer(ImageDecoder decoder);
    ~Tracer();

    // `onPass` gets the picture so far, after 1, 2, 4, 8… samples for each pixel.
    Result<Picture> trace(const Frame& frame, int samples = kUsualSamples, const std::stop_token& stop = {},
                          const std::function<void(Picture)>& onPass = {});

private:
    std::unique_ptr<Store> store_;
};

}  // namespace trammel::ray
