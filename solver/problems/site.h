#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace decant {

/// What a program may use for one input. A figure that the judge is not known to state is absent.
struct Allowance {
    std::optional<double> seconds{};
    std::optional<int> megabytes{};
};

inline constexpr std::array<std::string_view, 1> usualMacros{"ONLINE_JUDGE"};
inline constexpr std::array<std::string_view, 2> baekjoonMacros{"ONLINE_JUDGE", "BOJ"};

/// How a judge's site builds and runs a program.
struct Site {
    Allowance allowance{};
    Allowance forJava = allowance;
    Allowance forPython = allowance;
    std::span<const std::string_view> macros = usualMacros;
    /// Whether it gives NAME.in and takes NAME.out, not the standard streams.
    bool namesFiles = false;
    bool refusesTrailingSpace = false;
    bool refusesJavaPackage = false;
    std::string_view javaClass{}; ///< If it insists on one.
};

/// Baekjoon gives slower languages more, by a formula.
inline Site baekjoonSite(double seconds, int megabytes) {
    return {.allowance = {seconds, megabytes},
            .forJava = {2 * seconds + 1, 2 * megabytes + 16},
            .forPython = {3 * seconds + 2, 2 * megabytes + 32},
            .macros = baekjoonMacros,
            .refusesJavaPackage = true,
            .javaClass = "Main"};
}

inline Site usacoSite() {
    return {.allowance = {2, 256},
            .forJava = {4, 256},
            .forPython = {4, 256},
            .namesFiles = true,
            .refusesTrailingSpace = true,
            .refusesJavaPackage = true};
}

} // namespace decant
