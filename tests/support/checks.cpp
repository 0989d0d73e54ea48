#include "tests/support/checks.h"

#include <QDir>
#include <QTemporaryDir>

namespace decant::testing {

QByteArray sample(const QString& name) {
    return contentsOf(DECANT_SOURCE_DIR "/tests/programs/" + name + ".txt");
}

QByteArray twoJugsWith(const QByteArray& fault) {
    return "#define " + fault + "\n" + sample("two_jugs.cpp");
}

QByteArray threeJugsWith(const QByteArray& fault) {
    return "#define " + fault + "\n" + sample("three_jugs.c");
}

QByteArray pailsWith(const QByteArray& fault) {
    return sample("milk_pails.py").replace("FAULT = \"\"", "FAULT = \"" + fault + "\"");
}

Finished besideSource(const QString& fileName, const QByteArray& source, const QString& command) {
    const QTemporaryDir folder;
    const QDir root(folder.path());
    const QString temporary = QDir::toNativeSeparators(root.filePath("임시"));
    const QString spare = QDir::toNativeSeparators(root.filePath("spare")); // Windows uses it for such a name
    root.mkpath(temporary);
    root.mkpath(spare);
    root.mkpath("내 풀이");
    writeFile(root.filePath("내 풀이/" + fileName), source);
    Finished finished =
        shell(command, root.filePath("내 풀이"), {},
              {{"TMPDIR", temporary}, {"TMP", temporary}, {"TEMP", temporary}, {"ProgramData", spare}});
    if (!QDir(temporary).isEmpty() || !QDir(spare).isEmpty() || QDir(root.filePath("내 풀이")).count() != 3)
        finished = {.status = -1, .out = "files were left behind", .err = {}};
    return finished;
}

QString toolFor(const QString& arguments) {
    static const QHash<QString, QString> bySuffix{
        {"c", "gcc"}, {"cpp", "g++"}, {"java", "javac"}, {"js", "node"}};
    return bySuffix.value(QFileInfo(arguments).suffix(), python());
}

Finished check(const QString& arguments, const QByteArray& source) {
    return besideSource(arguments.section(u' ', -1), source, "decant-cli check " + arguments);
}

} // namespace decant::testing
