#include "gui/window/transport/transport_bar.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/transport/timeline.h"

#include <QButtonGroup>
#include <QSlider>

namespace decant {
namespace {

enum class Glyph { First, Back, Play, Pause, Forward, Last, Answer };

/// Draws its own glyph: a theme's icons may be absent, and these follow the palette at any scale.
class GlyphButton : public QPushButton {
public:
    GlyphButton(Glyph glyph, QAction* command, const QString& id) : glyph_(glyph) {
        bindButton(this, command, id);
        setAccessibleName(command->text());
        setFixedSize(36, 32);
    }

    void setGlyph(Glyph glyph) {
        if (std::exchange(glyph_, glyph) != glyph)
            update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const Canvas canvas(painter, Theme::of(palette()));
        const Theme& theme = canvas.theme();
        const auto inkOr = [&](const QColor& colour) { return isEnabled() ? colour : theme.faint; };
        painter.translate(QRectF(rect()).center());
        painter.scale(glyph_ == Glyph::First || glyph_ == Glyph::Back ? -1 : 1, 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkOr(glyph_ == Glyph::Play || glyph_ == Glyph::Pause ? theme.accent : theme.text));
        switch (glyph_) {
        case Glyph::First:
        case Glyph::Last:
            painter.drawPolygon(QPolygonF({{-6, -6}, {3, 0}, {-6, 6}}));
            painter.drawRect(QRectF(4, -6, 2, 12));
            break;
        case Glyph::Back:
        case Glyph::Forward:
            painter.setPen(QPen(inkOr(theme.text), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({{-2.5, -5.5}, {3, 0}, {-2.5, 5.5}}));
            break;
        case Glyph::Play: painter.drawPolygon(QPolygonF({{-5, -7.5}, {8, 0}, {-5, 7.5}})); break;
        case Glyph::Pause:
            painter.drawRect(QRectF(-6, -7, 4, 14));
            painter.drawRect(QRectF(2, -7, 4, 14));
            break;
        case Glyph::Answer:
            canvas.ring({}, 6.5, QPen(inkOr(theme.goal), 2));
            canvas.disc({}, 2.2, inkOr(theme.goal));
            break;
        }
    }

private:
    Glyph glyph_;
};

} // namespace

TransportBar::TransportBar(Playback& playback, const Commands& commands) {
    auto* play = new GlyphButton(Glyph::Play, commands.play, "play");
    QHBoxLayout* row = makeRow({new GlyphButton(Glyph::First, commands.first, "first"),
                                new GlyphButton(Glyph::Back, commands.back, "back"), play,
                                new GlyphButton(Glyph::Forward, commands.forward, "forward"),
                                new GlyphButton(Glyph::Last, commands.last, "last"),
                                new GlyphButton(Glyph::Answer, commands.toAnswer, "toAnswer")},
                               4);
    row->setContentsMargins(11, 5, 14, 5);
    row->addSpacing(10);
    row->addWidget(makeLabel(Tr::tr("Step by"), 12, FlatStyle::mutedRole));
    row->addSpacing(2);
    auto* sizes = new QButtonGroup(this);
    for (const QString& name : {Tr::tr("Layer"), Tr::tr("State"), Tr::tr("Move")}) {
        const auto id = static_cast<int>(sizes->buttons().size());
        QPushButton* button = makeButton(commands.stepSizes[id], "stepSize" + QString::number(id));
        button->setText(name);
        button->setCheckable(true);
        button->setFixedWidth(58);
        sizes->addButton(button, id);
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(new Timeline(playback), 1);

    auto* speed = new QSlider(Qt::Horizontal);
    speed->setRange(Playback::slowest, Playback::fastest);
    speed->setPageStep(2);
    speed->setFixedWidth(84);
    speed->setFocusPolicy(Qt::TabFocus);
    speed->setAccessibleName(Tr::tr("Speed"));
    connect(speed, &QSlider::valueChanged, &playback, &Playback::setSpeed);
    auto* speedColumn = new QVBoxLayout;
    speedColumn->setSpacing(0);
    speedColumn->addWidget(makeLabel(Tr::tr("Speed"), 12, FlatStyle::mutedRole));
    speedColumn->addWidget(speed);
    row->addLayout(speedColumn);
    setLayout(row);

    connect(&playback, &Playback::changed, this, [this, &playback, play, sizes, speed] {
        setEnabled(playback.canStep());
        play->setGlyph(playback.isPlaying() ? Glyph::Pause : Glyph::Play);
        const Scene* scene = playback.scene();
        sizes->button(static_cast<int>(scene != nullptr ? scene->stepSize : playback.stepSize()))
            ->setChecked(true);
        speed->setValue(playback.speed());
    });
}

} // namespace decant
