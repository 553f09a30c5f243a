// A class's table, and the counts below it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../judging/result.h"
#include "../judging/verdict.h"
#include "terminal.h"

// So that nobody's work goes missing unseen.
inline void print_left_out(const Words &files) {
    constexpr std::size_t kShown = 10;
    Words names;
    for (std::size_t i = 0; i < files.size() && i < kShown; i++) names.push_back(shell_word(files[i]));
    if (files.size() > kShown) names.push_back(std::to_string(files.size() - kShown) + " more");
    if (!names.empty()) print_line("Left out, as in no language that we know: " + listed(names));
}

struct Entry {
    bool done = false;
    Result result;
    std::string error;  // why it could not be judged
};

class Table {
public:
    explicit Table(const Words &solutions) {
        for (const std::string &solution : solutions) width_ = std::max(width_, columns_of(shell_word(solution)));
    }

    std::string heading() const { return row({"File", "Verdict", "Fails", "Time", "Memory", "Risks"}); }

    std::string line(const std::string &solution, const Entry &entry) const {
        const Result &result = entry.result;
        const std::string name = shell_word(solution);
        if (!entry.error.empty()) return row({name, "-", "not judged: " + lines_of(entry.error)[0]});
        if (result.verdict == Verdict::kCE) return row({name, "CE"});
        const Words notes =
            result.rule.empty() || result.place.empty() ? result.risks : Words{"(on " + result.place + ")"};
        return row({name, name_of(result.verdict), result.rule.empty() ? base_name(result.place) : result.rule,
                    decimal(result.slowest.run.seconds, 3) + " s", decimal(result.largest.run.megabytes, 0) + " MB",
                    joined(notes, ", ")});
    }

private:
    std::string row(const Words &cells) const {
        const std::size_t widths[] = {width_, 7, 16, 7, 6, 0};
        std::string text;
        for (std::size_t i = 0; i < cells.size(); i++) {
            const std::string blanks(widths[i] - std::min(widths[i], columns_of(printable(cells[i]))), ' ');
            text += (i == 3 || i == 4 ? blanks + cells[i] : cells[i] + blanks) + "  ";
        }
        return trimmed_right(text, " ");
    }

    std::size_t width_ = 4;
};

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

// Prints the counts, and returns whether all are AC.
inline bool print_summary(const std::vector<Entry> &entries, const std::string &folder) {
    Words verdicts;
    Words rules;
    for (const Entry &entry : entries) {
        verdicts.push_back(entry.error.empty() ? name_of(entry.result.verdict) : "not judged");
        if (!entry.result.rule.empty()) rules.push_back(entry.result.rule);
    }
    print_line("\n" + counted(entries.size(), "solution") + ": " + tally(verdicts, SIZE_MAX));
    if (!rules.empty()) print_line("Commonest rules failed: " + tally(rules, 5));
    print_line("Reports: " + shell_word(folder));
    return verdicts == Words(verdicts.size(), "AC");
}
