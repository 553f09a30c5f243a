// Sorts what a class handed in: solutions, litter, and what may be someone's work but cannot be judged.
#pragma once

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <system_error>
#include <utility>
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

// Never anyone's solution.
constexpr const char *kLitter =
    ".in .out .ans .o .obj .ppu .or .gch .pdb .idb .ilk .dll .swp .log .dev .layout .win .cbp .depend .sln .vcxproj "
    ".filters .user .iml .toml .lock .cmake .db .ini";
constexpr const char *kNamesOfLitter =
    "makefile cmakelists.txt cmakecache.txt module-info.java package-info.java pom.xml marks.csv";
// Source files in these are no student's.
constexpr const char *kToolFolders =
    "^(CMakeFiles|cmake-build-.*|venv|site-packages|node_modules|__MACOSX|__pycache__)$";
// These are parts of one student's project, unless they stand among other students: Bin is a name too.
constexpr const char *kProjectFolders = "^(src|include|bin|obj|out|output|build|target|debug|release|x64|data|tests?)$";

inline bool is_litter(const std::string &path) {
    if (among(split(kNamesOfLitter), lower_case(base_name(path)))) return true;
    if (!languages_of(path).empty()) return false;
    return has_extension(path, kLitter) || looks_like_a_maze(path) || is_one_number(without_bom(opening_of(path)));
}

inline bool is_compiled_program(const std::string &path) {
    return has_extension(path, ".exe .class .jar .pyc") ||
           (extension_of(path).empty() && contains(opening_of(path), {'\0'}));
}

// Litter beside its source, but perhaps all that a student sent.
inline bool is_by_product(const std::string &path) {
    return is_compiled_program(path) || has_extension(path, ".bak .h .hpp") || path.back() == '~';
}

// What stops even a file that is named alone.
inline std::string obstacle_of_file(const std::string &path) {
    if (!is_file(path))
        return is_link(path) ? "a link to no file; ask for the file itself" : "not a plain file; remove it";
    return has_extension(path, kArchives) ? "an archive; unzip it, and judge the folder" : "";
}

inline std::string obstacle_of(const std::string &path) {
    std::string obstacle = obstacle_of_file(path);
    if (!obstacle.empty() || !languages_of(path).empty()) return obstacle;
    if (is_compiled_program(path)) return "a compiled program; ask for its source";
    return "not named as " + language_names() + "; if it is a solution, rename it, or else ask for one";
}

// Our own reports are named as Notepad would name a solution.
inline bool holds_reports(const std::string &folder, const std::string &out) {
    if (!matches(base_name(folder), "^class-[0-9]+$") || !can_list(folder)) return false;
    for (const std::string &path : list_folder(folder))
        if (!has_extension(path, ".txt .csv") && !is_hidden(path)) return false;
    return is_file(folder + "/marks.csv") || is_same(parent_of(folder), out);
}

// What a class handed in: all that is in one folder, or several files and folders, as from class/*.
class ClassFiles {
public:
    // `ours` begins with the folder for reports, and goes on with those of tests.
    ClassFiles(const Words &named, Words ours) : ours_(std::move(ours)) {
        const auto enter = [this](const std::string &folder) { return !is_hidden(folder) && is_a_students(folder); };
        for (const std::string &name : named) {
            const std::string path = is_folder(name) ? parent_of(inside(name, "any")) : name;  // with no final slash
            const std::string top = named.size() == 1 ? path : parent_of(path);
            tops_.insert(top);
            with_students_.insert(top);
            if (named.size() > 1 && is_folder(path) && !is_a_students(path)) continue;
            if (named.size() > 1) add(path, true);
            for (const std::string &below :
                 is_folder(path) && (named.size() == 1 || can_list(path)) ? all_under(path, enter) : Words())
                if (!is_hidden(below)) add(below, false);
        }
        for (const std::string &path : paths_)
            if (!is_folder(path) && has_a_row(path)) explain_folders_above(path);
    }

    Submissions submissions() const {
        Submissions found;
        for (const std::string &path : paths_) {
            if (!is_folder(path)) {
                if (has_a_row(path))
                    found.push_back({path, named_.count(path) > 0 && runs_here(path) ? "" : obstacle_of(path)});
            } else if (!can_list(path)) {
                found.push_back({path, "a folder that cannot be read; check its permissions"});
            } else if (is_a_student_with_no_source(path)) {
                found.push_back({path, "a folder with no source file; ask for it"});
            }
        }
        return found;
    }

private:
    static bool is_source(const std::string &path) { return !languages_of(path).empty() && !is_litter(path); }
    static bool runs_here(const std::string &path) {
        return is_program(path) && (extension_of(path).empty() || starts_with(opening_of(path), "#!"));
    }
    static bool has_a_project_name(const std::string &folder) {
        return matches(lower_case(base_name(folder)), kProjectFolders);
    }

