// Sorts what a class handed in: solutions, litter, and what may be someone's work but cannot be judged.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/languages.h"
#include "../mazes/stored_tests.h"

struct Submission {
    std::string path;
    std::string obstacle = {};  // why it cannot be judged, and what to do; empty if it can be
};

using Submissions = std::vector<Submission>;

constexpr const char *kNoSource = "a folder with no source file; ask for it";
constexpr const char *kPrograms = ".exe .class .jar .pyc";
constexpr const char *kLitter =
    ".in .out .ans .o .obj .ppu .or .h .hpp .gch .pdb .ilk .dll .bak .swp .log .dev .layout .win .cbp .depend .sln "
    ".vcxproj .filters .user .iml .toml .lock .cmake .db .ini";
constexpr const char *kNamesOfLitter =
    "makefile cmakelists.txt cmakecache.txt module-info.java package-info.java pom.xml marks.csv";
// Source files in these are no student's.
constexpr const char *kToolFolders =
    "^(CMakeFiles|cmake-build-.*|venv|site-packages|node_modules|__MACOSX|__pycache__)$";
// These hold what was built. At the top of a class, Bin is a student.
constexpr const char *kBuildFolders = "^(bin|obj|out|build|target|debug|release|x64)$";

inline bool is_compiled_program(const std::string &path) {
    return has_extension(path, kPrograms) || (extension_of(path).empty() && contains(opening_of(path), {'\0'}));
}

inline bool is_litter(const std::string &path) {
    if (is_hidden(path) || among(split(kNamesOfLitter), lower_case(base_name(path)))) return true;
    if (!languages_of(path).empty()) return false;
    return has_extension(path, kLitter) || path.back() == '~' || looks_like_a_maze(path) ||
           !match(opening_of(path), "^-?[0-9]+[[:space:]]*$", 0).empty();
}

// What stops even a file that the user named.
inline std::string obstacle_of_named(const std::string &path) {
    if (is_link(path) && !is_file(path)) return "a link to no file; ask for the file itself";
    return has_extension(path, kArchives) ? "an archive; unzip it, and judge the folder" : "";
}

inline std::string obstacle_of(const std::string &path) {
    std::string obstacle = obstacle_of_named(path);
    if (!obstacle.empty() || !languages_of(path).empty()) return obstacle;
    if (is_compiled_program(path)) return "a compiled program; ask for its source";
    if (has_extension(path, ".txt") || extension_of(path).empty())
        return "plain text; if it is a solution, end its name in .cpp, .py or the like";
    return "not " + language_names() + "; if it is someone's work, ask for the source";
}

// Our own reports are named as Notepad would name a solution.
inline bool holds_reports(const std::string &folder, const std::string &out) {
    if (!matches(base_name(folder), "^class-[0-9]+$") || !can_list(folder)) return false;
    for (const std::string &path : list_folder(folder))
        if (!has_extension(path, ".txt .csv") && !is_hidden(path)) return false;
    return is_file(folder + "/marks.csv") || is_same(parent_of(folder), out);
}

// One folder of submissions.
class ClassFolder {
public:
    // `ours` begins with the folder for reports, and goes on with those of tests.
    ClassFolder(const std::string &folder, const Words &ours) : root_(parent_of(inside(folder, "any"))) {
        paths_ = all_under(folder, [&](const std::string &path) {
            const auto is_it = [&](const std::string &other) { return is_same(path, other); };
            const bool is_ours = std::any_of(ours.begin(), ours.end(), is_it) || holds_reports(path, ours[0]);
            if (is_ours) note_above(path, explained_);
            return !is_ours && !is_hidden(path) && !matches(base_name(path), kToolFolders);
        });
        for (const std::string &path : paths_) {
            if (is_folder(path) || is_litter(path) || languages_of(path).empty()) continue;
            beside_source_.insert({parent_of(path), stem_key(path)});
            note_above(path, with_source_);
        }
        for (const std::string &path : paths_)
            if (!is_folder(path) && has_a_row(path)) note_above(path, explained_);
    }

    Submissions submissions() const {
        Submissions found;
        for (const std::string &path : paths_) {
            if (!is_folder(path)) {
                if (has_a_row(path)) found.push_back({path, obstacle_of(path)});
            } else if (!can_list(path)) {
                found.push_back({path, "a folder that cannot be read; check its permissions"});
            } else if (is_a_student_with_no_source(path)) {
                found.push_back({path, kNoSource});
            }
        }
        return found;
    }

private:
    static std::string stem_key(const std::string &path) {
        const std::string name = lower_case(base_name(path));
        return inside(parent_of(path), name.substr(0, name.find_first_of(".$"))) + ".*";
    }

    void note_above(const std::string &path, std::set<std::string> &folders) const {
        for (std::string folder = parent_of(path); folder.size() > root_.size(); folder = parent_of(folder))
            folders.insert(folder);
    }

    // At the top, where each file is another student's, a program is litter only beside a source of its own name.
    bool has_a_row(const std::string &path) const {
        if (is_litter(path)) return false;
        if (!is_compiled_program(path)) return true;
        return parent_of(path) == root_ && beside_source_.count(stem_key(path)) == 0;
    }

    // Only the topmost such folder, and not one that belongs to a solution.
    bool is_a_student_with_no_source(const std::string &folder) const {
        const std::string parent = parent_of(folder);
        if (explained_.count(folder) > 0) return false;
        return parent == root_ || (with_source_.count(parent) > 0 && beside_source_.count(parent) == 0 &&
                                   !matches(lower_case(base_name(folder)), kBuildFolders));
    }

    std::string root_;
    Words paths_;
    std::set<std::string> beside_source_;  // each source's folder, and its name with any extension
    std::set<std::string> with_source_;    // folders that hold a source, at any depth
    std::set<std::string> explained_;      // those that hold a file with a row, or a folder of ours
};

// What is in each folder, and whatever else was named, each once.
inline Submissions find_submissions(const Words &paths, const Words &ours) {
    Submissions found;
    std::set<std::string> seen;
    for (const std::string &path : paths) {
        if (!is_folder(path) && !is_file(path) && !is_link(path))
            throw CheckerError("there is no file " + shell_word(path) + "; to judge a command, put -- before it");
        Submissions more =
            is_folder(path) ? ClassFolder(path, ours).submissions() : Submissions{{path, obstacle_of_named(path)}};
        if (more.empty() && paths.size() > 1) more = {{path, kNoSource}};
        for (const Submission &one : more)
            if (seen.insert(one.path).second) found.push_back(one);
    }
    if (found.empty() && !paths.empty())
        throw CheckerError("found no " + language_names() + " file in " + shell_word(paths[0]));
    return found;
}
