#pragma once

#include <QColor>
#include <QFont>

class QPalette;

namespace decant {

struct Theme {
    static const Theme& light();
    static const Theme& dark();
    /// Qt 6.4 has no colour-scheme API, so the palette's lightness decides.
    static const Theme& of(const QPalette& palette);

    /// With stronger greys, which survive a projector and a printer.
    Theme forHall() const;

    /// For 0 to 1. Lightness falls all the way, so the order survives colour blindness and a grey printer.
    QColor ramp(double position) const;

    QColor window, card, canvas, border, tile;
    QColor text, muted, faint;
    QColor accent, accentSoft;
    QColor hot, hotSoft, hotEdge;
    QColor goal, water;
    QColor error, errorSoft, good, goodSoft;
    QColor rampStart, rampMiddle, rampEnd;
};

QColor mix(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);
/// From 0 for black to 1 for white, as WCAG has it.
double luminanceOf(const QColor& colour);
/// Dark or white, whichever reads better on a fill.
QColor inkOn(const QColor& fill);

/// The system's font, or NanumGothic where that is installed: it has Latin, Korean and arrows in one face.
QFont interfaceFont();
QFont codeFont(int pixelSize);

} // namespace decant
