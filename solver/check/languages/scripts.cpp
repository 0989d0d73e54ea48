#include "solver/check/languages/host.h"
#include "solver/check/languages/workshop.h"
#include "solver/check/run/scratch.h"

#include <QRegularExpression>

namespace decant {

std::optional<BuildError> asPython2(const Source& source, const QString& messages) {
    static const QRegularExpression sign(
        "Missing parentheses in call to 'print'|NameError: name '(raw_input|xrange|unicode|long)' is not|"
        "No module named '(Queue|sets)'|'sys' has no attribute 'maxint'|unsupported operand type.s. for >>: 'builtin_function");
    static const QRegularExpression declared(R"(\A#!.*python2|LANG:\s*PYTHON2)");
    if (!messages.contains(sign) && !source.text().contains(declared))
        return std::nullopt;
    return BuildError(
        joined(Message::tr("%1 is written in Python 2, and Decant runs Python 3.").arg(source.name()),
               adviceToRun(host().python2, source)),
        messages.trimmed().section(u'\n', -1));
}

void requireRunnable(const Source& source, const QString& errors) {
    if (const std::optional<BuildError> error =
            source.language() == Language::Python ? asPython2(source, errors) : std::nullopt)
        throw BuildError(*error);
    static const QRegularExpression lack(
        "(?:ModuleNotFoundError: No module named|Error: Cannot find module) '(.*?)'");
    if (const QRegularExpressionMatch match = lack.match(errors); match.hasMatch()) {
        throw BuildError(joined(
            Message::tr("%1 needs the module %2, which is not found here.")
                .arg(source.name())
                .arg(excerpt(match.captured(1).toStdString())),
            adviceToRun(source.language() == Language::Python ? host().pythons.first() : "node", source)));
    }
}

void buildPython(Workshop& workshop) {
    const Source& source = workshop.source();
    Program& program = workshop.program();
    // Under its own name, a file called queue.py would hide the module that it imports.
    program.copyName = workshop.pathOf("decant-copy.py");
    writeScratchFile(program.copyName, source.bytes);
    QStringList said;
    try {
        // This also asks where the interpreter really is: a version manager's wrapper is slower than Python.
        const Exit exit = workshop.compile(
            {workshop.findTool(host().pythons), "-c",
             "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); "
             "print(sys.executable, *filter(None, sys.path), sep='\\n')",
             program.copyName});
        said = QString::fromUtf8(exit.output).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    } catch (const BuildError& error) {
        throw asPython2(source, error.compilerOutput()).value_or(error);
    }
    program.command = {said.value(0), program.copyName};
    // The user's modules come after Python's own, for the same reason.
    program.environment.insert("PYTHONPATH",
                               (said.mid(1) << source.file.absolutePath()).join(QDir::listSeparator()));
}

void buildJavaScript(Workshop& workshop) {
    const QString node = workshop.findTool({"node", "nodejs"});
    static const QRegularExpression importLine(R"(^import\s)", QRegularExpression::MultilineOption);
    // The usual templates count on the judges' Linux. Each run's folder has a dev/stdin.
    static const QRegularExpression standardInput(R"((["'`])/dev/stdin\1)");
    static const QRegularExpression platform(R"((?<![\w.$])process\.platform\b)");
    const QString text =
        workshop.source().text().replace(standardInput, "'dev/stdin'").replace(platform, "'linux'");
    Program& program = workshop.program();
    program.copyName = workshop.pathOf(text.contains(importLine) ? "decant-copy.mjs" : "decant-copy.cjs");
    writeScratchFile(program.copyName, text.toUtf8());
    workshop.compile({node, "--check", program.copyName});
    program.command = {node, program.copyName};
}

} // namespace decant
