#include "gui/window/search/search_panel.h"

#include "gui/model/translate.h"
#include "gui/pictures/sidebar.h"
#include "gui/window/commands.h"
#include "gui/window/game/game_panel.h"
#include "gui/window/parts/chip_list.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/search/code_view.h"
#include "gui/window/search/path_table.h"

namespace decant {
namespace {

/// A heading and a body, under a rule.
class Section : public QWidget {
public:
    Section(QHBoxLayout* heading, QWidget* body) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 10, 0, 0);
        layout->setSpacing(5);
        heading->setContentsMargins(7, 0, 7, 0);
        layout->addLayout(heading);
        layout->addWidget(body, 1);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(0, 0, width(), 1, Theme::of(palette()).border);
    }
};

} // namespace

SearchPanel::SearchPanel(Session& session, const Commands& commands)
    : session_(session), commands_(commands), column_(new QVBoxLayout), pathHeading_(makeHeading()),
      export_(makeButton(commands.exportFile, "export")), queueHeading_(makeHeading()),
      queue_(new ChipList(ChipList::Look::Queue)), codeHeading_(makeHeading()) {
    setObjectName("searchPanel");
    setMinimumWidth(258);
    pathHeading_->setObjectName("pathHeading");
    queue_->setObjectName("queue");
    queue_->setAccessibleName(Tr::tr("Queue"));
    QHBoxLayout* queueRow =
        makeRow({queueHeading_, makeLabel(Tr::tr("front first"), 12, FlatStyle::mutedRole)});
    queueRow->setStretch(0, 1);
    queue_->setContentsMargins(6, 0, 0, 0);
    queueSection_ = new Section(queueRow, queue_);
    codeSection_ = new Section(makeRow({codeHeading_}), new CodeView(session.playback()));

    QHBoxLayout* pathRow = makeRow({pathHeading_, export_});
    pathRow->setStretch(0, 1);
    pathRow->setContentsMargins(7, 0, 0, 0);
    column_->setContentsMargins(7, 7, 7, 7);
    column_->setSpacing(4);
    column_->addLayout(pathRow);
    column_->addWidget(new PathTable(session.playback()), 9);
    column_->addWidget(queueSection_, 4);
    column_->addWidget(codeSection_, 8);
    setLayout(makeRow({makeScrolling(column_)}));
    layout()->setContentsMargins(1, 1, 1, 1);
    connect(&session.playback(), &Playback::changed, this, &SearchPanel::refresh);
}

void SearchPanel::refresh() {
    const bool isGame = session_.game().isOn();
    if (isGame && game_ == nullptr) {
        game_ = new GamePanel(session_.playback(), session_.game(), commands_, this);
        column_->insertWidget(0, game_, 16);
    }
    const Scene* scene = session_.playback().visibleSearch();
    if (scene != nullptr && scene->path)
        pathHeading_->setText(
            Tr::tr("Path to %1").arg(stateName(scene->trace().state(scene->path->end()), scene->puzzle())));
    else
        pathHeading_->setText(isGame ? Tr::tr("Your moves") : Tr::tr("Path"));
    export_->setVisible(!isGame);
    queueSection_->setVisible(!isGame);
    codeSection_->setVisible(!isGame);
    const bool hasReturned = scene != nullptr && scene->moment.isPastReturn;
    codeHeading_->setText(hasReturned ? Tr::tr("Algorithm · has returned %1").arg(*scene->solution->answer)
                                      : Tr::tr("Algorithm"));
    refreshQueue(scene);
}

void SearchPanel::refreshQueue(const Scene* scene) {
    if (scene == nullptr) {
        queueHeading_->setText(Tr::tr("Queue"));
        queue_->setContents({});
        return;
    }
    const IdRange queue = scene->moment.frontier();
    const StateId length = queue.size();
    ChipList::Contents contents{
        length, widestStateName(*scene),
        [scene, queue](int n) { return stateName(scene->trace().state(queue[n]), scene->puzzle()); },
        [this, queue](int n) { session_.playback().select(queue[n]); }};
    contents.firstId = queue.first;
    if (scene->selection())
        contents.chosen = queue.indexOf(*scene->selection());
    queueHeading_->setText(Tr::tr("Queue · %1").arg(numberText(length)));
    queue_->setAccessibleDescription(length > 0 ? Tr::tr("%1 is at the front.").arg(contents.label(0))
                                                : Tr::tr("The queue is empty"));
    queue_->setContents(std::move(contents));
}

} // namespace decant
