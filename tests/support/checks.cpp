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
    root.mkpath("tmp");
    root.mkpath("내 풀이");
    writeFile(root.filePath("내 풀이/" + fileName), source);
    Finished finished = shell("export TMPDIR=$PWD/tmp; cd '내 풀이'; " + command, root.path());
    if (!QDir(root.filePath("tmp")).isEmpty() || QDir(root.filePath("내 풀이")).count() != 3)
        finished = {.status = -1, .out = "files were left behind", .err = {}};
    return finished;
}

Finished check(const QString& arguments, const QByteArray& source) {
    return besideSource(arguments.section(u' ', -1), source, "decant-cli check " + arguments);
}

} // namespace decant::testing
