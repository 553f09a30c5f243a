// Sorts what a class handed in. Each file or folder in the class's folder is a student, and each source is judged.
#pragma once

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/languages.h"
#include "../mazes/stored_tests.h"
#include "../run/scan.h"
#include "../run/signals.h"

struct Submission {
    std::string path;
    std::string student = {};   // the file or folder that it came in
    std::string obstacle = {};  // why it cannot be judged, and what to do; empty if it can be
};

using Submissions = std::vector<Submission>;

struct ClassFiles {
    Submissions submissions;
    Words passed_over;
};

// What the user's options say of a class's files.
struct Sorting {
    std::string out;
    Words tests;
    std::string problem;  // the name given with --files, if any
};

// Source files in these, and with these names, are a tool's.
constexpr const char *kToolFolders = "^(CMakeFiles|cmake-build-.*|venv|site-packages|node_modules|__pycache__)$";
constexpr const char *kToolFiles = "module-info.java package-info.java";

inline bool is_source(const std::string &path) { return !is_folder(path) && !languages_of(path).empty(); }

// Why the path cannot be judged as anything, be it a source or a program, and what to do. Empty if it may be.
inline std::string obstacle_of_file(const std::string &path) {
    if (!is_file(path))
        return is_link(path) ? "a link to no file; ask for the file itself" : "not a plain file; remove it";
    return has_extension(path, kArchives) ? "an archive; unzip it, and judge the folder" : "";
}

// In a class, only a source is judged.
inline std::string obstacle_in_a_class(const std::string &path) {
    std::string obstacle = obstacle_of_file(path);
    if (!obstacle.empty() || is_source(path)) return obstacle;
    return "not a source that we can judge; check its name, or ask for one";
}

inline bool is_a_students_own(const std::string &folder, const Sorting &sorting) {
    return !is_hidden(folder) && !matches(base_name(folder), kToolFolders) && !is_for_output(folder, sorting.out);
}

inline bool is_work(const std::string &path) {
    return (is_source(path) || has_extension(path, kArchives)) && !is_hidden(path) &&
           !among(split(kToolFiles), base_name(path));
}

// As maze.cpp is for the problem maze, in any letter case.
inline bool is_source_for(const std::string &problem, const std::string &path) {
    return lower_case(without_extension(without_added_suffix(base_name(path)))) == lower_case(problem) &&
           is_source(path);
}

inline void add_folder(const std::string &folder, const Sorting &sorting, ClassFiles &files) {
    const Words above = {real_folder(parent_of(absolute(folder)))};
    const Enter enter = [&](const std::string &path) { return is_a_students_own(path, sorting); };
    const bool can_enter = can_list(folder) && !matches(base_name(folder), kToolFolders) &&
                           !(is_link(folder) && leads_back(folder, above));
    const std::size_t before = files.submissions.size();
    const char *const unreadable = "a folder that cannot be read; check its permissions";
    const Words paths = can_enter ? all_under(folder, enter, above) : Words();
    const auto is_asked_for = [&](const std::string &path) { return is_source_for(sorting.problem, path); };
    const bool has_the_problem = !sorting.problem.empty() && std::any_of(paths.begin(), paths.end(), is_asked_for);
    for (const std::string &path : paths) {
        stop_if_told_to();
        const bool is_shut = is_folder(path) && enter(path) && !can_list(path);
        const bool has_a_row = has_the_problem ? is_asked_for(path) : is_shut || is_work(path);
        if (has_a_row) {
            files.submissions.push_back({path, folder, is_shut ? unreadable : obstacle_in_a_class(path)});
        } else {
            files.passed_over.push_back(path);
        }
    }
    const auto is_it = [&](const std::string &tests) { return is_same(folder, tests); };
    if (files.submissions.size() == before && std::none_of(sorting.tests.begin(), sorting.tests.end(), is_it))
        files.submissions.push_back(
            {folder, folder,
             can_list(folder) ? "a folder with no source file; check the names in it, or ask for one" : unreadable});
}

// `sources` has the path of each source beside it, with and without its last suffix.
inline bool is_no_student(const std::string &path, const std::set<std::string> &sources, const Sorting &sorting) {
    const bool is_by_product = sources.count(path) + sources.count(without_extension(path)) > 0;
    if (is_folder(path)) return is_for_output(path, sorting.out) || (is_by_product && extension_of(path) == ".dSYM");
    return !is_source(path) && obstacle_of_file(path).empty() && (is_by_product || is_maze_or_answer(path));
}

// What is in the one folder that is named, or else each of several names.
inline ClassFiles sort_class(const Words &named, const Sorting &sorting) {
    const bool is_listed = named.size() == 1;
    Words paths = is_listed ? all_under(named[0], [](const std::string & /*folder*/) { return false; }) : named;
    std::set<std::string> sources;
    for (std::string &path : paths) {
        stop_if_told_to();
        if (path.size() > 1) path = trimmed_right(path, "/");
        if (is_source(path) && !is_hidden(path)) sources.insert({path, without_extension(path)});
    }
    ClassFiles files;
    std::set<std::string> seen;
    for (const std::string &path : paths) {
        stop_if_told_to();
        if (!seen.insert(path).second) continue;
        if ((is_listed ? is_hidden(path) : is_litter(path)) || is_no_student(path, sources, sorting)) {
            files.passed_over.push_back(path);
        } else if (is_folder(path)) {
            add_folder(path, sorting, files);
        } else {
            files.submissions.push_back({path, path, obstacle_in_a_class(path)});
        }
    }
    if (files.submissions.empty())
        throw CheckerError("found no " + language_names() + " file in " + shell_word(named[0]));
    return files;
}

inline bool is_a_class(const Words &named) { return named.size() > 1 || is_folder(joined(named)); }

inline ClassFiles find_submissions(const Words &named, const Sorting &sorting) {
    std::error_code absent;
    for (const std::string &path : named)
        if (!fs::exists(path, absent) && !is_link(path))
            throw CheckerError("there is no file " + shell_word(path) + "; to judge a command, put -- before it");
    if (is_a_class(named)) return sort_class(named, sorting);
    if (named.empty()) return {};
    if (!obstacle_of_file(named[0]).empty())
        throw CheckerError(shell_word(named[0]) + " is " + obstacle_of_file(named[0]));
    return {{{named[0]}}, {}};
}
