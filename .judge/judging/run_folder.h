// An empty folder for each run, and the contest's files in it.
#pragma once

#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "../run/workspace.h"

constexpr const char *kContestName = "cornmaze";  // at the USACO contest

// NAME.in and NAME.out, in place of the standard streams.
struct ContestFiles {
    std::string name = kContestName;
    bool reads = false, writes = false;
    bool required = false;  // by the user; then standard input is empty

    std::string input() const { return name + ".in"; }
    std::string output() const { return name + ".out"; }
};

// The files that a run left in its folder.
struct Written {
    Words names;
    std::string with_a_number;  // one of them that holds just that
};

// It lies in a folder of its own, so that a file such as ../debug.log is the run's alone too.
class RunFolder {
public:
    explicit RunFolder(const Workspace &workspace) : workspace_(workspace) {}

    // Few solutions write a file, so the folder is made anew only after one has.
    const std::string &enter() {
        if (!outer_) {
            outer_ = workspace_.new_folder();
            path_ = outer_->path + "/run";
            make_folders(path_);
        }
        return path_;
    }

    // A copy of the maze, since a run can write to its standard input, and for root no file is read-only.
    std::string input_with(const std::string &maze) {
        if (!inputs_) inputs_ = workspace_.new_folder();
        overwrite_file(inputs_->path + "/input", maze);
        return inputs_->path + "/input";
    }

    Written leave() {
        Written written;
        const bool is_intact = can_list(path_) && can_list(outer_->path);
        for (const std::string &path : is_intact ? list_folder(path_) + list_folder(outer_->path) : Words()) {
            if (path == path_) continue;
            written.names.push_back((parent_of(path) == path_ ? "" : "../") + base_name(path));
            if (is_one_number(opening_of(path))) written.with_a_number = written.names.back();
        }
        if (!is_intact || !written.names.empty()) outer_.reset();
        return written;
    }

private:
    const Workspace &workspace_;
    Folder outer_, inputs_;
    std::string path_;
};
