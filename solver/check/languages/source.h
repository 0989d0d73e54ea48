#pragma once

#include "solver/check/languages/language.h"

#include <QFileInfo>

namespace decant {

/// A user's source file, as it was when the check began.
struct Source {
    QFileInfo file;
    QByteArray bytes;

    /// Throws Error.
    static Source read(const QString& fileName);

    Language language() const { return languageOf(file.fileName()); }
    std::string name() const { return file.fileName().toStdString(); }
    /// Bytes that are not UTF-8, such as a CP949 comment's, become U+FFFD, which does a comment no harm.
    QString text() const;
    /// Counted from 1, and trimmed.
    QString line(int number) const;
    /// What stands between the quotes of each string outside the comments, as it is written.
    QByteArrayList literals() const;
};

} // namespace decant
