// From the evidence to the advice of a report.
//
// A wrong guess is worse than none. So a mistake is named only where the evidence singles it out and no run
// contradicts it, and otherwise the report lists the causes that are still possible.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>

#include "../base/text.h"
#include "../compile/messages.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../mazes/maze.h"
#include "../rules/evidence.h"
#include "../rules/ladder.h"
#include "../rules/rule.h"
#include "habits.h"

struct Advice {
    std::string fact;             // seen on the way, if any
    std::string mistake;          // if one is singled out
    Words causes = {};            // otherwise
    bool second_thought = false;  // it follows a fault, which may be the whole story
    std::string hint = {};        // on using the checker
};

// Where the symptom says more than any rule does.
inline const std::initializer_list<Mistake> kMistakesUnderAnyRule = {
    {[](const Evidence &e) { return e.fails_by(kStrayBlank); },
     "it prints a tab, or a blank or an empty line before the number; a judge ignores only spaces and line ends after "
     "it."},
    {[](const Evidence &e) { return e.fails_by(kOtherText); },
     "it prints more than the answer: debugging output, a prompt or a label, or more answers from a search that goes "
     "on; print only the number, once, and stop."},
    {[](const Evidence &e) { return e.fails_by(kError) && e.fails_after_answering(); },
     "it goes on after printing the answer; stop the search at the exit, with break or return."},
    {[](const Evidence &e) { return e.fails_by(kStatus) && e.fails_after_answering(); },
     "it ends with a status other than 0, which a judge takes for a crash; return 0 from main, and give 0 to exit."},
    {[](const Evidence &e) { return e.fails_by(kWaits) && !e.has_fault; },
     "it waits; remove any sleep, pause or wait for the keyboard."},
};

// They come before the rule's own.
inline const std::initializer_list<Cause> kCausesUnderAnyRule = {
    {"debugging output left in", [](const Evidence &e) { return e.count(kOtherText | kFlood) > 0; }},
    {"an exit status other than 0, from main or exit", [](const Evidence &e) { return e.fails_by(kStatus); }},
    {"a search that does not stop at the exit", [](const Evidence &e) { return e.fails_after_answering(); }},
    {"a loop that never ends: the queue's front is not removed, a cell is not marked, or a counter goes the wrong way",
     [](const Evidence &e) { return runs_away(e) && e.outcomes.back().test.drawing->maze.can_be_drawn(); }},
    {"an index outside an array, a missing return, or the front of an empty queue",
     [](const Evidence &e) { return e.fails_by(kCrash) && !e.has_fault && has_unchecked_memory(e); }},
};

// The smallest failure lacks what the rule is about: its slides, or its size.
inline bool belies_the_rule(const Evidence &evidence) {
    const Maze &drawn = evidence.outcomes.back().test.drawing->maze;
    const Maze &smallest = evidence.smallest;
    if (drawn.letters_with(2) > 0 && smallest.letters_with(2) + smallest.letters_with(1) == 0) return true;
    return evidence.limit == 0 && !runs_away(evidence) && !drawn.can_be_drawn() &&
           std::max(smallest.rows, smallest.cols) <= 10;
}

inline Advice advice_on(const Solution &solution, const Rule &rule, const Evidence &evidence) {
    const std::size_t most_causes = evidence.has_fault ? 3 : 5;
    const bool rule_applies = !belies_the_rule(evidence) && !evidence.fails_after_answering();
    if (!evidence.has_fault && evidence.is_right_when_rebuilt())
        return {"Built with other flags, it is right on those mazes.",
                "",
                {"a local array or variable with no first value", "an index outside an array"}};
    const Remark habit = &rule == kRules.data() ? habit_of(solution, evidence) : Remark();
    if (habit.line > 0) return {"", solution.program.placed(habit)};
    const Rule &own = rule_applies ? rule : Rule{};
    for (const auto &mistakes : {kMistakesUnderAnyRule, own.mistakes})
        for (const Mistake &mistake : mistakes)
            if (mistake.fits(evidence)) return {mistake.fact, mistake.text};
    Advice advice;
    for (const auto &causes : {kCausesUnderAnyRule, own.causes})
        for (const Cause &cause : causes)
            if (advice.causes.size() < most_causes && (cause.fits == nullptr || cause.fits(evidence)))
                advice.causes.emplace_back(cause.text);
    return advice;
}
