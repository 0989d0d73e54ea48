#pragma once

#include <QColor>
#include <QFont>

namespace decant {

struct TextStyle {
    int size = 14; ///< In pixels: SVG gets points wrong.
    QColor colour{};
    bool bold = false;
};

/// The font that a picture is laid out and drawn in.
class Typeface {
public:
    /// The application's own.
    static Typeface screen() { return Typeface(false); }
    /// For PDF and SVG. With NanumGothic, Qt 6.4's PDF maps the space to U+0001. And DejaVu Sans is wide, so
    /// where a viewer lacks it, the font that takes its place still fits.
    static Typeface documents() { return Typeface(true); }

    /// For the back of a hall, in the documents' font, whose strokes are thicker. It has no small sizes, so
    /// pictures leave out what does not fit.
    static Typeface hall() { return Typeface(true, true); }

    bool isForHall() const { return isForHall_; }
    static constexpr int hallSize = 12;
    /// What is drawn when a size is asked for.
    int sizeFor(int wanted) const { return isForHall_ ? std::max(wanted, hallSize) : wanted; }

    QFont fontOf(const TextStyle& style) const;
    double widthOf(const QString& text, const TextStyle& style) const;
    double chipWidth(const QString& label) const { return widthOf(label, {.size = 13}) + 20; }

private:
    explicit Typeface(bool isForDocuments, bool isForHall = false)
        : isForDocuments_(isForDocuments), isForHall_(isForHall) {}

    bool isForDocuments_;
    bool isForHall_;
};

} // namespace decant
