// Finds the smallest maze on which a solution fails in the same way.
//
// The work is bounded by a count of runs, so that one solution always gets one report. Seconds are only a backstop.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/threads.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "../mazes/smaller.h"
#include "../rules/rule.h"
#include "../run/process.h"

struct Effort {
    Limits limits;
    int steps;        // how often the maze may get smaller
    int runs = 1000;  // a run on a large maze counts as up to 30
    double deadline = seconds_now() + 20;
};

// A smaller maze must fail in the same way, or it might show some other mistake.
inline bool fails_alike(const Outcome &a, const Outcome &b) {
    const auto kind = [](Symptom symptom) {
        return (symptom & kMore) != 0 ? kMore : (symptom & kFewer) != 0 ? kFewer : symptom;
    };
    return kind(a.symptom) == kind(b.symptom) || (a.was_costly() && b.was_costly());
}

// Moves `failure` to the first of the mazes that fails alike. One that has lost its route would be a false alarm.
inline bool take_first_alike(const Solution &solution, const Mazes &mazes, Outcome &failure, Effort &effort) {
    constexpr std::size_t kBatch = 8;
    const Stop stop = [&](const Outcome &outcome) { return fails_alike(outcome, failure) || outcome.was_costly(); };
    for (auto next = mazes.begin();
         next != mazes.end() && effort.runs > 0 && effort.steps > 0 && seconds_now() < effort.deadline;) {
        const Mazes batch(next, next + static_cast<std::ptrdiff_t>(std::min<std::size_t>(kBatch, mazes.end() - next)));
        next += static_cast<std::ptrdiff_t>(batch.size());
        const Cases fair = those(cases_of(solution.workspace, batch),
                                 [&](const Case &one) { return one.answer >= 0 || failure.test.answer < 0; });
        const Outcomes outcomes = solution.run_until(fair, stop, effort.limits, solution.program.command);
        effort.runs -= static_cast<int>(std::max<std::size_t>(outcomes.size(), 1)) * (1 + batch[0].size() / 3000);
        if (outcomes.empty()) continue;
        if (fails_alike(outcomes.back(), failure)) {
            failure = outcomes.back();
            effort.steps--;
            return true;
        }
        if (outcomes.back().was_costly()) effort.runs -= 500;
    }
    return false;
}

// The plain layout is tried first. An odd one that is itself the cause cannot be drawn again, so it stays as it is.
inline Outcome shrunk(const Solution &solution, Outcome failure, Effort effort) {
    const std::string text = read_file(failure.test.path);
    const Maze maze = parse_maze(text);
    const Maze plain = {maze.rows, maze.cols, maze.cells};
    if (to_text(plain) != text && !take_first_alike(solution, {plain}, failure, effort) && to_text(maze) != text)
        return failure;
    while (effort.runs > 0 && effort.steps > 0 &&
           take_first_alike(solution, smaller_than(maze_of(failure.test)), failure, effort))
        continue;
    return failure;
}

// A maze on the edge of a limit would not fail again. So a loop without end, which shrinks fastest under tight limits,
// is tried once more under the real ones, and anything else must break wider limits.
inline Outcome shrunk_at_a_cost(const Solution &solution, const Outcome &failure) {
    const auto scaled = [&](double time, double memory) {
        Limits limits = solution.limits;
        limits.seconds *= time;
        limits.megabytes *= memory;
        return limits;
    };
    const Outcome quick = shrunk(solution, failure, {scaled(0.05, 0.25), 6, 100});
    Outcome again = quick.test.path != failure.test.path ? solution.run(quick.test) : Outcome();
    if (again.verdict == failure.verdict) return again;
    Outcome slow = failure.test.rule != nullptr ? failure : shrunk(solution, failure, {scaled(1.25, 1.25), 1, 100});
    return slow.verdict == failure.verdict ? slow : failure;
}

// The rules about time and memory come in steps of size already.
inline Outcome smallest_like(const Solution &solution, const Outcome &failure) {
    if (!failure.was_costly()) return shrunk(solution, failure, {solution.limits, 1000});
    const Case &test = failure.test;
    if (test.rule != nullptr && (test.drawing->size > 0 || test.rule->turn == Turn::kAfterTheSeeds)) return failure;
    return shrunk_at_a_cost(solution, failure);
}

// A sketch is not shrunk: the smaller maze might need a later rule, and so fail for another mistake than the one
// named. Only the corn that made it square goes, once the solution has passed a maze that is not square.
inline Outcome without_padding(const Solution &solution, const Outcome &failure, const Outcomes &climb) {
    const auto is_oblong = [&](const Outcome &earlier) {
        const Maze &maze = earlier.test.drawing->maze;
        return earlier.test.rule != failure.test.rule && maze.rows != maze.cols;
    };
    if (failure.was_costly() || std::none_of(climb.begin(), climb.end(), is_oblong)) return failure;
    Outcome smaller = solution.run(cases_of(solution.workspace, {trimmed(failure.test.drawing->maze)})[0]);
    return fails_alike(smaller, failure) ? smaller : failure;
}
