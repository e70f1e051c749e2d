// Between the renderer's pictures and image files.
#pragma once

#include <QImage>

#include "render/frame.h"

namespace trammel {

// One that is larger than every OpenGL takes is scaled down.
Picture decodeImage(std::string_view bytes);

QImage toQImage(Picture picture);

EncodedImage encodePng(const QImage& image);

// The error is a cause.
Result<> savePng(const QImage& image, const QString& file);

}  // namespace trammel
