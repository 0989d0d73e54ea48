#pragma once

#include "gui/model/job.h"
#include "solver/files/output.h"

#include <QStringList>

namespace decant {

/// Writes one file at a time on a thread, whole or not at all.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Sends the contents, and returns anything that the user should be told about them. Must own all that
    /// it touches.
    using Write = std::function<QString(const Sink& sink)>;

    Exporter();

    /// Call for each file that a puzzle is opened from. No export replaces it, unless it is a saved path.
    void protectInput(const QString& fileName);
    /// Throws Error for a protected file.
    void requireReplaceable(const QString& fileName) const;

    void start(const QString& fileName, Write write);
    bool isRunning() const { return job_.isRunning(); }
    /// Of the last export, without its folder.
    const QString& name() const { return name_; }
    void stop() { job_.requestStop(); }
    /// Stops, and says nothing more about it.
    void abandon() { job_.cancel(); }

Q_SIGNALS:
    void started();
    void progressed(const decant::JobProgress& progress);
    /// Followed by one of the next two.
    void ended();
    void noticed(const QString& text);
    void failed(const QString& message);

private:
    void fail(const QString& message);

    QStringList inputFiles_;
    QString name_;
    Job job_;
};

} // namespace decant
