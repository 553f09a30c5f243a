// What every part of the judge works with: our own folders and programs, and the runners.
#pragma once

#include <memory>

#include "runners.h"
#include "verdict.h"

constexpr const char *kOurFault = "that is our fault, not the solution's";

// For a compiler, gen and brute, so that a runaway ends. Their output passes through a runner, which must stay small.
constexpr Limits kToolLimits = {120, 4096, 256 << 10, RLIM_INFINITY};

using Folder = std::shared_ptr<const TemporaryFolder>;

struct Workshop {
    std::string home;   // holds main.cpp and samples/
    std::string work;   // temporary
    std::string cache;  // the same as `work`, if the user's cannot be written
    std::string gen, brute;
    Runners &runners;

    Folder new_folder() const { return std::make_shared<const TemporaryFolder>(make_unique_folder(work + "/")); }

    // What one of our own programs printed. If it failed, that is a Trouble.
    static std::string output_of(const Run &run, const std::string &who) {
        if (run.succeeded()) return run.output;
        const std::string cause = run.errors.empty() ? describe_ending(run) : trimmed_right(run.errors, "\n");
        throw Trouble(who + " failed; " + kOurFault + ": " + cause);
    }

    std::string ask(const Words &words) const {
        return output_of(runners.run({words, kToolLimits, work}), words[0] == gen ? "the generator" : "the reference");
    }
};
