// A class's table, and the counts below it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../judging/result.h"
#include "../judging/submissions.h"
#include "../judging/verdict.h"
#include "../mazes/cases.h"
#include "../mazes/quirks.h"
#include "lines.h"
#include "terminal.h"

// One row of the table, and of marks.csv.
struct Entry {
    Submission submission;  // with an obstacle, if it was not judged
    bool done = false;
    Result result = {};
    std::size_t mark = 0, tests = 0;
    std::string report = {};  // its file's name

    bool was_judged() const { return submission.obstacle.empty(); }
    bool has_run() const { return was_judged() && result.verdict != Verdict::kCE; }
    std::string verdict() const { return was_judged() ? name_of(result.verdict) : "not judged"; }
};

using Entries = std::vector<Entry>;

// On a terminal each row is one line. Where that is too narrow for all, the time and memory are left out, the risks
// stand with the failures, and what is still too long is shortened.
class Table {
public:
    explicit Table(const Entries &entries) {
        for (const Entry &entry : entries) names_ = std::max(names_, columns_of(shown_path(entry.submission.path)));
        is_narrow_ = names_ + kAfterTheName > width_;
        if (is_narrow_) names_ = std::min(names_, std::max(width_, 2 * kAfterTheNameIfNarrow) - kAfterTheNameIfNarrow);
    }

    void print_heading() const {
        print_row(Words{"File", "Verdict", "Mark"} +
                  (is_narrow_ ? Words{"Fails, or risks"} : Words{"Fails", "Time", "Memory", "Risks"}));
    }

    // Those that have not been printed, as far as the first that is not done.
    void print_rows_done(const Entries &entries) {
        while (printed_ < entries.size() && entries[printed_].done) print_row(cells_of(entries[printed_++]));
    }

private:
    static constexpr std::size_t kAfterTheName = 70, kAfterTheNameIfNarrow = 35;  // with the longest rule, and a risk

    Words cells_of(const Entry &entry) const {
        const Result &result = entry.result;
        const std::string name = shortened(shown_path(entry.submission.path), names_, names_ / 2);
        if (!entry.was_judged()) return {name, "not judged: " + entry.submission.obstacle};
        const Words cells = {name, entry.verdict(), std::to_string(entry.mark) + "/" + std::to_string(entry.tests)};
        if (!result.why.empty()) return cells + Words{result.why};
        const std::string fails =
            result.place == kVaries || result.rule.empty() ? base_name(result.place) : result.rule;
        const std::string risks = joined(result.risks, ", ");
        if (is_narrow_) return cells + Words{fails + risks};  // only an AC has risks
        return cells + Words{fails, decimal(result.slowest.run.seconds, 3) + " s",
                             decimal(result.largest.run.megabytes, 0) + " MB", risks};
    }

    // A width below 0 sets the cell to the right.
    void print_row(const Words &cells) const {
        const int widths[] = {static_cast<int>(names_), 7, -5, 16, -7, -6, 0};
        std::string text;
        for (std::size_t i = 0; i < cells.size(); i++) {
            const std::string cell = printable(cells[i]);
            const std::size_t width = std::abs(widths[i]);
            const std::string blanks(width - std::min(width, columns_of(cell)), ' ');
            text += (widths[i] < 0 ? blanks + cell : cell + blanks) + "  ";
        }
        print_line(shortened(trimmed_right(text, " "), width_), false);
    }

    const std::size_t width_ = width_of(STDOUT_FILENO);
    std::size_t names_ = 4, printed_ = 0;
    bool is_narrow_ = false;
};

// A coach may not know that a test has CRLF, say, or a byte-order mark.
inline void print_odd_tests(const Cases &tests) {
    Words told;
    for (const Case &test : tests) {
        const Quirk *const quirk = quirk_of(test);
        if (quirk == nullptr || among(told, quirk->name)) continue;
        told.emplace_back(quirk->name);
        print_line("The first test with " + told.back() + " is " + test.name + ". " + quirk->note);
    }
}

// "3 WA, 1 TLE": the commonest first.
inline std::string tally(Words words, std::size_t most) {
    Words counts;
    while (!words.empty() && counts.size() < most) {
        const auto count = [&](const std::string &word) { return std::count(words.begin(), words.end(), word); };
        std::string commonest = words[0];
        for (const std::string &word : words)
            if (count(word) > count(commonest)) commonest = word;
        counts.push_back(std::to_string(count(commonest)) + " " + commonest);
        words.erase(std::remove(words.begin(), words.end(), commonest), words.end());
    }
    return joined(counts, ", ");
}

constexpr const char *kPassedOverFile = "/passed-over.txt", *kMarksFile = "/marks.csv";

// As from a zip with a folder around the class.
inline bool is_one_folder_of_sources(const ClassFiles &files) {
    const std::string &student = files.submissions[0].student;
    const auto is_its_source = [&](const std::string &path) {
        return starts_with(path, student + "/") && is_source(path) && !is_hidden(path);
    };
    return student == files.submissions.back().student &&
           (files.submissions.size() > 1 ||
            std::any_of(files.passed_over.begin(), files.passed_over.end(), is_its_source));
}

inline bool has_a_gbk_name(const ClassFiles &files) {
    std::string names = joined(files.passed_over, "/");
    for (const Submission &submission : files.submissions) names += "/" + submission.path;
    return !is_utf8(names) && decoded(names, kGbk) != names;  // without the encoding, nothing is decoded
}

inline void print_summary(const Entries &entries, const ClassFiles &files, const std::string &folder) {
    const std::size_t passed_over = files.passed_over.size();
    Words verdicts;
    Words rules;
    for (const Entry &entry : entries) {
        verdicts.push_back(entry.verdict());
        if (!entry.result.rule.empty() && entry.result.why.empty()) rules.push_back(entry.result.rule);
    }
    print_line("\n" + counted(entries.size(), "solution") + ": " + tally(verdicts, SIZE_MAX));
    if (!rules.empty()) print_line("Commonest rules failed: " + tally(rules, 5));
    if (passed_over > 0)
        print_line("Passed over: " + with_commas(passed_over) +
                   (passed_over == 1 ? " file or folder" : " files or folders") + ", listed in " +
                   shell_word(folder + kPassedOverFile));
    if (is_one_folder_of_sources(files))
        print_line("All the sources are in one student's folder. If that folder is the class, name it: " +
                   shell_word(files.submissions[0].student));
    if (has_a_gbk_name(files))
        print_line(
            "Some names are not UTF-8, and were read as GBK. A GBK name that is UTF-8 by chance is garbled; to leave "
            "none in doubt, unzip with: bsdtar --options hdrcharset=GBK -xf FILE.zip");
    print_line("Reports: " + shell_word(folder), false);
    print_line("Marks: " + shell_word(folder + kMarksFile), false);
}
