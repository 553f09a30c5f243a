// A failure, as the lines of a report.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "../base/safe_text.h"
#include "../base/text.h"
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
#include "../mazes/probes.h"
#include "../mazes/quirks.h"
#include "../run/process.h"
#include "lines.h"

// At most so many lines, each cut short and set in.
inline Lines quoted_lines(const Words &lines, std::size_t most, const std::string &margin = "    ") {
    Words shown;
    for (std::size_t i = 0; i < lines.size() && i < most; i++) shown.push_back(margin + cut_short(lines[i], 160));
    if (lines.size() > most) shown.emplace_back("    ...");
    return verbatim(shown);
}

inline std::string place_of(const Maze &maze, char symbol) {
    return "(" + std::to_string(row_of(maze, symbol) + 1) + "," + std::to_string(column_of(maze, symbol) + 1) + ")";
}

inline std::string maze_in_words(const Maze &maze) {
    const std::size_t grass = std::count(maze.cells.begin(), maze.cells.end(), '.');
    const int slides = maze.letters_with(2);
    const bool is_empty = static_cast<int>(grass) + 1 == (maze.rows - 2) * (maze.cols - 2) && is_walled_in(maze);
    const std::string contents =
        counted(grass, "cell") + " of grass and " + (slides == 0 ? "no slide" : counted(slides, "slide"));
    return (is_empty ? "an empty field" : contents) + ", with the start at " + place_of(maze, '@') +
           " and the exit at " + place_of(maze, '=');
}

inline Words side_by_side(Words left, const Words &right) {
    left.resize(std::max(left.size(), right.size()), std::string(left[0].size(), ' '));
    for (std::size_t i = 0; i < right.size(); i++) left[i] += "    " + right[i];
    return left;
}

// The maze, once, with the first steps of the right route beside it or, if it is wide, below it.
inline Lines describe_maze(const Failure &failure) {
    const Maze maze = maze_of(failure.smallest.test);
    const std::string opening = "The smallest " + name_of(failure.smallest.verdict) + " found is " + maze.shape();
    if (!maze.is_worth_drawing()) return prose({opening + ": " + maze_in_words(maze) + "."});
    const Words text = failure.route.empty() ? lines_of(to_text(maze)) : failure.route;
    const Words grid(text.begin() + 1, text.begin() + 1 + maze.rows);
    Words steps(text.begin() + 1 + maze.rows, text.end());
    const std::size_t most_steps = std::max(maze.rows, 8);
    if (steps.size() > most_steps) {
        steps.resize(most_steps);
        steps.back() = "...";
    }
    const Words drawing = maze.cols > 30 ? grid + steps : side_by_side(grid, steps);
    return prose({opening + (steps.empty() ? ":" : "; * is grass on the right route:")}) +
           quoted_lines(drawing, drawing.size());
}

inline Lines describe_result(const Outcome &outcome, const Limits &limits) {
    const std::string but = describe_breach(outcome.symptom, outcome.run, limits);
    const std::string expected = "Expected " + std::to_string(outcome.test.answer);
    const std::string &output = outcome.run.output;
    if (output.empty()) return prose({expected + ", but it " + (but.empty() ? "printed nothing" : but) + "."});
    return prose({expected + (but.empty() ? ", got:" : ", but it " + but + ". It printed:")}) +
           quoted_lines(lines_of(output), 3, "  | ");
}

// The end, since debugging output comes first. A report of a fault with its line has been told already.
inline Lines describe_errors(const Program &program, const Run &run) {
    constexpr std::ptrdiff_t kShown = 3;
    const std::string errors = printable(replaced(run.errors, "\r\n", "\n"));
    const Words lines = lines_of(program.with_own_name(errors));
    if (lines.empty() || fault_in(errors).line > 0) return {};
    return prose({"Its standard error:"}) +
           quoted_lines({lines.end() - std::min(kShown, lines.end() - lines.begin()), lines.end()}, kShown, "  | ");
}

inline Lines describe_fault(const Program &program, const Failure &failure) {
    const Remark &fault = failure.fault;
    Lines lines;
    if (!fault.text.empty()) lines.push_back({"Fault: " + cut_short(program.placed(fault), 240)});
    if (fault.line > 0) lines = std::move(lines) + quoted_lines({program.code_at(fault.line)}, 1, "  | ");
    if (failure.lacked_stack)
        lines.push_back({"The stack here is only " + std::to_string(failure.smallest.run.stack_bytes >> 20) +
                         " MB and cannot be raised to " + std::to_string(kStackBytes >> 20) +
                         ", as under WSL 1 or after ulimit -s. So a deep recursion or a large local array may crash "
                         "here and not on a judge."});
    return lines;
}

inline Words describe_warnings(const Program &program, const Failure &failure) {
    Words lines;
    if (!failure.warnings.empty()) lines.emplace_back("The compiler warns:");
    for (const Remark &warning : failure.warnings) lines.push_back("    " + cut_short(program.placed(warning), 240));
    if (!program.refusal.text.empty()) lines.push_back("Also, " + describe_standard(program));
    return lines;
}

inline Words describe_rule(const Failure &failure) {
    Words lines = {std::string("Fails rule ") + failure.rule->name + ": " + failure.rule->sentence + "."};
    for (const std::string &fact : failure.facts + Words{failure.advice.fact})
        if (!fact.empty()) lines.push_back("    " + fact);
    return lines;
}

// All that was seen, but for the maze.
inline Lines describe_findings(const Program &program, const Failure &failure) {
    Words lines;
    const Quirk *const quirk = quirk_of(failure.smallest.test);
    const bool unchecked = program.has_unchecked_memory();
    if (failure.right_reruns > 0)
        lines.push_back("It does not always repeat: " + std::to_string(failure.right_reruns) + " of " +
                        std::to_string(kReruns) + " reruns on that maze were right. Check for " +
                        (unchecked ? "a variable with no first value, an index outside an array, or " : "") +
                        "a use of addresses, time or chance.");
    if (failure.rule != nullptr) {
        lines = std::move(lines) + describe_rule(failure);
    } else if (failure.right_reruns == 0 && quirk == nullptr) {
        lines.push_back("It passes the rules, so the mistake needs something more. " + failure.smallest.described() +
                        " on the maze below.");
    }
    if (quirk != nullptr) lines.emplace_back(quirk->note);
    return describe_fault(program, failure) + prose(lines + describe_warnings(program, failure));
}

// All that is guessed, with an empty line after it.
inline Lines describe_advice(const Advice &advice) {
    Words lines;
    if (!advice.mistake.empty()) lines.push_back("Likely mistake: " + advice.mistake);
    if (!advice.causes.empty()) lines.emplace_back("Usual causes:");
    for (const std::string &cause : advice.causes)
        lines.push_back("    " + cause + (&cause == &advice.causes.back() ? "." : ";"));
    if (!advice.hint.empty()) lines.push_back(advice.hint);
    return lines.empty() ? Lines() : prose(lines) + quoted_lines(advice.code, advice.code.size()) + prose({""});
}
