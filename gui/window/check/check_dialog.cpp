#include "gui/window/check/check_dialog.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace decant {
namespace {

struct Wording {
    QString headline;
    QString remark{};
    QString details{};
};

Wording describe(const Check::NotRun& /*status*/) {
    return {
        Tr::tr("Find the input that breaks it"),
        Tr::tr(
            "Choose or drop your solution. Decant builds it, runs it on hundreds of inputs within the judge's limits, and "
            "shrinks the first that it gets wrong. It runs with your own rights, so check only programs that you trust.")};
}

Wording describe(const Check::Running& status) {
    if (!status.progress)
        return {Tr::tr("Checking…"), Tr::tr("Building the program.")};
    if (status.progress->share < 1)
        return {Tr::tr("Checking…"), Tr::tr("Cases tried: %1.").arg(numberText(status.progress->count))};
    return {Tr::tr("Checking…"), Tr::tr("An input fails. Looking for a smaller one.")};
}

Wording describe(const Check::Cancelled& /*status*/) {
    return {Tr::tr("Cancelled")};
}

Wording describe(const Check::FileChanged& /*status*/) {
    return {Tr::tr("The file has changed"), Tr::tr("Check again to judge it as it is now.")};
}

Wording describe(const Check::CannotBuild& status) {
    return {Tr::tr("Cannot build"), say(status.reason), status.compilerOutput};
}

Wording describe(const Check::CannotCheck& status) {
    return {Tr::tr("Cannot check"), say(status.reason)};
}

Wording describe(const CheckReport& report) {
    const Trial& trial = report.trial;
    const QString details = Tr::tr("Input: %1\nExpected: %2\nGot: %3")
                                .arg(QString::fromStdString(inputOf(trial.task)),
                                     QString::fromStdString(trial.expected), say(trial.got));
    return {say(verdictName(trial.verdict)), say(remarkOn(report)),
            report.passed() ? QString() : (details + "\n\n" + trial.errorOutput).trimmed()};
}

QString nameOf(const Problem& problem) {
    return QString::fromStdString(std::string(problem.name));
}

} // namespace

CheckDialog::CheckDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), check_(session.check()), problem_(new QComboBox),
      program_(new QLineEdit), headline_(makeHeading({}, 20, FlatStyle::accentRole)),
      subject_(makeParagraph({}, 13, FlatStyle::mutedRole)), remark_(makeParagraph()),
      progress_(new QProgressBar), details_(new QPlainTextEdit),
      showCase_(makeButton(Tr::tr("Show this case"), "showCase", [this] { showCase(); })),
      run_(makeButton({}, "runCheck", [this] { startOrStop(); })) {
    setWindowTitle(Tr::tr("Check my program"));
    setAcceptDrops(true);
    resize(600, 380);
    for (const Problem* problem : allProblems()) {
        if (!problem->judges.empty())
            problem_->addItem(say(problem->title) + " – " + say(sourceOf(*problem)), nameOf(*problem));
    }
    problem_->setObjectName("checkedProblem");
    program_->setObjectName("program");
    program_->setAccessibleName(Tr::tr("Program"));
    program_->setPlaceholderText(Tr::tr("A C, C++, Java or Python file, or a command"));
    program_->setAcceptDrops(false);
    program_->setTextMargins(4, 0, 0, 0);
    headline_->setObjectName("verdict");
    subject_->setObjectName("checked");
    details_->setReadOnly(true);
    details_->setFont(codeFont(13));
    details_->setAccessibleName(Tr::tr("Details"));
    progress_->setRange(0, 1000);
    run_->setDefault(true);

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Problem"), problem_);
    form->addRow(Tr::tr("Program"),
                 makeRow({program_, makeButton(Tr::tr("Choose…"), "browse", [this] { browse(); })}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setSpacing(8);
    layout->addLayout(form);
    layout->addWidget(headline_);
    layout->addWidget(subject_);
    layout->addWidget(remark_);
    layout->addWidget(progress_);
    layout->addWidget(details_, 1);
    layout->addStretch();
    layout->addLayout(
        makeRow({showCase_, nullptr, run_, makeButton(Tr::tr("Close"), "close", [this] { reject(); })}));

    connect(problem_, &QComboBox::currentIndexChanged, this,
            [this] { check_.setProblem(problemNamed(problem_->currentData().toString().toStdString())); });
    connect(program_, &QLineEdit::textChanged, &check_, &Check::setProgram);
    connect(this, &QDialog::rejected, &check_, &Check::stop);
    connect(&check_, &Check::changed, this, &CheckDialog::refresh);
    refresh();
}

void CheckDialog::comeToFront() {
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
    connect(dialog, &QFileDialog::fileSelected, &check_, &Check::setProgram);
    dialog->open();
}

void CheckDialog::startOrStop() {
    if (check_.isRunning())
        check_.stop();
    else if (check_.programName().isEmpty())
        browse();
    else
        check_.start();
}

void CheckDialog::showCase() {
    if (const auto* report = std::get_if<CheckReport>(&check_.status()))
        session_.open(report->trial.task);
    hide();
}

void CheckDialog::refresh() {
    problem_->setCurrentIndex(problem_->findData(nameOf(check_.problem())));
    if (program_->text() != check_.program()) // while it is typed in, it keeps its cursor
        program_->setText(check_.program());

    const Check::Status& status = check_.status();
    const Wording wording = std::visit([](const auto& each) { return describe(each); }, status);
    const bool hasRun = !std::holds_alternative<Check::NotRun>(status);
    headline_->setText(wording.headline);
    subject_->setText(Tr::tr("%1, for %2").arg(check_.programName(), say(sourceOf(check_.problem()))));
    subject_->setVisible(hasRun);
    remark_->setText(wording.remark);
    remark_->setVisible(!wording.remark.isEmpty());
    details_->setPlainText(wording.details);
    details_->setVisible(!wording.details.isEmpty());

    const auto* running = std::get_if<Check::Running>(&status);
    progress_->setVisible(running != nullptr);
    if (running != nullptr) {
        progress_->setValue(running->progress ? static_cast<int>(1000 * running->progress->share) : 0);
        run_->setText(Tr::tr("Cancel"));
    } else {
        run_->setText(hasRun ? Tr::tr("Check again") : Tr::tr("Check"));
    }
    const auto* report = std::get_if<CheckReport>(&status);
    showCase_->setVisible(report != nullptr && !report->passed());
}

void CheckDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void CheckDialog::dropEvent(QDropEvent* event) {
    check_.setProgram(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace decant
