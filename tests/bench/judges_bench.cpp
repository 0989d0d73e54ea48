#include "tests/bench/bench.h"
#include "tests/support/plain_judges.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

#include <numeric>
#include <random>

namespace decant::bench {
namespace {

using Case = std::vector<int>;

struct Input {
    const char* judge;
    std::vector<Case> cases{};
    bool isCounted = false;
    const char* lastLine = "";

    std::string text() const {
        std::string all = isCounted ? std::to_string(cases.size()) + "\n" : "";
        for (const Case& numbers : cases) {
            for (const int number : numbers)
                all.append(std::to_string(number)) += ' ';
            all.back() = '\n';
        }
        return all + lastLine;
    }
};

double solveTime(const Input& input) {
    const QTemporaryDir folder;
    testing::writeFile(folder.filePath("in"), QByteArray::fromStdString(input.text()));
    return bestTime(7, [&] {
        if (testing::shell(QString("decant-cli solve %1 <in >/dev/null").arg(input.judge), folder.path())
                .status != 0)
            qFatal("%s was not solved.", input.judge);
    });
}

void benchJudge(const Input& input) {
    constexpr double leastMeasurable = 2e-4;
    Input one = input;
    one.cases.resize(1);
    const double own = std::max(solveTime(input) - solveTime(one), leastMeasurable);
    std::size_t bytes = 0;
    const double plain = bestTime(1, [&] {
        for (const Case& numbers : input.cases)
            bytes += testing::plainOutput(input.judge, numbers).size();
    });
    printRow(
        QString("`solve %1`, %2 cases, %3 KB out").arg(input.judge).arg(input.cases.size()).arg(bytes / 1000),
        fixed(own * 1e3, 1) + " ms", "search with `std::map` " + fixed(plain * 1e3, 0) + " ms",
        fixed(plain / own, 1) + "×", "2×", plain >= 2 * own);
}

} // namespace

void benchJudges() {
    std::mt19937 random(1);
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    Input pour1{.judge = "pour1", .isCounted = true};
    while (pour1.cases.size() < 100)
        pour1.cases.push_back({between(30'000, 40'000), between(30'000, 40'000), between(1, 30'000)});
    Input jugs{"uva571"};
    while (jugs.cases.size() < 2000) {
        if (const Case numbers{between(500, 750), between(750, 1000), between(1, 750)};
            std::gcd(numbers[0], numbers[1]) == 1)
            jugs.cases.push_back(numbers);
    }
    Input cola{.judge = "hdu1495", .lastLine = "0 0 0\n"};
    for (int bottle = 2; bottle <= 100; ++bottle) {
        for (int cup = 1; cup < bottle; ++cup)
            cola.cases.push_back({bottle, cup, bottle - cup});
    }
    Input fill{.judge = "uva10603", .isCounted = true};
    while (fill.cases.size() < 10'000)
        fill.cases.push_back({between(1, 200), between(1, 200), between(100, 200), between(1, 200)});
    for (const Input& input : {pour1, jugs, cola, fill})
        benchJudge(input);
}

} // namespace decant::bench
