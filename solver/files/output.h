#pragma once

#include <QFileDevice>
#include <QString>

#include <functional>
#include <memory>
#include <string_view>

namespace decant {

/// Takes an export piece by piece, with the share of it that is then done. May throw to end it.
using Sink = std::function<void(std::string_view bytes, double done)>;

/// The one way that Decant writes a result. A file is replaced whole by commit() or not at all.
/// Every failure throws an Error that gives the system's reason.
class Output {
public:
    /// An empty name and "-" mean standard output. A stream such as /dev/stderr is added to, not replaced.
    explicit Output(const QString& fileName = {});

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QString name_;
    std::unique_ptr<QFileDevice> file_;
};

} // namespace decant
