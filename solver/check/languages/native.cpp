#include "solver/check/languages/host.h"
#include "solver/check/languages/sanitizer_handlers.h"
#include "solver/check/languages/workshop.h"
#include "solver/check/printable.h"
#include "solver/check/run/scratch.h"

#include <QRegularExpression>

namespace decant {
namespace {

/// GCC's library has a header that includes all the others. This stands in for it elsewhere.
QByteArray allHeaders() {
    const QByteArray names =
        "algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits cmath "
        "compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list "
        "fstream functional iomanip iostream iterator limits list map memory numbers numeric optional queue random "
        "ranges regex set span sstream stack stdexcept string string_view thread tuple type_traits unordered_map "
        "unordered_set utility valarray variant vector";
    QByteArray text;
    for (const QByteArray& name : names.split(' '))
        text += "#if __has_include(<" + name + ">)\n#include <" + name + ">\n#endif\n";
    return text;
}

QStringList optionsFor(const Workshop& workshop, Checks checks) {
    QStringList options{"-pipe", "-iquote", workshop.source().file.absolutePath(), "-idirafter", "include"};
    for (const std::string_view macro : workshop.site().macros)
        options << "-D" + QString::fromUtf8(macro);
    if (workshop.source().language() == Language::C) {
        // The judges' compilers only warn of old C. GCC 14 needs the first to do so, and Clang 16 the others.
        options << "-fpermissive"
                << "-Wno-implicit-function-declaration"
                << "-Wno-implicit-int"
                << "-Wno-int-conversion";
    }
    if (checks == Checks::None)
        return options << "-O2"
                       << "-Wreturn-type"
                       << "-Wuninitialized"
                       << "-Wmaybe-uninitialized"
                       << "-Wformat"
                       << "-Warray-bounds";
    const QString fatal = "bounds,return,integer-divide-by-zero";
    if (host().hasSanitizerLibraries)
        options << "-fsanitize=address";
    return options << "-g1"
                   << "-w"
                   << "-fsanitize=signed-integer-overflow," + fatal << "-fno-sanitize-recover=" + fatal;
}

/// The first of the warnings that tend to mean a fault.
Message warningIn(const QString& messages, const Source& source) {
    const QRegularExpression warning(
        "^" + QRegularExpression::escape(source.file.fileName()) +
            R"(:(\d+):\d+: warning: (.*) \[-W(?:return-type|(?:maybe-)?uninitialized|format|array-bounds|aggressive-loop|overflow))",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = warning.match(messages);
    if (!match.hasMatch())
        return {};
    return Message::tr("The compiler warns of line %1 of %2: %3.")
        .arg(match.captured(1).toStdString())
        .arg(source.name())
        .arg(oneLine(match.captured(2)));
}

/// `compile` is the command up to the name of what it makes.
Exit makeProgram(const Workshop& workshop, const QStringList& compile, Checks checks) {
    const QStringList link = QStringList{"-o", "program"} + host().linkOptions;
    if (checks == Checks::None || host().hasSanitizerLibraries)
        return workshop.compile(compile + link);
    // In two steps, or the compiler would ask for the library.
    workshop.compile(compile + QStringList{"-c", "-o", "program.o"});
    writeScratchFile(workshop.pathOf("handlers.c"), sanitizerHandlers);
    return workshop.compile(QStringList{compile.first(), "program.o", "-x", "c", "handlers.c"} + link);
}

} // namespace

void buildNative(Workshop& workshop, Checks checks) {
    const bool isC = workshop.source().language() == Language::C;
    const QString compiler =
        isC ? workshop.findTool({"gcc", "clang"}) : workshop.findTool({"g++", "clang++"});
    Program& program = workshop.program();
    program.copyName = isC ? "decant-copy.c" : "decant-copy.cpp";
    program.command = {workshop.pathOf("program")};
    writeScratchFile(workshop.pathOf(program.copyName), workshop.source().text().toUtf8());
    QDir().mkpath(workshop.pathOf("include/bits"));
    writeScratchFile(workshop.pathOf("include/bits/stdc++.h"), allHeaders());

    // Judges offer each of these. A global called "visit" needs the oldest, and ranges need the newest.
    std::optional<BuildError> firstError;
    for (const QString& standard :
         isC ? QStringList{"gnu11"} : QStringList{"gnu++17", "gnu++20", "gnu++14"}) {
        try {
            const Exit exit = makeProgram(workshop,
                                          QStringList{compiler, "-std=" + standard, program.copyName} +
                                              optionsFor(workshop, checks),
                                          checks);
            if (Message warning = warningIn(program.withOwnName(exit.errors), workshop.source());
                !warning.empty())
                program.notes.push_back(std::move(warning));
            return;
        } catch (const BuildError& error) {
            firstError = firstError.value_or(error);
        }
    }
    throw BuildError(*firstError);
}

} // namespace decant
