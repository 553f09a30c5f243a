// From a failed rule to what the runs show about it, in sentences.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>

#include "../base/text.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "../rules/evidence.h"
#include "../rules/ladder.h"
#include "../rules/rule.h"
#include "../rules/shared_cases.h"
#include "advice.h"

struct Diagnosis {
    const Rule *rule = nullptr;  // null: it fails none
    Words facts;
    std::string advice;
    Outcome smallest;  // of the rule's failures
};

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

inline Words facts_of(const Rule &rule, const Evidence &evidence) {
    Words facts;
    unsigned told = 0;
    const std::string total = std::to_string(evidence.outcomes.size());
    for (const Outcome &outcome : evidence.outcomes) {
        if ((outcome.symptom & ~told) == 0) continue;
        told |= outcome.symptom;
        facts.push_back(outcome.described() + ", on " + std::to_string(evidence.count(outcome.symptom)) +
                        " of the rule's " + total + " mazes.");
    }
    if (evidence.is_constant())
        facts.push_back("It prints " + split(evidence.outcomes[0].run.output)[0] +
                        " every time, though the answers differ.");
    const Words only = evidence.only();
    const Words passing = evidence.labels(false);
    if (!only.empty())
        facts.push_back(only.size() <= passing.size() ? "It fails only " + listed_labels(only) + "."
                                                      : "It passes only " + listed_labels(passing) + ".");
    if (evidence.limit > 0)
        facts.push_back("It is right up to " + with_commas(evidence.limit) + " " + rule.unit + ", and wrong with " +
                        with_commas(evidence.limit + 1) + ".");
    return facts;
}

inline std::string rules_passed_before(const Rule &rule) {
    constexpr std::size_t kNamed = 4;
    const std::size_t count = &rule - kRules;
    if (count == 0) return "This is the first rule.";
    Words names;
    for (std::size_t i = count - std::min(count, kNamed); i < count; i++) names.emplace_back(kRules[i].name);
    return "It passes the " + counted(count, "rule") + " before it" + (count > names.size() ? ", lastly " : ": ") +
           listed(names) + ".";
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
        return outcome.symptom == kNoRoute && among({"0", "-1"}, joined(split(outcome.run.output)));
    };
    if (std::none_of(outcomes.begin(), outcomes.end(), is_sign)) return;
    const Outcome shut_in = solution.run(cases_of(solution.workspace, {square("##### ##### =.#@#")})[0]);
    for (Outcome &outcome : outcomes)
        if (is_sign(outcome) && split(outcome.run.output) != split(shut_in.run.output)) outcome.symptom = kTooFew;
}

// `climb` is what the rules' mazes gave, in order, up to the first failure.
inline Diagnosis diagnose(const Solution &solution, SharedCases &shared, const Outcomes &climb) {
    const Rule &rule = *climb.back().test.rule;
    Diagnosis diagnosis = {&rule, {}, "", climb.back()};
    Evidence evidence;
    for (const Outcome &outcome : climb)
        if (outcome.test.rule == &rule) evidence.outcomes.push_back(outcome);
    Cases rest = shared.of(rule);
    rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(evidence.outcomes.size()));
    if (climb.back().was_costly()) {
        diagnosis.facts = facts_of_a_costly_failure(evidence.outcomes);
        evidence.outcomes = {climb.back()};
    } else {
        evidence.outcomes = evidence.outcomes + solution.run_until(rest, is_costly);
        check_signs_of_no_route(solution, evidence.outcomes);
        evidence.limit = find_limit(solution, diagnosis.smallest);
        diagnosis.facts = facts_of(rule, evidence);
    }
    std::map<Draw, Outcomes> others;  // several rows of advice may ask about the same mazes
    evidence.on = [&](Draw draw) {
        if (others.count(draw) == 0)
            others[draw] = solution.run_until(
                answered(solution.workspace, write_cases(solution.workspace, draw(), "", nullptr)), is_costly);
        return Evidence{others[draw], 0, {}};
    };
    if (evidence.fails_after_answering()) diagnosis.facts.emplace_back("It prints the right answer first.");
    diagnosis.facts.push_back(rules_passed_before(rule));
    if (*rule.remark != '\0') diagnosis.facts.emplace_back(rule.remark);
    diagnosis.advice = advice_on(rule, evidence);
    return diagnosis;
}
