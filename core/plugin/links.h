// Opens the files that a model names, such as its materials, textures and buffers. A name from a file never leads out
// of the model's folder, to a URL or to a device.
#pragma once

#include "core/plugin/plugin.h"
#include "core/system/link_finder.h"
#include "core/system/system.h"

namespace trammel {

// The extension that goes with a picture's first bytes; empty if it is no picture.
std::string_view pictureKind(std::string_view bytes);

// With each %20 and the like as its byte.
std::string unescapedUri(std::string uri);

class Links {
public:
    Links(const ImportRequest& request, ImportSink& sink) : folder_(request.folder), sink_(sink) {}

    struct File {
        std::filesystem::path path;
        MappedFile content;
    };

    using Test = std::function<bool(const File& file)>;

    // A name may be a path or a relative URI, from the folder `from` or else the model's. Only a file that `isWanted`
    // is passed on in a review. The error is a cause.
    Result<File> open(const std::string& name, const Test& isWanted, const std::filesystem::path& from = {});

    // The number of the picture, which is sent once. If it cannot be had, that is kNoIndex, with a warning.
    uint32_t image(const std::string& name, const std::filesystem::path& from = {});

    // Likewise, for a picture that the model itself holds.
    uint32_t embeddedImage(const std::string& name, std::string_view bytes);

private:
    uint32_t send(const std::string& name, const Result<std::string_view>& bytes);

    std::filesystem::path folder_;
    ImportSink& sink_;
    LinkFinder finder_;
    std::map<std::string, uint32_t> images_;
};

}  // namespace trammel
