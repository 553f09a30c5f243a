// Runs one solution on cases, on all cores, with the result that it would have had on one.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <functional>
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
#include "symptom.h"
#include "verdict.h"

// A slow disk can make a run wait. A run on the next core can slow it, which matters only on a large maze.
inline bool is_in_doubt(const Outcome &outcome) {
    return outcome.symptom == kWaits || (outcome.symptom == kSlow && status_of(outcome.test.path).st_size > 500);
}

class Solution {
public:
    Solution(const Workspace &space, Program built, const Limits &judges_limits, std::size_t lanes)
        : workspace(space), program(std::move(built)), limits(judges_limits), lanes_(lanes) {
        for (std::size_t lane = 0; lane < lanes; lane++) folders_.push_back(workspace.new_folder());
    }

    const Workspace &workspace;
    const Program program;
    const Limits limits;

    bool reads_file() const { return reads_file_; }
    bool writes_file() const { return writes_file_; }
    const std::string &first_errors() const { return first_errors_; }
    const std::string &folder(std::size_t lane = 0) const {
        return program.in_own_folder ? folders_[lane]->path : users_folder_;
    }

    // Runs in the user's folder could disturb each other, and an explanation has no way to notice that.
    void stop_sharing_a_folder() {
        if (!program.in_own_folder) lanes_ = 1;
    }

    Outcome run(const Case &test) const { return run(test, limits, program.command); }

    Outcome run(const Case &test, const Limits &allowed, const Words &command, std::size_t lane = 0) const {
        const std::string &here = folder(lane);
        if (reads_file_) {
            std::remove((here + "/cornmaze.in").c_str());
            write_new_file(here + "/cornmaze.in", read_file(test.path));
        }
        const std::string answer_file = here + "/cornmaze.out";
        if (writes_file_) std::remove(answer_file.c_str());
        Run run = workspace.pool.run({command, allowed, here, test.path, program.environment});
        if (writes_file_) run.output = is_file(answer_file) ? read_file(answer_file, allowed.output_bytes) : "";
        const Verdict verdict = verdict_of(run, test.answer, allowed);
        if (verdict == Verdict::kAC && has_run_) run.errors = std::string();
        return {test, run, verdict, symptom_of(run, test.answer, allowed)};
    }

    // The outcomes in order, up to the first that `stop` holds for. After the deadline no run starts.
    Outcomes run_until(const Cases &cases, const Stop &stop, const Limits &allowed, const Words &command,
                       double deadline = HUGE_VAL) const {
        Outcomes outcomes(cases.size());
        std::vector<char> stops(cases.size());
        in_parallel(cases.size(), lanes_, [&](std::size_t i, std::size_t lane) {
            outcomes[i] = run(cases[i], allowed, command, lane);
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

    // The outcomes up to the first failure that stands. One that another run may have caused is tried again alone.
    Outcomes judge(const Cases &cases, const std::function<void()> &on_pass, double deadline = HUGE_VAL) {
        const Stop stop = [&](const Outcome &outcome) {
            if (!outcome.failed()) on_pass();
            return outcome.failed();
        };
        Outcomes done;
        if (!has_run_ && !cases.empty()) {
            done = {retried(first_run(cases[0]))};
            stop(done[0]);
        }
        while (done.size() < cases.size() && seconds_now() < deadline && (done.empty() || !done.back().failed())) {
            const Cases rest(cases.begin() + static_cast<std::ptrdiff_t>(done.size()), cases.end());
            Outcomes next = run_until(rest, stop, limits, program.command, deadline);
            if (shares_a_folder() && rest.size() > 1 && !repeats_alone(next.back())) {
                lanes_ = 1;  // the passes before it are in doubt too
                continue;
            }
            next.back() = retried(next.back());
            done = std::move(done) + next;
        }
        return done;
    }

private:
    Outcome retried(const Outcome &outcome) const { return is_in_doubt(outcome) ? run(outcome.test) : outcome; }

    bool shares_a_folder() const { return !program.in_own_folder && lanes_ > 1; }

    bool repeats_alone(const Outcome &outcome) const {
        const Outcome alone = outcome.failed() ? run(outcome.test) : outcome;
        return alone.verdict == outcome.verdict && alone.run.output == outcome.run.output;
    }

    // It is alone, and shows which files the solution uses.
    Outcome first_run(const Case &test) {
        const std::string before = state_of_users_folder();
        Outcome outcome = run(test);
        if (state_of_users_folder() != before) lanes_ = 1;
        if (outcome.failed() && !outcome.run.read_input && program.in_own_folder &&
            contains(program.source, "cornmaze") && contains(program.source, ".in")) {
            reads_file_ = true;
            outcome = run(test);
        }
        if (outcome.failed() && program.in_own_folder && is_file(folder() + "/cornmaze.out")) {
            writes_file_ = true;
            outcome = run(test);
        }
        has_run_ = true;
        first_errors_ = outcome.run.errors;
        return outcome;
    }

    std::string state_of_users_folder() const {
        if (program.in_own_folder || access(users_folder_.c_str(), R_OK) != 0) return "";
        return fingerprint(Words{users_folder_} + list_folder(users_folder_));
    }

    std::size_t lanes_;
    std::vector<Folder> folders_;  // one for each lane
    std::string users_folder_ = absolute(".");
    std::string first_errors_;  // of other right runs, standard error is not kept
    bool has_run_ = false, reads_file_ = false, writes_file_ = false;
};
