// From the evidence to the advice of a report.
//
// A wrong guess is worse than none. So a mistake is named only where the evidence singles it out, and otherwise the
// report lists the usual causes.
#pragma once

#include <string>
#include <vector>

#include "../base/text.h"
#include "../judging/symptom.h"
#include "../rules/evidence.h"
#include "../rules/rule.h"

// Under any rule: these come before its own causes, and those after.
inline const std::vector<Advice> kOutputCauses = {
    {[](const Evidence &e) { return e.fails_by(kStrayBlank); },
     "a tab or a blank in the output; a judge ignores only spaces and line ends after the number"},
    {[](const Evidence &e) { return e.count(kOtherText) > 0 || e.fails_by(kFlood); },
     "debugging output, a prompt or a label left in, or a search that goes on after printing; print only the number, "
     "once"},
};
inline const std::vector<Advice> kTimeCauses = {
    {[](const Evidence &e) { return e.fails_by(kWaits); }, "a sleep, a pause, or a wait for the keyboard"},
    {[](const Evidence &e) { return e.fails_by(kRunsAway); },
     "a loop that never ends, because the queue's front is not removed, a cell is not marked, a counter goes the wrong "
     "way, or it finds no route and does not stop; or RULE"},
};

// The first row that fits, or null.
inline const char *first_fit(const std::vector<Advice> &table, const Evidence &evidence) {
    for (const Advice &advice : table)
        if (advice.fits(evidence)) return advice.text;
    return nullptr;
}

// A long list of causes gets a line for each.
inline std::string advice_on(const Rule &rule, const Evidence &evidence) {
    if (const char *const mistake = first_fit(rule.mistakes, evidence))
        return std::string("Likely mistake: ") + mistake;
    const char *const row = first_fit(kOutputCauses + rule.other_causes + kTimeCauses, evidence);
    const std::string causes = replaced(row != nullptr ? row : "RULE", "RULE", rule.causes) + ".";
    if (causes.size() < 160 || !contains(causes, "; ")) return "Usual causes: " + causes;
    return "Usual causes:\n    " + replaced(replaced(causes, "; or ", "; "), "; ", ";\n    ");
}
