#pragma once

#include "gui/window/parts/parts.h"

#include <QTimer>

class QProgressBar;

namespace decant {

/// A line of news, or long work with its progress, floating over the foot of its parent.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// Goes away by itself, or at a click.
    void showNews(const QString& text);
    void showWork(const QString& text, double share);

Q_SIGNALS:
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& text, bool isWork);
    void place();

    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer expiry_;
};

} // namespace decant
