#include "gui/window/export/picture_dialog.h"

#include "gui/export/preview.h"
#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/parts/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace decant {
namespace {

constexpr QSize previewSize(600, 430);

QString purposeOf(ExportKind kind) {
    switch (kind) {
    case ExportKind::Figure: return Tr::tr("The picture alone, cropped close, for LaTeX or a web page.");
    case ExportKind::Picture: return Tr::tr("The picture with words that say what this step does.");
    case ExportKind::Slides: return Tr::tr("A page for each step, to show in a lecture.");
    case ExportKind::Worksheet:
        return Tr::tr("The search to do by hand, with the answers on their own pages.");
    default: return Tr::tr("A frame for each step, for a web page or a chat.");
    }
}

} // namespace

PictureDialog::PictureDialog(QWidget* parent, Scene scene, Camera onScreen, ExportChoices choices)
    : QDialog(parent), scene_(std::move(scene)), onScreen_(std::move(onScreen)), choices_(std::move(choices)),
      form_(new QFormLayout), purpose_(makeParagraph({}, 13, FlatStyle::mutedRole)),
      preview_(makeParagraph()), note_(makeParagraph({}, 13, FlatStyle::mutedRole)),
      export_(makeButton(Tr::tr("Export…"), "exportPicture", [this] { accept(); })) {
    setWindowTitle(Tr::tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    preview_->setObjectName("preview");
    preview_->setAccessibleName(Tr::tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(previewSize);
    note_->setObjectName("previewNote");
    note_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    note_->setFixedHeight(40);
    purpose_->setAlignment(Qt::AlignTop);
    purpose_->setFixedSize(290, 40);
    export_->setDefault(true);
    addChoices();

    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setHorizontalSpacing(20);
    layout->addWidget(preview_, 0, 0);
    layout->addWidget(note_, 1, 0);
    layout->addLayout(form_, 0, 1);
    layout->addLayout(
        makeRow({nullptr, makeButton(Tr::tr("Cancel"), "cancelPicture", [this] { reject(); }), export_}), 1,
        1);

    connect(this, &QDialog::accepted, this, [this] { choices_.save(); });
    connect(&drawing_, &Job::failed, this, [this](const QString& message) {
        preview_->setText(message);
        note_->clear();
        export_->setEnabled(false);
    });
    refresh();
}

QComboBox* PictureDialog::addChoice(const QString& label, const char* name, const QStringList& items,
                                    int chosen, const std::function<void(int)>& choose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    box->setCurrentIndex(chosen);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, choose](int index) {
        choose(index);
        refresh();
    });
    return box;
}

void PictureDialog::addChoices() {
    form_->setSpacing(12);
    addChoice(Tr::tr("What"), "kind",
              {Tr::tr("Figure"), Tr::tr("Picture with a caption"), Tr::tr("Slides"), Tr::tr("Worksheet"),
               Tr::tr("Animated GIF")},
              static_cast<int>(choices_.kind),
              [this](int index) { choices_.kind = static_cast<ExportKind>(index); });
    form_->addRow(purpose_);
    suffix_ = addChoice(Tr::tr("File type"), "suffix", {}, 0,
                        [this](int index) { choices_.suffix = exportFormats(choices_.kind)[index]->suffix; });
    zoom_ = addChoice(Tr::tr("Show"), "zoom", {Tr::tr("The whole picture"), Tr::tr("As zoomed")},
                      choices_.isZoomed ? 1 : 0, [this](int index) { choices_.isZoomed = index == 1; });
    size_ = addChoice(Tr::tr("Size"), "size", {Tr::tr("Automatic"), Tr::tr("In pixels")},
                      choices_.hasOwnSize ? 1 : 0, [this](int index) { choices_.hasOwnSize = index == 1; });
    sizeBoxes_ = makeSizeBoxes();
    form_->addRow(QString(), sizeBoxes_);
    theme_ = addChoice(Tr::tr("Theme"), "theme", {Tr::tr("Light"), Tr::tr("Dark")}, choices_.isDark ? 1 : 0,
                       [this](int index) { choices_.isDark = index == 1; });
    QStringList paceNames{Tr::tr("Automatic")};
    for (const double seconds : paces)
        paceNames << Tr::tr("%1 s a step").arg(seconds);
    pace_ = addChoice(Tr::tr("Pace"), "pace", paceNames, choices_.pace,
                      [this](int index) { choices_.pace = index; });
}

QWidget* PictureDialog::makeSizeBoxes() {
    const auto boxFor = [this](int& side, const char* name, const QString& spokenName) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(spokenName);
        box->setRange(shortestSide, longestSide);
        box->setSingleStep(10);
        box->setValue(side);
        connect(box, &QSpinBox::valueChanged, this, [this, &side](int value) {
            side = value;
            refresh();
        });
        return box;
    };
    auto* boxes = new QWidget;
    boxes->setLayout(makeRow({boxFor(choices_.size.rwidth(), "width", Tr::tr("Width")), makeLabel("×"),
                              boxFor(choices_.size.rheight(), "height", Tr::tr("Height")), nullptr}));
    boxes->layout()->setContentsMargins({});
    return boxes;
}

void PictureDialog::showChoicesThatApply() {
    const QSignalBlocker blocker(suffix_);
    suffix_->clear();
    for (const ExportFormat* format : exportFormats(choices_.kind))
        suffix_->addItem(format->suffix.toUpper());
    suffix_->setCurrentText(choices_.format().suffix.toUpper());

    const bool hasLook = choices_.kind != ExportKind::Worksheet;
    form_->setRowVisible(suffix_, suffix_->count() > 1);
    form_->setRowVisible(zoom_, choices_.isStill() && !onScreen_.isUntouched());
    form_->setRowVisible(size_, hasLook);
    form_->setRowVisible(sizeBoxes_, hasLook && choices_.hasOwnSize);
    form_->setRowVisible(theme_, hasLook);
    form_->setRowVisible(pace_, choices_.kind == ExportKind::Animation);
}

void PictureDialog::refresh() {
    showChoicesThatApply();
    purpose_->setText(purposeOf(choices_.kind));
    drawing_.start([this, scene = scene_, options = choices_.options(onScreen_), format = &choices_.format(),
                    room = previewSize * devicePixelRatioF()](const std::stop_token&, const Job::Report&) {
        return [this, preview = previewOf(scene, options, *format, room)] {
            showPreview(preview.image, preview.note);
        };
    });
    drawing_.waitBriefly();
}

void PictureDialog::showPreview(QImage image, const QString& note) {
    image.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(std::move(image)));
    note_->setText(note);
    export_->setEnabled(true);
}

} // namespace decant
