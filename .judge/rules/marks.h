// A solution's mark.
#pragma once

#include <algorithm>
#include <cstddef>

#include "../judging/outcome.h"
#include "../judging/result.h"
#include "../judging/trial.h"
#include "../judging/verdict.h"
#include "../mazes/cases.h"
#include "ladder.h"
#include "rule.h"
#include "shared_cases.h"

inline std::size_t full_marks() {
    std::size_t marks = 0;
    for (const Rule &rule : kRules) marks += rule.in_pack;
    return marks;
}

// As contests mark subtasks: a rule is worth its tests in the pack, if the solution passes all of its mazes.
inline std::size_t mark_by_rules(Trial &trial, const Result &result, SharedCases &shared) {
    if (result.verdict == Verdict::kCE) return 0;
    if (result.verdict == Verdict::kAC) return full_marks();
    std::size_t mark = 0;
    std::size_t mazes_so_far = 0;  // it met them in this order, and passed the first `result.passed`
    for (const Rule &rule : kRules) {
        const Cases cases = shared.of(rule);
        mazes_so_far += cases.size();
        const bool has_passed = mazes_so_far <= result.passed && rule.turn != Turn::kAfterTheSeeds;
        if (rule.in_pack == 0 || result.rule == rule.name) continue;
        if (has_passed || !trial.judge(cases).back().failed()) mark += rule.in_pack;
    }
    return mark;
}

// The number passed. The verdict came from these same tests, so those up to its first failure are known.
inline std::size_t mark_by_tests(Trial &trial, const Result &result, const Cases &tests) {
    if (result.verdict == Verdict::kCE) return 0;
    const auto known = static_cast<std::ptrdiff_t>(std::min(result.passed + 1, tests.size()));
    const Stop never = [](const Outcome & /*outcome*/) { return false; };
    Outcomes rest = trial.solution().run_until({tests.begin() + known, tests.end()}, never);
    for (Outcome &outcome : rest) outcome = trial.retried(outcome);
    return result.passed + count_right(rest);
}
