#include "tests/support/programs.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace decant::testing {
namespace {

bool isPlain(const QString& command) {
    static const QRegularExpression shellSyntax(R"([|;<>$'`\\#&(\n]|/dev/|\A\w+=)");
    return !QString(command).remove(" && ").contains(shellSyntax);
}

QString programNamed(const QString& name) {
    const QString own = QStandardPaths::findExecutable(name, {DECANT_BIN_DIR});
    return own.isEmpty() ? QStandardPaths::findExecutable(name) : own;
}

Finished run(const QStringList& words, const QString& folder, const QByteArray& input,
             const Variables& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", DECANT_BIN_DIR + (QDir::listSeparator() + environment.value("PATH")));
    for (const QString& name : variables.keys()) {
        environment.remove(name);
        if (!variables[name].isEmpty())
            environment.insert(name, variables[name]);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(programNamed(words.first()), words.mid(1));
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

Finished shell(const QString& command, const QString& folder, const QByteArray& input,
               const Variables& variables) {
    if (!isPlain(command))
        return run({"sh", "-c", command}, folder, input, variables);
    Finished all;
    for (const QString& part : command.split(" && ")) {
        const Finished finished = run(QProcess::splitCommand(part), folder, input, variables);
        all = {finished.status, all.out + finished.out, all.err + finished.err};
        if (all.status != 0)
            break;
    }
    return all;
}

Finished withNoDisplay(const QString& command, const QString& folder) {
    return shell(
        command, folder, {},
        {{"QT_QPA_PLATFORM", ""}, {"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"XDG_SESSION_TYPE", ""}});
}

bool isLinux() {
    return QSysInfo::kernelType() == "linux";
}

bool isWindows() {
    return QSysInfo::kernelType() == "winnt";
}

bool canRun(const QString& command) {
    const auto isInstalled = [](const QString& part) {
        return !programNamed(part.section(u' ', 0, 0)).isEmpty();
    };
    return isLinux() || (isPlain(command) && std::ranges::all_of(command.split(" && "), isInstalled));
}

QString python() {
    return isWindows() ? "python" : "python3";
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
