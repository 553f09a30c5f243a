// Cases that are stored in files: our samples, and a user's own tests in any of the usual layouts.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../run/process.h"
#include "../run/signals.h"
#include "../run/workspace.h"
#include "cases.h"

// How a test's input is named, in any letter case, and then its answer.
struct TestLayout {
    const char *input, *answers;
};

constexpr TestLayout kTestLayouts[] = {
    {"^(.*)\\.in(\\.txt)?$", "$1.out$2/$1.ans$2"},  // Luogu, Kattis
    {"^i(\\.[0-9]+)$", "o$1"},                      // old USACO
    {"^(.*)input(.*\\.txt)$", "$1output$2"},        // editors' plug-ins
};

// The paths, in lower case, that this input's answer may have. Empty if it is not named as an input.
inline Words answer_names(const std::string &path) {
    Words names;
    for (const TestLayout &layout : kTestLayouts) {
        const Words found = match(lower_case(base_name(path)), layout.input, 0);
        if (found.empty() || !names.empty() || is_hidden(path)) continue;
        for (const std::string &name : split(layout.answers, "/"))
            names.push_back(lower_case(inside(parent_of(path), with_groups(name, found))));
    }
    return names;
}

inline bool looks_like_a_maze(const std::string &path) {
    return !match(printable(replaced(without_bom(opening_of(path)), "\r", "\n")),
                  "^[[:space:]]*[0-9]+[[:space:]]+[0-9]+[[:space:]]+[#=@.]", 0)
                .empty();
}

// Why a file that is neither an input nor its answer should be mentioned. Empty if it need not be.
inline std::string why_skipped(const std::string &path) {
    if (has_extension(path, kArchives)) return "an archive; unzip it";
    if (is_link(path) && !is_file(path)) return "a link to no file";
    if (looks_like_a_maze(path)) return "a maze, but not named as a test, such as NAME.in";
    const bool is_answer = matches(lower_case(base_name(path)), "^[^.].*\\.(out|ans)$|^o\\.[0-9]+$|output.*\\.txt$");
    return is_answer && base_name(path) != "a.out" ? "an answer with no input" : "";
}

inline void require_stored_answer(const std::string &path, int answer) {
    const std::string stored = joined(split(without_bom(read_file(path, 100)), " \t\r\n\x1A"));
    if (contains(stored, {'\0'}))
        throw CheckerError(shell_word(path) + " is not plain text; if it is UTF-16, save it as UTF-8");
    if (stored != std::to_string(answer))
        throw CheckerError(shell_word(path) + " disagrees with the reference: expected " + std::to_string(answer) +
                           ", found " + shell_word(stored.substr(0, 40)));
}

// A user's tests. They are all read, so that one run names every bad one.
class UsersTests {
public:
    explicit UsersTests(const Workspace &workspace) : workspace_(workspace), folder_(workspace.new_folder()) {}

    Cases cases;
    Words skipped, bad;  // a line for each

    void add_maze(const std::string &path) {
        const std::string parent = parent_of(path).empty() ? "." : parent_of(path);
        Files beside;
        for (const std::string &other :
             !answer_names(path).empty() && can_list(parent) ? list_folder(parent) : Words()) {
            const std::string named = inside(parent_of(path), base_name(other));
            beside.emplace(lower_case(named), named);
        }
        add(path, beside);
    }

    void add_folder(const std::string &folder) {
        if (has_extension(folder, kArchives) && is_file(folder))
            throw CheckerError(shell_word(folder) + " is an archive; unzip it, and name the folder");
        const Words paths = all_under(folder);
        Files files;
        for (const std::string &path : paths) files.emplace(lower_case(path), path);
        Words others;
        for (const std::string &path : paths) {
            if (is_folder(path) && !can_list(path)) bad.push_back("cannot read the folder " + shell_word(path));
            if (is_folder(path)) continue;
            if (answer_names(path).empty()) {
                others.push_back(path);
            } else if (!is_file(path)) {
                bad.push_back(shell_word(path) + " is not a plain file, or is a link to none");
            } else if (inputs_.insert(fs::canonical(parent_of(path)) / base_name(path)).second) {
                add(path, files);
            }
        }
        for (const std::string &path : others) {
            const std::string why = answers_.count(path) > 0 ? "" : why_skipped(path);
            if (!why.empty()) skipped.push_back("Skipped " + shell_word(path) + ": " + why + ".");
        }
        if (std::all_of(paths.begin(), paths.end(), [](const std::string &path) { return answer_names(path).empty(); }))
            bad.push_back("expected files NAME.in, I.1 or NAME_input1.txt in " + shell_word(folder) + ", found none");
    }

private:
    using Files = std::multimap<std::string, std::string>;  // by their paths in lower case

    void add(const std::string &path, const Files &files) try {
        Words answers;
        for (const std::string &name : answer_names(path))
            for (auto file = files.lower_bound(name); file != files.upper_bound(name); ++file)
                answers.push_back(file->second);
        answers_.insert(answers.begin(), answers.end());
        const Case test = copied(path);
        for (const std::string &answer : answers) require_stored_answer(answer, test.answer);
        cases.push_back(test);
    } catch (const CheckerError &error) {
        if (stopping_signal != 0) throw;
        bad.emplace_back(error.what());
    }

    // It may be a pipe, and goes to the solution byte for byte.
    Case copied(const std::string &path) {
        constexpr std::size_t kMaxBytes = 64 << 20;  // 5000x5000 with blanks between the cells is 50 MB
        const std::string text = read_file(path, kMaxBytes);
        if (text.size() > kMaxBytes) throw CheckerError(shell_word(path) + " is over 64 MB, which no maze is");
        Case test = write_case(folder_, cases.size() + bad.size(), shell_word(path), text);
        const Run run = workspace_.pool.run({{workspace_.brute}, kToolLimits, workspace_.work, test.path});
        if (starts_with(run.errors, "line ")) throw CheckerError(test.name + ": " + trimmed_right(run.errors, "\n"));
        test.answer = std::stoi(Workspace::output_of(run, "brute.cpp"));
        return test;
    }

    const Workspace &workspace_;
    Folder folder_;
    std::set<std::string> inputs_, answers_;
};

inline Cases sample_cases(const Workspace &workspace, const std::string &folder) {
    Words paths = list_folder(workspace.home + "/" + folder);
    sort_naturally(paths);
    Cases cases;
    for (const std::string &path : paths)
        if (has_extension(path, ".in") && !is_hidden(path)) cases.push_back({folder + "/" + base_name(path), path});
    cases = answered(workspace, cases);
    for (const Case &sample : cases)
        if (is_file(without_extension(sample.path) + ".out"))
            require_stored_answer(without_extension(sample.path) + ".out", sample.answer);
    return cases;
}
