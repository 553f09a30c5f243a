// Habits that a source shows plainly: one row each. One is named only if it also fits the symptom.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../rules/evidence.h"
#include "../rules/rule.h"

struct Habit {
    const char *pattern;  // of the line to show
    Words with;           // patterns that some line must match too
    Fits fits;
    const char *text;
    const char *unless = "";  // a pattern that the lines, joined, may not match
};

inline bool fails_vertically(const Evidence &e) {
    const Words passing = e.labels(false);
    return !among(passing, kUpwards) && !among(passing, kDownwards);
}

inline bool is_never_right(const Evidence &e) { return e.always(~(kOneTooMany | kOneTooFew | kOtherText)); }
inline bool is_silent(const Evidence &e) { return e.fails_by(kNoRoute) && e.prints_nothing(); }

constexpr const char *kSyncOff = "sync_with_stdio *\\( *(false|0)";

inline const Habit kHabits[] = {
    {"freopen *\\(.*stdout",
     {},
     [](const Evidence &e) { return is_silent(e) && !e.files().writes; },
     "this freopen sends the output elsewhere, so the judge sees none. Remove it."},
    {"new +(PrintWriter|BufferedWriter|OutputStreamWriter)",
     {},
     is_silent,
     "this writer is never flushed, so what it holds is lost. Call its flush() at the end.",
     "(flush|(out|pw|bw|writer)\\.close) *\\(|System\\.out\\.print|, *true *\\)|try *\\("},
    {"fclose *\\( *stdout",
     {kSyncOff, "cout *<<"},
     is_silent,
     "after sync_with_stdio(false), fclose(stdout) loses what cout has not yet written. Remove the fclose."},
    {R"(\[ *\[[^][]*] *\* *[^][]+] *\*|\[ *\[[^][]* for [^][]*]] *\*)",
     {},
     fails_vertically,
     "[[x] * m] * n makes every row the same list. Write [[x] * m for _ in range(n)]."},
    {"(scanf|getchar|gets) *\\(",
     {kSyncOff, "cin *>>"},
     is_never_right,
     "after sync_with_stdio(false), cin and C's functions take each other's input. Remove that call, or use only "
     "one kind."},
    {"nextLine *\\(",
     {"nextInt *\\("},
     [](const Evidence &e) { return e.fails_by(kLost); },
     "after nextInt(), nextLine() gives the empty rest of that line. Read each row with next().",
     "nextLine.*nextLine|[;{}][[:space:]]*[A-Za-z_0-9]+\\.nextLine *\\( *\\) *;"},
};

// They all make a solution fail the first rule.
inline Remark habit_of(const Solution &solution, const Evidence &evidence) {
    const std::string source = printable(solution.program.source.text);
    for (const Habit &habit : kHabits) {
        if (!matches(source, habit.pattern) || !habit.fits(evidence)) continue;
        const Words lines = live_lines(solution.workspace, solution.program);
        const std::size_t line = line_matching(lines, habit.pattern);
        const auto is_live = [&](const std::string &pattern) { return line_matching(lines, pattern) > 0; };
        if (*habit.unless != '\0' && matches(printable(joined(lines)), habit.unless)) continue;
        if (line > 0 && std::all_of(habit.with.begin(), habit.with.end(), is_live)) return {habit.text, line};
    }
    return {};
}
