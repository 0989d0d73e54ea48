#include "gui/pictures/typeface.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QThreadStorage>

namespace decant {
namespace {

/// Each frame measures mostly the same labels again, and shaping one costs as much as drawing it.
struct KeptWidths {
    QCache<std::pair<QString, int>, double> widths{500};
};

} // namespace

QFont Typeface::fontOf(const TextStyle& style) const {
    QFont font = QGuiApplication::font();
    if (isForDocuments_)
        font.setFamilies(QStringList{"DejaVu Sans", "Verdana"} + font.families());
    if (isForHall_) // enlarged, widths rounded to pixels would be uneven
        font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping is a tenth of a frame, and in a document a ligature would keep a reader from finding "first".
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setPixelSize(sizeFor(style.size));
    font.setBold(style.bold);
    return font;
}

double Typeface::widthOf(const QString& text, const TextStyle& style) const {
    // Not thread_local, whose storage MinGW frees before it runs the destructor.
    static QThreadStorage<KeptWidths> perThread;
    auto& widths = perThread.localData().widths;
    const std::pair key(text, 8 * style.size + (isForHall_ ? 4 : 0) + (style.bold ? 2 : 0) +
                                  (isForDocuments_ ? 1 : 0));
    if (!widths.contains(key))
        widths.insert(key, new double(QFontMetricsF(fontOf(style)).horizontalAdvance(text)));
    return *widths[key];
}

} // namespace decant
