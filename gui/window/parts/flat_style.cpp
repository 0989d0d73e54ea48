#include "gui/window/parts/flat_style.h"

#include "gui/pictures/canvas.h"

#include <QApplication>
#include <QStyleHints>
#include <QStyleOption>

namespace decant {
namespace {

constexpr double corner = 6;
constexpr int controlHeight = 30;

bool has(const QStyleOption* option, QStyle::State flags) {
    return (option->state & flags) == flags;
}

bool isTooWide(const QStyleOptionButton& button) {
    return button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width() > button.rect.width();
}

void drawButton(const Canvas& canvas, const QStyleOption* option) {
    const Theme& theme = canvas.theme();
    const bool isOn = has(option, QStyle::State_On) || has(option, QStyle::State_Sunken);
    const bool isHovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor resting = isHovered ? mix(theme.card, theme.accentSoft, 0.6) : theme.card;
    canvas.rounded(option->rect, corner, isOn ? theme.accentSoft : resting,
                   isOn ? theme.accent : theme.border);
}

void drawField(const Canvas& canvas, const QStyleOption* option) {
    const Theme& theme = canvas.theme();
    canvas.rounded(option->rect, corner, theme.card,
                   has(option, QStyle::State_HasFocus) ? theme.accent : theme.border);
}

void drawTriangle(const Canvas& canvas, QPointF centre, double direction) {
    const std::array corners{centre + QPointF(-4, -2 * direction), centre + QPointF(4, -2 * direction),
                             centre + QPointF(0, 2.5 * direction)};
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(canvas.theme().muted);
    canvas.painter().drawConvexPolygon(corners.data(), corners.size());
}

/// Some desktops say that they are dark and still supply a light palette. Qt hears that from 6.5 on.
const Theme& themeOfDesktop(const QPalette& palette) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark)
        return Theme::dark();
#endif
    return Theme::of(palette);
}

QPainter& saved(QPainter& painter) {
    painter.save();
    return painter;
}

/// Restores the painter when the drawing is done.
class StyleCanvas : public Canvas {
public:
    StyleCanvas(QPainter* target, const QStyleOption* option)
        : Canvas(saved(*target), Theme::of(option->palette)) {}
    ~StyleCanvas() { painter().restore(); }
    Q_DISABLE_COPY_MOVE(StyleCanvas)
};

} // namespace

FlatStyle::FlatStyle(ThemeChoice choice) : QProxyStyle("Fusion"), choice_(choice) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [] { QApplication::setPalette(QPalette()); }); // which has it polished again
#endif
}

void FlatStyle::polish(QPalette& palette) {
    const Theme& chosen = choice_ == ThemeChoice::Dark ? Theme::dark() : Theme::light();
    const Theme& theme = choice_ == ThemeChoice::System ? themeOfDesktop(palette) : chosen;
    palette = QPalette(theme.card, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        palette.setColor(role, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.tile);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    palette.setColor(mutedRole, theme.muted);
    palette.setColor(accentRole, theme.accent);
    palette.setColor(errorRole, theme.error);
    palette.setColor(goodRole, theme.good);
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (widget->inherits("QSplitterHandle"))
        widget->setAttribute(Qt::WA_Hover);
    if (widget->inherits("QScrollBar")) // it has no groove, so what is behind it shows
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        drawButton(StyleCanvas(painter, option), option);
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawField(StyleCanvas(painter, option), option);
    } else if (element == PE_PanelMenu) {
        const StyleCanvas canvas(painter, option);
        canvas.rounded(option->rect, 0, canvas.theme().card, canvas.theme().faint);
    } else if (element == PE_IndicatorCheckBox) {
        const StyleCanvas canvas(painter, option);
        const Theme& theme = canvas.theme();
        const QRectF box = option->rect;
        const bool isOn = has(option, State_On);
        canvas.rounded(box, 3, isOn ? theme.accent : theme.card, isOn ? theme.accent : theme.muted);
        const std::array tick{box.center() + QPointF(-3.5, 0), box.center() + QPointF(-1, 2.7),
                              box.center() + QPointF(3.5, -2.7)};
        painter->setPen(QPen(theme.card, 1.8));
        painter->drawPolyline(tick.data(), tick.size());
    } else if (element != PE_FrameTabBarBase) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const StyleCanvas canvas(painter, option);
    const Theme& theme = canvas.theme();
    const QRectF box = option->rect;
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
        tab != nullptr && element == CE_TabBarTab) {
        const bool isCurrent = has(option, State_Selected);
        const double thickness = isCurrent ? 3 : 1;
        if (isCurrent && has(option, State_HasFocus))
            canvas.rounded(box.adjusted(2, 3, -2, -5), corner, theme.accentSoft);
        painter->fillRect(QRectF(box.left(), box.bottom() - thickness, box.width(), thickness),
                          isCurrent ? theme.accent : theme.border);
        canvas.text(box, tab->text,
                    {.size = 12, .colour = isCurrent ? theme.accent : theme.muted, .bold = isCurrent});
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
               bar != nullptr && element == CE_ProgressBar) {
        const QRectF track(box.left(), box.center().y() - 3, box.width(), 6);
        canvas.rounded(track, 3, mix(theme.border, theme.faint, 0.3));
        canvas.rounded({track.topLeft(),
                        QSizeF(track.width() * std::max(0, bar->progress) / std::max(1, bar->maximum), 6)},
                       3, theme.accent);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item != nullptr && element == CE_MenuBarItem) {
        if (has(option, State_Selected))
            canvas.rounded(box, 4, theme.accentSoft);
        painter->setPen(theme.text);
        painter->drawText(box, Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
    } else if (element == CE_Splitter) { // only a gap, until the pointer is on it
        if (has(option, State_MouseOver))
            canvas.rounded({box.center() - QPointF(1.5, 20), QSizeF(3, 40)}, 1.5, theme.muted);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
               button != nullptr && element == CE_PushButtonLabel && isTooWide(*button)) {
        canvas.text(box, button->text, {.size = 12, .colour = button->palette.color(QPalette::ButtonText)});
    } else if (element != CE_MenuBarEmptyArea) {
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto partOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget));
    };
    const StyleCanvas canvas(painter, option);
    const Theme& theme = canvas.theme();
    if (control == CC_SpinBox) {
        drawField(canvas, option);
        drawTriangle(canvas, partOf(SC_SpinBoxUp).center() + QPointF(-2, 1), -1);
        drawTriangle(canvas, partOf(SC_SpinBoxDown).center() + QPointF(-2, -1), 1);
    } else if (control == CC_ComboBox) {
        drawField(canvas, option);
        drawTriangle(canvas, partOf(SC_ComboBoxArrow).center() - QPointF(2, 0), 1);
    } else if (control == CC_Slider) {
        const QPointF handle = partOf(SC_SliderHandle).center();
        canvas.rounded({QPointF(option->rect.left(), handle.y() - 1.5), QSizeF(option->rect.width(), 3)}, 1.5,
                       theme.border);
        canvas.disc(handle, 7, has(option, State_HasFocus) ? theme.accent : theme.muted);
        canvas.disc(handle, 5, theme.card);
    } else if (control == CC_ScrollBar) {
        canvas.rounded(partOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3, theme.faint);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
    case CT_ToolButton:
        return {std::max(size.width() + 16, controlHeight), std::max(usual.height(), controlHeight)};
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return usual.expandedTo({0, controlHeight});
    case CT_TabBarTab: return {size.width() - 24, 36};
    default: return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    return metric == PM_ScrollBarExtent ? 10 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_UnderlineShortcut ||
                          hint == SH_EtchDisabledText;
    return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace decant
