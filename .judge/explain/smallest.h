// Finds the smallest maze on which a solution fails in the same way.
//
// The work is bounded by a count of runs, so that one solution always gets one report.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../mazes/cases.h"
#include "../mazes/maze.h"
#include "../mazes/smaller.h"

// A smaller maze must fail in the same way, or it might show some other mistake.
inline bool fails_alike(const Outcome &a, const Outcome &b) {
    const auto kind = [](Symptom symptom) {
        return (symptom & kMore) != 0 ? kMore : (symptom & kFewer) != 0 ? kFewer : symptom;
    };
    return kind(a.symptom) == kind(b.symptom);
}

// Moves `failure` to the first of the mazes that fails alike. One that has lost its route would be a false alarm.
inline bool take_first_alike(const Solution &solution, const Mazes &mazes, Outcome &failure, int &runs_left) {
    constexpr std::size_t kBatch = 8;
    const Stop stop = [&](const Outcome &outcome) { return fails_alike(outcome, failure) || outcome.was_costly(); };
    for (auto next = mazes.begin(); next != mazes.end() && runs_left > 0;) {
        const Mazes batch(next, next + static_cast<std::ptrdiff_t>(std::min<std::size_t>(kBatch, mazes.end() - next)));
        next += static_cast<std::ptrdiff_t>(batch.size());
        const Cases fair = those(cases_of(solution.workspace, batch),
                                 [&](const Case &one) { return one.answer >= 0 || failure.test.answer < 0; });
        const Outcomes outcomes = solution.run_until(fair, stop);
        runs_left -= static_cast<int>(std::max<std::size_t>(outcomes.size(), 1)) * (1 + batch[0].size() / 3000);
        if (outcomes.empty()) continue;
        if (fails_alike(outcomes.back(), failure)) {
            failure = outcomes.back();
            return true;
        }
        if (outcomes.back().was_costly()) runs_left -= 500;
    }
    return false;
}

// A failure that takes all the time or memory stays as it is, since each try would take as much. The plain layout is
// tried first; an odd one that is itself the cause cannot be drawn again, so it stays too.
inline Outcome smallest_like(const Solution &solution, Outcome failure) {
    if (failure.was_costly()) return failure;
    int runs_left = 1000;  // a run on a large maze counts as up to 30
    const std::string text = read_file(failure.test.path);
    const Maze maze = parse_maze(text);
    const Maze plain = {maze.rows, maze.cols, maze.cells};
    if (to_text(plain) != text && !take_first_alike(solution, {plain}, failure, runs_left) && to_text(maze) != text)
        return failure;
    while (take_first_alike(solution, smaller_than(maze_of(failure.test)), failure, runs_left)) continue;
    return failure;
}
