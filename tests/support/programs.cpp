#include "tests/support/programs.h"

#include <QFile>
#include <QProcess>

namespace decant::testing {

Finished shell(const QString& command, const QString& folder, const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", DECANT_BIN_DIR ":" + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start("/bin/sh", {"-c", command});
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray contentsOf(const QString& fileName) {
    QFile file(fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& fileName, const QByteArray& contents) {
    QFile file(fileName);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(fileName));
}

QString textLacking(const QString& text, const QString& part) {
    return text.contains(part) ? QString() : u'"' + text + u'"';
}

QString whatIsAmiss(const QString& text, const QStringList& parts) {
    for (const QString& part : parts) {
        if (part.startsWith(u'!') ? text.contains(part.mid(1)) : !text.contains(part))
            return part + " does not hold of: " + text;
    }
    return {};
}

} // namespace decant::testing
