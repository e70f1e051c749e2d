// The example scripts, against their pictures. With TRAMMEL_WRITE_PICTURES set, the pictures are written anew.
#include <QImage>

#include "tests/support/checks.h"
#include "tests/support/command_line.h"

using namespace trammel::test;

namespace {

constexpr const char* kSample = " \"" SOURCE_FOLDER "/resources/excavator.step\"";

QString exampleOf(const QString& name) {
    return "\"" SOURCE_FOLDER "/docs/examples/" + name + ".js\"";
}

// Of blocks of 4 by 4 pixels, so that another rasteriser's edges do not count.
int differingBlocks(const QImage& a, const QImage& b) {
    constexpr int kVisible = 40;
    const auto shrunk = [&](const QImage& image) {
        return image.scaled(a.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = shrunk(a);
    const QImage second = shrunk(b);
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb p = first.pixel(x, y);
            const QRgb q = second.pixel(x, y);
            count +=
                std::max({qAbs(qRed(p) - qRed(q)), qAbs(qGreen(p) - qGreen(q)), qAbs(qBlue(p) - qBlue(q))}) > kVisible;
        }
    }
    return count;
}

}  // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

    void compare(const QString& name, const QString& arguments) const {
        const Outcome outcome = runTrammel(folder_, "script " + arguments);
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
        const QImage made((folder_ / "out.png").c_str());
        const QString file = SOURCE_FOLDER "/docs/examples/" + name + ".png";
        if (qEnvironmentVariableIsSet("TRAMMEL_WRITE_PICTURES")) made.save(file, "PNG", 0);
        const QImage wanted(file);
        QCOMPARE(made.size(), wanted.size());
        QCOMPARE_LE(differingBlocks(made, wanted), 8);
    }

    ScratchFolder folder_;

private slots:
    void theGalleryShowsEveryPrimitiveAndAttribute() {
        compare("gallery", exampleOf("gallery") + " --size 1400x1000 --arg out.png");
    }

    void theGalleryLooksTheSameFromItsReview() {
        // A callback is not saved, so this one gives what it would.
        folder_.write("save.js",
                      "trammel.run('script.run', {file: trammel.arguments[1]});"
                      "trammel.find('**/Callback/markers').replace('text', {text: 'near', size: 20, align: 'center', "
                      "color: 'teal'});"
                      "trammel.run('file.save_as', {file: 'gallery.trammel'});");
        folder_.write("show.js", "trammel.run('file.save_picture', {file: 'out.png', size: {width: 1400}});");
        const Outcome saved =
            runTrammel(folder_, "script save.js --size 1400x1000 --arg first.png --arg " + exampleOf("gallery"));
        QVERIFY2(saved.status == 0 && saved.err.empty(), saved.err.c_str());
        compare("gallery", "show.js gallery.trammel --size 1400x1000");
    }

    void theExcavatorDigs() { compare("digging", exampleOf("digging") + kSample + " --size 800x500 --arg out.png"); }
    void theBucketShowsItsTemperature() {
        compare("temperature", exampleOf("temperature") + kSample + " --size 800x500 --arg out.png");
    }

    void theToolPullsAPartOut() {
        folder_.write(
            "use.js",
            "trammel.run('script.run', {file: trammel.arguments[0]});"
            "const view = trammel.view, door = trammel.find('**/Door glass (Right*'), {min, max} = door.bounds;"
            "trammel.run('user.pull');"
            "const place = view.project(min.map((x, i) => (x + max[i]) / 2)), face = view.pick(place);"
            "const along = d => view.project(face.point.map((x, i) => x + d * trammel.measure(face).normal[i]));"
            "view.click(place);"
            "view.drag(along(400), along(1400));"
            "const moved = Math.hypot(...door.bounds.min.map((x, i) => x - min[i]));"
            "if (Math.abs(moved - 1000) > 1) throw new Error('moved by ' + moved);"
            "trammel.run('file.save_picture', {file: 'out.png', size: {width: 800}});");
        compare("pull_tool", QString("use.js") + kSample + " --size 800x500 --arg " + exampleOf("pull_tool"));
    }
};

QTEST_GUILESS_MAIN(ExamplesTest)
#include "examples_test.moc"
