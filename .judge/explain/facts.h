// From a failed rule to what the runs show about it, in sentences.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/text.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "../rules/evidence.h"
#include "../rules/rule.h"
#include "../rules/shared_cases.h"

// "on the letter Y and Z", from "on the letter Y" and "on the letter Z"
inline std::string listed_labels(Words labels) {
    const std::string opening = labels[0].substr(0, labels[0].rfind(' ') + 1);
    for (std::size_t i = 1; i < labels.size(); i++)
        if (starts_with(labels[i], opening)) labels[i].erase(0, opening.size());
    return listed(labels);
}

// After a run that took all the time or memory, the rule's other mazes are not tried.
inline Words facts_of_a_costly_failure(const Outcomes &outcomes) {
    Words facts = {outcomes.back().described() + " at " + outcomes.back().test.drawing->maze.shape() + "."};
    const Maze &first = outcomes[0].test.drawing->maze;
    if (!outcomes[0].failed() && first.size() < outcomes.back().test.drawing->maze.size())
        facts.push_back("It is right at " + first.shape() + ".");
    return facts;
}

inline Words facts_of_the_mazes(const Rule &rule, const Evidence &evidence) {
    constexpr std::size_t kMostSymptoms = 3;
    Words facts;
    unsigned told = 0;
    const std::string total = std::to_string(evidence.outcomes.size());
    for (const Outcome &outcome : evidence.outcomes) {
        if ((outcome.symptom & ~told) == 0 || facts.size() == kMostSymptoms) continue;
        told |= outcome.symptom;
        facts.push_back(outcome.described() + ", on " + std::to_string(evidence.count(outcome.symptom)) +
                        " of the rule's " + total + " mazes.");
    }
    if (evidence.is_constant())
        facts.push_back("It prints " + split(evidence.outcomes[0].run.output)[0] +
                        " every time, though the answers differ.");
    const Words only = evidence.only();
    const Words failing = evidence.labels(true);
    const Words passing = evidence.labels(false);
    if (!only.empty() && only.size() > passing.size()) {
        facts.push_back("Of those mazes, it passes only " + listed_labels(passing) + ".");
    } else if (!only.empty() || (failing.size() == 1 && passing.size() > 1)) {
        facts.push_back("Of those mazes, it fails only " + listed_labels(failing) + ".");
    }
    if (evidence.limit > 0)
        facts.push_back("On mazes like those, it is right up to " + with_commas(evidence.limit) + " " +
                        rule.mazes.unit + ", and wrong with " + with_commas(evidence.limit + 1) + ".");
    return facts;
}

// Bisects the drawing's size. Returns the largest that was right, or 0, and moves `failure` to the next size.
inline int find_limit(const Solution &solution, Outcome &failure) {
    constexpr int kSmallest = 6;
    const Drawing &drawing = *failure.test.drawing;
    if (drawing.size == 0 || failure.was_costly()) return 0;
    const auto run_at = [&](int size) {
        return solution.run(cases_of(solution.workspace, {drawing.resized(size)})[0]);
    };
    int right = kSmallest;
    Outcome wrong = run_at(drawing.size);
    if (!wrong.failed()) return 0;
    for (int size = drawing.size; size - right > 1;) {
        const int middle = (right + size) / 2;
        const Outcome outcome = run_at(middle);
        if (outcome.was_costly()) return 0;
        (outcome.failed() ? size : right) = middle;
        if (outcome.failed()) wrong = outcome;
    }
    if (wrong.verdict == failure.verdict) failure = wrong;
    return right > kSmallest ? right : 0;
}

// 0 and -1 mean "no route" only if the solution prints the same where there is none. Otherwise they are just too small.
inline void check_signs_of_no_route(const Solution &solution, Outcomes &outcomes) {
    const auto is_sign = [](const Outcome &outcome) {
        return outcome.symptom == kNoRoute && among({"0", "-1"}, outcome.printed());
    };
    if (std::none_of(outcomes.begin(), outcomes.end(), is_sign)) return;
    const Outcome shut_in = solution.run(cases_of(solution.workspace, {square("##### ##### =.#@#")})[0]);
    for (Outcome &outcome : outcomes)
        if (is_sign(outcome) && split(outcome.run.output) != split(shut_in.run.output)) outcome.symptom = kTooFew;
}

// Tries the rest of the mazes of the rule that `climb` ends on. Moves `failure` to the smallest that fails.
inline Evidence gather_evidence(const Solution &solution, SharedCases &shared, const Outcomes &climb,
                                Outcome &failure) {
    const Rule &rule = *failure.test.rule;
    Evidence evidence(solution, {});
    for (const Outcome &outcome : climb)
        if (outcome.test.rule == &rule) evidence.outcomes.push_back(outcome);
    if (failure.was_costly()) return evidence;
    Cases rest = shared.of(rule);
    rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(evidence.outcomes.size()));
    evidence.outcomes = evidence.outcomes + solution.run_until(rest, is_costly);
    check_signs_of_no_route(solution, evidence.outcomes);
    evidence.limit = find_limit(solution, failure);
    return evidence;
}

inline Words facts_of(const Rule &rule, const Evidence &evidence) {
    Words facts = evidence.fails_by(kRunsAway | kWaits) ? facts_of_a_costly_failure(evidence.outcomes)
                                                        : facts_of_the_mazes(rule, evidence);
    if (evidence.files().writes)
        facts.push_back("Only what is in " + evidence.files().output() + " counts as printed.");
    if (evidence.fails_after_answering()) facts.emplace_back("It prints the right answer first.");
    if (rule.turn != Turn::kFirst) facts.emplace_back("It passes every rule before it.");
    if (rule.turn == Turn::kAfterTheSeeds)
        facts.emplace_back("Luogu's tests may lack such a maze: several published solutions fail it.");
    return facts;
}
