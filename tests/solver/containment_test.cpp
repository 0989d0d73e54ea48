#include "tests/support/checks.h"

#include <QTest>

using namespace decant::testing;

namespace {

/// One child stays in the process group and one leaves it.
const QByteArray sleepers = "sleep 86399 & setsid sleep 86399 & wait";
const QString survivors =
    "; echo status $?; sleep 0.2; grep -lsa '^sleep.86399' /proc/[0-9]*/cmdline | wc -l";

/// Starts a check of a.sh after a prefix such as nohup, and goes on with the given Python.
QString drive(const QString& prefix, const QString& python) {
    return "python3 - " + prefix + " <<'END'\n" + sample("start_check.py") + python + "\nEND\n";
}

} // namespace

class ContainmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { SKIP_UNLESS_LINUX("its signals and /proc"); }

    static void nothingOutlivesATimeOut() {
        const QString command = "decant-cli check two-jugs --time-limit 0.01 -- sh a.sh";
        VERIFY_CONTAINS(besideSource("a.sh", "sleep 86399 & setsid sleep 86399 & while :; do :; done",
                                     command + survivors)
                            .out,
                        "status 1\n0\n");
    }

    static void nothingOutlivesASignal() {
        for (const QString name : {"SIGINT", "SIGQUIT", "SIGHUP"}) {
            const QString command = drive("", "check.send_signal(signal." + name +
                                                  "); print(check.wait() == -signal." + name + ")");
            VERIFY_CONTAINS(
                besideSource("a.sh", "touch pid.$$; " + sleepers, command + "true" + survivors).out,
                "True\nstatus 0\n0\n");
        }
    }

    static void aHangUpUnderNohupIsIgnored() {
        const QString command = drive(
            "nohup",
            "check.send_signal(signal.SIGHUP); time.sleep(0.3); print(check.poll()); check.terminate(); check.wait()");
        QCOMPARE(besideSource("a.sh", "touch pid.$$; sleep 86399", command).out, "None\n");
    }

    static void suspendingTheCheckSuspendsTheProgram() {
        const QString command = drive(
            "",
            "check.send_signal(signal.SIGTSTP); wait_for(lambda: state_of(check.pid) == 'T'); time.sleep(0.3); print(state_of(child))\n"
            "check.send_signal(signal.SIGCONT); wait_for(lambda: state_of(child) != 'T'); check.terminate(); print(check.wait())");
        QCOMPARE(besideSource("a.sh", "touch pid.$$; while :; do :; done", command).out, "T\n-15\n");
    }
};

QTEST_GUILESS_MAIN(ContainmentTest)
#include "containment_test.moc"
