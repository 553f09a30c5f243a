// What a solution's results on a rule's mazes point to: one row a piece of advice.
//
// A wrong guess is worse than none. So a row names a mistake only where the evidence singles it out, and otherwise the
// report lists the usual causes.
#pragma once

#include "trial.h"

struct Evidence {
    Outcomes outcomes;
    int limit = 0;                             // the largest size of drawing that was right, if that is known
    std::function<Evidence(const char *)> of;  // the solution's results on another rule

    std::size_t count(unsigned symptoms = ~0U) const {
        std::size_t found = 0;
        for (const Outcome &outcome : outcomes)
            if ((outcome.symptom & symptoms) != 0) found++;
        return found;
    }
    bool passes() const { return count() == 0; }
    bool always(unsigned symptoms) const { return count(symptoms) == outcomes.size(); }
    bool fails_by(unsigned symptoms) const { return !passes() && count(symptoms) == count(); }

    Words labels(bool failed) const {
        Words found;
        for (const Outcome &outcome : outcomes)
            if (outcome.failed() == failed && !among(found, outcome.test.drawing->label))
                found.push_back(outcome.test.drawing->label);
        std::sort(found.begin(), found.end());
        return found;
    }

    // The labels of the mazes that fail, if the labels alone tell those from the mazes that pass.
    Words only() const {
        const Words passing = labels(false);
        const Words failing = labels(true);
        const bool apart =
            std::find_first_of(passing.begin(), passing.end(), failing.begin(), failing.end()) == passing.end();
        return apart && !passing.empty() ? failing : Words();
    }

    // Whether every wrong answer is one number, at the limit up to which it is right.
    bool is_capped() const {
        for (const Outcome &outcome : outcomes)
            if (outcome.failed() && std::abs(std::atol(outcome.run.output.c_str()) - limit) > 1) return false;
        return limit > 0 && fails_by(kFewer);
    }

    // Whether it prints the right answer, and only then goes wrong.
    bool fails_after_answering() const {
        for (const Outcome &outcome : outcomes)
            if (outcome.failed() && split(outcome.run.output) != Words{std::to_string(outcome.test.answer)})
                return false;
        return fails_by(kStops | kSlow | kWaits);
    }

    // Whether it prints one number for different answers.
    bool is_constant() const {
        bool answers_differ = false;
        for (const Outcome &outcome : outcomes) {
            if (outcome.run.output != outcomes[0].run.output) return false;
            answers_differ = answers_differ || outcome.test.answer != outcomes[0].test.answer;
        }
        return answers_differ && fails_by(kWrongNumber);
    }
};

struct Advice {
    const char *rules;  // empty: any rule
    bool (*fits)(const Evidence &);
    const char *text;
};

