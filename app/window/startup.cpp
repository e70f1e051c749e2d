#include "app/window/startup.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QTranslator>

#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "app/window/viewport.h"
#include "core/system/system.h"

namespace trammel {
namespace {

constexpr int kHandoverMilliseconds = 3000;

// One for each of the user's displays, in a folder that is the user's alone.
QString handoverSocket() {
    const QByteArray display = qgetenv("WAYLAND_DISPLAY") + qgetenv("DISPLAY");
    static const QString kFolder = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return kFolder.isEmpty()
               ? QString()
               : kFolder + "/trammel-" + QCryptographicHash::hash(display, QCryptographicHash::Sha1).toHex().left(8);
}

// Each name ends in a zero byte. With none, this only asks whether a window listens.
bool handOver(const QStringList& files) {
    QLocalSocket socket;
    socket.connectToServer(handoverSocket());
    if (!socket.waitForConnected(kHandoverMilliseconds)) return false;
    for (const QString& file : files) socket.write(QFile::encodeName(QFileInfo(file).absoluteFilePath()) + '\0');
    socket.disconnectFromServer();
    return socket.state() == QLocalSocket::UnconnectedState || socket.waitForDisconnected(kHandoverMilliseconds);
}

void takeHandovers(MainWindow& window) {
    if (handoverSocket().isEmpty() || handOver({})) return;
    auto* server = new QLocalServer(&window);
    server->setSocketOptions(QLocalServer::UserAccessOption);
    QLocalServer::removeServer(handoverSocket());
    server->listen(handoverSocket());
    QObject::connect(server, &QLocalServer::newConnection, &window, [server, &window] {
        QLocalSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QLocalSocket::readChannelFinished, &window, [socket, &window] {
            const QStringList files = QFile::decodeName(socket->readAll()).split(QChar(0), Qt::SkipEmptyParts);
            socket->deleteLater();
            if (files.empty()) return;
            window.open(files);
            window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
            window.raise();
            window.activateWindow();
        });
    });
}

}  // namespace

void applyLanguage() {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const std::string chosen = settings::kLanguage.get();
    // English needs no file, so a later language of the system's list must not take its place.
    const QLocale locale(chosen == "system" ? QLocale::system().uiLanguages().value(0) : toQString(chosen));
    for (const auto& [name, folder] :
         {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)), {"trammel", ":/i18n"}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder)) QCoreApplication::installTranslator(translator);
    }
}

int runWindow(const char* program, const std::vector<std::string>& files, bool together, bool asTab) {
    if (!hasDisplay()) {
        fmt::print(stderr, "There is no display to open a window on. “trammel info” and “trammel render” need none.\n");
        return 1;
    }
    Viewport::requestOpenGl();
    std::string name = program;
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QApplication application(count, arguments.data());
    QApplication::setOrganizationName("trammel");
    QApplication::setApplicationName("trammel");
    QApplication::setDesktopFileName("trammel");
    QStringList paths;
    for (const std::string& file : files) paths.append(fromPath(file));
    if (asTab && !paths.empty() && handOver(paths)) return 0;
    applyLanguage();
    applyTheme();
    MainWindow window;
    window.loadExtensions();
    window.recover();
    window.open(paths, together ? QVariantMap{{"together", true}} : QVariantMap());
    window.show();
    takeHandovers(window);
    return QApplication::exec();
}

}  // namespace trammel
