// What every part of the judge works with: our own folders and programs, and the pool of runners.
#pragma once

#include <sys/resource.h>

#include <memory>
#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "pool.h"
#include "process.h"
#include "signals.h"

constexpr const char *kNotTheSolution = "that is no fault of the solution";

// For a compiler, gen and brute, so that a runaway ends. Their output passes through a runner, which must stay small.
constexpr Limits kToolLimits = {120, 4096, 256 << 10, RLIM_INFINITY};

using Folder = std::shared_ptr<const TemporaryFolder>;

struct Workspace {
    std::string home;   // holds main.cpp and samples/
    std::string work;   // temporary
    std::string cache;  // the same as `work`, if the user's cannot be written; it may be deleted at any moment
    std::string gen, brute;
    std::string version;  // any change to the judge or to gen changes it
    bool is_online;       // or else it is a contest with files, where ONLINE_JUDGE is not defined
    Pool &pool;

    Folder new_folder() const { return std::make_shared<const TemporaryFolder>(make_unique_folder(work + "/")); }

    // What one of our own programs printed. If it failed, that is a CheckerError.
    static std::string output_of(const Run &run, const std::string &who) {
        if (run.succeeded()) return run.output;
        const std::string cause = run.errors.empty() ? describe_ending(run) : trimmed_right(run.errors, "\n");
        throw CheckerError(who + " failed; " + kNotTheSolution + ": " + cause);
    }

    std::string ask(const Words &words) const {
        return output_of(pool.run({words, kToolLimits, work}), words[0] == gen ? "gen.cpp" : "brute.cpp");
    }
};
