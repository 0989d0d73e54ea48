#include "gui/pictures/theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QScreen>

#include <cmath>

namespace decant {

const Theme& Theme::light() {
    static const Theme theme{.window = 0xf2f3f5U,
                             .card = 0xffffffU,
                             .canvas = 0xfbfcfdU,
                             .border = 0xdce0e6U,
                             .tile = 0xeef2f7U,
                             .text = 0x1c2330U,
                             .muted = 0x5d6778U,
                             .faint = 0x98a2b0U,
                             .accent = 0x1565c0U,
                             .accentSoft = 0xe1edfbU,
                             .hot = 0xf2801cU,
                             .hotSoft = 0xfdeeddU,
                             .hotEdge = 0x7a3600U,
                             .goal = 0xc2185bU,
                             .water = 0x58acefU,
                             .error = 0xb3261eU,
                             .errorSoft = 0xfdeae8U,
                             .good = 0x1b6e35U,
                             .goodSoft = 0xe2f4e6U,
                             .rampStart = 0xc4e8cbU,
                             .rampMiddle = 0x45b1c2U,
                             .rampEnd = 0x27479bU};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.window = 0x1c1f24U,
                             .card = 0x252931U,
                             .canvas = 0x181a1fU,
                             .border = 0x383e49U,
                             .tile = 0x23272fU,
                             .text = 0xe8ebf0U,
                             .muted = 0xa3acbbU,
                             .faint = 0x6b7585U,
                             .accent = 0x6cb2ffU,
                             .accentSoft = 0x243850U,
                             .hot = 0xffa040U,
                             .hotSoft = 0x47351fU,
                             .hotEdge = 0xfff1e0U,
                             .goal = 0xff6fa5U,
                             .water = 0x4a9de0U,
                             .error = 0xff9c94U,
                             .errorSoft = 0x472a2cU,
                             .good = 0x86d99bU,
                             .goodSoft = 0x223b2cU,
                             .rampStart = 0xc4e8cbU,
                             .rampMiddle = 0x41aabfU,
                             .rampEnd = 0x3a5cc0U};
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

Theme Theme::forHall() const {
    Theme strong = *this;
    strong.muted = mix(muted, text, 0.7);
    strong.faint = mix(faint, text, 0.45);
    strong.border = faint;
    strong.tile = mix(tile, faint, 0.12);
    return strong;
}

QColor Theme::ramp(double position) const {
    return position < 0.5 ? mix(rampStart, rampMiddle, 2 * position)
                          : mix(rampMiddle, rampEnd, 2 * position - 1);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

double luminanceOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

QColor inkOn(const QColor& fill) {
    const double luminance = luminanceOf(fill);
    if (luminance > 0.42)
        return Theme::light().text;
    // On a middle tone only the extremes have contrast enough for small type. They tie at this luminance.
    return luminance > 0.179 ? Qt::black : Qt::white;
}

QFont interfaceFont() {
    QFont font = QGuiApplication::font();
    const int pixels =
        std::max({14, font.pixelSize(),
                  qRound(font.pointSizeF() * QGuiApplication::primaryScreen()->logicalDotsPerInch() / 72)});
    // Those two have a good font of their own, and Windows loses the thin shaft of this one's arrow.
    if (const QString system = QGuiApplication::platformName(); system != "windows" && system != "cocoa")
        font.setFamilies({"NanumGothic", font.family()});
    font.setPixelSize(pixels);
    return font;
}

QFont codeFont(int pixelSize) {
    QFont font(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(pixelSize);
    return font;
}

} // namespace decant
