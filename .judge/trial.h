// Runs one solution on cases, on all cores, with the result that it would have had on one.
#pragma once

#include <cmath>

#include "build.h"
#include "cases.h"

struct Outcome {
    Case test;
    Run run;
    Verdict verdict = Verdict::kAC;
    Symptom symptom = kRight;

    bool failed() const { return verdict != Verdict::kAC; }
    bool was_costly() const { return verdict == Verdict::kTLE || verdict == Verdict::kMLE; }
};

using Outcomes = std::vector<Outcome>;
using Stop = std::function<bool(const Outcome &)>;

inline bool is_failure(const Outcome &outcome) { return outcome.failed(); }
inline bool is_costly(const Outcome &outcome) { return outcome.was_costly(); }

// A slow disk can make a run wait. A run on the next core can slow it, which matters only on a large maze.
inline bool is_in_doubt(const Outcome &outcome) {
    return outcome.symptom == kWaits || (outcome.symptom == kSlow && status_of(outcome.test.path).st_size > 500);
}

class Trial {
public:
    Trial(const Workshop &workshop, Program solution, const Limits &judges_limits, std::size_t lanes)
        : shop(workshop), program(std::move(solution)), limits(judges_limits), lanes_(lanes) {
        for (std::size_t lane = 0; lane < lanes; lane++) folders_.push_back(shop.new_folder());
    }

    const Workshop &shop;
    const Program program;
    const Limits limits;

    bool reads_file() const { return reads_file_; }
    bool writes_file() const { return writes_file_; }
    const std::string &own_folder() const { return folders_[0]->path; }

    // Runs in the user's folder could disturb each other, and an explanation has no way to notice that.
    void stop_sharing_a_folder() {
        if (!program.in_own_folder) lanes_ = 1;
    }

    Outcome run(const Case &test) const { return run(test, limits, program.command, 0); }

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
        while (done.size() < cases.size() && seconds_now() < deadline && (done.empty() || !done.back().failed())) {
            const Cases rest(cases.begin() + static_cast<std::ptrdiff_t>(done.size()),
                             cases.begin() + static_cast<std::ptrdiff_t>(settled_ ? cases.size() : 1));
            Outcomes next =
                settled_ ? run_until(rest, stop, limits, program.command, deadline) : Outcomes{settle(rest[0], stop)};
            const bool shared = !program.in_own_folder && lanes_ > 1 && rest.size() > 1;
            Outcome &last = next.back();
            const Outcome alone = is_in_doubt(last) || (last.failed() && shared) ? run(last.test) : last;
            if (shared && (alone.verdict != last.verdict || alone.run.output != last.run.output)) {
                lanes_ = 1;  // the passes before it are in doubt too
                continue;
            }
            last = alone;
            done = std::move(done) + next;
        }
        return done;
    }

private:
    Outcome run(const Case &test, const Limits &allowed, const Words &command, std::size_t lane) const {
        const std::string &folder = folders_[lane]->path;
        if (reads_file_) {
            std::remove((folder + "/cornmaze.in").c_str());
            write_new_file(folder + "/cornmaze.in", read_file(test.path));
        }
        const std::string answer_file = folder + "/cornmaze.out";
        if (writes_file_) std::remove(answer_file.c_str());
        Run run = shop.runners.run(
            {command, allowed, program.in_own_folder ? folder : users_folder_, test.path, program.environment});
        if (writes_file_) run.output = is_file(answer_file) ? read_file(answer_file, allowed.output_bytes) : "";
        const Verdict verdict = verdict_of(run, test.answer, allowed);
        if (verdict == Verdict::kAC) run.errors = std::string();
        return {test, run, verdict, symptom_of(run, test.answer, allowed)};
    }

    // The first run is alone, and shows which files the solution uses.
    Outcome settle(const Case &test, const Stop &stop) {
        settled_ = true;
        const std::string before = state_of_users_folder();
        Outcome outcome = run(test);
        if (state_of_users_folder() != before) lanes_ = 1;
        if (outcome.failed() && !outcome.run.read_input && program.in_own_folder &&
            contains(program.source, "cornmaze")) {
            reads_file_ = true;
            outcome = run(test);
        }
        if (outcome.failed() && is_file(own_folder() + "/cornmaze.out")) {
            writes_file_ = true;
            outcome = run(test);
        }
        stop(outcome);
        return outcome;
    }

    std::string state_of_users_folder() const {
        if (program.in_own_folder || access(users_folder_.c_str(), R_OK) != 0) return "";
        return fingerprint(Words{users_folder_} + list_folder(users_folder_));
    }

    std::size_t lanes_;
    std::vector<Folder> folders_;  // one for each lane
    std::string users_folder_ = absolute(".");
    bool settled_ = false, reads_file_ = false, writes_file_ = false;
};
