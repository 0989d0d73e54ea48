#include "solver/check/languages/workshop.h"

#include "solver/check/languages/host.h"
#include "solver/check/run/scratch.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace decant {

Workshop::Workshop(const Order& order, const ShouldStop& shouldStop)
    : order_(order), shouldStop_(shouldStop),
      program_(programIn(order.source.language(), order.site, order.seconds)) {
    program_.folder = std::make_shared<QTemporaryDir>(makeScratchFolder());
    program_.ownName = order.source.file.fileName();
}

QString Workshop::pathOf(const QString& name) const {
    return QDir::toNativeSeparators(program_.folder->filePath(name));
}

QString Workshop::findTool(const QStringList& names) const {
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    throw notInstalled(names.first());
}

BuildError Workshop::notInstalled(const QString& name) const {
    return BuildError(joined(Message::tr("%1 is not installed.").arg(name.toStdString()),
                             host().adviceToInstall(source().language())));
}

Exit Workshop::run(const QStringList& command) const {
    constexpr double compileSeconds = 120;
    return runContained({.command = command,
                         .environment = program_.environment,
                         .folder = program_.folder->path(),
                         .seconds = compileSeconds},
                        shouldStop_);
}

Exit Workshop::compile(const QStringList& command) const {
    Exit exit = run(command);
    if (!exit.isClean()) {
        // Windows and macOS come with stubs in the place of tools that they lack.
        if (!run({command.first(), source().language() == Language::Java ? "-version" : "--version"})
                 .isClean())
            throw notInstalled(QFileInfo(command.first()).baseName());
        constexpr qsizetype mostShown = 20'000; // the first error is the one that counts
        throw BuildError(Message::tr("%1 does not compile.").arg(source().name()),
                         program_.withOwnName(exit.errors.left(mostShown)));
    }
    return exit;
}

Program programIn(Language language, const Site& site, std::optional<double> seconds) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const std::string_view macro : site.macros)
        environment.insert(QString::fromUtf8(macro), "1");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PYTHONUTF8", "1"); // Windows ignores the line above
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    return {{}, environment, language, limitsFor(site, language, seconds)};
}

Message adviceToRun(const QString& runner, const Source& source) {
    static const QRegularExpression plain(R"(\A[\w./+-]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    QString name = source.file.filePath();
    if (!name.contains(plain))
        name = host().quoted(name);
    return Message::tr("In place of the file, give a command that runs it: -- %1")
        .arg((runner + u' ' + name).trimmed().toStdString());
}

} // namespace decant
