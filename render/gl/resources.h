// What the views of one document share on the GPU. Their contexts must share objects, and one must be current whenever
// this is used or destroyed.
#pragma once

#include "render/frame.h"
#include "render/gl/mesh_store.h"
#include "render/gl/programs.h"

namespace trammel::gl {

class TextureStore {
public:
    explicit TextureStore(ImageDecoder decoder) : decoder_(std::move(decoder)) {}

    // Set up as the map says; 0 if there is no image, or it cannot be read.
    GLuint of(const EncodedImage& image, const TextureMap& map = {});

private:
    struct Entry {
        std::weak_ptr<const std::string> image;
        std::unique_ptr<Texture> texture;
    };

    ImageDecoder decoder_;
    std::map<const std::string*, Entry> entries_;
};

class Resources {
public:
    explicit Resources(ImageDecoder decoder) : textures(std::move(decoder)) {}

    MeshStore meshes;
    TextureStore textures;
    Programs programs;
};

}  // namespace trammel::gl
