#include "gui/window/problem/case_list.h"

#include "gui/model/translate.h"

#include <QAbstractListModel>
#include <QListView>

namespace decant {
namespace {

/// Spells a row only when it is shown.
class CaseRows : public QAbstractListModel {
public:
    CaseRows(std::shared_ptr<const std::vector<Task>> cases, QObject* parent)
        : QAbstractListModel(parent), cases_(std::move(cases)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(cases_->size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return Tr::tr("Case %1 of %2:  %3")
            .arg(numberText(index.row() + 1), numberText(std::ssize(*cases_)),
                 QString::fromStdString(inputOf(cases_->at(index.row()))));
    }

private:
    std::shared_ptr<const std::vector<Task>> cases_;
};

} // namespace

CaseList::CaseList(Session& session) : session_(session) {
    setObjectName("cases");
    setAccessibleName(Tr::tr("Cases of the input"));
    setPlaceholderText(Tr::tr("Choose a case"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setStyleSheet("combobox-popup: 0"); // a list that scrolls; the menu-like one measures every row
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    setView(list);
    connect(this, &QComboBox::activated, this, [this](int row) { session_.open(cases_->at(row)); });
    connect(&session, &Session::changed, this, &CaseList::refresh);
}

void CaseList::refresh() {
    if (std::exchange(cases_, session_.cases()) != session_.cases())
        setModel(new CaseRows(cases_, this)); // which deletes the old one
    const Solution* solution = session_.solution().get();
    if (solution != nullptr && currentIndex() >= 0 && cases_->at(currentIndex()) == solution->task)
        return;
    const auto shown = solution != nullptr ? std::ranges::find(*cases_, solution->task) : cases_->end();
    setCurrentIndex(shown != cases_->end() ? static_cast<int>(shown - cases_->begin()) : -1);
}

} // namespace decant
