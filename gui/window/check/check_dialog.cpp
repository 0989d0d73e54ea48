#include "gui/window/check/check_dialog.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/problem/problem_wording.h"
#include "solver/check/program.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>

namespace decant {
namespace {

CheckRequest requestFor(const QString& problemName, const QString& typed) {
    CheckRequest request{problemName.toStdString()};
    const QStringList words = QFileInfo::exists(typed) ? QStringList{typed} : QProcess::splitCommand(typed);
    if (words.size() == 1 && isSourceFile(words.first()))
        request.sourceFile = words.first();
    else
        request.command = words;
    return request;
}

} // namespace

CheckDialog::CheckDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), problem_(new QComboBox), program_(new QLineEdit),
      headline_(makeHeading({}, 20, FlatStyle::accentRole)), remark_(makeParagraph()),
      progress_(new QProgressBar), details_(new QPlainTextEdit),
      showCase_(makeButton(Tr::tr("Show this case"), "showCase",
                           [this] {
                               session_.open(*failing_);
                               hide();
                           })),
      check_(
          makeButton({}, "runCheck", [this] { checking_.isRunning() ? checking_.requestStop() : start(); })) {
    setWindowTitle(Tr::tr("Check my program"));
    setAcceptDrops(true);
    resize(600, 380);
    for (const Problem* problem : allProblems()) {
        if (problem->judge)
            problem_->addItem(wordingOf(*problem).tab + " – " + wordingOf(*problem).source,
                              QString::fromStdString(std::string(problem->name)));
    }
    program_->setObjectName("program");
    program_->setAccessibleName(Tr::tr("Program"));
    program_->setPlaceholderText(Tr::tr("A C, C++, Java or Python file, or a command"));
    program_->setAcceptDrops(false);
    program_->setTextMargins(4, 0, 0, 0);
    headline_->setObjectName("verdict");
    details_->setReadOnly(true);
    details_->setFont(codeFont(13));
    details_->setAccessibleName(Tr::tr("Details"));
    progress_->setRange(0, 1000);
    check_->setDefault(true);

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Problem"), problem_);
    form->addRow(Tr::tr("Program"),
                 makeRow({program_, makeButton(Tr::tr("Choose…"), "browse", [this] { browse(); })}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setSpacing(8);
    layout->addLayout(form);
    layout->addWidget(headline_);
    layout->addWidget(remark_);
    layout->addWidget(progress_);
    layout->addWidget(details_, 1);
    layout->addStretch();
    layout->addLayout(
        makeRow({showCase_, nullptr, check_, makeButton(Tr::tr("Close"), "close", [this] { hide(); })}));

    connect(&checking_, &Job::progressed, this, &CheckDialog::showProgress);
    connect(&checking_, &Job::failed, this,
            [this](const QString& message) { showResult(Tr::tr("Cannot check"), message); });
    showResult(
        Tr::tr("Find the input that breaks it"),
        Tr::tr(
            "Choose or drop your solution. Decant builds it, runs it on hundreds of inputs within the judge's limits, and "
            "shrinks the first that it gets wrong. It runs with your own rights, so check only programs that you trust."));
    check_->setText(Tr::tr("Check"));
}

void CheckDialog::offer(const QString& sourceFile) {
    const int current = problem_->findData(QString::fromStdString(std::string(session_.problem().name)));
    if (current >= 0 && !checking_.isRunning())
        problem_->setCurrentIndex(current);
    if (!sourceFile.isEmpty())
        program_->setText(sourceFile);
    show();
    raise();
    activateWindow();
    program_->setFocus();
}

void CheckDialog::browse() {
    auto* dialog = new QFileDialog(this, Tr::tr("Choose your program"), QFileInfo(program_->text()).path(),
                                   Tr::tr("Source files") + " (*.c *.cpp *.cc *.cxx *.java *.py)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, program_, &QLineEdit::setText);
    dialog->open();
}

void CheckDialog::start() {
    const CheckRequest request = requestFor(problem_->currentData().toString(), program_->text().trimmed());
    if (request.sourceFile.isEmpty() && request.command.isEmpty()) {
        browse();
        return;
    }
    checking_.start([this, request](const std::stop_token& stop, const Job::Report& report) -> Job::Finish {
        try {
            const std::optional<CheckReport> result =
                checkProgram(request, stop, [&](CheckStage stage, int done, int total) {
                    if (stage != CheckStage::Building)
                        report({stage == CheckStage::Shrinking ? 1 : 0.9 * done / total, done});
                });
            return [this, result] { result ? showReport(*result) : showResult(Tr::tr("Cancelled"), {}); };
        } catch (const BuildError& error) {
            return [this, error] {
                showResult(Tr::tr("Cannot build"), say(error.message()), printable(error.compilerOutput()));
            };
        }
    });
    showResult(Tr::tr("Checking…"), Tr::tr("Building the program."));
}

void CheckDialog::showProgress(const JobProgress& progress) {
    progress_->setValue(static_cast<int>(1000 * progress.share));
    remark_->setText(progress.share < 1 ? Tr::tr("Cases tried: %1.").arg(numberText(progress.count))
                                        : Tr::tr("An input fails. Looking for a smaller one."));
}

void CheckDialog::showReport(const CheckReport& report) {
    const Trial& trial = report.trial;
    const QString details = Tr::tr("Input: %1\nExpected: %2\nGot: %3")
                                .arg(QString::fromStdString(inputOf(trial.task)),
                                     QString::fromStdString(trial.expected), say(trial.got));
    showResult(say(verdictName(trial.verdict)), say(remarkOn(report)),
               report.passed() ? QString() : (details + "\n\n" + trial.errorOutput).trimmed());
    failing_ = trial.task;
    showCase_->setVisible(!report.passed());
}

void CheckDialog::showResult(const QString& headline, const QString& remark, const QString& details) {
    headline_->setText(headline);
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    details_->setPlainText(details);
    details_->setVisible(!details.isEmpty());
    progress_->setValue(0);
    progress_->setVisible(checking_.isRunning());
    showCase_->hide();
    check_->setText(checking_.isRunning() ? Tr::tr("Cancel") : Tr::tr("Check again"));
}

void CheckDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void CheckDialog::dropEvent(QDropEvent* event) {
    program_->setText(event->mimeData()->urls().value(0).toLocalFile());
}

void CheckDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) // closed, not minimised
        checking_.requestStop();
}

} // namespace decant
