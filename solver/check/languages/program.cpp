#include "solver/check/languages/program.h"

#include "solver/check/languages/host.h"
#include "solver/check/languages/workshop.h"

#include <QDir>
#include <QStandardPaths>

#include <cassert>

namespace decant {
namespace {

Error cannotBuild(const Source& source) {
    static const QHash<QString, QString> runners{
        {"rb", "ruby"},  {"pl", "perl"},  {"php", "php"},  {"lua", "lua"},   {"sh", "sh"},
        {"mjs", "node"}, {"cjs", "node"}, {"jl", "julia"}, {"r", "Rscript"}, {"jar", "java -jar"}};
    const QString runner = runners.value(source.file.suffix().toLower());
    return Error(joined(
        Message::tr("%1 is not a .c, .cpp, .java, .py or .js file.").arg(source.name()),
        runner.isEmpty()
            ? Message::tr("Build it yourself, and in place of the file give a command that runs it: -- %1")
                  .arg(host().programInFolder.toStdString())
            : adviceToRun(runner, source)));
}

Language languageRunBy(const QString& name) {
    if (name == "py" || name.startsWith("python") || name.startsWith("pypy"))
        return Language::Python;
    if (name.startsWith("node"))
        return Language::JavaScript;
    return name == "java" ? Language::Java : Language::Other;
}

/// On the path, or else where the name leads. Windows lets the .exe be left out.
QString executableNamed(const QString& typed) {
    const QFileInfo file(typed);
    const QString onPath = file.fileName() == typed ? QStandardPaths::findExecutable(typed) : QString();
    return onPath.isEmpty() ? QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()}) : onPath;
}

} // namespace

Program buildProgram(const Order& order, const ShouldStop& shouldStop) {
    Workshop workshop(order, shouldStop);
    switch (order.source.language()) {
    case Language::C:
    case Language::Cpp: buildNative(workshop, Checks::None); break;
    case Language::Java: buildJava(workshop); break;
    case Language::Python: buildPython(workshop); break;
    case Language::JavaScript: buildJavaScript(workshop); break;
    case Language::Other: throw cannotBuild(order.source);
    }
    return workshop.program();
}

std::optional<Program> buildSanitized(const Order& order, const ShouldStop& shouldStop) {
    const Language language = order.source.language();
    if (language != Language::C && language != Language::Cpp)
        return std::nullopt;
    try {
        Workshop workshop(order, shouldStop);
        buildNative(workshop, Checks::Sanitizers);
        return workshop.program();
    } catch (const BuildError&) {
        return std::nullopt;
    }
}

Program programFromCommand(QStringList command, const Site& site, std::optional<double> seconds) {
    assert(!command.isEmpty());
    const QString typed = command.first();
    const QString found = executableNamed(typed);
    if (found.isEmpty())
        throw Error(Message::tr("Cannot run %1: there is no such program.").arg(typed.toStdString()));
    // Each run has a folder of its own, so whatever is named relative to this one needs its full path.
    for (QString& word : command)
        word = QFileInfo::exists(word) ? QFileInfo(word).absoluteFilePath() : word;

    Program program = programIn(languageRunBy(QFileInfo(found).baseName()), site, seconds);
    const QStringList options =
        program.language == Language::Java ? javaOptions(program.limits, site) : QStringList();
    program.command = QStringList{found} + options + command.mid(1);
    program.environment.insert("CLASSPATH", program.environment.value("CLASSPATH", QDir::currentPath()));
    return program;
}

} // namespace decant
