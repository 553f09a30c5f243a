// A failure, as the lines of a report.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../explain/facts.h"
#include "../explain/failure.h"
#include "../judging/fault.h"
#include "../judging/outcome.h"
#include "../judging/risks.h"
#include "../judging/symptom.h"
#include "../judging/verdict.h"
#include "../mazes/cases.h"
#include "../mazes/maze.h"
#include "../mazes/quirks.h"
#include "../run/process.h"

// At most so many lines, each cut short and set in.
inline Words quoted_lines(const Words &lines, std::size_t most, const std::string &margin = "    ",
                          std::size_t width = 160) {
    Words shown;
    for (std::size_t i = 0; i < lines.size() && i < most; i++) {
        std::size_t end = std::min(lines[i].size(), width);
        while (end > 0 && (lines[i][end] & 0xC0) == 0x80) end--;  // not within a character
        shown.push_back(margin + lines[i].substr(0, end) + (end < lines[i].size() ? "..." : ""));
    }
    if (lines.size() > most) shown.emplace_back("    ...");
    return shown;
}

inline Words describe_maze(const Failure &failure) {
    const Case &test = failure.smallest.test;
    const std::string text = read_file(test.path);
    const Maze maze = parse_maze(text);
    const std::string opening = "The smallest " + name_of(failure.first.verdict) + " found is " + maze.shape();
    const int slides = maze.letters_with(2);
    if (failure.route.empty())
        return {opening + ", too large to show. It has " + (slides == 0 ? "no slide" : counted(slides, "slide")) +
                ", and " + (test.answer < 0 ? "no route." : "its answer is " + std::to_string(test.answer) + ".")};
    Words drawn = Words{opening + ":"} + quoted_lines(lines_of(text), 25);
    if (test.answer < 0) return drawn;
    return drawn + Words{"The right route:"} +
           quoted_lines({failure.route.begin() + 1, failure.route.end()}, maze.rows + 13);
}

inline Words describe_result(const Outcome &outcome, const Limits &limits, const std::string &seconds) {
    const std::string but = describe_breach(outcome.symptom, outcome.run, limits, seconds);
    const std::string &output = outcome.run.output;
    return Words{"Expected " + std::to_string(outcome.test.answer) +
                 (but.empty() ? ", got:" : ", but it " + but + ". It printed:")} +
           (output.empty() ? Words{"    (nothing)"} : quoted_lines(lines_of(output), 5, "  | "));
}

// From where a crash's report begins, or else the end, since debugging output comes first.
inline Words describe_errors(const std::string &errors) {
    constexpr std::ptrdiff_t kShown = 12;
    const Words lines = lines_of(printable(replaced(errors, "\r\n", "\n")));
    if (lines.empty()) return {};
    auto first =
        std::find_if(lines.begin(), lines.end(), [](const std::string &line) { return !fault_in(line).text.empty(); });
    if (first == lines.end()) first -= std::min(kShown, lines.end() - lines.begin());
    return Words{"Its standard error:"} + quoted_lines({first, lines.end()}, kShown, "  | ");
}

inline Words describe_source(const Program &program, const Fault &fault) {
    Words lines;
    if (fault.found()) lines = {"The sanitizer objects:", "    " + program.placed(fault.remark)};
    if (fault.remark.line > 0) lines = lines + quoted_lines({program.code_at(fault.remark.line)}, 1, "  | ");
    Words warnings;
    for (const Remark &warning : warnings_like(program.messages, kWarningsOfBugs))
        warnings.push_back(program.placed(warning));
    if (!warnings.empty()) lines = lines + Words{"The compiler warns:"} + quoted_lines(warnings, 5);
    if (!program.refusal.text.empty()) lines.push_back("Also, " + describe_standard(program));
    return lines;
}

inline Words describe_cause(const Failure &failure) {
    Words lines;
    if (failure.right_reruns > 0)
        lines = {"It does not always repeat: " + std::to_string(failure.right_reruns) + " of " +
                     std::to_string(kReruns) + " reruns on that maze were right.",
                 "Usual causes: a variable with no first value, an index outside an array, or a use of addresses, time "
                 "or chance."};
    const Diagnosis &diagnosis = failure.diagnosis;
    const Quirk *const quirk = quirk_of(failure.smallest.test);
    if (diagnosis.rule != nullptr) {
        lines.push_back(std::string("Fails rule ") + diagnosis.rule->name + ": " + diagnosis.rule->sentence + ".");
        for (const std::string &fact : diagnosis.facts) lines.push_back("    " + fact);
        lines.push_back(diagnosis.advice);
    } else if (lines.empty() && quirk == nullptr) {
        lines = {"It passes the rules, so the mistake needs something more. " + failure.smallest.described() +
                 " on the maze below; follow your search on it, beside the right route."};
    }
    if (quirk != nullptr) lines.emplace_back(quirk->note);
    return lines;
}
