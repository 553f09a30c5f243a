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
#include "../mazes/probes.h"
#include "../rules/evidence.h"
#include "../rules/rule.h"
#include "../rules/sliding.h"
#include "habits.h"

struct Advice {
    std::string fact;       // seen on the way, if any
    std::string mistake;    // if one is singled out
    Words causes = {};      // otherwise
    Words code = {};        // that follows the mistake
    std::string hint = {};  // on using the checker
};

inline Turn turn_of(const Evidence &e) { return e.outcomes[0].test.rule->turn; }
inline bool is_on_the_first_rule(const Evidence &e) { return turn_of(e) == Turn::kFirst; }

// A search that runs away on a later rule's maze has a worse fault than not stopping at the exit.
inline bool has_answered(const Evidence &e) {
    return e.fails_after_answering() && (is_on_the_first_rule(e) || !e.fails_by(kRunsAway));
}

inline bool wants_more_input(const Evidence &e) {
    return is_on_the_first_rule(e) && (e.is_right_with(with_more_rows) || e.is_right_with(with_final_zeros));
}

// The rule on long routes has better advice for a larger number.
inline bool garbles_two_digits(const Evidence &e) {
    return e.each_failure([&](const Outcome &outcome) {
        return std::to_string(outcome.test.answer).size() == 2 && e.is_alike_in_a_corridor(outcome);
    });
}

// Where the symptom says more than any rule does.
inline const std::initializer_list<Mistake> kMistakesUnderAnyRule = {
    {kStrayBlank, in_any_case,
     "it prints a tab, or a blank or an empty line before the number. Print the number alone."},
    {kAny, wants_more_input,
     "it reads on after the input has ended. The input is one maze of N rows, so remove any read after that.",
     "It is right when more lines follow the maze."},
    {kOtherText, in_any_case,
     "it prints more than the answer. Check for debugging output, a prompt or a label, and that it stops after the "
     "first answer."},
    {kStatus, has_answered,
     "it ends with a status other than 0, which a judge takes for a crash. Return 0 from main, and give 0 to exit."},
    {kCrash | kError | kRunsAway, has_answered,
     "it goes wrong after it has printed the answer. Check that the search stops at the exit, and what runs after "
     "the printing."},
    {kWrongNumber | kNoNumber, garbles_two_digits,
     "it goes wrong on that number, even in a plain corridor. Check how a count of two digits is printed, stored and "
     "compared.",
     "It gives the same wrong answer in a corridor of the same length, with no slide."},
    {kWaits, in_any_case, "it waits, doing nothing. Check for a sleep or a pause."},
};

// One of a list, where nothing is singled out.
struct Cause {
    unsigned symptoms;  // some failure must be one of these
    const char *text;
    Fits fits = in_any_case;
};

inline bool has_a_slide(const Evidence &e) { return e.smallest.letters_with(2) > 0; }

inline const std::initializer_list<Cause> kCauses = {
    {kNoRoute, "its output: no print, no flush, or stdout closed or sent elsewhere",
     [](const Evidence &e) { return is_on_the_first_rule(e) && e.prints_nothing(); }},
    {kMemory, "an array far larger than the maze, which memset or a loop then fills", is_on_the_first_rule},
    {kFlood | kRunsAway, "a loop that reads on after the input has ended", is_on_the_first_rule},
    {kOtherText | kFlood, "debugging output left in"},
    {kStatus, "an exit status other than 0, from main or exit"},
    {kRunsAway, "a loop that never ends, as when a cell is not removed from the queue, or not marked",
     [](const Evidence &e) { return e.smallest.is_small(); }},
    {kRunsAway, "a scan or a copy of the grid, the queue or the route at each step",
     [](const Evidence &e) { return !e.smallest.is_small(); }},
    {kCrash, "an index outside an array, a missing return, or the front of an empty queue",
     [](const Evidence &e) { return !e.has_fault() && e.program().has_unchecked_memory(); }},
    {kNoNumber, "a count kept in a char, which prints as a character",
     [](const Evidence &e) { return is_on_the_first_rule(e) && e.program().has_unchecked_memory(); }},
    {kLost, "a wrong test for '@', '=', '#', the bounds or visited; '=' must be open", is_on_the_first_rule},
    {kLost, "a search that stops at once: the queue's test, or the value for unvisited", is_on_the_first_rule},
    {kWrongWay, "the count of steps: its first value, the + 1, or the variable printed",
     [](const Evidence &e) { return is_on_the_first_rule(e) && !e.prints_nothing(); }},
    {kLost, "the loops that read the grid, which must count as the search does", is_on_the_first_rule},
    {kLost | kMore, "a break or a return in the loop over the directions",
     [](const Evidence &e) { return turn_of(e) == Turn::kWalking; }},
    {kAny, "a row where a column belongs (i for j, x for y)",
     [](const Evidence &e) { return turn_of(e) <= Turn::kWalking; }},
    {kEnds, "the partner's row and column stored, found or assigned wrongly", has_a_slide},
    {kLost | kRunsAway | kWrongNumber, "a slide that fires again on landing",
     [](const Evidence &e) { return turn_of(e) == Turn::kSliding && has_a_slide(e); }},
};

// The smallest failure lacks what the rule is about: its slides, or its size.
inline bool belies_the_rule(const Evidence &evidence) {
    const Maze &drawn = evidence.outcomes.back().test.drawing->maze;
    const Maze &smallest = evidence.smallest;
    if (drawn.letters_with(2) > 0 && smallest.letters_with(2) + smallest.letters_with(1) == 0) return true;
    return evidence.limit == 0 && !evidence.fails_by(kRunsAway) && !drawn.is_small() &&
           std::max(smallest.rows, smallest.cols) <= 10;
}

// A fault that has a line is the thing to mend. Below one, a mistake is named only if other runs bear it out.
inline Advice naming(const Mistake &mistake, const Evidence &evidence) {
    if (evidence.fault.line > 0 && *mistake.fact == '\0') return {};
    Advice advice = {mistake.fact, mistake.text};
    if (advice.mistake.back() == ':') advice.code = kRightStep;
    return advice;
}

inline Advice listing_causes(const Evidence &evidence) {
    constexpr std::size_t kMostCauses = 5;
    Advice advice;
    for (const Cause &cause : kCauses)
        if (advice.causes.size() < kMostCauses && evidence.count(cause.symptoms) > 0 && cause.fits(evidence))
            advice.causes.emplace_back(cause.text);
    return advice;
}

inline Advice advice_on(const Solution &solution, const Rule &rule, const Evidence &evidence) {
    const bool may_guess = evidence.fault.line == 0;
    if (!evidence.has_fault() && evidence.is_right_when_rebuilt())
        return {"Built with other flags, it is right on those mazes.",
                "",
                {"a local array or variable with no first value", "an index outside an array"}};
    const Remark habit = may_guess && rule.turn == Turn::kFirst ? habit_of(solution, evidence) : Remark();
    if (!habit.text.empty()) return {"", solution.program.placed(habit)};
    const Rule own = belies_the_rule(evidence) || has_answered(evidence) ? Rule{} : rule;
    for (const auto &mistakes : {kMistakesUnderAnyRule, own.mistakes})
        for (const Mistake &mistake : mistakes)
            if (evidence.fails_by(mistake.symptoms) && mistake.fits(evidence)) return naming(mistake, evidence);
    return may_guess ? listing_causes(evidence) : Advice();
}
