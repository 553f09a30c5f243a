// Many solutions at once: a line for each, a count, and the full reports on disk.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/safe_text.h"
#include "base/text.h"
#include "base/threads.h"
#include "compile/languages.h"
#include "judging/result.h"
#include "output/class_table.h"
#include "output/report.h"
#include "output/saving.h"
#include "output/terminal.h"
#include "run/signals.h"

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
    if (found.empty()) throw CheckerError("found no " + language_names() + " file in " + shell_word(paths[0]));
    return found;
}

// Judges one solution on so many cores.
using JudgeOne = std::function<Result(const std::string &solution, Report &, std::size_t lanes)>;

// Lines come in order, each as soon as those above it are known.
inline bool judge_class(const Words &solutions, const Settings &settings, std::size_t cores,
                        const JudgeOne &judge_one) {
    const std::string folder = make_report_folder(settings.out);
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
        Report report(settings, {solutions[i]}, false);
        Entry entry = {true, {}, ""};
        try {
            entry.result = judge_one(solutions[i], report, std::max<std::size_t>(cores / solutions.size(), 1));
        } catch (const std::exception &error) {
            if (stopping_signal != 0) throw;
            report.say({entry.error = error.what()});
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
