// Habits that a source shows plainly: one row each. One is named only if it also fits the symptom.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../rules/evidence.h"
#include "../rules/rule.h"
#include "../rules/walking.h"

struct Habit {
    const char *pattern;  // of the line to show
    Words with;           // patterns that some line must match too
    Fits fits;
    const char *text;
    const char *unless = "";  // a pattern that no line may match
};

inline bool fails_vertically(const Evidence &e) {
    const Words passing = e.labels(false);
    return !among(passing, "upwards") && !among(passing, "downwards");
}

inline bool is_never_right(const Evidence &e) { return e.always(~(kOneTooMany | kOneTooFew | kOtherText)); }
inline bool misreads_line_ends(const Evidence &e) { return kLineEndRead.fits(e) || kEmptyFirstRow.fits(e); }

constexpr const char *kSyncOff = "sync_with_stdio *\\( *(false|0)";

inline const Habit kHabits[] = {
    {R"(\[ *\[[^][]*] *\* *[^][]+] *\*|\[ *\[[^][]* for [^][]*]] *\*)",
     {},
     fails_vertically,
     "[[x] * m] * n makes every row the same list; write [[x] * m for _ in range(n)]."},
    {"(scanf|getchar|gets) *\\(",
     {kSyncOff, "cin *>>"},
     is_never_right,
     "after sync_with_stdio(false), cin takes input that C's functions then miss, or the reverse; remove that call, or "
     "use only one kind."},
    {"fclose *\\( *stdout",
     {kSyncOff, "cout *<<"},
     [](const Evidence &e) { return e.each_failure([](const Outcome &one) { return one.run.output.empty(); }); },
     "after sync_with_stdio(false), fclose(stdout) loses what cout has not yet written; remove the fclose."},
    {"fflush *\\( *stdin",
     {},
     misreads_line_ends,
     "fflush(stdin) skips no line end on a judge; read each row as a word, with \"%s\"."},
    {"scanf *\\( *\"%c", {}, kLineEndRead.fits, "\"%c\" takes a line end for a cell; write \" %c\", with a blank."},
    {"nextLine *\\(",
     {"nextInt *\\("},
     finds_no_number,
     "after nextInt(), nextLine() gives the empty rest of that line; read each row with next().",
     "(^|[;{])[ \\t]*[A-Za-z_]+\\.nextLine *\\( *\\) *;"},
    {"void +main *\\( *(void *)?\\)",
     {},
     [](const Evidence &e) { return e.fails_by(kStatus) && e.fails_after_answering(); },
     "void main leaves the exit status to chance; write int main, and return 0."},
};

// They all make a solution fail the first rule.
inline Remark habit_of(const Solution &solution, const Evidence &evidence) {
    const std::string source = printable(solution.program.source);
    for (const Habit &habit : kHabits) {
        if (!matches(source, habit.pattern) || !habit.fits(evidence)) continue;
        const Words lines = live_lines(solution.workspace, solution.program);
        const std::size_t line = line_matching(lines, habit.pattern);
        const auto is_live = [&](const std::string &pattern) { return line_matching(lines, pattern) > 0; };
        if (*habit.unless != '\0' && is_live(habit.unless)) continue;
        if (line > 0 && std::all_of(habit.with.begin(), habit.with.end(), is_live)) return {habit.text, line};
    }
    return {};
}
