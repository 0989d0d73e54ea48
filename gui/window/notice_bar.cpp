#include "gui/window/notice_bar.h"

#include "gui/model/translate.h"

#include <QEvent>
#include <QProgressBar>

namespace decant {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), text_(makeParagraph()), progress_(new QProgressBar),
      cancel_(makeButton(Tr::tr("Cancel"), "cancelExport", [this] { Q_EMIT cancelled(); })) {
    text_->setObjectName("notice");
    progress_->setRange(0, 1000);
    progress_->setFixedWidth(140);
    QHBoxLayout* row = makeRow({text_, progress_, cancel_}, 12);
    row->setStretch(0, 1);
    row->setContentsMargins(14, 9, 14, 9);
    setLayout(row);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::showNews(const QString& text) {
    present(text, false);
    expiry_.start(3000 + 70 * static_cast<int>(text.size()));
}

void NoticeBar::showWork(const QString& text, double share) {
    progress_->setValue(static_cast<int>(1000 * share));
    present(text, true);
    expiry_.stop();
}

void NoticeBar::present(const QString& text, bool isWork) {
    text_->setText(text);
    progress_->setVisible(isWork);
    cancel_->setVisible(isWork);
    place();
    show();
    raise();
}

void NoticeBar::place() {
    const int wide = parentWidget()->width() - 16;
    const int high = std::max(44, heightForWidth(wide));
    setGeometry(8, parentWidget()->height() - 8 - high, wide, high);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBar::mousePressEvent(QMouseEvent* /*event*/) {
    setVisible(!expiry_.isActive());
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    Canvas(painter, theme).rounded(rect(), 7, theme.accentSoft, theme.accent);
}

} // namespace decant
