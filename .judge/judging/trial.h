// Gets verdicts that stand: those that the solution would have had alone, on one core.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

#include "../base/files.h"
#include "../mazes/cases.h"
#include "outcome.h"
#include "solution.h"
#include "symptom.h"
#include "verdict.h"

// A slow disk can make a run wait. A run on the next core can slow it, which matters only on a large maze.
inline bool is_in_doubt(const Outcome &outcome) {
    return outcome.symptom == kWaits || (outcome.symptom == kSlow && status_of(outcome.test.path).st_size > 500);
}

class Trial {
public:
    explicit Trial(Solution &solution) : solution_(solution) {}

    const Solution &solution() const { return solution_; }

    // Of other right runs, standard error is not kept.
    const std::string &first_errors() const { return first_errors_; }

    // The outcomes up to the first failure that stands.
    Outcomes judge(const Cases &cases, const std::function<void()> &on_pass = nullptr) {
        const Stop stop = [&](const Outcome &outcome) {
            if (!outcome.failed() && on_pass) on_pass();
            return outcome.failed();
        };
        Outcomes done;
        if (!has_run_ && !cases.empty()) {
            has_run_ = true;
            done = {retried(solution_.first_run(cases[0]))};
            first_errors_ = done[0].run.errors;
            stop(done[0]);
        }
        while (done.size() < cases.size() && (done.empty() || !done.back().failed())) {
            Outcomes next = undisturbed({cases.begin() + static_cast<std::ptrdiff_t>(done.size()), cases.end()}, stop);
            next.back() = retried(next.back());
            done = std::move(done) + next;
        }
        return done;
    }

    // A time-out that the machine may have caused is tried again, until one has been confirmed.
    Outcome retried(const Outcome &outcome) {
        if (is_really_slow_ || !is_in_doubt(outcome)) return outcome;
        Outcome again = solution_.run(outcome.test);
        is_really_slow_ = again.verdict == Verdict::kTLE;
        return again;
    }

private:
    // Runs in the user's folder may share a scratch file. So after a failure there, they are done again one at a time.
    Outcomes undisturbed(const Cases &cases, const Stop &stop) {
        Outcomes outcomes = solution_.run_until(cases, stop, solution_.limits, solution_.program.command, lanes_);
        if (!outcomes.back().failed() || solution_.program.in_own_folder || lanes_ == 1) return outcomes;
        lanes_ = 1;
        return undisturbed(cases, stop);
    }

    Solution &solution_;
    std::size_t lanes_ = solution_.cores;
    bool has_run_ = false, is_really_slow_ = false;
    std::string first_errors_;
};
