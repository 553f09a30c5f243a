// A solution's mark: how many of the tests it passes.
#pragma once

#include <algorithm>
#include <cstddef>

#include "../mazes/cases.h"
#include "outcome.h"
#include "result.h"
#include "solution.h"
#include "verdict.h"

// A time-out is not tried again, so it costs no more than its limit.
inline std::size_t count_passes(const Solution &solution, const Cases &tests) {
    return count_right(solution.run_until(tests, [](const Outcome & /*outcome*/) { return false; }));
}

// If the verdict came from these same tests, those up to its first failure are known.
inline std::size_t mark_of(const Solution &solution, const Result &result, const Cases &tests, bool gave_the_verdict) {
    if (result.verdict == Verdict::kCE) return 0;
    if (!gave_the_verdict) return count_passes(solution, tests);
    const auto known = static_cast<std::ptrdiff_t>(std::min(result.passed + 1, tests.size()));
    return result.passed + count_passes(solution, {tests.begin() + known, tests.end()});
}
