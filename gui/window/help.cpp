#include "gui/window/help.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/keys.h"
#include "gui/window/parts/parts.h"

#include <QDialog>
#include <QFormLayout>

namespace decant {
namespace {

/// One line of the list of keys.
struct KeyRow {
    QString keys;
    QString meaning;
};

KeyRow rowOf(const QAction* command) {
    return {keyOf(*command), command->text().remove(u'…')};
}

KeyRow rowOf(const QList<QAction*>& commands, const QString& summary) {
    QStringList keys;
    for (const QAction* command : commands)
        keys << keyOf(*command);
    return {keys.join("  "), summary};
}

KeyRow rowOfArrows(const QList<QAction*>& commands) {
    const QString modifier = keyOf(*commands.first()).chopped(1).remove(u'+');
    return {Tr::tr("%1+arrows").arg(modifier), commands.first()->text()};
}

KeyRow rowOfRun(const QList<QAction*>& commands) {
    return {keyOf(*commands.first()) + " … " + keyOf(*commands.last()), commands.first()->text()};
}

void addKeys(QFormLayout* form, const QString& heading, std::initializer_list<KeyRow> rows) {
    QLabel* title = makeHeading(heading);
    title->setContentsMargins(0, form->rowCount() > 0 ? 10 : 0, 0, 0);
    form->addRow(title);
    for (const auto& [keys, meaning] : rows)
        form->addRow(makeLabel(keys, 14, QPalette::Link), makeLabel(meaning));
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

void showKeys(const Commands& commands, QWidget* parent) {
    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    addKeys(left, Tr::tr("The search"),
            {rowOf({commands.forward, commands.back}, Tr::tr("Step forward or back")), rowOf(commands.play),
             rowOf({commands.first, commands.last}, Tr::tr("First or last step")), rowOf(commands.toAnswer),
             rowOf(commands.stepSizes, Tr::tr("Step by layer, state or move")),
             rowOf({commands.previousMove, commands.nextMove}, Tr::tr("Walk the path")),
             rowOf(commands.nextSearch), rowOf(commands.escape)});
    addKeys(left, Tr::tr("The picture"),
            {rowOf(commands.switchView), rowOf(commands.hideFuture), rowOf(commands.showSteps),
             rowOfArrows(commands.moveSelection), rowOf(commands.enterPicture), rowOfArrows(commands.pan),
             rowOf({commands.zoomIn, commands.zoomOut, commands.fit}, Tr::tr("Zoom in, zoom out, fit")),
             rowOf(commands.panels, Tr::tr("Fold or show a side panel")), rowOf(commands.present)});
    addKeys(right, Tr::tr("Inputs and files"),
            {rowOf({commands.undo, commands.redo}, Tr::tr("Undo or redo a change of input")),
             rowOf({commands.open}, Tr::tr("Open a saved path or a judge's input")),
             rowOf(commands.findProblem), rowOf(commands.paste), rowOf(commands.exportFile),
             rowOf(commands.exportPicture), rowOf(commands.copyPath), rowOf(commands.copyPicture),
             rowOf(commands.check)});
    addKeys(right, commands.tryIt->text(),
            {rowOf({commands.tryIt}, Tr::tr("Start or stop playing")), rowOfRun(commands.chooseJug),
             rowOf({commands.fillChosen, commands.emptyChosen}, Tr::tr("Fill or empty the chosen jug")),
             rowOf(commands.hint), rowOf({commands.takeBack, commands.restart}, Tr::tr("Undo, restart")),
             rowOf(commands.done), rowOf(commands.quiz)});
    QHBoxLayout* columns = makeRow({}, 36);
    for (QFormLayout* form : {left, right}) {
        form->setHorizontalSpacing(18);
        form->setVerticalSpacing(3);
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
