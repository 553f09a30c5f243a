// What the checker needs of gen.cpp and brute.cpp, which a user may have replaced with a plain program.
#pragma once

#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "process.h"
#include "workspace.h"

// Ours answer --help. A plain one ignores its arguments, and may never end with no input.
inline void require_our_tool(const Workspace &workspace, const std::string &program, const std::string &name,
                             const std::string &needed, const std::string &instead) {
    Limits limits = kToolLimits;
    limits.seconds = 2;
    const Folder folder = workspace.new_folder();
    if (starts_with(workspace.pool.run({{program, "--help"}, limits, folder->path}).output, "Usage: " + name)) return;
    throw CheckerError(name + ".cpp is not the one that came with the checker, which needs it to " + needed +
                       ". Give yours another name, and " + instead + ". To put the original back:\n    git checkout " +
                       name + ".cpp");
}

inline void require_our_tools(const Workspace &workspace) {
    require_our_tool(workspace, workspace.brute, "brute",
                     "answer many files at once, and to take --dijkstra and --route", "judge it like any solution");
    require_our_tool(workspace, workspace.gen, "gen", "take --into, --count and --family",
                     "give its mazes with --tests DIR, saved as DIR/1.in, DIR/2.in and so on");
}
