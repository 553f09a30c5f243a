// What came of running a solution on one case.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "../base/text.h"
#include "../mazes/cases.h"
#include "../run/process.h"
#include "run_folder.h"
#include "symptom.h"
#include "verdict.h"

struct Outcome {
    Case test;
    Run run;
    Verdict verdict = Verdict::kAC;
    Symptom symptom = kRight;
    Written written = {};

    bool failed() const { return verdict != Verdict::kAC; }
    bool was_costly() const { return verdict == Verdict::kTLE || verdict == Verdict::kMLE; }
    std::string printed() const { return joined(split(answer_of(run))); }
    std::string described() const { return describe_symptom(symptom, run); }
};

using Outcomes = std::vector<Outcome>;
using Stop = std::function<bool(const Outcome &)>;

inline bool is_failure(const Outcome &outcome) { return outcome.failed(); }
inline bool is_costly(const Outcome &outcome) { return outcome.was_costly(); }

inline std::size_t count_right(const Outcomes &outcomes) {
    return outcomes.size() - std::count_if(outcomes.begin(), outcomes.end(), is_failure);
}
