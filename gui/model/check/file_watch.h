#pragma once

#include <QFileSystemWatcher>
#include <QMap>

namespace decant {

/// Tells when any of a few files holds something else, however an editor saves it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In place of those before, as they are now.
    void watch(const QStringList& fileNames);
    /// Looks at once, without waiting to be told. Returns whether any has changed.
    bool look();
    bool areAllThere() const;

Q_SIGNALS:
    void changed();

private:
    QMap<QString, QByteArray> fingerprints_;
    QFileSystemWatcher watcher_;
};

} // namespace decant
