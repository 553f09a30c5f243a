// Whether a solution fails because its input or output is not where the judge has it.
#pragma once

#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/program.h"
#include "../judging/outcome.h"
#include "../judging/run_folder.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../rules/evidence.h"
#include "../run/process.h"
#include "advice.h"

struct FileFault {
    std::string text;  // empty if there is none
    Advice advice = {};
};

// The file's position has not moved. As it may have opened /dev/stdin anew, a pipe must be left full too; as it may
// have mapped the file, its output must not depend on the maze.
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

// NAME, if a live line names NAME.in. It may be a path.
inline std::string input_name_in(const Program &program, const Words &live) {
    const std::string code = program.language != nullptr ? joined(live, "\n") : program.source.text;
    const Words found = match(printable(code), "[\"'<](\\./)?([^\"'<> ]+)\\.in([\"' ]|$)");
    return found.empty() ? "" : found[2];
}

// Empty if --files cannot take the name.
inline std::string hint_on_files(const std::string &name) {
    if (name.empty() || name.find_first_of("/\\") != std::string::npos) return "";
    return "If your contest asks for " + name + ".in and " + name + ".out, add --files " + shell_word(name) + ".";
}

inline Advice advice_on_not_reading(const Solution &solution, const Evidence &evidence) {
    const Program &program = solution.program;
    const Words live = live_lines(solution.workspace, program);
    const std::size_t line = line_matching(live, "freopen *\\(.*stdin");
    Advice advice;
    if (line > 0) {
        advice.causes = {program.placed({"a freopen of stdin; remove it, since Luogu has no such file", line})};
    } else if (evidence.fails_by(kCrash)) {
        advice.causes = {"arrays too large for the memory or the stack", "a file that cannot be opened"};
    } else if (!evidence.fails_by(kError)) {
        advice.causes = {"a file opened in place of standard input", "an end before the reading"};
    }
    advice.hint = hint_on_files(input_name_in(program, live));
    return advice;
}

inline FileFault fault_with_streams(const Solution &solution, const Evidence &evidence, const Outcome &failure) {
    if (never_reads(solution, evidence))
        return {"it never read standard input", advice_on_not_reading(solution, evidence)};
    const std::string &output = failure.written.with_a_number;
    if (!failure.run.output.empty() || output.empty() || output == solution.files().output()) return {};
    FileFault fault = {"it writes its answer to " + output + ", and not to standard output"};
    if (extension_of(output) == ".out") fault.advice.hint = hint_on_files(without_extension(output));
    return fault;
}

// It is run once more with the standard streams as well, to see which it takes.
inline FileFault fault_with_required_files(const Solution &solution, const Evidence &evidence, const Outcome &failure) {
    const ContestFiles &files = solution.files();
    if (!evidence.always() || !evidence.prints_the_same_each_time()) return {};
    const Outcome both = solution.run_with({files.name, true}, failure.test, solution.limits, solution.program.command);
    Advice advice;
    advice.hint = "With --files, it must read " + files.input() + " and write " + files.output() + ".";
    if (contains(solution.program.source.text, "ONLINE_JUDGE")) advice.hint += " ONLINE_JUDGE is then not defined.";
    if (both.run.read_input) return {"it reads standard input, and not " + files.input(), advice};
    const std::string name = input_name_in(solution.program, live_lines(solution.workspace, solution.program));
    if (!name.empty() && name != files.name) return {"it names " + name + ".in, and not " + files.input(), advice};
    if (among(both.written.names, files.output())) return {};
    if (!both.run.output.empty()) return {"it writes to standard output, and not to " + files.output(), advice};
    if (!both.written.with_a_number.empty())
        return {"it writes its answer to " + both.written.with_a_number + ", and not to " + files.output(), advice};
    return both.run.succeeded() ? FileFault{"it writes no " + files.output(), advice} : FileFault();
}

// For a solution that fails the first rule.
inline FileFault file_fault(const Solution &solution, const Evidence &evidence) {
    const Outcome &first = evidence.outcomes[0];
    if (solution.files().required) return fault_with_required_files(solution, evidence, first);
    return fault_with_streams(solution, evidence, first);
}
