#include "gui/window/help.h"

#include "gui/model/translate.h"
#include "gui/window/parts/parts.h"

#include <QDialog>
#include <QFormLayout>

namespace decant {
namespace {

using Keys = std::initializer_list<std::pair<QString, QString>>;

void addKeys(QFormLayout* form, const QString& heading, Keys keys) {
    QLabel* title = makeHeading(heading);
    title->setContentsMargins(0, form->rowCount() > 0 ? 10 : 0, 0, 0);
    form->addRow(title);
    for (const auto& [key, meaning] : keys)
        form->addRow(makeLabel(key, 14, QPalette::Link), makeLabel(meaning));
}

void showDialog(QWidget* parent, const QString& title, QLayout* contents) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 16, 20, 14);
    layout->addLayout(contents);
    layout->addLayout(
        makeRow({nullptr, makeButton(Tr::tr("Close"), "close", [dialog] { dialog->close(); })}));
    dialog->show();
}

} // namespace

void showKeys(QWidget* parent) {
    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    addKeys(left, Tr::tr("The search"),
            {{"→  ←", Tr::tr("Step forward or back")},
             {"Space", Tr::tr("Play or pause")},
             {"Home  End", Tr::tr("First or last step")},
             {"G", Tr::tr("Jump to the answer")},
             {"1  2  3", Tr::tr("Step by layer, state or move")},
             {"↑  ↓", Tr::tr("Walk the path")},
             {"Esc", Tr::tr("Cancel, or select the answer again")}});
    addKeys(left, Tr::tr("The grid"),
            {{Tr::tr("Shift+arrows"), Tr::tr("Move the selection")},
             {"Enter", Tr::tr("Open the selected cell's menu")},
             {Tr::tr("Ctrl+arrows"), Tr::tr("Pan")},
             {"+  −  0", Tr::tr("Zoom in, zoom out, fit")},
             {"F8  F9", Tr::tr("Fold or show a side panel")},
             {"F11", Tr::tr("Present")}});
    addKeys(right, Tr::tr("Inputs and files"),
            {{"Ctrl+Z  Ctrl+Y", Tr::tr("Undo or redo a change of input")},
             {"Ctrl+O", Tr::tr("Open a saved path or a judge's input")},
             {"Ctrl+V", Tr::tr("Paste a judge's input")},
             {"Ctrl+E", Tr::tr("Export")},
             {"Ctrl+C", Tr::tr("Copy the path")},
             {"Ctrl+Shift+C", Tr::tr("Copy the picture")},
             {"Ctrl+K", Tr::tr("Check my program")}});
    addKeys(right, Tr::tr("Try it yourself"),
            {{"T", Tr::tr("Start or stop playing")},
             {"A … F", Tr::tr("Choose a jug, then the jug to pour into")},
             {"↑  ↓", Tr::tr("Fill or empty the chosen jug")},
             {"H", Tr::tr("Hint")},
             {"Backspace  R", Tr::tr("Undo, restart")},
             {"Enter", Tr::tr("Done")}});
    QHBoxLayout* columns = makeRow({}, 36);
    for (QFormLayout* form : {left, right}) {
        form->setHorizontalSpacing(18);
        form->setVerticalSpacing(7);
        columns->addLayout(form);
    }
    showDialog(parent, Tr::tr("Keys"), columns);
}

void showAbout(QWidget* parent) {
    auto* column = new QVBoxLayout;
    column->addWidget(makeHeading("Decant " DECANT_VERSION, 20));
    column->addWidget(makeLabel(Tr::tr("Watch breadth-first search solve water-jug puzzles.")));
    column->addWidget(makeLabel(Tr::tr("MIT licence. Built with Qt %1 and giflib.").arg(qVersion())));
    showDialog(parent, Tr::tr("About Decant"), column);
}

} // namespace decant
