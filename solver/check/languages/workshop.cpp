#include "solver/check/languages/workshop.h"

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

QString Workshop::findTool(const QStringList& names, const char* debianPackage) {
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    throw BuildError(Message::tr("%1 is not installed. On Debian or Ubuntu: sudo apt install %2")
                         .arg(names.first().toStdString())
                         .arg(debianPackage));
}

Exit Workshop::compile(const QStringList& command) const {
    constexpr double compileSeconds = 120;
    Exit exit = runContained({.command = command,
                              .environment = program_.environment,
                              .folder = program_.folder->path(),
                              .seconds = compileSeconds},
                             shouldStop_);
    if (!exit.isClean()) {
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
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    return {{}, environment, language, limitsFor(site, language, seconds)};
}

Message adviceToRun(const QString& runner, const Source& source) {
    static const QRegularExpression plain(R"(\A[\w./+-]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    QString name = source.file.filePath();
    if (!name.contains(plain))
        name = u'\'' + name.replace("'", R"('\'')") + u'\'';
    return Message::tr("In place of the file, give a command that runs it: -- %1")
        .arg((runner + u' ' + name).trimmed().toStdString());
}

} // namespace decant
