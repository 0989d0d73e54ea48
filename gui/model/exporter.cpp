#include "gui/model/exporter.h"

#include "gui/model/translate.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>

#include <algorithm>

namespace decant {
namespace {

struct Stopped {};

/// For a file that has opened as a puzzle.
bool isSavedPath(const QString& fileName) {
    QFile file(fileName);
    return file.open(QIODevice::ReadOnly) && QTextStream(&file).read(100).trimmed().startsWith(u'{');
}

} // namespace

Exporter::Exporter() {
    connect(&job_, &Job::progressed, this, &Exporter::progressed);
    connect(&job_, &Job::failed, this, &Exporter::fail);
}

void Exporter::protectInput(const QString& fileName) {
    if (const QFileInfo file(fileName); file.isFile() && !isSavedPath(fileName))
        inputFiles_ << file.canonicalFilePath();
}

void Exporter::requireReplaceable(const QString& fileName) const {
    const QFileInfo file(fileName);
    // QFileInfo follows links, and ignores case where the system does.
    const auto isSameFile = [&](const QString& input) { return QFileInfo(input) == file; };
    if (file.exists() && std::ranges::any_of(inputFiles_, isSameFile)) {
        throw Error(
            Message::tr(
                "%1 is an input that you opened, and the export would replace it. Choose another name.")
                .arg(file.fileName().toStdString()));
    }
}

void Exporter::start(const QString& fileName, Write write) {
    try {
        requireReplaceable(fileName);
    } catch (const Error& error) {
        Q_EMIT failed(say(error.message()));
        return;
    }
    name_ = QFileInfo(fileName).fileName();
    job_.start([this, fileName, write = std::move(write)](const std::stop_token& stop,
                                                          const Job::Report& report) -> Job::Finish {
        try {
            Output output(fileName);
            const QString remark = write([&](std::string_view bytes, double done) {
                if (stop.stop_requested())
                    throw Stopped();
                output.write(bytes);
                report({done});
            });
            output.commit();
            return [this, remark] {
                Q_EMIT ended();
                Q_EMIT noticed((Tr::tr("Saved %1.").arg(name_) + " " + remark).trimmed());
            };
        } catch (const Stopped&) {
            return [this] {
                Q_EMIT ended();
                Q_EMIT noticed(Tr::tr("The export was cancelled; nothing was written."));
            };
        }
    });
    Q_EMIT started();
}

void Exporter::fail(const QString& message) {
    Q_EMIT ended();
    Q_EMIT failed(message);
}

} // namespace decant
