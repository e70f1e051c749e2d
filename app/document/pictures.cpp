#include "app/document/pictures.h"

#include <QBuffer>
#include <QSaveFile>

namespace trammel {

Picture decodeImage(std::string_view bytes) {
    constexpr int kLargestTexture = 8192;
    QImage image = QImage::fromData(QByteArrayView(bytes.begin(), bytes.end()));
    if (std::max(image.width(), image.height()) > kLargestTexture)
        image = image.scaled(kLargestTexture, kLargestTexture, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.convertTo(QImage::Format_RGBA8888);
    const auto* pixels = reinterpret_cast<const Color*>(image.constBits());
    return {image.width(), image.height(), {pixels, pixels + image.sizeInBytes() / sizeof(Color)}};
}

QImage toQImage(Picture picture) {
    const bool isOpaque = std::ranges::all_of(picture.pixels, [](Color pixel) { return pixel.a == 255; });
    auto* pixels = new std::vector(std::move(picture.pixels));
    return {reinterpret_cast<uchar*>(pixels->data()),
            picture.width,
            picture.height,
            isOpaque ? QImage::Format_RGBX8888 : QImage::Format_RGBA8888_Premultiplied,
            [](void* owned) { delete static_cast<std::vector<Color>*>(owned); },
            pixels};
}

EncodedImage encodePng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return std::make_shared<std::string>(buffer.data().toStdString());
}

Result<> savePng(const QImage& image, const QString& file) {
    constexpr int kQuickPacking = 70;  // zlib's level 2
    QSaveFile out(file);
    if (out.open(QIODevice::WriteOnly) && image.save(&out, "PNG", kQuickPacking) && out.flush() && out.commit())
        return {};
    return fail("{}", out.errorString().toStdString());
}

}  // namespace trammel