inline const Advice kMistakes[] = {
    {"walk", [](const Evidence &e) { return e.always(kOneTooMany) || e.always(kOneTooFew); },
     "every answer is off by one; the start is at distance 0, and the step onto the exit counts."},
    {"walk",
     [](const Evidence &e) {
         return e.fails_by(kNoRoute) && !e.only().empty() && e.only().size() <= 2 && e.of("turn").only() == e.only() &&
                e.of("exit-next-door").only() == e.only();
     },
     "the bounds test leaves out a side of the border, where the exit is; allow the first and last row and column. The "
     "loops that read and scan the grid need them too."},
    // Each direction is needed by 10 of the mazes of `turn`.
    {"walk",
     [](const Evidence &e) { return e.fails_by(kNoRoute) && e.only().size() == 1 && e.of("turn").count() == 10; },
     "one of the four directions is never tried; check the table of steps and the loop over it."},
    {"turn", [](const Evidence &e) { return e.always(kFewer); },
     "it steps diagonally; go only up, down, left and right."},
    {"wide tall slide-off-square", [](const Evidence &e) { return e.fails_by(kWrongWay | kStops); },
     "N and M are mixed up; N, the first number, counts the rows and M the columns. If they are not, a row's number is "
     "used as a column's."},
    {"shortest", [](const Evidence &e) { return e.fails_by(kMore) && !e.always(kMore); },
     "the search is depth-first, so the first route found need not be the shortest; use a first-in, first-out queue. A "
     "stack, a recursion and a heap that gives the largest first all act so."},
    {"slide", [](const Evidence &e) { return e.always(kOneTooMany) && e.of("forced").always(kFewer); },
     "the slide is an extra move that costs a step; make it forced and free, as part of the step onto the letter."},
    {"slide", [](const Evidence &e) { return e.always(kOneTooMany); },
     "the slide costs a step; a step onto a letter and its slide together cost 1."},
    {"slide", [](const Evidence &e) { return e.always(kOneTooFew); },
     "the step onto a letter is free; only the slide is free, so that step still costs 1."},
    {"slide", [](const Evidence &e) { return e.always(kFewer) && e.is_constant(); },
     "the distance is stored at one end of a slide and read at the other; carry it across."},
    {"slide", [](const Evidence &e) { return e.fails_by(kNoRoute) && !e.only().empty(); },
     "a slide works from only one of its ends; lead each end to the other, and stop looking once you find it."},
    // Of the 16 mazes, a few may come out right by luck.
    {"slide", [](const Evidence &e) { return e.count(kWrongWay | kStops) > 8 && e.of("slide-in-line").passes(); },
     "the row is overwritten before the partner's column is looked up; read both before you assign either."},
    {"slide",
     [](const Evidence &e) {
         return e.always(kNoRoute) && e.of("slide-in-line").always(kNoRoute) && e.of("forced").always(kFewer);
     },
     "letters act as grass, because the slide fires twice or never; slide exactly once for each step onto a letter."},
    {"slide",
     [](const Evidence &e) {
         return e.always(kNoRoute) && e.of("slide-in-line").always(kNoRoute) && e.of("forced").passes();
     },
     "letters act as corn; allow a step onto a letter, and go on from its partner. If you do, then the partner's place "
     "is wrong, or the landing is never queued."},
    {"slide-in-line",
     [](const Evidence &e) { return e.fails_by(kNoRoute | kStops) && (e.always(~0U) || !e.only().empty()); },
     "a partner in the same row or column is not found; two cells differ if the row OR the column differs."},
    {"each-letter", [](const Evidence &e) { return e.only() == Words{"on the letter A"}; },
     "the letter A is missed; test for >= 'A', and do not use 0 for no slide."},
    {"each-letter", [](const Evidence &e) { return e.only() == Words{"on the letter Z"}; },
     "the letter Z is missed; test for <= 'Z', and make room for 26 slides."},
    {"shortcut", [](const Evidence &e) { return e.always(kTooMany) && e.of("forced").passes(); },
     "the search trusts the straight distance to the exit, which a slide can beat; use plain BFS."},
    {"forced", [](const Evidence &e) { return e.always(kFewer); },
     "the slide is optional, so you can walk across a letter; after a step onto one, go on only from its partner."},
    {"forced", [](const Evidence &e) { return e.fails_by(kFewer) && e.only() == Words{"where a letter is met twice"}; },
     "a slide turns to grass after one ride; leave its letters in place, since it works every time."},
    {"ride-back", [](const Evidence &e) { return e.fails_by(kNoRoute | kNoNumber | kStops); },
     "a ride marks the slide's other end as used, which forbids the ride back; test and mark only the landing end. Do "
     "not mark the letter itself either."},
    {"letter-to-letter", [](const Evidence &e) { return e.always(kNoRoute); },
     "a step from one letter straight onto another does not slide; treat it like any other step onto a letter."},
    {"300-columns 300-rows full-size", [](const Evidence &e) { return e.limit == kMaxSide - 1; },
     "an array has no room for row or column 300; counting from 1 takes 301 places. A line's buffer also needs room "
     "for the line end and a '\\0'."},
    {"300-columns", [](const Evidence &e) { return e.limit == 255 && e.of("300-rows").passes(); },
     "a row or a column's number is kept where only 255 fit, as in a Pascal string or a byte; use a wider type."},
    // 181 * 181 is the last square below 32,768.
    {"full-size", [](const Evidence &e) { return e.limit == 181; },
     "a cell's number, row * M + column, is kept in 16 bits; use int."},
    {"open-field long-route long-then-slide", [](const Evidence &e) { return e.count(kWraps8Bits) > 0; },
     "distances are kept in 8 bits, and wrap around; use int."},
    {"long-route long-then-slide", [](const Evidence &e) { return e.count(kWraps16Bits) > 0; },
     "distances are kept in 16 bits, and wrap at 32,768; use int."},
    {"long-route", [](const Evidence &e) { return e.is_capped(); },
     "the value that stands for infinity is below the answer; use one above 90,000."},
    {"open-field", [](const Evidence &e) { return e.fails_by(kCrash); },
     "the queue or another array is too small for a large maze; make room for 300 rows, 300 columns and 90,000 cells."},
    {"wide-frontier", [](const Evidence &e) { return e.fails_by(kWrongWay); },
     "the ring buffer is too small for a wide frontier; give it a place for each of 90,000 cells."},
    {kLastRule, [](const Evidence &e) { return e.fails_by(kRunsAway | kStops); },
     "a slide's ends are never marked visited, so the queue grows without bound; mark the end that you land on. Keep "
     "that mark, and do not queue a tie."},
};

