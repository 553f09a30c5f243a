// From a failure to its rule, its smallest maze, its faults and the advice.
#pragma once

#include <csignal>
#include <cstddef>
#include <vector>

#include "../base/text.h"
#include "../compile/messages.h"
#include "../judging/fault.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../judging/verdict.h"
#include "../mazes/cases.h"
#include "../rules/evidence.h"
#include "../rules/rule.h"
#include "../rules/shared_cases.h"
#include "../run/process.h"
#include "advice.h"
#include "facts.h"
#include "file_use.h"
#include "smallest.h"

constexpr std::size_t kReruns = 10;

struct Failure {
    Outcome smallest;
    std::size_t right_reruns = 0;        // of kReruns
    Remark fault = {};                   // that was seen in the program, if any
    bool is_outside_the_search = false;  // that fault is in its use of files, or comes before it reads
    bool lacked_stack = false;           // it crashed on a stack that the system keeps small
    const Rule *rule = nullptr;          // null: it fails none
    Words facts = {};
    std::vector<Remark> warnings = {};
    Advice advice = {};
    Words route = {};  // as brute draws and lists it
};

inline std::size_t count_right_reruns(const Solution &solution, const Outcome &failure) {
    if (failure.was_costly()) return 0;
    return count_right(solution.run_until(Cases(kReruns, failure.test), is_costly));
}

// What the rules that could still explain a failure on some other maze give, up to the first that fails.
inline Outcomes climb_rules(const Solution &solution, SharedCases &shared, const Outcome &failure, bool climbed) {
    for (const Turn turn : kTurnsBeforeTheSeeds) {
        Outcomes climb = climbed ? Outcomes() : solution.run_until(shared.rules(turn), is_failure);
        if (!climb.empty() && climb.back().failed()) return climb;
    }
    const bool may_be_pocket = failure.verdict != Verdict::kWA && maze_of(failure.test).letters_with(2) > 0;
    return may_be_pocket ? solution.run_until(shared.rules(Turn::kAfterTheSeeds), is_failure) : Outcomes();
}

// On the smallest maze, or else on the first of the other failures that has one, which is then the maze to show.
inline void find_fault(const Solution &solution, const Outcomes &others, Failure &failure) {
    const Outcomes failures = Outcomes{failure.smallest} + others;
    Cases cases;
    for (const Outcome &outcome : failures) cases.push_back(outcome.test);
    Fault fault = checked_fault(solution, cases, solution.limits.seconds / (failure.smallest.was_costly() ? 5 : 1));
    for (const Outcome &outcome : failures)
        if (!fault.found()) fault = fault_of(outcome);
    if (!fault.found() && failure.smallest.symptom == kCrash) fault = traced_fault(solution, failure.smallest.test);
    failure.fault = fault.remark;
    for (const Outcome &outcome : others)
        if (fault.found() && outcome.test.path == fault.test.path) failure.smallest = outcome;
    const Run &run = failure.smallest.run;
    const bool may_be_the_stack = !fault.found() || fault.remark.text == kStackOverflow;
    failure.lacked_stack = run.signal == SIGSEGV && run.stack_bytes < kStackBytes && may_be_the_stack;
}

// `climb` is what the rules' mazes gave, in order, up to the first failure. The maze shown comes from that rule, even
// if the solution first failed on another, so that it shows the mistake that is named.
inline void explain_by_rule(const Solution &solution, SharedCases &shared, const Outcomes &climb, Failure &failure) {
    Outcome on_rule = climb.back();
    const Rule &rule = *on_rule.test.rule;
    Evidence evidence = gather_evidence(solution, shared, climb, on_rule);
    // A sketch is not shrunk: the smaller maze might need a later rule, and so fail for another mistake.
    const bool stays = climb.back().test.drawing->is_sketch || evidence.limit > 0 || failure.right_reruns > 0;
    failure.smallest = stays ? on_rule : smallest_like(solution, on_rule);
    Outcomes others;
    for (const Outcome &outcome : evidence.outcomes)
        if (outcome.failed()) others.push_back(outcome);
    find_fault(solution, others, failure);
    failure.rule = &rule;
    evidence.smallest = maze_of(failure.smallest.test);
    evidence.fault = failure.fault;
    const EarlyFault early = rule.turn == Turn::kFirst ? early_fault(solution, evidence) : EarlyFault();
    failure.is_outside_the_search = !early.remark.text.empty();
    if (failure.is_outside_the_search) {
        failure.fault = early.remark;
        failure.advice = early.advice;
    } else {
        failure.facts = facts_of(rule, evidence);
        if (!failure.lacked_stack) failure.advice = advice_on(solution, rule, evidence);
    }
}

// Likely bugs first, one for each line. Right programs hide globals too, so that is shown only for the first rule.
inline std::vector<Remark> telling_warnings(const Program &program, const Rule *failed) {
    constexpr std::size_t kShown = 3;
    std::vector<Remark> warnings = warnings_like(program.messages, kWarningsOfBugs);
    if (failed != nullptr && failed->turn == Turn::kFirst)
        warnings = warnings + warnings_like(program.messages, kHidesAGlobal);
    std::vector<Remark> shown;
    for (const Remark &warning : warnings)
        if (shown.size() < kShown && (shown.empty() || shown.back().line != warning.line)) shown.push_back(warning);
    return shown;
}

// `outcomes` end in the failure. `climbed`: the rules have been tried.
inline Failure explain(const Solution &solution, SharedCases &shared, const Outcomes &outcomes, bool climbed) {
    const Outcome &first = outcomes.back();
    Failure failure = {first, count_right_reruns(solution, first)};
    Outcomes climb;
    if (failure.right_reruns <= kReruns / 2)
        climb = first.test.rule != nullptr ? outcomes : climb_rules(solution, shared, first, climbed);
    if (!climb.empty() && climb.back().failed()) {
        explain_by_rule(solution, shared, climb, failure);
    } else {
        if (failure.right_reruns == 0) failure.smallest = smallest_like(solution, first);
        find_fault(solution, {first}, failure);
    }
    const Case &smallest = failure.smallest.test;
    require_models_agree(solution.workspace, {smallest});
    if (maze_of(smallest).is_worth_drawing() && smallest.answer >= 0 && !failure.smallest.was_costly())
        failure.route = lines_of(solution.workspace.ask({solution.workspace.brute, "--route", smallest.path}));
    if (!failure.is_outside_the_search) failure.warnings = telling_warnings(solution.program, failure.rule);
    return failure;
}
