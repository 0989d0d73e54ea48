#include "gui/window/parts/accessible_chips.h"

#include "gui/window/parts/chip_list.h"

#include <QScrollBar>

namespace decant {
namespace {

void tell(QAccessibleInterface* about, QAccessible::Event what) {
    QAccessibleEvent event(about, what);
    QAccessible::updateAccessibility(&event);
}

} // namespace

/// Whichever chip is at one place.
class AccessibleChips::Chip : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    Chip(const AccessibleChips& owner, int place) : owner_(owner), place_(place), knownName_(name()) {}

    void announceNewName() {
        const QString now = name();
        if (std::exchange(knownName_, now) != now && isValid())
            tell(this, QAccessible::NameChanged);
    }

    bool isValid() const override { return place_ < owner_.chipCount(); }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? name() : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QRect rect() const override {
        if (!isValid())
            return {};
        const ChipList& list = *owner_.list();
        return list.boxAt(place_).toRect().translated(list.viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        const bool isChosen = isValid() && owner_.list()->chosenPlace() == place_;
        QAccessible::State flags;
        flags.selectable = 1;
        flags.focusable = 1;
        flags.selected = isChosen ? 1 : 0;
        flags.focused = isChosen && owner_.list()->hasFocus() ? 1 : 0;
        flags.invisible = owner_.state().invisible;
        return flags;
    }

    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return owner_.window(); }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(owner_.list());
    }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (action == pressAction() && isValid() && owner_.list()->isVisible())
            owner_.list()->chooseAt(place_);
    }

private:
    QString name() const { return Chip::isValid() ? owner_.list()->labelAt(place_) : QString(); }

    const AccessibleChips& owner_;
    int place_;
    QString knownName_;
};

AccessibleChips::AccessibleChips(ChipList* list) : QAccessibleWidget(list, QAccessible::List) {
    delay_.setSingleShot(true);
    delay_.setInterval(100);
    delay_.callOnTimeout([this] { announce(); });
}

AccessibleChips::~AccessibleChips() {
    for (const QAccessible::Id chip : chips_)
        QAccessible::deleteAccessibleInterface(chip);
}

ChipList* AccessibleChips::list() const {
    return qobject_cast<ChipList*>(object());
}

int AccessibleChips::chipCount() const {
    return list() != nullptr ? list()->placeCount() : 0;
}

int AccessibleChips::childCount() const {
    const bool scrolls = list() != nullptr && list()->verticalScrollBar()->maximum() > 0;
    return chipCount() + (scrolls ? 1 : 0);
}

QAccessibleInterface* AccessibleChips::child(int index) const {
    if (index < 0 || index >= childCount())
        return nullptr;
    if (index == chipCount())
        return QAccessible::queryAccessibleInterface(list()->verticalScrollBar());
    for (auto place = static_cast<int>(chips_.size()); place <= index; ++place)
        chips_.push_back(QAccessible::registerAccessibleInterface(new Chip(*this, place)));
    return QAccessible::accessibleInterface(chips_[index]);
}

int AccessibleChips::indexOfChild(const QAccessibleInterface* wanted) const {
    for (int index = 0; index < childCount(); ++index) {
        if (child(index) == wanted)
            return index;
    }
    return -1;
}

QAccessibleInterface* AccessibleChips::focusChild() const {
    return list() != nullptr && list()->hasFocus() ? child(list()->chosenPlace().value_or(-1)) : nullptr;
}

void AccessibleChips::noteChange() {
    const bool mayBeHeard = !chips_.empty() || QAccessible::isActive();
    if (mayBeHeard && !delay_.isActive())
        delay_.start();
}

void AccessibleChips::announce() {
    tell(this, QAccessible::ObjectReorder);
    for (const QAccessible::Id chip : std::vector(chips_)) // a copy: the reader may ask for more
        static_cast<Chip*>(QAccessible::accessibleInterface(chip))->announceNewName();
    const std::optional<int> choice = list()->chosenPlace();
    if (std::exchange(announcedChoice_, choice) == choice || !choice)
        return;
    tell(child(*choice), QAccessible::SelectionAdd);
    if (list()->hasFocus())
        tell(child(*choice), QAccessible::Focus);
}

} // namespace decant