    // "ann/maze" for ann/Maze.cpp.bak and ann/Maze$1.class
    static std::string stem(const std::string &path) {
        const std::string name = lower_case(base_name(path));
        return inside(parent_of(path), name.substr(0, name.find_first_of(".$")));
    }

    bool is_a_students(const std::string &folder) {
        const auto is_it = [&](const std::string &other) { return is_same(folder, other); };
        const bool is_ours = std::any_of(ours_.begin(), ours_.end(), is_it) || holds_reports(folder, ours_[0]);
        if (is_ours) explain_folders_above(folder);
        return !is_ours && !matches(base_name(folder), kToolFolders);
    }

    void add(const std::string &path, bool is_named) {
        if (!seen_.insert(path).second) return;
        paths_.push_back(path);
        if (is_named) named_.insert(path);
        if (is_folder(path)) {
            if (!has_a_project_name(path)) with_students_.insert(parent_of(path));
        } else if (is_source(path)) {
            stems_.insert(stem(path));
            if (!with_a_source_.insert(parent_of(path)).second) with_sources_.insert(parent_of(path));
        }
    }

    // From the nearest up, as far as the top.
    Words folders_above(std::string path) const {
        Words folders;
        while (path != parent_of(path) && tops_.count(parent_of(path)) == 0) folders.push_back(path = parent_of(path));
        return folders;
    }

    void explain_folders_above(const std::string &path) {
        for (const std::string &folder : folders_above(path)) explained_.insert(folder);
    }

    bool is_part_of_a_project(const std::string &folder) const {
        return has_a_project_name(folder) && with_students_.count(parent_of(folder)) == 0;
    }

    bool is_in_a_project(const std::string &path) const {
        const Words above = folders_above(path);
        return std::any_of(above.begin(), above.end(),
                           [&](const std::string &folder) { return is_part_of_a_project(folder); });
    }

    // Where each file may be another student's, a by-product needs a source of its name, unless it has no student's.
    bool has_a_row(const std::string &path) const {
        if (is_source(path) || !obstacle_of_file(path).empty()) return true;
        if (is_litter(path) || is_in_a_project(path)) return false;
        if (!is_by_product(path)) return true;
        const std::string folder = parent_of(path);
        const bool is_shared = with_students_.count(folder) + with_sources_.count(folder) > 0;
        const bool is_nameless = with_a_source_.count(folder) > 0 && named_.count(path) == 0 &&
                                 matches(lower_case(base_name(path)), "^(a|main|project[0-9]*)(\\.|$)|\\.class$");
        return is_shared && !is_nameless && stems_.count(stem(path)) == 0;
    }

    // Only the topmost such folder.
    bool is_a_student_with_no_source(const std::string &folder) const {
        const std::string parent = parent_of(folder);
        return explained_.count(folder) == 0 && tops_.count(parent) + explained_.count(parent) > 0 &&
               !is_part_of_a_project(folder) && !is_in_a_project(folder);
    }

    Words ours_, paths_;
    std::set<std::string> seen_, named_, stems_;
    std::set<std::string> tops_;           // the folders in which the class begins
    std::set<std::string> with_students_;  // the tops, and folders with a subfolder that is no part of a project
    std::set<std::string> with_a_source_, with_sources_;  // folders with at least one, and at least two
    std::set<std::string> explained_;  // folders that hold, at any depth, a file with a row or a folder of ours
};

inline bool is_a_class(const Words &named) { return named.size() > 1 || is_folder(joined(named)); }

inline Submissions find_submissions(const Words &named, const Words &ours) {
    std::error_code absent;
    for (const std::string &path : named)
        if (!fs::exists(path, absent) && !is_link(path))
            throw CheckerError("there is no file " + shell_word(path) + "; to judge a command, put -- before it");
    if (named.empty()) return {};
    if (!is_a_class(named)) {
        if (!obstacle_of_file(named[0]).empty())
            throw CheckerError(shell_word(named[0]) + " is " + obstacle_of_file(named[0]));
        return {{named[0]}};
    }
    Submissions found = ClassFiles(named, ours).submissions();
    if (found.empty()) throw CheckerError("found no " + language_names() + " file in " + shell_word(named[0]));
    return found;
}