// Where the symptom says more than the rule does. RULE stands for the rule's own causes.
inline const Advice kCauses[] = {
    {"", [](const Evidence &e) { return e.fails_by(kStrayBlank); },
     "a tab or a blank in the output; a judge ignores only spaces and line ends after the number"},
    {"", [](const Evidence &e) { return e.count(kOtherText) > 0 || e.fails_by(kFlood); },
     "debugging output, a prompt or a label left in, or a search that goes on after printing; print only the number, "
     "once"},
    {"walk", [](const Evidence &e) { return e.fails_after_answering(); },
     "void main, a status other than 0, a missing return, a wait for a key, or a search that goes on after the answer"},
    {"walk", [](const Evidence &e) { return e.always(kStatus) && !e.outcomes[0].run.errors.empty(); },
     "what its standard error says, below"},
    {"walk", [](const Evidence &e) { return e.always(kNoNumber); },
     "a count kept in a char, which prints as a character; debugging output; its own words for no route; or RULE"},
    {"walk", [](const Evidence &e) { return e.fails_by(kWrongWay | kStops) && !e.only().empty(); },
     "the table of steps or the loop over it, a row where a column belongs (i for j, x for y), or a bound that leaves "
     "out the border, where the exit is"},
    {"walk", [](const Evidence &e) { return e.fails_by(kWrongNumber); },
     "the count of steps (its first value, the + 1, the variable printed), a step of 2 in the table, a row where a "
     "column belongs (i for j, x for y), or a wrong test for '@' or '='"},
    {"small-field", [](const Evidence &e) { return e.fails_by(kRunsAway); }, "RULE"},
    {"small-field", [](const Evidence & /*e*/) { return true; },
     "an array that is far too small, a cell's number kept in 8 bits or shared by two cells, or a queue that overflows "
     "because of RULE"},
    {"open-field", [](const Evidence &e) { return e.fails_by(kStatus); },
     "a recursion that goes too deep, an array without a place for each cell or edge, or an index kept in 16 bits"},
    {"full-size far-slide", [](const Evidence &e) { return e.fails_by(kRunsAway); },
     "a table, a copy or a scan of the whole grid for each cell, even for corn; or RULE"},
    {"open-field long-route long-then-slide wide-frontier", [](const Evidence &e) { return e.fails_by(kRunsAway); },
     "a depth-first search with a memo; all cells relaxed over and over; a scan or a copy of the grid, the queue or "
     "the route at each step; or an endless loop after an array or a number overflows"},
    {"", [](const Evidence &e) { return e.fails_by(kWaits); }, "a sleep, a pause, or a wait for the keyboard"},
    {"", [](const Evidence &e) { return e.fails_by(kRunsAway); },
     "a loop that never ends, because the queue's front is not removed, a cell is not marked, a counter goes the wrong "
     "way, or it finds no route and does not stop; or RULE"},
    {"walk turn slide", [](const Evidence &e) { return e.fails_by(kStops); },
     "an index outside an array, a loop that does not stop, a missing return, the front of an empty queue, or a status "
     "other than 0; or RULE"},
};

// The first row that fits, or null.
template <std::size_t kRows>
const Advice *first_fit(const Advice (&table)[kRows], const Rule &rule, const Evidence &evidence) {
    for (const Advice &advice : table)
        if ((*advice.rules == '\0' || among(split(advice.rules), rule.name)) && advice.fits(evidence)) return &advice;
    return nullptr;
}

// A long list of causes gets a line for each.
inline std::string advice_on(const Rule &rule, const Evidence &evidence) {
    if (const Advice *const mistake = first_fit(kMistakes, rule, evidence))
        return std::string("Likely mistake: ") + mistake->text;
    const Advice *const row = first_fit(kCauses, rule, evidence);
    const std::string causes = replaced(row != nullptr ? row->text : "RULE", "RULE", rule.causes) + ".";
    if (causes.size() < 160 || !contains(causes, "; ")) return "Usual causes: " + causes;
    return "Usual causes:\n    " + replaced(replaced(causes, "; or ", "; "), "; ", ";\n    ");
}
