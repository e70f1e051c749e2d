// Writes pages to files, and paints them for a printer.
#pragma once

#include <QString>

#include "render/vector/page.h"

class QPagedPaintDevice;

namespace trammel {

// Whether the file's name ends in this, in either case.
bool hasExtension(const QString& file, const char* extension);
bool isPageFile(const QString& file);

// Gives the device paper of this size, to its very edges.
void setPaper(QPagedPaintDevice& device, const Vec2& size);

// Each at its true size, in the middle of a sheet.
bool paintPages(std::span<const vector::Page> pages, QPagedPaintDevice& device);

// As PDF or, for the first alone, as SVG or DXF. The file appears whole or not at all. The error is a cause.
Result<> savePages(std::span<const vector::Page> pages, const QString& file, const QString& title);

}  // namespace trammel
