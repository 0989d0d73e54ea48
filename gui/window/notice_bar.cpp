#include "gui/window/notice_bar.h"

#include "gui/model/translate.h"

#include <QProgressBar>

namespace decant {

NoticeBar::NoticeBar(Session& session)
    : Patch(&Theme::accentSoft, &Theme::accent), exporter_(session.exporter()), text_(makeParagraph()),
      progress_(makeProgressBar()),
      cancel_(makeButton(Tr::tr("Cancel"), "cancelExport", [this] { exporter_.stop(); })) {
    text_->setObjectName("notice");
    progress_->setFixedWidth(100);
    QHBoxLayout* row = makeRow({text_, progress_, cancel_}, 12);
    row->setStretch(0, 1);
    row->setContentsMargins(14, 9, 14, 9);
    setLayout(row);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, [this] { setNews({}); });
    connect(&session, &Session::edited, this, [this] { setNews({}); });
    connect(&session, &Session::noticed, this, &NoticeBar::setNews);
    connect(&exporter_, &Exporter::ended, this, [this] {
        progress_->setValue(0);
        setNews({});
    });
    connect(&exporter_, &Exporter::started, this, [this] { setNews({}); });
    connect(&exporter_, &Exporter::progressed, this,
            [this](const JobProgress& progress) { showShare(progress_, progress.share); });
    hide();
}

void NoticeBar::setNews(const QString& news) {
    news_ = news;
    if (!news.isEmpty())
        expiry_.start(3000 + 70 * static_cast<int>(news.size()));
    refresh();
}

void NoticeBar::refresh() {
    const bool isExporting = exporter_.isRunning();
    text_->setText(isExporting && news_.isEmpty() ? Tr::tr("Exporting %1…").arg(exporter_.name()) : news_);
    progress_->setVisible(isExporting);
    cancel_->setVisible(isExporting);
    setVisible(!text_->text().isEmpty());
}

void NoticeBar::mousePressEvent(QMouseEvent* /*event*/) {
    setNews({});
}

} // namespace decant
