#include "gui/window/check/check_parts.h"

#include <QAbstractTextDocumentLayout>

#include <cmath>

namespace decant {

Excerpt::Excerpt(const QString& objectName, const QString& name, int mostLines, int pixelSize) {
    setObjectName(objectName);
    setAccessibleName(name);
    setReadOnly(true);
    setAcceptDrops(false);
    setFont(codeFont(pixelSize));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().lineSpacing());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this, mostLines](const QSizeF& size) {
                const int most = mostLines * (fontMetrics().lineSpacing() + 1);
                const int wanted = static_cast<int>(std::ceil(size.height()));
                setVerticalScrollBarPolicy(wanted > most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
                setFixedHeight(std::min(wanted, most));
            });
}

void Excerpt::setExcerpt(const QString& text) {
    if (text != toPlainText())
        setPlainText(text);
}

QLabel* makeSelectable(const QString& objectName, int pixelSize, QPalette::ColorRole role) {
    QLabel* label = makeParagraph({}, pixelSize, role);
    label->setObjectName(objectName);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace decant
