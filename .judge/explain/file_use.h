// Whether a solution fails for a cause outside its search: it stops before it reads, or its input or output is not
// where the judge has it.
#pragma once

#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../judging/fault.h"
#include "../judging/outcome.h"
#include "../judging/run_folder.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../rules/evidence.h"
#include "advice.h"

struct EarlyFault {
    Remark remark;  // its text is empty if there is none
    Advice advice = {};
};

// Whether it leaves standard input unread. That the position in the input has not moved is too little, as a program
// can read by opening /dev/stdin again, or by mapping the file. So its output must also be the same on every maze, and
// when the maze comes through a pipe, all of it must be left there.
inline bool never_reads(const Solution &solution, const Evidence &evidence) {
    if (solution.files().reads || evidence.count(kRunsAway | kWaits) > 0) return false;
    if (!evidence.prints_the_same_each_time()) return false;
    for (const Outcome &outcome : evidence.outcomes)
        if (outcome.run.read_input) return false;
    const Outcome &first = evidence.outcomes[0];
    const Words piped = {"/bin/sh", "-c", "cat | { \"$@\" >/dev/null 2>&1; cat; }", "sh"};
    return solution.run_with({}, first.test, solution.limits, piped + solution.program.command).run.output ==
           read_file(first.test.path);
}

// NAME, if the code names NAME.in. It may be a path.
inline std::string input_name_in(const std::string &code) {
    const Words found = match(code, "[\"'<](\\./)?([^\"'<> ]+)\\.in([\"' ]|$)");
    return found.empty() ? "" : found[2];
}

// Empty if --files cannot take the name.
inline std::string hint_on_files(const std::string &name) {
    if (name.empty() || name.find_first_of("/\\") != std::string::npos) return "";
    return "If your contest asks for " + name + ".in and " + name + ".out, add --files " + shell_word(name) + ".";
}

// For a solution that leaves its input unread. If it throws or crashes, that is the fault. The exception is a crash in
// code that opens a file: C and C++ go on when the file is not there, and may crash only for want of a maze.
inline EarlyFault fault_of_not_reading(const Solution &solution, const Evidence &evidence) {
    const std::string code = live_code(solution.workspace, solution.program);
    const std::size_t line =
        solution.program.language == nullptr ? 0 : line_matching(lines_of(code), "freopen *\\(.*stdin");
    const bool opens_a_file = line > 0 || matches(code, "fopen *\\(|fstream +[A-Za-z_]");
    EarlyFault early = {{"it never read standard input"}};
    early.advice.hint = hint_on_files(input_name_in(code));
    if (evidence.always(kError) || (evidence.always(kStops) && !opens_a_file)) {
        const std::string ending = "it ends with " + describe_ending(evidence.outcomes[0].run) + " before it reads";
        early.remark = evidence.has_fault() ? evidence.fault : Remark{ending};
        if (!evidence.has_fault() && evidence.always(kCrash))
            early.advice.causes = {"arrays too large for the memory or the stack", "a file that cannot be opened"};
    } else if (line > 0) {
        early.advice.causes = {
            solution.program.placed({"a freopen of stdin; remove it, since Luogu has no such file", line})};
    } else {
        early.advice.causes = {"a file opened in place of standard input", "an end before the reading"};
    }
    return early;
}

// For a solution that is given its input as a file: the fault that was seen, if it is the same with no such file.
inline EarlyFault fault_before_its_file(const Solution &solution, const Evidence &evidence) {
    if (!evidence.has_fault()) return {};
    const Outcome bare = solution.run_with({}, evidence.outcomes[0].test, solution.limits, solution.program.command);
    const Remark fault = fault_of(bare).remark;
    return {fault.text == evidence.fault.text && fault.line == evidence.fault.line ? fault : Remark()};
}

inline EarlyFault fault_with_streams(const Solution &solution, const Evidence &evidence) {
    if (solution.files().reads && evidence.always(kError)) return fault_before_its_file(solution, evidence);
    if (never_reads(solution, evidence)) return fault_of_not_reading(solution, evidence);
    const Outcome &first = evidence.outcomes[0];
    const std::string &output = first.written.with_a_number;
    if (!first.run.output.empty() || output.empty() || output == solution.files().output()) return {};
    EarlyFault early = {{"it writes its answer to " + output + ", and not to standard output"}};
    if (extension_of(output) == ".out") early.advice.hint = hint_on_files(without_extension(output));
    return early;
}

// It is run once more with the standard streams as well, to see which it takes. Empty if it takes the right ones.
inline std::string misuse_of_required_files(const Solution &solution, const Case &test) {
    const ContestFiles &files = solution.files();
    const Outcome both = solution.run_with({files.name, true}, test, solution.limits, solution.program.command);
    if (both.run.read_input) return "it reads standard input, and not " + files.input();
    const std::string name = input_name_in(live_code(solution.workspace, solution.program));
    if (!name.empty() && name != files.name) return "it names " + name + ".in, and not " + files.input();
    if (among(both.written.names, files.output())) return "";
    if (!both.run.output.empty()) return "it writes to standard output, and not to " + files.output();
    if (!both.written.with_a_number.empty())
        return "it writes its answer to " + both.written.with_a_number + ", and not to " + files.output();
    return both.run.succeeded() ? "it writes no " + files.output() : "";
}

inline EarlyFault fault_with_required_files(const Solution &solution, const Evidence &evidence) {
    if (!evidence.always() || !evidence.prints_the_same_each_time()) return {};
    const ContestFiles &files = solution.files();
    EarlyFault early = {{misuse_of_required_files(solution, evidence.outcomes[0].test)}};
    if (early.remark.text.empty()) return fault_before_its_file(solution, evidence);
    early.advice.hint = "With --files, it must read " + files.input() + " and write " + files.output() + ".";
    if (contains(solution.program.source.text, "ONLINE_JUDGE")) early.advice.hint += " ONLINE_JUDGE is not defined.";
    return early;
}

// For a solution that fails the first rule.
inline EarlyFault early_fault(const Solution &solution, const Evidence &evidence) {
    return solution.files().required ? fault_with_required_files(solution, evidence)
                                     : fault_with_streams(solution, evidence);
}
