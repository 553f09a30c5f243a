// From a failure to its rule, its smallest maze and its source line.
//
// The work is bounded by a count of runs, so that one solution always gets one report. Seconds are only a backstop.
#pragma once

#include "diagnose.h"
#include "shrink.h"
#include "source_line.h"

constexpr std::size_t kReruns = 10;

struct Failure {
    Outcome first, smallest;
    std::size_t right_reruns = 0;  // of kReruns
    Diagnosis diagnosis;
    Objection objection;
    Words route;
};

// -------------------------------------------------------------------------------------------------------- Shrinking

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
inline bool take_first_alike(const Trial &trial, const Mazes &mazes, Outcome &failure, Effort &effort) {
    constexpr std::size_t kBatch = 8;
    const Stop stop = [&](const Outcome &outcome) { return fails_alike(outcome, failure) || outcome.was_costly(); };
    for (auto next = mazes.begin();
         next != mazes.end() && effort.runs > 0 && effort.steps > 0 && seconds_now() < effort.deadline;) {
        const Mazes batch(next, next + static_cast<std::ptrdiff_t>(std::min<std::size_t>(kBatch, mazes.end() - next)));
        next += static_cast<std::ptrdiff_t>(batch.size());
        const Cases fair = those(cases_of(trial.shop, batch),
                                 [&](const Case &one) { return one.answer >= 0 || failure.test.answer < 0; });
        const Outcomes outcomes = trial.run_until(fair, stop, effort.limits, trial.program.command);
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
inline Outcome shrunk(const Trial &trial, Outcome failure, Effort effort) {
    const std::string text = read_file(failure.test.path);
    const Maze maze = parse_maze(text);
    const Maze plain = {maze.rows, maze.cols, maze.cells};
    if (to_text(plain) != text && !take_first_alike(trial, {plain}, failure, effort) && to_text(maze) != text)
        return failure;
    while (effort.runs > 0 && effort.steps > 0 &&
           take_first_alike(trial, smaller_than(maze_of(failure.test)), failure, effort))
        continue;
    return failure;
}

// Cutting can get stuck on a sketch that is not yet tiny. A tiny random maze may fail alike.
inline Outcome shrunk_or_replaced(const Trial &trial, const Outcome &failure) {
    constexpr int kTiny = 30;
    Effort effort = {trial.limits, 1000};
    Outcome smallest = shrunk(trial, failure, effort);
    const Maze stuck = maze_of(smallest.test);
    if (failure.test.drawing == nullptr || failure.test.drawing->size > 0 || stuck.size() <= kTiny) return smallest;
    Mazes tiny;
    for (const Case &seed : seed_cases(trial.shop, 1, 250, {})) {
        const Maze maze = maze_of(seed);
        if (maze.size() <= kTiny) tiny.push_back(maze);
    }
    return take_first_alike(trial, tiny, smallest, effort) ? shrunk(trial, smallest, effort) : smallest;
}

// A maze on the edge of a limit would not fail again. So a loop without end, which shrinks fastest under tight limits,
// is tried once more under the real ones, and anything else must break wider limits.
inline Outcome shrunk_at_a_cost(const Trial &trial, const Outcome &failure, bool has_rule) {
    const auto scaled = [&](double time, double memory) {
        Limits limits = trial.limits;
        limits.seconds *= time;
        limits.megabytes *= memory;
        return limits;
    };
    const Outcome quick = shrunk(trial, failure, {scaled(0.05, 0.25), 6, 100});
    Outcome again = quick.test.path != failure.test.path ? trial.run(quick.test) : Outcome();
    if (again.verdict == failure.verdict) return again;
    Outcome slow = has_rule ? failure : shrunk(trial, failure, {scaled(1.25, 1.25), 1, 100});
    return slow.verdict == failure.verdict ? slow : failure;
}

// The rules about time and memory come in steps of size already.
inline Outcome smallest_like(const Trial &trial, const Outcome &failure, bool has_rule) {
    if (!failure.was_costly()) return shrunk_or_replaced(trial, failure);
    const Case &test = failure.test;
    if (test.rule != nullptr && (test.drawing->size > 0 || test.rule == &rule_named(kLastRule))) return failure;
    return shrunk_at_a_cost(trial, failure, has_rule);
}

// ------------------------------------------------------------------------------------------------------- Explaining

inline std::size_t count_right_reruns(const Trial &trial, const Outcome &failure) {
    if (failure.was_costly()) return 0;
    const Outcomes reruns = trial.run_until(Cases(kReruns, failure.test), is_costly);
    return reruns.size() - std::count_if(reruns.begin(), reruns.end(), is_failure);
}

// The rules that could still explain a failure on some other maze.
inline Cases rules_to_try(Syllabus &syllabus, const Outcome &failure, bool climbed) {
    const bool may_be_pocket = failure.verdict != Verdict::kWA && maze_of(failure.test).letters_with(2) > 0;
    return (climbed ? Cases() : syllabus.ladder()) + (may_be_pocket ? syllabus.rule(kLastRule) : Cases());
}

// `outcomes` end in the failure. `climbed`: the rules have been tried.
inline Failure explain(Trial &trial, Syllabus &syllabus, const Outcomes &outcomes, bool climbed) {
    trial.stop_sharing_a_folder();
    const Outcome &first = outcomes.back();
    Failure failure = {first, first, count_right_reruns(trial, first), {}, {}, {}};
    if (failure.right_reruns <= kReruns / 2) {
        const Outcomes climb =
            first.test.rule != nullptr ? outcomes : trial.run_until(rules_to_try(syllabus, first, climbed), is_failure);
        if (!climb.empty() && climb.back().failed()) failure.diagnosis = diagnose(trial, syllabus, climb);
    }
    const std::string files = failure.diagnosis.rule == kRules ? advice_on_files(trial, first) : "";
    if (!files.empty()) failure.diagnosis = {kRules, {}, files, failure.diagnosis.smallest};
    if (failure.right_reruns == 0)
        failure.smallest = smallest_like(trial, first.test.rule != nullptr ? failure.diagnosis.smallest : first,
                                         failure.diagnosis.smallest.verdict == first.verdict);
    const Case &smallest = failure.smallest.test;
    require_models_agree(trial.shop, {smallest});
    if (maze_of(smallest).can_be_drawn())
        failure.route = lines_of(trial.shop.ask({trial.shop.brute, "--route", smallest.path}));
    if (files.empty())
        failure.objection =
            first_objection(trial, {smallest, first.test}, trial.limits.seconds / (first.was_costly() ? 5 : 1));
    return failure;
}
