#include "solver/check/run/scratch.h"

#include "solver/text/message.h"
#include "solver/text/words.h"

namespace decant {

QTemporaryDir makeScratchFolder() {
    QTemporaryDir folder(scratchPlace().absoluteFilePath("decant-check-XXXXXX"));
    if (!folder.isValid())
        throw Error(Message::tr("Cannot make a temporary folder: %1.")
                        .arg(asClause(folder.errorString().toStdString())));
    return folder;
}

void writeScratchFile(const QString& fileName, const QByteArray& contents) {
    QFile file(fileName);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush())
        throw Error(Message::tr("Cannot write %1: %2.")
                        .arg(fileName.toStdString())
                        .arg(asClause(file.errorString().toStdString())));
}

} // namespace decant
