// Cases that are stored in files: our samples, and a user's own tests in any of the usual layouts.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../run/process.h"
#include "../run/scan.h"
#include "../run/signals.h"
#include "../run/workspace.h"
#include "cases.h"

// The names of a test's input and answer differ in one part, and are taken in any letter case.
struct TestLayout {
    const char *before;            // a pattern
    const char *inputs, *answers;  // between bars
    const char *after;             // a pattern
};

constexpr TestLayout kTestLayouts[] = {
    {".*", ".in|.inp", ".out|.ans", "(\\.txt)?"},  // Luogu, Kattis, Themis
    {"", "i", "o", "\\.[0-9]+"},                   // old USACO
    {".*", "input", "output", ".*\\.txt"},         // editors' plug-ins
    {"[0-9]+", "", ".a", ""},                      // Polygon
};

// A pattern's dot matches no byte that is not UTF-8, as in a name from a Windows zip.
inline std::string matchable_name(const std::string &path) { return with_bytes_escaped(base_name(path)); }

// One for all files in a folder whose names differ only in letter case.
inline std::string key_of(const std::string &path) { return inside(parent_of(path), lower_case(matchable_name(path))); }

// The whole name and its three parts, if the middle one is among `parts`. Otherwise empty.
inline Words match_name(const std::string &path, const TestLayout &layout, const char *parts) {
    const Words pattern = {layout.before, replaced(parts, ".", "\\."), layout.after};
    return is_hidden(path) ? Words() : match(matchable_name(path), "^(" + joined(pattern, ")(") + ")$", REG_ICASE);
}

struct AnswerNames {
    Words keys;        // empty if the file is not named as an input
    std::string stem;  // with which both names begin, in the input's letter case
};

inline AnswerNames answer_names(const std::string &path) {
    for (const TestLayout &layout : kTestLayouts) {
        const Words found = match_name(path, layout, layout.inputs);
        if (found.empty()) continue;
        AnswerNames names = {{}, found[1]};
        for (const std::string &part : split(layout.answers, "|"))
            names.keys.push_back(inside(parent_of(path), lower_case(found[1] + part + found[3])));
        return names;
    }
    return {};
}

inline bool is_named_as_input(const std::string &path) { return !answer_names(path).keys.empty(); }

inline bool is_named_as_answer(const std::string &path) {
    return std::any_of(std::begin(kTestLayouts), std::end(kTestLayouts),
                       [&](const TestLayout &layout) { return !match_name(path, layout, layout.answers).empty(); });
}

inline bool looks_like_a_maze(const std::string &path) {
    return !match(printable(replaced(without_bom(opening_of(path)), "\r", "\n")),
                  "^[[:space:]]*[0-9]+[[:space:]]+[0-9]+[[:space:]]+[#=@.]", 0)
                .empty();
}

// A file is one if its text is, or if it is named as in the first layout. A name such as 07 could be a student's.
inline bool is_maze_or_answer(const std::string &path) {
    const TestLayout &usual = kTestLayouts[0];
    const auto has = [&](const char *parts) { return !match_name(path, usual, parts).empty(); };
    const bool is_so_named = has(usual.inputs) || has(usual.answers);
    return (is_so_named && !is_binary(path)) || looks_like_a_maze(path) || is_one_number(without_bom(opening_of(path)));
}

// Why a file that is neither an input nor its answer should be mentioned. Empty if it need not be.
inline std::string why_skipped(const std::string &path) {
    if (has_extension(path, kArchives)) return "an archive; unzip it";
    if (is_link(path) && !is_file(path)) return "a link to no file";
    if (looks_like_a_maze(path)) return "a maze, but not named as a test, such as NAME.in";
    return is_named_as_answer(path) && base_name(path) != "a.out" ? "an answer with no input" : "";
}

inline void require_stored_answer(const std::string &path, int answer) {
    const std::string stored = joined(split(without_bom(read_file(path, 100)), " \t\r\n\x1A"));
    if (contains(stored, {'\0'}))
        throw CheckerError(shown_path(path) + " is not plain text; if it is UTF-16, save it as UTF-8");
    if (stored != std::to_string(answer))
        throw CheckerError(shown_path(path) + " disagrees with the reference: expected " + std::to_string(answer) +
                           ", found " + shell_word(stored.substr(0, 40)));
}

