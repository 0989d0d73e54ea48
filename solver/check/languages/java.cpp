#include "solver/check/languages/java_source.h"
#include "solver/check/languages/workshop.h"
#include "solver/check/run/family.h"
#include "solver/check/run/scratch.h"

#include <QStandardPaths>

namespace decant {
namespace {

/// Another java may be too old for what this javac makes.
QString javaBeside(const QString& compiler, const Workshop& workshop) {
    const QString beside = QStandardPaths::findExecutable("java", {QFileInfo(compiler).canonicalPath()});
    return beside.isEmpty() ? workshop.findTool({"java"}) : beside;
}

Message refusalOf(const QString& mainClass, const Site& site) {
    if (site.refusesJavaPackage && mainClass.contains(u'.'))
        return Message::tr("This judge refuses a package line. Remove it before you submit.");
    if (!site.javaClass.empty() && mainClass.section(u'.', -1).toStdString() != site.javaClass)
        return Message::tr("This judge runs the class %1, and yours is called %2.")
            .arg(site.javaClass)
            .arg(mainClass.toStdString());
    return {};
}

} // namespace

QStringList javaOptions(const Limits& limits, const Site& site) {
    // What lives long goes to the old generation, so that is what gets the whole limit.
    constexpr int youngMegabytes = 64;
    const int heap = limits.megabytes + youngMegabytes;
    QStringList options{
        QString("-Xms%1m").arg(heap),
        QString("-Xmx%1m").arg(heap),
        QString("-Xmn%1m").arg(youngMegabytes),
        QString("-Xss%1m").arg(stackMegabytes),
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-XX:-UsePerfData",
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:StackReservedPages=0"}; // or a stack overflow takes seconds and gigabytes to report
    for (const std::string_view macro : site.macros)
        options << "-D" + QString::fromUtf8(macro) + "=true";
    return options;
}

void buildJava(Workshop& workshop) {
    const QString compiler = workshop.findTool({"javac"});
    const QString text = workshop.source().text();
    const JavaNames names = javaNamesOf(text);
    Program& program = workshop.program();
    program.copyName = names.fileName;
    writeScratchFile(workshop.pathOf(names.fileName), text.toUtf8());
    // Joining strings in the usual way would add a third to the start of each run.
    workshop.compile({compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                      "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-XDstringConcat=inline",
                      "-proc:none", "-encoding", "UTF-8", "-nowarn", "-d", ".", names.fileName});
    if (names.mainClass.isEmpty())
        throw BuildError(Message::tr("No class in %1 has a main method.").arg(workshop.source().name()));
    program.command = QStringList{javaBeside(compiler, workshop)} +
                      javaOptions(program.limits, workshop.site()) +
                      QStringList{"-XX:+UseSerialGC", "-cp", program.folder->path(), names.mainClass};
    if (Message refusal = refusalOf(names.mainClass, workshop.site()); !refusal.empty())
        program.notes.push_back(std::move(refusal));
}

} // namespace decant
