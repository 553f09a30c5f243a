// From a failure to its rule, its smallest maze, its faults and the advice.
#pragma once

#include <csignal>
#include <cstddef>
#include <string>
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
#include "../rules/ladder.h"
#include "../rules/rule.h"
#include "../rules/shared_cases.h"
#include "../run/process.h"
#include "advice.h"
#include "facts.h"
#include "file_use.h"
#include "smallest.h"

constexpr std::size_t kReruns = 10;

struct Failure {
    Outcome first, smallest;
    std::size_t right_reruns = 0;     // of kReruns
    std::vector<Remark> faults = {};  // what was seen in the program
    std::string file_fault = {};      // the first of those, if its use of files explains all
    bool lacked_stack = false;        // it crashed on a stack that the system keeps small
    const Rule *rule = nullptr;       // null: it fails none
    Words facts = {};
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

inline void find_fault(const Solution &solution, Failure &failure) {
    const Outcome &first = failure.first;
    Fault fault = checked_fault(solution, {failure.smallest.test, first.test},
                                solution.limits.seconds / (first.was_costly() ? 5 : 1));
    if (!fault.found()) fault = fault_of(failure.smallest);
    if (!fault.found()) fault = fault_of(first);
    if (!fault.found() && first.symptom == kCrash) fault = traced_fault(solution, first.test);
    if (fault.found()) failure.faults.push_back(fault.remark);
    const bool may_be_the_stack = !fault.found() || fault.remark.text == kStackOverflow;
    failure.lacked_stack = first.run.signal == SIGSEGV && first.run.stack_bytes < kStackBytes && may_be_the_stack;
}

// Whether its use of files explains all, for a solution that fails the first rule.
inline bool blame_files(const Solution &solution, const Evidence &evidence, Failure &failure) {
    const FileFault fault = file_fault(solution, evidence, evidence.outcomes[0]);
    if (fault.text.empty()) return false;
    // With no maze, anything may follow. An exception may name the file that is missing.
    if (!evidence.fails_by(kError) || solution.files.required) failure.faults.clear();
    failure.faults.insert(failure.faults.begin(), {fault.text});
    failure.file_fault = fault.text;
    failure.advice = fault.advice;
    return true;
}

// `climb` is what the rules' mazes gave, in order, up to the first failure.
inline void explain_by_rule(const Solution &solution, SharedCases &shared, const Outcomes &climb, Failure &failure) {
    Outcome on_rule = climb.back();
    const Rule &rule = *on_rule.test.rule;
    Evidence evidence = gather_evidence(solution, shared, climb, on_rule);
    const bool began_on_rule = failure.first.test.rule != nullptr;
    if (began_on_rule && evidence.limit > 0) {
        failure.smallest = on_rule;
    } else if (failure.right_reruns == 0) {
        failure.smallest =
            smallest_like(solution, began_on_rule ? on_rule : failure.first, on_rule.verdict == failure.first.verdict);
    }
    find_fault(solution, failure);
    failure.rule = &rule;
    if (&rule == kRules.data() && blame_files(solution, evidence, failure)) return;
    failure.facts = facts_of(rule, evidence);
    if (failure.lacked_stack) return;
    evidence.smallest = maze_of(failure.smallest.test);
    evidence.has_fault = !failure.faults.empty();
    failure.advice = advice_on(solution, rule, evidence);
    failure.advice.second_thought = evidence.has_fault;
}

// `outcomes` end in the failure. `climbed`: the rules have been tried.
inline Failure explain(Solution &solution, SharedCases &shared, const Outcomes &outcomes, bool climbed) {
    if (!solution.program.in_own_folder) solution.lanes = 1;  // nothing here would notice runs that disturb each other
    const Outcome &first = outcomes.back();
    Failure failure = {first, first, count_right_reruns(solution, first)};
    Outcomes climb;
    if (failure.right_reruns <= kReruns / 2)
        climb = first.test.rule != nullptr ? outcomes : climb_rules(solution, shared, first, climbed);
    if (!climb.empty() && climb.back().failed()) {
        explain_by_rule(solution, shared, climb, failure);
    } else {
        if (failure.right_reruns == 0) failure.smallest = smallest_like(solution, first, false);
        find_fault(solution, failure);
    }
    const Case &smallest = failure.smallest.test;
    require_models_agree(solution.workspace, {smallest});
    if (maze_of(smallest).can_be_drawn() && smallest.answer >= 0 && !first.was_costly())
        failure.route = lines_of(solution.workspace.ask({solution.workspace.brute, "--route", smallest.path}));
    return failure;
}
