#include "gui/window/search/steps_view.h"

#include "gui/model/translate.h"
#include "gui/pictures/canvas.h"
#include "gui/window/search/step_rows.h"
#include "solver/puzzle/box.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace decant {
namespace {

constexpr int rowPixels = 24;
constexpr int typeSize = 13;

void paintCell(const Canvas& canvas, const QRectF& box, const QString& text, const TextStyle& style) {
    const QString shown =
        QFontMetricsF(canvas.face().fontOf(style)).elidedText(text, Qt::ElideRight, box.width() - 7);
    canvas.text(box.adjusted(7, 0, 20, 0), shown, style, Qt::AlignLeft | Qt::AlignVCenter);
}

class Cells : public QStyledItemDelegate {
public:
    Cells(const StepRows& rows, QObject* parent) : QStyledItemDelegate(parent), rows_(rows) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Canvas canvas(*painter, Theme::of(option.palette));
        const Theme& theme = canvas.theme();
        const int cursor = rows_.cursorRow();
        if (index.row() == cursor)
            painter->fillRect(option.rect, theme.accentSoft);
        paintCell(canvas, option.rect, index.data().toString(),
                  {typeSize, index.row() > cursor ? theme.muted : theme.text, index.row() == cursor});
    }

private:
    const StepRows& rows_;
};

class Titles : public QHeaderView {
public:
    explicit Titles(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setFixedHeight(rowPixels);
        setMinimumSectionSize(0);
        setSectionResizeMode(Fixed);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int column) const override {
        const Canvas canvas(*painter, Theme::of(palette()));
        painter->fillRect(box, canvas.theme().card);
        painter->fillRect(box.adjusted(0, rowPixels - 3, 0, -2), canvas.theme().border);
        paintCell(canvas, box.adjusted(0, 0, 0, -2), model()->headerData(column, Qt::Horizontal).toString(),
                  {typeSize, canvas.theme().muted});
    }
};

} // namespace

StepsView::StepsView(Playback& playback) : playback_(playback), rows_(new StepRows(playback, this)) {
    setObjectName("steps");
    setAccessibleName(Tr::tr("Steps"));
    setHorizontalHeader(new Titles(this));
    setItemDelegate(new Cells(*rows_, this));
    QTableView::setModel(rows_);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(rowPixels);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus); // the arrows step the search, and so move through its rows
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(3 * rowPixels);
    viewport()->setAutoFillBackground(false);
    connect(&playback, &Playback::changed, this, &StepsView::follow);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const int row = index.row();
        playback_.setStepSize(std::max(playback_.stepSize(), StepSize::ByState)); // a layer has many rows
        const Scene& scene = *playback_.scene();
        const bool isGoal = row > 0 && scene.trace().takenAt(row - 1) == scene.solution->decidingState &&
                            scene.task().question->returnsEarly();
        playback_.goTo(isGoal ? Steps(*scene.solution, scene.stepSize).answer() : scene.steps().after(row));
    });
}

void StepsView::follow() {
    if (!isVisible() && playback_.scene() != nullptr) // with no scene it must let go of the old one
        return;
    rows_->follow();
    if (playback_.visibleSearch() == nullptr)
        return;
    const Puzzle& puzzle = playback_.scene()->puzzle();
    const auto widthOf = [](const QString& text) {
        return qRound(Typeface::screen().widthOf(text, {.size = typeSize, .bold = true})) + 14;
    };
    const bool isWide = viewport()->width() >= 440;
    const int number = widthOf(QString::number(rows_->rowCount({})));
    const int taken = std::max(widthOf(stateName(boxOf(puzzle).high, puzzle)), widthOf(Tr::tr("Taken")));
    const int seen = isWide ? 52 : 0;
    const int rest = viewport()->width() - number - taken - seen;
    const int added = isWide ? rest * 2 / 5 : 0;
    const std::array widths{number, taken, added, rest - added, seen};
    for (int column = 0; column < StepRows::ColumnCount; ++column) {
        setColumnHidden(column, widths[column] <= 0);
        setColumnWidth(column, widths[column]);
    }
    scrollTo(rows_->index(std::min(rows_->cursorRow(), rows_->rowCount({}) - 1), 0));
    viewport()->update();
}

void StepsView::showEvent(QShowEvent* /*event*/) {
    follow();
}

void StepsView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    follow();
}

} // namespace decant
