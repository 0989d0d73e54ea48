#include "gui/model/check/file_watch.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <utility>

namespace decant {
namespace {

/// Empty for a file that cannot be read.
QByteArray fingerprintOf(const QString& fileName) {
    constexpr qint64 largestRead = 1'000'000; // more would stall the window
    const QFileInfo info(fileName);
    QFile file(fileName);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    if (info.size() > largestRead)
        return QByteArray::number(info.lastModified().toMSecsSinceEpoch());
    return QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha1);
}

} // namespace

FileWatch::FileWatch() {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::look);
}

void FileWatch::watch(const QStringList& fileNames) {
    fingerprints_.clear();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    for (const QString& fileName : fileNames)
        fingerprints_[fileName] = fingerprintOf(fileName);
    look();
}

bool FileWatch::look() {
    bool hasChanged = false;
    for (auto file = fingerprints_.begin(); file != fingerprints_.end(); ++file) {
        // An editor that saves by renaming ends the watch on the file, so its folder is watched too.
        watcher_.addPaths({file.key(), QFileInfo(file.key()).absolutePath()});
        const QByteArray now = fingerprintOf(file.key());
        if (std::exchange(file.value(), now) != now)
            hasChanged = true;
    }
    if (hasChanged)
        Q_EMIT changed();
    return hasChanged;
}

bool FileWatch::areAllThere() const {
    return std::ranges::none_of(fingerprints_, &QByteArray::isEmpty);
}

} // namespace decant
