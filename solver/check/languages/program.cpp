#include "solver/check/program.h"

#include "solver/check/java_source.h"

#include <QDir>
#include <QStandardPaths>
#include <QTextStream>

#include <cassert>

namespace decant {
namespace {

constexpr qint64 largestSource = 4'000'000;
constexpr double compileSeconds = 120;

enum class Language { C, Cpp, Java, Python, Unknown };

Language languageOf(const QString& fileName) {
    const QString suffix = QFileInfo(fileName).suffix().toLower();
    if (QStringList{"cpp", "cc", "cxx", "c++"}.contains(suffix))
        return Language::Cpp;
    if (suffix == "c" || suffix == "java")
        return suffix == "c" ? Language::C : Language::Java;
    return suffix == "py" ? Language::Python : Language::Unknown;
}

QProcessEnvironment judgeEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ONLINE_JUDGE", "1");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    return environment;
}

/// Java and Python start slowly and run slowly, so they get fewer cases and more time.
Program programIn(Language language, QStringList command) {
    if (language == Language::Java) {
        command =
            command.mid(0, 1) +
            QStringList{QString("-Xmx%1m").arg(memoryLimitMegabytes), QString("-Xss%1m").arg(stackMegabytes),
                        "-XX:-UsePerfData", "-DONLINE_JUDGE=true"} +
            command.mid(1);
        return {command, judgeEnvironment(), 160, 5, false};
    }
    if (language == Language::Python)
        return {command, judgeEnvironment(), 300, 8, true};
    return {command, judgeEnvironment(), language == Language::Unknown ? 300 : 600, 2, true};
}

QString findTool(const char* name, const char* debianPackage) {
    QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty()) {
        throw BuildError(Message::tr("%1 is not installed. On Debian or Ubuntu: sudo apt install %2")
                             .arg(name)
                             .arg(debianPackage));
    }
    return path;
}

class Builder {
public:
    Builder(const QString& sourceFile, const QString& folder, const std::function<bool()>& shouldStop)
        : source_(sourceFile), folder_(folder), shouldStop_(shouldStop) {
        QFile file(sourceFile);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Message::tr("Cannot read %1: %2.")
                            .arg(sourceFile.toStdString())
                            .arg(file.errorString().toStdString()));
        bytes_ = file.read(largestSource + 1);
        if (bytes_.size() > largestSource)
            throw Error(Message::tr("A source file may be at most %1 bytes long.").arg(largestSource));
    }

    Program native(Language language) const {
        const bool isC = language == Language::C;
        const QString compiler = isC ? findTool("gcc", "gcc") : findTool("g++", "g++");
        const QString copy = "./" + source_.fileName();
        const QString binary = folder_.filePath("program");
        writeScratchFile(folder_.filePath(copy), text().toUtf8());
        // Judges offer each of these. A global called "visit" needs the oldest, and ranges need the newest.
        std::optional<BuildError> firstError;
        for (const QString& standard :
             isC ? QStringList{"gnu11"} : QStringList{"gnu++17", "gnu++20", "gnu++14"}) {
            try {
                compile({compiler, "-O2", "-w", "-std=" + standard, "-DONLINE_JUDGE", "-iquote",
                         source_.absolutePath(), "-x", isC ? "c" : "c++", copy, "-o", binary, "-lm",
                         "-pthread"});
                return programIn(language, {binary});
            } catch (const BuildError& error) {
                firstError = firstError.value_or(error);
            }
        }
        throw BuildError(*firstError);
    }

    Program java() const {
        const QString compiler = findTool("javac", "default-jdk-headless");
        const JavaNames names = javaNamesOf(text());
        writeScratchFile(folder_.filePath(names.fileName), text().toUtf8());
        compile({compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn",
                 "-d", ".", names.fileName});
        if (names.mainClass.isEmpty())
            throw BuildError(
                Message::tr("No class in %1 has a main method.").arg(source_.fileName().toStdString()));
        return programIn(Language::Java, {findTool("java", "default-jdk-headless"), "-XX:+UseSerialGC", "-cp",
                                          folder_.path(), names.mainClass});
    }

    Program python() const {
        // Under its own name, a file called queue.py would hide the module that it imports.
        const QString copy = folder_.filePath("solution.py");
        writeScratchFile(copy, bytes_);
        // This also asks where the interpreter really is: a version manager's wrapper is slower than Python.
        const QByteArray interpreter =
            compile({findTool("python3", "python3"), "-c",
                     "import sys; sys.tracebacklimit = 0; "
                     "compile(open('solution.py', 'rb').read(), sys.argv[1], 'exec'); "
                     "print(sys.executable)",
                     source_.fileName()});
        return programIn(Language::Python, {QString::fromUtf8(interpreter).trimmed(), copy});
    }

private:
    /// Bytes that are not UTF-8, such as a CP949 comment's, become U+FFFD, which does a comment no harm.
    QString text() const { return QTextStream(bytes_).readAll(); }

    QByteArray compile(const QStringList& command) const {
        const Exit exit = runContained({.command = command,
                                        .environment = judgeEnvironment(),
                                        .folder = folder_.path(),
                                        .seconds = compileSeconds},
                                       shouldStop_);
        if (exit.kind != Exit::Kind::Exited || exit.code != 0)
            throw BuildError(Message::tr("%1 does not compile.").arg(source_.fileName().toStdString()),
                             exit.errorTail);
        return exit.output;
    }

    QFileInfo source_;
    QDir folder_;
    const std::function<bool()>& shouldStop_;
    QByteArray bytes_;
};

} // namespace

bool isSourceFile(const QString& fileName) {
    return languageOf(fileName) != Language::Unknown;
}

Program buildProgram(const QString& sourceFile, const QString& folder,
                     const std::function<bool()>& shouldStop) {
    const Language language = languageOf(sourceFile);
    if (language == Language::Unknown) {
        throw Error(Message::tr("%1 is not a .c, .cpp, .java or .py file. Give anything else as a command.")
                        .arg(sourceFile.toStdString()));
    }
    const Builder builder(sourceFile, folder, shouldStop);
    if (language == Language::Java)
        return builder.java();
    return language == Language::Python ? builder.python() : builder.native(language);
}

Program programFromCommand(QStringList command) {
    assert(!command.isEmpty());
    const QString typed = command.first();
    const QString found =
        QStandardPaths::findExecutable(typed.contains(u'/') ? QFileInfo(typed).absoluteFilePath() : typed);
    if (found.isEmpty())
        throw Error(Message::tr("Cannot run %1: there is no such program.").arg(typed.toStdString()));
    // Each run has a folder of its own, so whatever is named relative to this one needs its full path.
    for (QString& word : command)
        word = QFileInfo::exists(word) ? QFileInfo(word).absoluteFilePath() : word;
    command.first() = found;

    const QString name = QFileInfo(found).baseName();
    const Language unlessJava =
        name.startsWith("python") || name.startsWith("pypy") ? Language::Python : Language::Unknown;
    Program program = programIn(name == "java" ? Language::Java : unlessJava, command);
    program.environment.insert("CLASSPATH", program.environment.value("CLASSPATH", QDir::currentPath()));
    return program;
}

void writeScratchFile(const QString& fileName, const QByteArray& contents) {
    QFile file(fileName);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush())
        throw Error(Message::tr("Cannot write %1: %2.")
                        .arg(fileName.toStdString())
                        .arg(file.errorString().toStdString()));
}

} // namespace decant
