#include "gui/window/transport/transport_bar.h"

#include "gui/model/translate.h"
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
    GlyphButton(Glyph glyph, const QString& id, const QString& name, const QString& key,
                const std::function<void()>& onClick)
        : glyph_(glyph) {
        setObjectName(id);
        setAccessibleName(name);
        setToolTip(name + " (" + key + ")");
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(36, 32);
        connect(this, &QPushButton::clicked, this, onClick);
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

TransportBar::TransportBar(Playback& playback) {
    auto* play = new GlyphButton(Glyph::Play, "play", Tr::tr("Play or pause"), "Space",
                                 [&playback] { playback.setPlaying(!playback.isPlaying()); });
    QHBoxLayout* row = makeRow(
        {new GlyphButton(Glyph::First, "first", Tr::tr("First step"), "Home",
                         [&playback] { playback.goTo(0); }),
         new GlyphButton(Glyph::Back, "back", Tr::tr("Step back"), "←", [&playback] { playback.stepBy(-1); }),
         play,
         new GlyphButton(Glyph::Forward, "forward", Tr::tr("Step forward"), "→",
                         [&playback] { playback.stepBy(1); }),
         new GlyphButton(Glyph::Last, "last", Tr::tr("Last step"), "End",
                         [&playback] { playback.goToEnd(); }),
         new GlyphButton(Glyph::Answer, "toAnswer", Tr::tr("Jump to the answer"), "G",
                         [&playback] { playback.goToAnswer(); })},
        4);
    row->setContentsMargins(11, 5, 14, 5);
    row->addSpacing(10);
    row->addWidget(makeLabel(Tr::tr("Step by"), 12, FlatStyle::mutedRole));
    row->addSpacing(2);
    auto* sizes = new QButtonGroup(this);
    for (const QString& name : {Tr::tr("Layer"), Tr::tr("State"), Tr::tr("Move")}) {
        const auto id = static_cast<int>(sizes->buttons().size());
        QPushButton* button = makeButton(name, "stepSize" + QString::number(id), [&playback, id] {
            playback.setStepSize(static_cast<StepSize>(id));
        });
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
        setEnabled(playback.visibleSearch() != nullptr);
        play->setGlyph(playback.isPlaying() ? Glyph::Pause : Glyph::Play);
        sizes->button(static_cast<int>(playback.stepSize()))->setChecked(true);
        speed->setValue(playback.speed());
    });
}

} // namespace decant
