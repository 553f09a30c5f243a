// Gets verdicts that stand: those that the solution would have had alone, on one core.
#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>

#include "../base/files.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "../mazes/cases.h"
#include "outcome.h"
#include "run_folder.h"
#include "solution.h"
#include "symptom.h"

// A slow disk can make a run wait. A run on the next core can slow it, which matters only on a large maze.
inline bool is_in_doubt(const Outcome &outcome) {
    return outcome.symptom == kWaits || (outcome.symptom == kSlow && status_of(outcome.test.path).st_size > 500);
}

inline std::string state_of_users_folder() { return can_list(".") ? fingerprint(Words{"."} + list_folder(".")) : ""; }

// A solution from the contest itself gets cornmaze.in and cornmaze.out, if it fails without them.
inline Outcome with_the_files_it_needs(Solution &solution, Outcome outcome) {
    ContestFiles &files = solution.files;
    const std::string &source = solution.program.source.text;
    if (files.required || !solution.program.in_own_folder) return outcome;
    files.reads =
        outcome.failed() && !outcome.run.read_input && contains(source, files.name) && contains(source, ".in");
    if (files.reads) outcome = solution.run(outcome.test);
    files.writes = outcome.failed() && among(outcome.written.names, files.output());
    return files.writes ? solution.run(outcome.test) : outcome;
}

class Trial {
public:
    explicit Trial(Solution &solution) : solution_(solution) {}

    // Of other right runs, standard error is not kept.
    const std::string &first_errors() const { return first_errors_; }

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
            Outcomes next = solution_.run_until(rest, stop, solution_.limits, solution_.program.command, deadline);
            if (shares_a_folder() && rest.size() > 1 && !repeats_alone(next.back())) {
                solution_.lanes = 1;  // the passes before it are in doubt too
                continue;
            }
            next.back() = retried(next.back());
            done = std::move(done) + next;
        }
        return done;
    }

private:
    Outcome retried(const Outcome &outcome) const {
        return is_in_doubt(outcome) ? solution_.run(outcome.test) : outcome;
    }

    bool shares_a_folder() const { return !solution_.program.in_own_folder && solution_.lanes > 1; }

    bool repeats_alone(const Outcome &outcome) const {
        const Outcome alone = outcome.failed() ? solution_.run(outcome.test) : outcome;
        return alone.verdict == outcome.verdict && alone.run.output == outcome.run.output;
    }

    // It is alone, and shows which files the solution uses.
    Outcome first_run(const Case &test) {
        const std::string before = shares_a_folder() ? state_of_users_folder() : "";
        Outcome outcome = with_the_files_it_needs(solution_, solution_.run(test));
        if (shares_a_folder() && state_of_users_folder() != before) solution_.lanes = 1;
        has_run_ = true;
        first_errors_ = outcome.run.errors;
        return outcome;
    }

    Solution &solution_;
    bool has_run_ = false;
    std::string first_errors_;
};
