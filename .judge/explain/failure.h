// From a failure to its rule, its smallest maze and its source line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/text.h"
#include "../judging/fault.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../judging/verdict.h"
#include "../mazes/cases.h"
#include "../rules/ladder.h"
#include "../rules/rule.h"
#include "../rules/shared_cases.h"
#include "facts.h"
#include "file_use.h"
#include "smallest.h"

constexpr std::size_t kReruns = 10;

struct Failure {
    Outcome first, smallest;
    std::size_t right_reruns = 0;  // of kReruns
    Diagnosis diagnosis;
    Fault fault;
    Words route;
};

inline std::size_t count_right_reruns(const Solution &solution, const Outcome &failure) {
    if (failure.was_costly()) return 0;
    const Outcomes reruns = solution.run_until(Cases(kReruns, failure.test), is_costly);
    return reruns.size() - std::count_if(reruns.begin(), reruns.end(), is_failure);
}

// The rules that could still explain a failure on some other maze.
inline Cases rules_to_try(SharedCases &shared, const Outcome &failure, bool climbed) {
    const bool may_be_pocket = failure.verdict != Verdict::kWA && maze_of(failure.test).letters_with(2) > 0;
    return (climbed ? Cases() : shared.rules(Turn::kFirst)) +
           (may_be_pocket ? shared.rules(Turn::kAfterTheSeeds) : Cases());
}

// `outcomes` end in the failure. `climbed`: the rules have been tried.
inline Failure explain(Solution &solution, SharedCases &shared, const Outcomes &outcomes, bool climbed) {
    solution.stop_sharing_a_folder();
    const Outcome &first = outcomes.back();
    Failure failure = {first, first, count_right_reruns(solution, first), {}, {}, {}};
    if (failure.right_reruns <= kReruns / 2) {
        const Outcomes climb = first.test.rule != nullptr
                                   ? outcomes
                                   : solution.run_until(rules_to_try(shared, first, climbed), is_failure);
        if (!climb.empty() && climb.back().failed()) failure.diagnosis = diagnose(solution, shared, climb);
    }
    const std::string files = failure.diagnosis.rule == kRules ? advice_on_files(solution, first) : "";
    if (!files.empty()) failure.diagnosis = {kRules, {}, files, failure.diagnosis.smallest};
    if (failure.right_reruns == 0)
        failure.smallest = smallest_like(solution, first.test.rule != nullptr ? failure.diagnosis.smallest : first,
                                         failure.diagnosis.smallest.verdict == first.verdict);
    const Case &smallest = failure.smallest.test;
    require_models_agree(solution.workspace, {smallest});
    if (maze_of(smallest).can_be_drawn())
        failure.route = lines_of(solution.workspace.ask({solution.workspace.brute, "--route", smallest.path}));
    if (files.empty())
        failure.fault =
            checked_fault(solution, {smallest, first.test}, solution.limits.seconds / (first.was_costly() ? 5 : 1));
    if (!failure.fault.found() && first.symptom == kCrash) failure.fault = traced_fault(solution, smallest);
    return failure;
}
