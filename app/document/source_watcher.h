// Tells when the files of a document have changed on disk, and have come to rest.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>

#include "app/document/document.h"

namespace trammel {

class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(const Document& document);

signals:
    void changed();

private:
    using Stamps = QMap<QString, std::pair<qint64, QDateTime>>;

    Stamps stamps() const;
    void begin();
    void watch();
    void look();

    const Document& document_;
    QStringList files_;
    Stamps known_;
    Stamps last_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
};

// Whether reading the model again would lose work that names its faces, or its parts' places.
bool hasWorkToLose(const Document& document);

// Gives a model that was read again what was hidden, recoloured, cut and exploded in the old one. Parts go by pathname.
void carryOver(const Document& from, Document& to);

}  // namespace trammel
