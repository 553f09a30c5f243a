// Many solutions at once: a line for each, the full reports on disk, and their marks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <string>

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

// Lines come in order, each as soon as those above it are known. Returns whether all are AC.
inline bool judge_class(const Submissions &submissions, std::size_t tests, Settings settings, std::size_t cores,
                        const JudgeOne &judge_one) {
    const std::string folder = report_folder(settings);
    Entries entries;
    for (const Submission &submission : submissions) entries.push_back({submission, false, {}, 0, tests});
    const Table table(entries);
    std::mutex printing;
    std::size_t printed = 0;
    std::size_t judged = 0;
    const auto progress = [&] {
        show_progress(std::to_string(judged) + " of " + std::to_string(entries.size()) + " judged");
    };
    print_line(table.heading());
    progress();
    in_parallel(entries.size(), cores, [&](std::size_t i, std::size_t /*lane*/) {
        Entry &entry = entries[i];
        Report report(settings, {entry.submission.path}, false);
        judge_entry(entry, report, std::max<std::size_t>(cores / entries.size(), 1), judge_one);
        const std::unique_lock<std::mutex> lock(printing);
        entry.report = save_report(folder, entry.submission.path, report.text());
        entry.done = true;
        judged++;
        for (; printed < entries.size() && entries[printed].done; printed++) print_line(table.line(entries[printed]));
        progress();
        return true;
    });
    write_new_file(folder + "/marks.csv", marks_csv(entries));
    print_summary(entries, folder);
    return std::all_of(entries.begin(), entries.end(), [](const Entry &entry) { return entry.verdict() == "AC"; });
}
