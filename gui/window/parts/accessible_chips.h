#pragma once

#include <QAccessibleWidget>
#include <QTimer>

namespace decant {

class ChipList;

/// A ChipList as a screen reader sees it: a list of the chips in sight, and then its scroll bar. So it costs
/// the same however long the list is.
class AccessibleChips : public QAccessibleWidget {
public:
    explicit AccessibleChips(ChipList* list);
    ~AccessibleChips() override;
    Q_DISABLE_COPY_MOVE(AccessibleChips)

    /// A reader hears of it shortly, so that a search at play does not flood it.
    void noteChange();

    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* wanted) const override;
    QAccessibleInterface* focusChild() const override;

private:
    class Chip;

    /// Null while it is being destroyed.
    ChipList* list() const;
    int chipCount() const;
    void announce();

    mutable std::vector<QAccessible::Id> chips_; ///< By place, as far as they have been asked for.
    std::optional<int> announcedChoice_;
    QTimer delay_;
};

} // namespace decant
