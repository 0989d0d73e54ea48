#include "tests/support/small_tasks.h"

#include "solver/questions/strategies.h"
#include "tests/support/plain_search.h"

namespace decant::testing {

std::vector<Task> smallTasks() {
    std::vector<Task> tasks;
    const auto add = [&](const std::string& problem, std::initializer_list<int> numbers) {
        std::string line = problem;
        for (const int number : numbers)
            line += " " + std::to_string(number);
        tasks.push_back(taskOf(line));
    };
    for (int a = 1; a <= 4; ++a) {
        for (int b = a; b <= 4; ++b) {
            for (int goal = 0; goal < (a + 1) * (b + 1); ++goal)
                add("two-jugs", {a, b, goal % (a + 1), goal / (a + 1)});
            for (int c = 1; c <= 5; ++c) {
                add("three-jugs", {a, b, c});
                add("milk-pails", {a, b, c - 1, a + 1});
            }
        }
    }
    for (const char* input : {"two-jugs 5 7 4 0",
                              "two-jugs 3 5 0 4",
                              "two-jugs 1 9 0 5",
                              "three-jugs 8 9 10",
                              "milk-pails 7 10 5 12",
                              "custom jugs=4,3 goal=2,*",
                              "custom jugs=3,5 goal=any:4 within=6",
                              "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0",
                              "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,3",
                              "custom jugs=8,5,3 start=8,0,0 moves=pour goal=any:1",
                              "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,*,0",
                              "custom jugs=3,2,2 goal=1,1,1",
                              "custom jugs=3,2,2 goal=1,0,2",
                              "pour1 3 5 4",
                              "uva571 2 5 1",
                              "cses3213 5 3 4",
                              "cses3213 3 5 4",
                              "leetcode365 3 5 7",
                              "hdu1495 8 5 3",
                              "hdu1495 4 2 2",
                              "hdu1495 7 4 3",
                              "uva10603 1 4 8 5",
                              "uva10603 2 2 7 1",
                              "uva10603 4 6 9 8",
                              "uva10603 2 3 4 9"})
        tasks.push_back(taskOf(input));
    std::mt19937 random(8);
    for (const std::size_t count = tasks.size() + 60; tasks.size() < count;) {
        if (const Task task = randomTask(random); PlainSearch(task.puzzle).finish().found().size() <= 30)
            tasks.push_back(task);
    }
    return tasks;
}

std::vector<Strategy> searchesThatFit(const Task& task) {
    std::vector<Strategy> fitting(allStrategies.begin(), allStrategies.end());
    std::erase_if(fitting, [&](Strategy each) { return !whyUnfit(each, task).empty(); });
    return fitting;
}

} // namespace decant::testing
