#include "gui/window/tour/tour_strip.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"

namespace decant {

TourStrip::TourStrip(Tour& tour, Playback& playback)
    : Patch(&Theme::accentSoft, &Theme::accent), tour_(tour), playback_(playback),
      heading_(makeParagraph({}, 16, FlatStyle::accentRole)), text_(makeParagraph()),
      count_(makeLabel({}, 12, FlatStyle::mutedRole)),
      back_(makeSignButton("‹", Tr::tr("Back"), "tourBack", [&tour] { tour.turnBy(-1); })),
      next_(makeButton({}, "tourNext", [&tour] { tour.turnBy(1); })) {
    setObjectName("tour");
    heading_->setObjectName("tourHeading");
    heading_->setFont(Typeface::screen().fontOf({.size = 16, .bold = true}));
    text_->setObjectName("tourText");
    text_->setAlignment(Qt::AlignTop);
    text_->setMinimumHeight(2 * text_->fontMetrics().lineSpacing() + 2); // so that the picture keeps its size
    next_->setFont(Typeface::screen().fontOf({.bold = true}));
    next_->setMinimumWidth(64);
    QPushButton* dismiss = makeSignButton("×", Tr::tr("Close"), "tourClose", [&tour] { tour.end(); });
    dismiss->setToolTip(Tr::tr("Help → What am I seeing? brings this back."));

    QHBoxLayout* row = makeRow({heading_, count_, back_, next_, dismiss}, 5);
    row->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(19, 7, 9, 7);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(text_);
    connect(&tour, &Tour::changed, this, &TourStrip::refresh);
    connect(&playback, &Playback::changed, this, &TourStrip::refresh);
    hide();
}

void TourStrip::refresh() {
    const std::optional<Topic> topic = tour_.topic();
    setVisible(topic.has_value());
    if (!topic)
        return;
    const TourPage page = playback_.scene() != nullptr ? tourPage(*playback_.scene(), *topic) : TourPage();
    heading_->setText(page.heading);
    text_->setText(withStatesUnbroken(page.text));
    count_->setText(QString("%1 / %2").arg(static_cast<int>(*topic) + 1).arg(Tour::topicCount));
    back_->setEnabled(topic != Topic::Opening);
    next_->setText(topic == Topic::Answer ? Tr::tr("Done") : Tr::tr("Next"));
}

} // namespace decant
