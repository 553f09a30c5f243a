// Many solutions at once: a line for each, the full reports on disk, and their marks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <string>

#include "base/decoding.h"
#include "base/files.h"
#include "base/safe_text.h"
#include "base/text.h"
#include "base/threads.h"
#include "judging/submissions.h"
#include "output/class_table.h"
#include "output/marks_csv.h"
#include "output/report.h"
#include "output/saving.h"
#include "output/terminal.h"
#include "run/signals.h"

// Judges one solution on so many cores, and fills in its result and mark.
using JudgeOne = std::function<void(Entry &, Report &, std::size_t lanes)>;

// It changes where the mazes go too, if the user's folder cannot be written.
inline std::string report_folder(Settings &settings) try {
    return make_report_folder(settings.out);
} catch (const CheckerError &) {
    print_line("Cannot write in " + shell_word(settings.out) + ", so the reports go to a temporary folder.");
    settings.out = spare_folder();
    return make_report_folder(settings.out);
}

// Whatever stops one solution from being judged goes into its row, and stops no other.
inline void judge_entry(Entry &entry, Report &report, std::size_t lanes, const JudgeOne &judge_one) try {
    if (entry.was_judged()) {
        judge_one(entry, report, lanes);
    } else {
        report.say({"Not judged: " + entry.submission.obstacle + "."});
    }
} catch (const std::exception &error) {
    if (stopping_signal != 0) throw;
    report.say({error.what()});
    entry.submission.obstacle = lines_of(error.what())[0];
}

// Lines come in order, each as soon as those above it are known.
inline void judge_entries(Entries &entries, const Settings &settings, const std::string &folder, std::size_t cores,
                          const JudgeOne &judge_one, Table &table) {
    std::mutex printing;
    std::size_t judged = 0;
    const auto progress = [&] {
        show_progress(std::to_string(judged) + " of " + std::to_string(entries.size()) + " judged");
    };
    table.print_heading();
    progress();
    in_parallel(entries.size(), cores, [&](std::size_t i, std::size_t /*lane*/) {
        stop_if_told_to();
        Entry entry = entries[i];
        Report report(settings, {entry.submission.path}, false);
        judge_entry(entry, report, std::max<std::size_t>(cores / entries.size(), 1), judge_one);
        const std::unique_lock<std::mutex> lock(printing);
        entry.report = save_report(folder, entry.submission.path, report.text());
        entry.done = true;
        entries[i] = entry;
        judged++;
        table.print_rows_done(entries);
        progress();
        return true;
    });
}

inline void save_passed_over(const Words &paths, const std::string &folder) {
    std::string text;
    for (const std::string &path : paths) text += shown_path(is_folder(path) ? path + "/" : path) + "\n";
    if (!paths.empty()) write_new_file(folder + kPassedOverFile, text);
}

// Whatever stops the class, the rows already judged are kept. Returns whether all are AC.
inline bool judge_class(const ClassFiles &files, std::size_t tests, Settings settings, std::size_t cores,
                        const JudgeOne &judge_one) {
    const std::string folder = report_folder(settings);
    save_passed_over(files.passed_over, folder);
    Entries entries;
    for (const Submission &submission : files.submissions) entries.push_back({submission, false, {}, 0, tests});
    Table table(entries);
    std::exception_ptr stop;
    try {
        judge_entries(entries, settings, folder, cores, judge_one, table);
    } catch (const std::exception &) {
        stop = std::current_exception();
    }
    for (Entry &entry : entries) {
        if (!entry.done && entry.was_judged()) entry.submission.obstacle = "the run was interrupted";
        entry.done = true;
    }
    write_new_file(folder + kMarksFile, marks_csv(entries));
    table.print_rows_done(entries);
    print_summary(entries, files, folder);
    if (stop) std::rethrow_exception(stop);
    return std::all_of(entries.begin(), entries.end(), [](const Entry &entry) { return entry.verdict() == "AC"; });
}
