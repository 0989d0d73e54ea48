#pragma once

#include "solver/problems/problem.h"

#include <QStringList>

#include <variant>

namespace decant {

/// The input of one problem, right or wrong. It keeps only what was given last, and works out the other
/// forms from that, so they cannot disagree.
class Draft {
public:
    explicit Draft(const Task& task) : problem_(task.problem), given_(task) {}
    Draft(const Problem& problem, const QString& line) : problem_(&problem), given_(line) {}

    Draft withField(int field, const QString& text) const;

    const Problem& problem() const { return *problem_; }
    /// Throws Error.
    Task task() const;
    QString line() const;
    /// One for each of the problem's fields.
    QStringList fields() const;

    /// True if both look the same in the form.
    bool operator==(const Draft& other) const;

private:
    const Problem* problem_;
    std::variant<Task, QString, QStringList> given_;
};

} // namespace decant
