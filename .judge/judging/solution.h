// Runs one solution on cases, on all cores.
#pragma once

#include <algorithm>
#include <cmath>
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

class Solution {
public:
    Solution(const Workspace &space, Program built, const Limits &judges_limits, ContestFiles used, std::size_t cores)
        : workspace(space),
          program(std::move(built)),
          limits(judges_limits),
          files(std::move(used)),
          lanes(cores),
          folders_(cores, RunFolder(space)) {}

    const Workspace &workspace;
    const Program program;
    const Limits limits;
    ContestFiles files;
    std::size_t lanes;  // how many runs go on at once; it may be lowered

    Outcome run(const Case &test) const { return run(test, limits, program.command); }

    Outcome run(const Case &test, const Limits &allowed, const Words &command) const {
        return run_with(files, test, allowed, command);
    }

    Outcome run_with(const ContestFiles &used, const Case &test, const Limits &allowed, const Words &command,
                     std::size_t lane = 0) const {
        const std::string here = program.in_own_folder ? folders_[lane].enter() : users_folder_;
        if (used.reads) write_new_file(inside(here, used.input()), read_file(test.path));
        Run run =
            workspace.pool.run({command, allowed, here, used.required ? "/dev/null" : test.path, program.environment});
        if (used.writes) {
            const std::string answer_file = inside(here, used.output());
            run.output = is_readable(answer_file) ? read_file(answer_file, allowed.output_bytes) : "";
        }
        return {test, run, verdict_of(run, test.answer, allowed), symptom_of(run, test.answer, allowed),
                program.in_own_folder ? folders_[lane].leave() : Written()};
    }

    // The outcomes in order, up to the first that `stop` holds for. After the deadline no run starts.
    Outcomes run_until(const Cases &cases, const Stop &stop, const Limits &allowed, const Words &command,
                       double deadline = HUGE_VAL) const {
        Outcomes outcomes(cases.size());
        std::vector<char> stops(cases.size());
        in_parallel(cases.size(), lanes, [&](std::size_t i, std::size_t lane) {
            outcomes[i] = run_with(files, cases[i], allowed, command, lane);
            if (!outcomes[i].failed()) std::string().swap(outcomes[i].run.errors);  // a thousand floods would add up
            stops[i] = static_cast<char>(stop(outcomes[i]) || seconds_now() > deadline);
            return stops[i] == 0;
        });
        const auto first = static_cast<std::size_t>(std::find(stops.begin(), stops.end(), 1) - stops.begin());
        outcomes.resize(std::min(first + 1, cases.size()));
        return outcomes;
    }

    Outcomes run_until(const Cases &cases, const Stop &stop) const {
        return run_until(cases, stop, limits, program.command);
    }

private:
    mutable std::vector<RunFolder> folders_;  // one for each lane
    std::string users_folder_ = absolute(".");
};
