#include "app/paper/page_output.h"

#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QSaveFile>
#include <ranges>

#include "app/document/pictures.h"
#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

// Qt does not keep a length that is small in its own units, so it gets hundredths of a millimetre.
constexpr double kUnitsPerMillimetre = 100;

QPointF toPoint(const Vec2& point) {
    return QPointF(point.x, point.y) * kUnitsPerMillimetre;
}

QPainterPath painterPathOf(std::span<const vector::Run> runs) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const vector::Run& run : runs) {
        path.moveTo(toPoint(run[0].point));
        for (const auto& [from, to] : std::views::pairwise(run)) {
            const int steps = static_cast<int>(std::ceil(std::abs(from.sweep) / (kPi / 4)));
            const Vec2 center = steps > 0 ? centerOfArc(from.point, to.point, from.sweep) : Vec2(0);
            const double reach = steps > 0 ? 4.0 / 3 * std::tan(from.sweep / steps / 4) : 0;
            Vec2 arm = from.point - center;
            for (int i = 0; i < steps; ++i) {
                const Vec2 next = arm * std::cos(from.sweep / steps) + leftOf(arm) * std::sin(from.sweep / steps);
                path.cubicTo(toPoint(center + arm + leftOf(arm) * reach), toPoint(center + next - leftOf(next) * reach),
                             toPoint(center + next));
                arm = next;
            }
            if (steps == 0) path.lineTo(toPoint(to.point));
        }
    }
    return path;
}

void paint(const vector::Trace& trace, QPainter& painter) {
    const vector::Pen& pen = trace.pen;
    QColor color = QColor::fromRgb(pen.rgb);
    color.setAlphaF(static_cast<float>(pen.opacity));
    const bool changesState = trace.clip || trace.picture;
    if (changesState) painter.save();
    if (trace.clip) painter.setClipPath(painterPathOf(std::array{vector::runThrough(*trace.clip, true)}));
    if (trace.picture) {
        const Mat3 m = trace.placement * kUnitsPerMillimetre;
        painter.setClipPath(painterPathOf(trace.runs), Qt::IntersectClip);
        painter.setTransform({m[0].x, m[0].y, m[1].x, m[1].y, m[2].x, m[2].y}, true);
        painter.drawImage(QRectF(0, 0, 1, 1), toQImage(*trace.picture));
    } else if (pen.width > 0) {
        QPen stroke(color, pen.width * kUnitsPerMillimetre, Qt::SolidLine,
                    pen.dashes.empty() ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin);
        QList<double> dashes;
        for (const double dash : pen.dashes) dashes.append(dash / pen.width);
        if (!dashes.empty()) stroke.setDashPattern(dashes);
        // Viewers of PDF are slow with one very long path.
        for (const auto some : std::views::chunk(trace.runs, 256)) painter.strokePath(painterPathOf(some), stroke);
    } else {
        painter.fillPath(painterPathOf(trace.runs), color);
    }
    if (changesState) painter.restore();
}

void paint(const vector::Label& label, QPainter& painter) {
    QFont font;
    font.setPixelSize(qRound(label.size * kUnitsPerMillimetre));
    font.setBold(label.isBold);
    painter.setFont(font);
    painter.setPen(Qt::black);
    const QString text = QString::fromStdString(label.text).replace('\n', ' ');
    painter.drawText(toPoint(label.start), QFontMetricsF(font).elidedText(
                                               text, Qt::ElideRight, std::min(label.width, 1e4) * kUnitsPerMillimetre));
}

}  // namespace

bool hasExtension(const QString& file, const char* extension) {
    return file.endsWith(extension, Qt::CaseInsensitive);
}

bool isPageFile(const QString& file) {
    return hasExtension(file, ".pdf") || hasExtension(file, ".svg") || hasExtension(file, ".dxf");
}

void setPaper(QPagedPaintDevice& device, const Vec2& size) {
    const QPageSize paper(QSizeF(std::min(size.x, size.y), std::max(size.x, size.y)), QPageSize::Millimeter);
    QPageLayout layout(paper, size.x > size.y ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    device.setPageLayout(layout);
}

bool paintPages(std::span<const vector::Page> pages, QPagedPaintDevice& device) {
    QPainter painter;
    if (!painter.begin(&device)) return false;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    const Vec2 dots = Vec2(device.logicalDpiX(), device.logicalDpiY()) / 25.4 / kUnitsPerMillimetre;
    const QSizeF sheet = device.pageLayout().fullRect(QPageLayout::Millimeter).size();
    for (const vector::Page& page : pages) {
        if (&page != pages.data()) device.newPage();
        painter.setTransform(QTransform::fromScale(dots.x, dots.y));
        painter.translate(toPoint((Vec2(sheet.width(), sheet.height()) - page.size) / 2.0));
        for (const vector::Trace& trace : page.traces) paint(trace, painter);
        for (const vector::Label& label : page.labels) paint(label, painter);
    }
    return painter.end();
}

Result<> savePages(std::span<const vector::Page> pages, const QString& file, const QString& title) {
    if (!isPageFile(file)) return fail("its name must end in .pdf, .svg or .dxf");
    QSaveFile out(file);
    if (!out.open(QIODevice::WriteOnly)) return fail("{}", out.errorString().toStdString());
    if (hasExtension(file, ".pdf")) {
        QPdfWriter writer(&out);
        writer.setCreator("Trammel");
        writer.setTitle(title);
        setPaper(writer, pages[0].size);
        if (!paintPages(pages, writer)) out.cancelWriting();
    } else {
        const auto encode = [](const Picture& picture) {
            return QByteArray::fromStdString(*encodePng(toQImage(picture))).toBase64().toStdString();
        };
        const std::string text = hasExtension(file, ".svg") ? vector::toSvg(pages[0], encode) : vector::toDxf(pages[0]);
        out.write(text.data(), std::ssize(text));
    }
    return out.flush() && out.commit() ? Result<>() : fail("{}", out.errorString().toStdString());
}

}  // namespace trammel
