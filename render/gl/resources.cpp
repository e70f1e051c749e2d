#include "render/gl/resources.h"

namespace trammel::gl {

GLuint TextureStore::of(const EncodedImage& image, const TextureMap& map) {
    constexpr int kLoadingUnit = 7;  // no shader reads it
    if (!image || !decoder_) return 0;
    glActiveTexture(GL_TEXTURE0 + kLoadingUnit);
    if (entries_[image.get()].image.expired()) {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.image.expired(); });
        Entry& entry = entries_[image.get()] = {image};
        const Picture picture = decoder_(*image);
        if (picture.pixels.empty()) return 0;
        entry.texture = std::make_unique<Texture>();
        glBindTexture(GL_TEXTURE_2D, *entry.texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.pixels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    const std::unique_ptr<Texture>& texture = entries_[image.get()].texture;
    if (!texture) return 0;
    const auto modeOf = [](TextureMap::Wrap wrap) {
        return wrap == TextureMap::Wrap::Clamp    ? GL_CLAMP_TO_EDGE
               : wrap == TextureMap::Wrap::Mirror ? GL_MIRRORED_REPEAT
                                                  : GL_REPEAT;
    };
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, modeOf(map.wrapU));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, modeOf(map.wrapV));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, map.blocky != 0 ? GL_NEAREST : GL_LINEAR);
    return *texture;
}

}  // namespace trammel::gl
