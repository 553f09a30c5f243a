// From a failed rule to what the runs show about it, in sentences.
#pragma once

#include "advice.h"

struct Diagnosis {
    const Rule *rule = nullptr;  // null: it fails none
    Words facts;
    std::string advice;
    Outcome smallest;  // of the rule's failures
};

inline std::string describe_symptom(const Outcome &outcome) {
    const std::string printed = joined(split(outcome.run.output));
    switch (outcome.symptom) {
        case kStrayBlank: return "The number is right, but there is a tab, or a blank before it";
        case kOtherText: return "The number is right, but there is other text";
        case kNoNumber: return "It prints text that is not the answer";
        case kNoRoute: return "No route found: it prints " + (printed.empty() ? "nothing" : printed.substr(0, 20));
        case kOneTooMany: return "The answer is one too many";
        case kOneTooFew: return "The answer is one too few";
        case kTooMany: return "The answer is too large";
        case kTooFew: return "The answer is too small";
        case kWraps8Bits: return "The answer is off by a multiple of 256";
        case kWraps16Bits: return "The answer is off by 65,536";
        case kSlow: return "It runs out of time";
        case kWaits: return "It sleeps or waits";
        case kMemory: return "It runs out of memory";
        case kFlood: return "It prints without end";
        default: return "It ends with " + describe_ending(outcome.run);
    }
}

// "on the letter Y and Z", from "on the letter Y" and "on the letter Z"
inline std::string listed_labels(Words labels) {
    const std::string opening = labels[0].substr(0, labels[0].rfind(' ') + 1);
    for (std::size_t i = 1; i < labels.size(); i++)
        if (starts_with(labels[i], opening)) labels[i].erase(0, opening.size());
    return listed(labels);
}

// After a run that took all the time or memory, the rule's other mazes are not tried.
inline Words facts_of_a_costly_failure(const Outcomes &outcomes) {
    Words facts = {describe_symptom(outcomes.back()) + " at " + outcomes.back().test.drawing->maze.shape() + "."};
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
        facts.push_back(describe_symptom(outcome) + ", on " + std::to_string(evidence.count(outcome.symptom)) +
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
inline int find_limit(const Trial &trial, Outcome &failure) {
    constexpr int kSmallest = 6;
    const Drawing &drawing = *failure.test.drawing;
    if (drawing.size == 0 || failure.was_costly()) return 0;
    const auto run_at = [&](int size) { return trial.run(cases_of(trial.shop, {drawing.resized(size)})[0]); };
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
inline void check_signs_of_no_route(const Trial &trial, Outcomes &outcomes) {
    const auto is_sign = [](const Outcome &outcome) {
        return outcome.symptom == kNoRoute && among({"0", "-1"}, joined(split(outcome.run.output)));
    };
    if (std::none_of(outcomes.begin(), outcomes.end(), is_sign)) return;
    const Outcome shut_in = trial.run(cases_of(trial.shop, {square("##### ##### =.#@#")})[0]);
    for (Outcome &outcome : outcomes)
        if (is_sign(outcome) && split(outcome.run.output) != split(shut_in.run.output)) outcome.symptom = kTooFew;
}

// `climb` is what the rules' mazes gave, in order, up to the first failure.
inline Diagnosis diagnose(const Trial &trial, Syllabus &syllabus, const Outcomes &climb) {
    const Rule &rule = *climb.back().test.rule;
    Diagnosis diagnosis = {&rule, {}, "", climb.back()};
    Evidence evidence;
    for (const Outcome &outcome : climb)
        if (outcome.test.rule == &rule) evidence.outcomes.push_back(outcome);
    Cases rest = syllabus.rule(rule.name);
    rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(evidence.outcomes.size()));
    if (climb.back().was_costly()) {
        diagnosis.facts = facts_of_a_costly_failure(evidence.outcomes);
        evidence.outcomes = {climb.back()};
    } else {
        evidence.outcomes = evidence.outcomes + trial.run_until(rest, is_costly);
        check_signs_of_no_route(trial, evidence.outcomes);
        evidence.limit = find_limit(trial, diagnosis.smallest);
        diagnosis.facts = facts_of(rule, evidence);
    }
    std::vector<Outcomes> others(std::size(kRules));  // several rows of advice may ask about one rule
    evidence.of = [&](const char *name) {
        Outcomes &outcomes = others[&rule_named(name) - kRules];
        if (outcomes.empty()) outcomes = trial.run_until(syllabus.rule(name), is_costly);
        return Evidence{outcomes, 0, {}};
    };
    if (evidence.fails_after_answering()) diagnosis.facts.emplace_back("It prints the right answer first.");
    diagnosis.facts.push_back(rules_passed_before(rule));
    if (&rule == &rule_named(kLastRule))
        diagnosis.facts.emplace_back(
            "The judges' own tests may lack such a maze: several published solutions fail here.");
    diagnosis.advice = advice_on(rule, evidence);
    return diagnosis;
}
