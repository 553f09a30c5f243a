// Whether a solution fails because it does not use standard input or output.
#pragma once

#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "../compile/program.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../rules/evidence.h"
#include "../run/process.h"
#include "advice.h"

// The file's position has not moved. As it may have opened /dev/stdin anew, a pipe must be left full too; as it may
// have mapped the file, its output must not depend on the maze.
inline bool never_reads(const Solution &solution, const Evidence &evidence) {
    const Outcome &first = evidence.outcomes[0];
    if (solution.reads_file() || evidence.count(kRunsAway | kWaits) > 0) return false;
    for (const Outcome &outcome : evidence.outcomes)
        if (outcome.run.read_input || outcome.run.output != first.run.output) return false;
    const Words piped = {"/bin/sh", "-c", "cat | { \"$@\" >/dev/null 2>&1; cat; }", "sh"};
    const Run run = solution.workspace.pool.run({piped + solution.program.command, solution.limits, solution.folder(),
                                                 first.test.path, solution.program.environment});
    return run.output == read_file(first.test.path);
}

inline Advice advice_on_not_reading(const Solution &solution, const Evidence &evidence) {
    const Program &program = solution.program;
    const std::size_t line = line_matching(live_lines(solution.workspace, program), "freopen *\\(.*stdin");
    if (line > 0)
        return {"", "", {program.placed({"a freopen of stdin; remove it, since a judge has no such file", line})}};
    if (evidence.fails_by(kCrash))
        return {"", "", {"arrays too large for the memory or the stack", "a file that cannot be opened"}};
    return {"", "", {"a file opened in place of standard input", "an end before the reading"}};
}

// A file in which the solution left a number, when it printed none.
inline std::string other_output_file(const Solution &solution, const Outcome &failure) {
    if (!failure.run.output.empty() || !solution.program.in_own_folder) return "";
    for (const std::string &path : list_folder(solution.folder()))
        if (is_file(path) && base_name(path) != "cornmaze.out" && is_one_number(read_file(path, 20)))
            return base_name(path);
    return "";
}
