#include "gui/window/problem/problem_wording.h"

#include "gui/model/translate.h"

namespace decant {

ProblemWording wordingOf(const Problem& problem) {
    if (&problem == &twoJugs()) {
        return {
            Tr::tr("Two jugs"),
            Tr::tr(
                "Both jugs start empty. Fill, empty or pour. How few moves leave exactly the goal amounts in A and B?"),
            Tr::tr("Baekjoon 14867")};
    }
    if (&problem == &threeJugs()) {
        return {
            Tr::tr("Three jugs"),
            Tr::tr(
                "C starts full, A and B empty. Only pour. Which amounts can C hold at a moment when A is empty?"),
            Tr::tr("Baekjoon 2251 · USACO Mother's Milk")};
    }
    if (&problem == &milkPails()) {
        return {Tr::tr("Milk pails"),
                Tr::tr("Both pails start empty. In at most K moves, how close can their total come to M?"),
                Tr::tr("Baekjoon 11998 · USACO Silver Milk Pails")};
    }
    return {Tr::tr("Custom"),
            Tr::tr("Two to six jugs. How few moves reach a goal such as 4,4,* or any:4 or total:4?"),
            {},
            {"8,5,3", Tr::tr("all empty"), {}, "4,4,*", Tr::tr("none")}};
}

} // namespace decant
