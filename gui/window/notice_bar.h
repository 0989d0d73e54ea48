#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/parts.h"

#include <QTimer>

namespace decant {

/// The session's news, and the progress of its export. News goes by itself, at a click, or with the input
/// that it was about. With nothing to say, the bar is hidden.
class NoticeBar : public Patch {
public:
    explicit NoticeBar(Session& session);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void setNews(const QString& news);
    void refresh();

    Exporter& exporter_;
    QString news_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer expiry_;
};

} // namespace decant
