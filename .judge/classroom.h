// Many solutions at once: a line for each, a count, and the full reports on disk.
#pragma once

#include "exam.h"

// The source files in each folder, and whatever else was named. What a student's tools put there is passed over, and
// any other file goes to `left_out`.
inline Words find_solutions(const Words &paths, Words &left_out) {
    Words found;
    for (const std::string &path : paths) {
        for (const std::string &file : is_folder(path) ? files_under(path, true) : Words{path}) {
            if (among(found, file) || matches("/" + file.substr(path.size()), "/(CMakeFiles|venv|site-packages)/"))
                continue;
            (file == path || is_folder(file) || !languages_of(file).empty() ? found : left_out).push_back(file);
        }
    }
    if (found.empty()) throw Trouble("found no C++, C, Python, Java, Pascal or Rust file in " + shell_word(paths[0]));
    return found;
}

// So that nobody's work goes missing unseen.
inline void print_left_out(const Words &files) {
    constexpr std::size_t kShown = 10;
    Words names;
    for (std::size_t i = 0; i < files.size() && i < kShown; i++) names.push_back(shell_word(files[i]));
    if (files.size() > kShown) names.push_back(std::to_string(files.size() - kShown) + " more");
    if (!names.empty()) print_line("Left out, as in no language that we know: " + listed(names));
}

// A new folder each time, so that no earlier report is replaced.
inline std::string make_report_folder(const std::string &out) {
    make_folders(out);
    for (int number = 1;; number++) {
        std::string folder = inside(out, "class-" + std::to_string(number));
        if (mkdir(folder.c_str(), 0777) == 0) return folder;
        if (errno != EEXIST) throw system_trouble("cannot write in " + shell_word(out));
    }
}

inline void save_report(const std::string &folder, const std::string &solution, const std::string &text) {
    constexpr std::size_t kLongest = 200;
    Words parts = split(solution, "/");
    while (parts.size() > 1 && (starts_with(parts[0], ".") || joined(parts).size() > kLongest))
        parts.erase(parts.begin());
    const std::string stem = inside(folder, printable(joined(parts, "_").substr(0, kLongest)));
    std::string path = stem + ".txt";
    for (int copy = 2; is_file(path); copy++) path = stem + "-" + std::to_string(copy) + ".txt";
    write_new_file(path, shell_word(solution) + "\n" + text);
}

struct Entry {
    bool done = false;
    Result result;
    std::string trouble;  // why it could not be judged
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
        if (!entry.trouble.empty()) return row({name, "-", "not judged: " + lines_of(entry.trouble)[0]});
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
        verdicts.push_back(entry.trouble.empty() ? name_of(entry.result.verdict) : "not judged");
        if (!entry.result.rule.empty()) rules.push_back(entry.result.rule);
    }
    print_line("\n" + counted(entries.size(), "solution") + ": " + tally(verdicts, SIZE_MAX));
    if (!rules.empty()) print_line("Commonest rules failed: " + tally(rules, 5));
    print_line("Reports: " + shell_word(folder));
    return verdicts == Words(verdicts.size(), "AC");
}

// Judges one solution on so many cores.
using JudgeOne = std::function<Result(const std::string &solution, Report &, std::size_t lanes)>;

// Lines come in order, each as soon as those above it are known.
inline bool judge_class(const Words &solutions, const Options &options, const std::string &script, std::size_t cores,
                        const JudgeOne &judge_one) {
    const std::string folder = make_report_folder(options.out);
    const Table table(solutions);
    std::vector<Entry> entries(solutions.size());
    std::mutex printing;
    std::size_t printed = 0;
    std::size_t judged = 0;
    const auto progress = [&] {
        show_progress(std::to_string(judged) + " of " + std::to_string(solutions.size()) + " judged");
    };
    print_line(table.heading());
    progress();
    in_parallel(solutions.size(), cores, [&](std::size_t i, std::size_t /*lane*/) {
        Report report(options, script, {solutions[i]}, false);
        Entry entry = {true, {}, ""};
        try {
            entry.result = judge_one(solutions[i], report, std::max<std::size_t>(cores / solutions.size(), 1));
        } catch (const std::exception &trouble) {
            if (stopping_signal != 0) throw;
            report.say({entry.trouble = trouble.what()});
        }
        const std::unique_lock<std::mutex> lock(printing);
        save_report(folder, solutions[i], report.text());
        entries[i] = entry;
        judged++;
        for (; printed < entries.size() && entries[printed].done; printed++)
            print_line(table.line(solutions[printed], entries[printed]));
        progress();
        return true;
    });
    return print_summary(entries, folder);
}