// A user's tests. They are all read, so that one run names every bad one.
class UsersTests {
public:
    UsersTests(const Workspace &workspace, std::string out)
        : workspace_(workspace), out_(std::move(out)), folder_(workspace.new_folder()) {}

    Cases cases;
    Words skipped, bad;  // a line for each

    void add_maze(const std::string &path) {
        const std::string parent = parent_of(path).empty() ? "." : parent_of(path);
        Files beside;
        for (const std::string &other : is_named_as_input(path) && can_list(parent) ? list_folder(parent) : Words()) {
            const std::string named = inside(parent_of(path), base_name(other));
            beside.emplace(key_of(named), named);
        }
        add(path, beside);
    }

    void add_folder(const std::string &folder) {
        if (has_extension(folder, kArchives) && is_file(folder))
            throw CheckerError(shell_word(folder) + " is an archive; unzip it, and name the folder");
        const Words paths =
            all_under(folder, [&](const std::string &path) { return !is_hidden(path) && !is_for_output(path, out_); });
        Files files;
        for (const std::string &path : paths) {
            stop_if_told_to();
            files.emplace(key_of(path), path);
        }
        Words others;
        bool has_inputs = false;
        for (const std::string &path : paths) {
            stop_if_told_to();
            if (is_folder(path)) {
                add_unentered(path);
            } else if (is_named_as_input(path)) {
                has_inputs = true;
                add_once(path, files);
            } else {
                others.push_back(path);
            }
        }
        for (const std::string &path : others) {
            stop_if_told_to();
            const std::string why = answers_.count(path) > 0 ? "" : why_skipped(path);
            if (!why.empty()) skipped.push_back("Skipped " + shown_path(path) + ": " + why + ".");
        }
        if (!has_inputs) bad.push_back("expected tests such as 1.in in " + shell_word(folder) + ", found none");
    }

private:
    using Files = std::multimap<std::string, std::string>;  // by their keys

    // Beside A.in, a.in has only the answer that is spelt as it is.
    static Words answers_to(const std::string &path, const Files &files) {
        const AnswerNames names = answer_names(path);
        const bool has_a_twin = files.count(key_of(path)) > 1;
        Words answers;
        for (const std::string &key : names.keys)
            for (auto file = files.lower_bound(key); file != files.upper_bound(key); ++file)
                if (!has_a_twin || starts_with(matchable_name(file->second), names.stem))
                    answers.push_back(file->second);
        return answers;
    }

    void add_unentered(const std::string &folder) {
        if (is_for_output(folder, out_)) {
            skipped.push_back("Skipped " + shown_path(folder) + ": the checker writes there; to use it, name it.");
        } else if (!is_hidden(folder) && !can_list(folder)) {
            bad.push_back("cannot read the folder " + shown_path(folder));
        }
    }

    void add_once(const std::string &path, const Files &files) {
        if (!is_file(path)) {
            bad.push_back(shown_path(path) + " is not a plain file, or is a link to none");
        } else if (inputs_.insert(real_folder(parent_of(path)) + base_name(path)).second) {
            add(path, files);
        }
    }

    void add(const std::string &path, const Files &files) try {
        const Words answers = answers_to(path, files);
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
        if (text.size() > kMaxBytes) throw CheckerError(shown_path(path) + " is over 64 MB, which no maze is");
        Case test = write_case(folder_, cases.size() + bad.size(), shown_path(path), text);
        const Run run = workspace_.pool.run({{workspace_.brute}, kToolLimits, workspace_.work, test.path});
        if (starts_with(run.errors, "line ")) throw CheckerError(test.name + ": " + trimmed_right(run.errors, "\n"));
        test.answer = std::stoi(Workspace::output_of(run, "brute.cpp"));
        return test;
    }

    const Workspace &workspace_;
    std::string out_;
    Folder folder_;
    std::set<std::string> inputs_, answers_;
};

inline Cases sample_cases(const Workspace &workspace, const std::string &folder) {
    Words paths = list_folder(workspace.home + "/" + folder);
    sort_naturally(paths);
    Cases cases;
    for (const std::string &path : paths)
        if (has_extension(path, ".in") && !is_hidden(path)) cases.push_back({folder + "/" + base_name(path), path});
    return answered(workspace, cases);
}
