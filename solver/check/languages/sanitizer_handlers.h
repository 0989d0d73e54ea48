#pragma once

namespace decant {

/// C source for the functions that a sanitized program calls at a fault. MinGW's GCC can add the checks, but
/// lacks the library that has these. They report in that library's words.
constexpr const char* sanitizerHandlers = R"c(
#include <stdio.h>
#include <stdlib.h>
struct Type { unsigned short kind, info; char name[1]; };
struct Place { const char* file; unsigned line, column; const struct Type* type; };
static void report(const struct Place* at, const char* what) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s", at->file, at->line, at->column, what);
}
static void stop(void) { fputs("\n", stderr); fflush(stderr); _Exit(1); }
void __ubsan_handle_out_of_bounds_abort(const struct Place* at, size_t index) {
    report(at, "index ");
    fprintf(stderr, "%d out of bounds for type %s", (int)index, at->type->name);
    stop();
}
void __ubsan_handle_missing_return(const struct Place* at) {
    report(at, "execution reached the end of a value-returning function");
    stop();
}
void __ubsan_handle_divrem_overflow_abort(const struct Place* at, size_t left, size_t right) {
    report(at, right == 0 ? "division by zero" : "division overflows");
    stop();
}
static void overflow(const struct Place* at, const char* result) {
    static int isReported;
    if (isReported++) return;
    report(at, "signed integer overflow: ");
    fprintf(stderr, "a %s cannot be represented in type %s\n", result, at->type->name);
}
void __ubsan_handle_add_overflow(const struct Place* at) { overflow(at, "sum"); }
void __ubsan_handle_sub_overflow(const struct Place* at) { overflow(at, "difference"); }
void __ubsan_handle_mul_overflow(const struct Place* at) { overflow(at, "product"); }
void __ubsan_handle_negate_overflow(const struct Place* at) { overflow(at, "negation"); }
void __ubsan_handle_divrem_overflow(const struct Place* at) { overflow(at, "quotient"); }
)c";

} // namespace decant
