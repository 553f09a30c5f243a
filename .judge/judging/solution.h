// Runs one solution on cases, on all cores.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "../base/files.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "../compile/program.h"
#include "../mazes/cases.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "outcome.h"
#include "run_folder.h"
#include "symptom.h"
#include "verdict.h"

// Whether it names the USACO contest's input file, whole or in two parts. In a source, only a string counts.
inline bool names_the_contests_input(const Workspace &workspace, const Program &program) {
    if (!contains(program.source.text, kContestName)) return false;  // spares the preprocessor
    const std::string code = live_code(workspace, program);
    const char *const after = program.language == nullptr ? "" : "(\\.in|[\"'])";
    return contains(code, ".in") && matches(code, kContestName + std::string(after));
}

class Solution {
public:
    Solution(const Workspace &space, Program built, const Limits &judges_limits, ContestFiles files, std::size_t lanes)
        : workspace(space),
          program(std::move(built)),
          limits(judges_limits),
          cores(lanes),
          files_(std::move(files)),
          folders_(lanes, RunFolder(space)) {}

    const Workspace &workspace;
    const Program program;
    const Limits limits;
    const std::size_t cores;

    const ContestFiles &files() const { return files_; }

    // From this run on, a solution from the contest itself gets cornmaze.in and cornmaze.out, if it fails without them.
    Outcome first_run(const Case &test) {
        Outcome outcome = run(test);
        if (files_.required || !program.in_own_folder) return outcome;
        files_.reads = outcome.failed() && !outcome.run.read_input && names_the_contests_input(workspace, program);
        if (files_.reads) outcome = run(test);
        files_.writes = among(outcome.written.names, files_.output()) && outcome.failed();
        return files_.writes ? run(test) : outcome;
    }

    Outcome run(const Case &test) const { return run_with(files_, test, limits, program.command); }

    Outcome run_with(const ContestFiles &used, const Case &test, Limits allowed, const Words &command,
                     std::size_t lane = 0) const {
        RunFolder &folder = folders_[lane];
        const std::string here = program.in_own_folder ? folder.enter() : users_folder_;
        const std::string maze = read_file(test.path);
        if (used.reads) write_new_file(inside(here, used.input()), maze);
        allowed.keeps_output = !used.writes;
        Run run = workspace.pool.run({command, allowed, here, used.required ? "/dev/null" : folder.input_with(maze)});
        if (used.writes) {
            const std::string answer_file = inside(here, used.output());
            run.output = is_readable(answer_file) ? read_file(answer_file, allowed.output_bytes) : "";
        }
        return {test, run, verdict_of(run, test.answer, allowed), symptom_of(run, test.answer, allowed),
                program.in_own_folder ? folder.leave() : Written()};
    }

    // The outcomes in order, up to the first that `stop` holds for, with so many runs going on at once.
    Outcomes run_until(const Cases &cases, const Stop &stop, const Limits &allowed, const Words &command,
                       std::size_t lanes) const {
        Outcomes outcomes(cases.size());
        std::vector<char> stops(cases.size());
        in_parallel(cases.size(), lanes, [&](std::size_t i, std::size_t lane) {
            outcomes[i] = run_with(files_, cases[i], allowed, command, lane);
            if (!outcomes[i].failed()) std::string().swap(outcomes[i].run.errors);  // a thousand floods would add up
            stops[i] = static_cast<char>(stop(outcomes[i]));
            return stops[i] == 0;
        });
        const auto first = static_cast<std::size_t>(std::find(stops.begin(), stops.end(), 1) - stops.begin());
        outcomes.resize(std::min(first + 1, cases.size()));
        return outcomes;
    }

    // Runs that share the user's folder could disturb each other, so they go one at a time.
    Outcomes run_until(const Cases &cases, const Stop &stop, const Limits &allowed, const Words &command) const {
        return run_until(cases, stop, allowed, command, program.in_own_folder ? cores : 1);
    }

    Outcomes run_until(const Cases &cases, const Stop &stop) const {
        return run_until(cases, stop, limits, program.command);
    }

private:
    ContestFiles files_;
    mutable std::vector<RunFolder> folders_;  // one for each lane
    std::string users_folder_ = absolute(".");
};
