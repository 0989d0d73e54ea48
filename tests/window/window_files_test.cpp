#include "gui/window/export/picture_dialog.h"
#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSemaphore>
#include <QSpinBox>

using namespace decant;
using namespace decant::testing;

namespace {

/// Into the export dialog, which must be open.
void enterName(DrivenWindow& window, const QString& fileName, const QString& suffix) {
    auto* dialog = window.findChild<QFileDialog*>();
    QVERIFY(dialog != nullptr && dialog->isVisible());
    dialog->selectNameFilter(dialog->nameFilters().filter(suffix).first());
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(fileName);
    QTest::keyClick(name, Qt::Key_Return);
}

void awaitExport(DrivenWindow& window) {
    QTRY_VERIFY(window.findChild<QFileDialog*>() == nullptr);
    window.settle();
    window.activate();
}

void exportByDialog(DrivenWindow& window, const QString& fileName, const QString& suffix) {
    window.press(Qt::Key_E, Qt::ControlModifier);
    enterName(window, fileName, suffix);
    awaitExport(window);
}

void askForPreview(DrivenWindow& window) {
    window.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
}

/// Empty if there is a message in its place.
QImage preview(DrivenWindow& window) {
    const auto* label = window.part<QLabel>("preview");
    const auto* dialog = dynamic_cast<PictureDialog*>(label->window());
    return QTest::qWaitFor([&] { return !dialog->isDrawing(); }, 60'000) ? label->pixmap().toImage()
                                                                         : QImage();
}

void choose(DrivenWindow& window, const QString& name, const QString& text) {
    window.part<QComboBox>(name)->setCurrentText(text);
}

QString choicesOnShow(const DrivenWindow& window) {
    QStringList texts;
    for (const QComboBox* box : window.part("preview")->window()->findChildren<QComboBox*>()) {
        if (box->isVisible())
            texts << box->currentText();
    }
    return texts.join(u'|');
}

/// An export of "ab" that stays half done until it is released or stopped.
std::shared_ptr<QSemaphore> startHeldExport(DrivenWindow& window, const QString& fileName) {
    auto gate = std::make_shared<QSemaphore>();
    window.session().exporter().start(fileName, [gate](const Sink& sink) {
        sink("a", 0.5);
        while (!gate->tryAcquire(1, 5))
            sink("", 0.5);
        sink("b", 1);
        return QString();
    });
    return gate;
}

} // namespace

/// What the window reads and writes: exports and its settings.
class WindowFilesTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;
    QTemporaryDir folder_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    void fromTypingToTheExportedFileAndBack() {
        DrivenWindow window;
        QVERIFY(window.part("tour")->isVisible());
        QCOMPARE(window.focusWidget(), window.part("picture"));
        window.type("field-c", "3");
        window.type("field-a", "3");
        window.type("field-b", "5");
        window.type("field-d", "2");
        QCOMPARE(window.textOf("line"), "3 5 3 2");
        QCOMPARE(window.textOf("answer"), "2 moves");
        QVERIFY(!window.part("tour")->isVisible());
        QCOMPARE(window.scene().moment.layer, 2);

        exportByDialog(window, folder_.filePath("v1.2"), "csv");
        QCOMPARE(contentsOf(folder_.filePath("v1.2.csv")),
                 "step,move,from,to,amount,A,B\n0,start,,,0,0,0\n1,fill,tap,B,5,0,5\n2,pour,B,A,3,3,2\n");
        QTest::mouseClick(window.part("picture"), Qt::LeftButton, {},
                          window.workspace().picture().positionOf({0, 4}).toPoint());
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 4)");
        exportByDialog(window, folder_.filePath("saved.json"), "txt");
        window.open("three-jugs 8 9 10");
        window.drop(folder_.filePath("saved.json"));
        QTRY_COMPARE(window.textOf("pathHeading"), "Path to (0, 4)");
        QCOMPARE(window.textOf("line"), "3 5 3 2");
    }

    void aPictureIsExportedAsItWasPreviewed() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        window.workspace().picture().zoomBy(2);
        askForPreview(window);
        const QImage whole = preview(window);
        choose(window, "zoom", "As zoomed");
        QVERIFY(!whole.isNull() && preview(window) != whole);
        choose(window, "theme", "Dark");
        choose(window, "size", "In pixels");
        window.part<QSpinBox>("width")->setValue(600);
        window.part<QSpinBox>("height")->setValue(430);
        const QImage shown = preview(window);
        QCOMPARE(shown.pixelColor(0, 0), Theme::dark().canvas);
        window.click("exportPicture");
        enterName(window, folder_.filePath("figure.gif"), "png");
        VERIFY_CONTAINS(window.answerBox("OK"), ".png, .svg, .pdf");
        enterName(window, folder_.filePath("figure"), "png");
        awaitExport(window);
        QCOMPARE(QImage(folder_.filePath("figure.png")), shown.convertToFormat(QImage::Format_RGB32));

        askForPreview(window);
        QCOMPARE(choicesOnShow(window), "Figure|PNG|As zoomed|In pixels|Dark");
        QCOMPARE(preview(window), shown);
    }

    static void onlyTheChoicesThatApplyAreShown() {
        for (const char* key : {"kind", "suffix", "ownSize", "width", "dark", "pace"})
            QSettings().setValue(QString("pictureExport/") + key, 9);
        DrivenWindow window;
        window.open("two-jugs 99 100 0 50");
        askForPreview(window);
        QCOMPARE(choicesOnShow(window), "Figure|PNG|Automatic|Light");
        choose(window, "kind", "Worksheet");
        QCOMPARE(choicesOnShow(window), "Worksheet");
        QVERIFY(preview(window).isNull() && !window.part("exportPicture")->isEnabled());
        VERIFY_CONTAINS(window.textOf("preview"), "at most 60 steps");
        choose(window, "kind", "Animated GIF");
        QCOMPARE(choicesOnShow(window), "Animated GIF|Automatic|Light|Automatic");
        QVERIFY(!preview(window).isNull() && window.part("exportPicture")->isEnabled());
    }

    static void theCopiedPictureIsThatOnScreen() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        PictureView& picture = window.workspace().picture();
        picture.zoomBy(2);
        QImage onScreen(picture.size(), QImage::Format_ARGB32_Premultiplied);
        picture.render(&onScreen);
        window.transfers().copyPicture(picture);
        const QImage copied = QApplication::clipboard()->image();
        onScreen.convertTo(copied.format());
        const QRect middle = onScreen.rect().adjusted(20, 100, -20, -100);
        const QRect underButtons = onScreen.rect().adjusted(20, 10, -20, -10);
        QCOMPARE(copied.size(), onScreen.size());
        QCOMPARE(copied.copy(middle), onScreen.copy(middle));
        QVERIFY(copied.copy(underButtons) != onScreen.copy(underButtons));
    }

    static void aSuffixIsNeverAddedToAnother() {
        DrivenWindow window;
        window.settle();
        const QTemporaryDir folder;
        window.press(Qt::Key_E, Qt::ControlModifier);
        for (const QString name : {"43.tex", "a.b.PY", "x.7z"}) {
            enterName(window, folder.filePath(name), "csv");
            QVERIFY(window.answerBox("OK").contains(".txt, .csv, .json, .png, .svg, .pdf"));
            QCOMPARE(window.part<QLineEdit>("fileNameEdit")->text(), name);
        }
        enterName(window, folder.filePath("43"), "csv");
        awaitExport(window);
        for (const char* name : {"v1.2", "dot.", "upper.TXT"})
            exportByDialog(window, folder.filePath(name), "json");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 QStringList({"43.csv", "dot.json", "upper.TXT", "v1.2.json"}));
    }

    void aFileIsReplacedOnlyAfterAsking() {
        DrivenWindow window;
        window.settle();
        writeFile(folder_.filePath("old.csv"), "old");
        window.press(Qt::Key_E, Qt::ControlModifier);
        enterName(window, folder_.filePath("old"), "csv");
        QVERIFY(window.answerBox("Choose another name").contains("old.csv exists"));
        QCOMPARE(contentsOf(folder_.filePath("old.csv")), "old");
        enterName(window, folder_.filePath("old.csv"), "csv");
        window.answerBox("Replace");
        awaitExport(window);
        QVERIFY(contentsOf(folder_.filePath("old.csv")).startsWith("step,"));
    }

    void anExportNeverReplacesAnOpenedInput() {
        DrivenWindow window;
        const QString input = folder_.filePath("in.txt");
        writeFile(input, "3 5 0 4\n");
        // Another name for the same file. A link on Windows is a file of its own.
        const char* alias = isWindows() ? "IN.TXT" : "link.txt";
        QVERIFY(isWindows() || QFile::link(input, folder_.filePath(alias)));
        window.drop(input);
        QTRY_COMPARE(window.textOf("answer"), "7 moves");
        window.settle();
        window.press(Qt::Key_E, Qt::ControlModifier);
        for (const char* name : {"in.txt", "in", alias}) {
            enterName(window, folder_.filePath(name), "txt");
            QVERIFY(window.answerBox("OK").contains("is an input that you opened"));
        }
        enterName(window, folder_.filePath("again.json"), "txt");
        awaitExport(window);
        window.transfers().exportTo(input, Theme::light());
        QVERIFY(window.answerBox("OK").contains("is an input that you opened"));
        QCOMPARE(contentsOf(input), "3 5 0 4\n");

        window.open("two-jugs 1 2 0 0");
        window.drop(folder_.filePath("again.json"));
        QTRY_COMPARE(window.textOf("line"), "3 5 0 4");
        window.settle();
        window.transfers().exportTo(folder_.filePath("again.json"), Theme::light());
        QTRY_COMPARE(window.textOf("notice"), "Saved again.json.");
    }

    static void closingDuringAnExportAsks() {
        const QTemporaryDir folder;
        {
            DrivenWindow window;
            const auto gate = startHeldExport(window, folder.filePath("kept.txt"));
            QVERIFY(!window.close());
            QVERIFY(window.answerBox("Keep exporting").contains("kept.txt"));
            QVERIFY(!window.close());
            gate->release();
            QTRY_VERIFY(window.findChild<QMessageBox*>() == nullptr); // its question no longer holds
            QCOMPARE(contentsOf(folder.filePath("kept.txt")), "ab");

            startHeldExport(window, folder.filePath("dropped.txt"));
            window.close();
            window.answerBox("Quit");
            QVERIFY(!window.isVisible());
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept.txt"});
    }

    void aChangeOfLanguageWaitsForAnExport() {
        DrivenWindow window;
        window.click("tourClose");
        const auto gate = startHeldExport(window, folder_.filePath("slow.txt"));
        window.speak(LanguageChoice::Korean);
        QCOMPARE(window.textOf("notice"), "The language will change when the export ends.");
        gate->release();
        window.settle();
        QCOMPARE(window.textOf("answer"), "8번");
        VERIFY_CONTAINS(window.textOf("notice"), "slow.txt");
        QCOMPARE(contentsOf(folder_.filePath("slow.txt")), "ab");
    }

    void aCancelledOrFailedExportLeavesTheOldFile() {
        DrivenWindow window;
        window.open("two-jugs 99991 100000 0 50000");
        const QTemporaryDir folder;
        for (const char* name : {"old.gif", "old.png"}) {
            writeFile(folder.filePath(name), "old");
            window.transfers().exportTo(folder.filePath(name), Theme::light());
            window.press(Qt::Key_Escape);
            window.settle();
            VERIFY_CONTAINS(window.textOf("notice"), "cancelled");
            QCOMPARE(contentsOf(folder.filePath(name)), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        window.transfers().exportTo(folder_.filePath("missing/x.svg"), Theme::light());
        QVERIFY(window.answerBox("OK").contains("Cannot write"));
    }

    static void reopensAsItWasLeft() {
        {
            DrivenWindow window;
            window.open("milk-pails 14 50 2 32");
            for (const Qt::Key key : {Qt::Key_Home, Qt::Key_2, Qt::Key_Right})
                window.press(key);
            window.session().playback().select(2);
            window.setPreferences({.theme = ThemeChoice::Dark});
            window.close();
        }
        DrivenWindow window;
        window.settle();
        QCOMPARE(window.textOf("line"), "14 50 2 32");
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 50)");
        QCOMPARE(window.scene().moment.current, 0);
        QCOMPARE(&Theme::of(window.palette()), &Theme::dark());
    }

    static void aSavedLayerIsThatLayerAtAnotherStepSize() {
        {
            DrivenWindow window;
            window.open("two-jugs 5 7 4 0");
            window.press(Qt::Key_Left);
            window.close();
        }
        MainWindow window;
        window.session().playback().setStepSize(StepSize::ByMove); // as --step move does
        window.resume();
        QTRY_VERIFY(!window.session().isBusy());
        const Scene& scene = *window.session().playback().scene();
        QCOMPARE(scene.stepSize, StepSize::ByMove);
        QCOMPARE(scene.moment.cursor, Cursor{scene.trace().layerStart(8)});
    }

    static void corruptSettingsAreIgnored() {
        for (const char* key : {"theme", "language", "geometry", "stepSize", "speed", "step", "selection",
                                "input/two-jugs", "leftPanel/width", "rightPanel/folded"})
            QSettings().setValue(key, QByteArray("-99999999999"));
        QSettings().setValue("problem", "two-jugs");
        DrivenWindow window;
        window.settle();
        QCOMPARE(window.textOf("answer"), "8 moves");
    }

    static void theReleasedSettingsOpenWhole() {
        const QSettings released(DECANT_SOURCE_DIR "/tests/released/decant.conf", QSettings::IniFormat);
        const auto install = [&](const QVariantMap& changes) {
            QSettings settings;
            for (const QString& key : released.allKeys())
                settings.setValue(key, changes.value(key, released.value(key)));
        };
        install({});
        {
            DrivenWindow window;
            window.settle();
            QCOMPARE(window.textOf("line"), "jugs=7,11,13 goal=any:5");
            QCOMPARE(window.textOf("pathHeading"), "Path to (0, 5, 13)");
            QCOMPARE(window.scene().stepSize, StepSize::ByLayer);
            QCOMPARE(window.scene().moment.layer, 2);
            QVERIFY(!window.part("tour")->isVisible());
            QCOMPARE(window.preferences().geometry, released.value("geometry").toByteArray());
            QVERIFY(window.workspace().sidePanels().isOpen(Left) &&
                    window.workspace().sidePanels().isOpen(Right));
            window.close();
            for (const QString& key : released.allKeys())
                QVERIFY2(key == "geometry" ||
                             QSettings().value(key).toString() == released.value(key).toString(),
                         qPrintable(key));
        }
        // Many of its values are also the defaults, so the same keys are read again with others.
        install({{"darkPictures", "true"},
                 {"language", "2"},
                 {"theme", "2"},
                 {"speed", "3"},
                 {"stepSize", "1"},
                 {"selection", "7,0,0"},
                 {"input/two-jugs", "3 5 0 4"},
                 {"input/three-jugs", "2 5 10"},
                 {"input/milk-pails", "14 50 2 32"}});
        DrivenWindow window;
        window.settle();
        QVERIFY(window.preferences().darkPictures);
        QCOMPARE(window.preferences().language, LanguageChoice::Korean);
        QCOMPARE(window.preferences().theme, ThemeChoice::Dark);
        QCOMPARE(window.session().playback().speed(), 3);
        QCOMPARE(window.scene().stepSize, StepSize::ByState);
        VERIFY_CONTAINS(window.textOf("pathHeading"), "(7, 0, 0)");
        const Inputs& inputs = window.session().inputs();
        QCOMPARE(inputs.draft(twoJugs()).line(), "3 5 0 4");
        QCOMPARE(inputs.draft(threeJugs()).line(), "2 5 10");
        QCOMPARE(inputs.draft(milkPails()).line(), "14 50 2 32");
    }
};

QTEST_MAIN(WindowFilesTest)
#include "window_files_test.moc"
