// Finds undefined behaviour, by running a solution's checked build.
#pragma once

#include <string>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../mazes/cases.h"
#include "../run/process.h"
#include "outcome.h"
#include "solution.h"

struct Objection {
    std::string message;  // as in "my.cpp:72: index 77 out of bounds for type 'pair [26]'"; empty if there is none
    std::string code;     // that line
    Case test;
};

inline Objection objection_in(const Program &program, const Outcome &outcome) {
    if (outcome.run.succeeded()) return {};
    const Remark remark =
        sanitizer_remark(printable(program.with_own_name(outcome.run.errors)), printable(program.name));
    const Words lines = lines_of(program.source);
    return {remark.text, remark.line - 1 < lines.size() ? joined(split(lines[remark.line - 1])) : "", outcome.test};
}

// The first undefined behaviour that the checked build meets on these cases.
inline Objection first_objection(const Solution &solution, const Cases &cases, double seconds) {
    const std::string checked = solution.program.checked.path();
    if (checked.empty()) return {};
    Limits limits = solution.limits;
    limits.seconds = seconds;
    const Stop stop = [&](const Outcome &outcome) {
        return outcome.was_costly() || !objection_in(solution.program, outcome).message.empty();
    };
    return objection_in(solution.program, solution.run_until(cases, stop, limits, {checked}).back());
}
