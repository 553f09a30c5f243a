// A failure, as the lines of a report.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/languages.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../explain/advice.h"
#include "../explain/failure.h"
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
    for (std::size_t i = 0; i < lines.size() && i < most; i++) shown.push_back(margin + cut_short(lines[i], width));
    if (lines.size() > most) shown.emplace_back("    ...");
    return shown;
}

// In at most so many lines: the maze, once, with the steps of the right route beside it.
inline Words describe_maze(const Failure &failure, std::size_t room) {
    const Case &test = failure.smallest.test;
    const Maze maze = maze_of(test);
    const std::size_t rows = maze.rows;
    const std::string opening = "The smallest " + name_of(failure.first.verdict) + " found is " + maze.shape();
    const int slides = maze.letters_with(2);
    if (!maze.can_be_drawn() || rows >= room)
        return {opening + ", too large to show. It has " + (slides == 0 ? "no slide" : counted(slides, "slide")) +
                ", and " + (test.answer < 0 ? "no route." : "its answer is " + std::to_string(test.answer) + ".")};
    if (failure.route.empty()) {
        const Words lines = lines_of(to_text(maze));
        return Words{opening + ":"} + quoted_lines({lines.begin() + 1, lines.end()}, rows);
    }
    Words steps(failure.route.begin() + 1 + maze.rows, failure.route.end());
    const std::size_t most = std::min(room - 1, std::max<std::size_t>(rows, 10));
    if (steps.size() > most) {
        steps.resize(most);
        steps.back() = "...";
    }
    Words lines = {opening + ", here with the right route:"};
    for (std::size_t i = 0; i < std::max(rows, steps.size()); i++)
        lines.push_back("    " + (i < rows ? failure.route[1 + i] : std::string(maze.cols, ' ')) +
                        (i < steps.size() ? "    " + steps[i] : ""));
    return lines;
}

inline Words describe_result(const Outcome &outcome, const Limits &limits, const std::string &seconds) {
    const std::string but = describe_breach(outcome.symptom, outcome.run, limits, seconds);
    const std::string &output = outcome.run.output;
    return Words{"Expected " + std::to_string(outcome.test.answer) +
                 (but.empty() ? ", got:" : ", but it " + but + ". It printed:")} +
           (output.empty() ? Words{"    (nothing)"} : quoted_lines(lines_of(output), 3, "  | "));
}

// The end, since debugging output comes first. A report of a fault with its line has been told already.
inline Words describe_errors(const Program &program, const Run &run) {
    constexpr std::ptrdiff_t kShown = 3;
    const std::string errors = printable(replaced(run.errors, "\r\n", "\n"));
    const Words lines = lines_of(program.with_own_name(errors));
    if (lines.empty() || fault_in(errors).line > 0) return {};
    return Words{"Its standard error:"} +
           quoted_lines({lines.end() - std::min(kShown, lines.end() - lines.begin()), lines.end()}, kShown, "  | ");
}

inline Words describe_faults(const Program &program, const Failure &failure) {
    Words lines;
    for (const Remark &fault : failure.faults) {
        lines = std::move(lines) + quoted_lines({program.placed(fault)}, 1, "Fault: ", 240);
        if (fault.line > 0) lines = std::move(lines) + quoted_lines({program.code_at(fault.line)}, 1, "  | ");
    }
    if (failure.lacked_stack)
        lines.push_back("The stack here is only " + std::to_string(failure.first.run.stack_bytes >> 20) +
                        " MB and cannot be raised to " + std::to_string(kStackBytes >> 20) +
                        ", as under WSL 1 or after ulimit -s. So a deep recursion or a large local array may crash "
                        "here and not on a judge.");
    return lines;
}

// Likely bugs first, and one for each line.
inline Words describe_warnings(const Program &program) {
    constexpr std::size_t kShown = 3;
    Words warnings;
    std::size_t last_line = 0;
    for (const Remark &warning :
         warnings_like(program.messages, kWarningsOfBugs) + warnings_like(program.messages, kHidesAGlobal)) {
        if (warnings.size() < kShown && warning.line != last_line) warnings.push_back(program.placed(warning));
        last_line = warning.line;
    }
    return (warnings.empty() ? Words() : Words{"The compiler warns:"} + quoted_lines(warnings, kShown)) +
           (program.refusal.text.empty() ? Words() : Words{"Also, " + describe_standard(program)});
}

inline Words describe_advice(const Advice &advice) {
    if (!advice.mistake.empty())
        return {(advice.second_thought ? "If the fault is only a symptom: " : "Likely mistake: ") + advice.mistake};
    if (advice.causes.empty()) return {};
    Words lines = {advice.second_thought ? "Usual causes, if the fault is only a symptom:" : "Usual causes:"};
    for (const std::string &cause : advice.causes)
        lines.push_back("    " + cause + (&cause == &advice.causes.back() ? "." : ";"));
    return lines;
}

inline Words describe_rule(const Failure &failure) {
    Words lines = {std::string("Fails rule ") + failure.rule->name + ": " + failure.rule->sentence + "."};
    for (const std::string &fact : failure.facts + Words{failure.advice.fact})
        if (!fact.empty()) lines.push_back("    " + fact);
    return lines;
}

// What was seen comes before what is guessed.
inline Words describe_cause(const Program &program, const Failure &failure) {
    Words lines = describe_faults(program, failure);
    const Quirk *const quirk = quirk_of(failure.smallest.test);
    const bool unchecked = program.may_have(kUncheckedMemory);
    if (failure.right_reruns > 0)
        lines.push_back("It does not always repeat: " + std::to_string(failure.right_reruns) + " of " +
                        std::to_string(kReruns) + " reruns on that maze were right. That comes of " +
                        (unchecked ? "a variable with no first value, an index outside an array, or " : "") +
                        "a use of addresses, time or chance.");
    if (failure.rule != nullptr) {
        lines = std::move(lines) + describe_rule(failure);
    } else if (failure.right_reruns == 0 && quirk == nullptr) {
        lines.push_back("It passes the rules, so the mistake needs something more. " + failure.smallest.described() +
                        " on the maze below; follow your search on it.");
    }
    if (quirk != nullptr) lines.emplace_back(quirk->note);
    return lines + describe_warnings(program) + describe_advice(failure.advice) +
           (failure.advice.hint.empty() ? Words() : Words{failure.advice.hint});
}
