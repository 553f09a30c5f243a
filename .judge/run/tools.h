// What the checker needs of gen.cpp and brute.cpp, which a user may have replaced with a plain program.
#pragma once

#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "process.h"
#include "workspace.h"

// Ours answer --help. A plain one ignores its arguments, and may never end with no input.
inline void require_our_tool(const Workspace &workspace, const std::string &program, const std::string &name) {
    Limits limits = kToolLimits;
    limits.seconds = 2;
    const Folder folder = workspace.new_folder();
    if (starts_with(workspace.pool.run({{program, "--help"}, limits, folder->path}).output, "Usage: " + name)) return;
    throw CheckerError(name + ".cpp is not the one that came with the checker, which needs its options. Give yours " +
                       "another name; judge a reference like any solution, and give a generator's mazes with --tests " +
                       "DIR. To put the original back:\n    git checkout " + name + ".cpp");
}
