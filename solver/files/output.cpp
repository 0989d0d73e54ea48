#include "solver/files/output.h"

#include "solver/files/file_identity.h"
#include "solver/text/message.h"
#include "solver/text/words.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace decant {

Output::Output(const QString& fileName) : name_(fileName) {
    // Qt loses the reason when it can write only a part of its own buffer.
    constexpr QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const Destination destination = destinationOf(fileName);
    bool opened = false;
    if (destination.descriptor) {
        auto file = std::make_unique<QFile>();
        // Qt refuses to append to a pipe or a terminal, which has no end to go to.
        opened = file->open(*destination.descriptor, mode | QIODevice::Append) ||
                 file->open(*destination.descriptor, mode);
        file_ = std::move(file);
    } else {
        // QSaveFile would put a plain file in the place of a FIFO, a device or a loop of links.
        const QFileInfo target(destination.fileName);
        if (target.isSymbolicLink() || (target.exists() && !target.isFile()))
            file_ = std::make_unique<QFile>(destination.fileName);
        else
            file_ = std::make_unique<QSaveFile>(destination.fileName);
        opened = file_->open(mode);
    }
    if (!opened)
        fail();
}

void Output::write(std::string_view bytes) {
    // After a short write, only the next one reports the reason.
    while (!bytes.empty()) {
        const qint64 written = file_->write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            fail();
        bytes.remove_prefix(written);
    }
}

void Output::commit() {
    // QSaveFile::commit() alone can report success for a cut-off file (QTBUG-132332).
    if (!file_->flush())
        fail();
    if (auto* file = qobject_cast<QSaveFile*>(file_.get()); file != nullptr && !file->commit())
        fail();
}

void Output::fail() const {
    const std::string reason = asClause(file_->errorString().toStdString());
    if (name_.isEmpty() || name_ == "-")
        throw Error(Message::tr("Cannot write the output: %1.").arg(reason));
    throw Error(Message::tr("Cannot write %1: %2.").arg(name_.toStdString()).arg(reason));
}

} // namespace decant
