#include "tests/support/programs.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace decant::testing;

namespace {

QStringList pages() {
    QStringList all;
    for (const QString folder : {DECANT_SOURCE_DIR, DECANT_SOURCE_DIR "/docs"}) {
        for (const QFileInfo& page : QDir(folder).entryInfoList({"*.md"}))
            all << page.filePath();
    }
    return all;
}

/// The text before a diff or after it: the lines that begin with a space or with the sign.
QByteArray sideOf(const QString& diff, QChar sign) {
    QString text;
    for (const QString& line : diff.split(u'\n')) {
        if (line.startsWith(u' ') || line.startsWith(sign))
            text += line.mid(1) + u'\n';
    }
    return text.toUtf8();
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// In a console block, each "$ " line is run and must print the lines under it. Its exit status must be
    /// 0, unless it ends in a comment such as "# exit status 1". A page's commands share a folder. A python
    /// block is saved there under the name in its first line, and a diff block changes that file.
    static void commandsPrintWhatIsShown() {
        SKIP_UNLESS_LINUX("its shell");
        const QRegularExpression block("```(console|python|diff)\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression statusComment(R"(# exit status (\d+)$)");
        int commands = 0;
        for (const QString& page : pages()) {
            const QTemporaryDir folder;
            QString program;
            for (const QRegularExpressionMatch& match : block.globalMatch(contentsOf(page))) {
                const QString kind = match.captured(1);
                const QString text = match.captured(2);
                if (kind == "python") {
                    program = folder.filePath(text.section(u'\n', 0, 0).mid(2));
                    writeFile(program, text.toUtf8());
                    continue;
                }
                if (kind == "diff") {
                    writeFile(program, contentsOf(program).replace(sideOf(text, u'-'), sideOf(text, u'+')));
                    continue;
                }
                for (const QString& exchange : ("\n" + text).split("\n$ ", Qt::SkipEmptyParts)) {
                    const QString command = exchange.section(u'\n', 0, 0);
                    const Finished finished = shell("exec 2>&1; " + command, folder.path());
                    QCOMPARE(finished.out.trimmed(), exchange.section(u'\n', 1).trimmed());
                    QVERIFY2(finished.status == statusComment.match(command).captured(1).toInt(),
                             qPrintable(QString("%1 has exit status %2").arg(command).arg(finished.status)));
                    ++commands;
                }
            }
        }
        QVERIFY(commands >= 15);
    }

    static void linksLeadSomewhere() {
        const QRegularExpression link(R"(\]\(([^)#]+))");
        for (const QString& page : pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(contentsOf(page)))
                QVERIFY2(QFileInfo(page).dir().exists(match.captured(1)), qPrintable(match.captured(1)));
        }
    }
};

QTEST_GUILESS_MAIN(DocsTest)
#include "docs_test.moc"
