// The checker's engine. checker.sh builds it, and starts it as
//
//     judge SCRIPT HOME CACHE GEN BRUTE [the user's arguments]
//
// CACHE is empty if there is none. README.md here maps the folders, each of which uses only those below it.
// They are compiled as one unit, because a user waits for that once, and the standard headers take most of the time.
// It keeps to C++17 and to what both Linux and macOS have. Tested by .ci/tests/.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstddef>
#include <cstdlib>
#include <exception>
#include <new>
#include <optional>
#include <string>

#include "base/decoding.h"
#include "base/files.h"
#include "base/safe_text.h"
#include "base/text.h"
#include "class.h"
#include "compile/build.h"
#include "compile/cache.h"
#include "compile/languages.h"
#include "compile/passed.h"
#include "compile/program.h"
#include "judging/solution.h"
#include "judging/submissions.h"
#include "judging/trial.h"
#include "judging/verdict.h"
#include "mazes/cases.h"
#include "mazes/stored_tests.h"
#include "options.h"
#include "output/class_table.h"
#include "output/pack_files.h"
#include "output/report.h"
#include "output/terminal.h"
#include "rules/marks.h"
#include "rules/pack_cases.h"
#include "rules/shared_cases.h"
#include "run/pool.h"
#include "run/process.h"
#include "run/signals.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "stages.h"

namespace {

std::string default_solution(const std::string &home) {
    const bool is_here = is_file(kMainSource) || is_link(kMainSource);
    std::string path = is_here ? kMainSource : inside(home, kMainSource);
    print_line(is_here ? "Judging " + path + ", in this folder."
                       : "This folder has no main.cpp. Judging the checker's own, " + shown_path(path) + ".");
    return path;
}

void require_usable_options(const Workspace &workspace, const Options &options, const Submissions &submissions) {
    const auto can_sanitize = [](const Submission &one) {
        return !languages_of(one.path).empty() && *languages_of(one.path)[0]->can.sanitizers != '\0';
    };
    if (options.has("--sanitize") && std::none_of(submissions.begin(), submissions.end(), can_sanitize))
        throw CheckerError("--sanitize needs a C or C++ file to compile");
    if (options.family.empty()) return;
    const Run run = workspace.pool.run({Words{workspace.gen, "1"} + options.family, kToolLimits, workspace.work});
    if (!run.succeeded()) throw CheckerError(replaced(trimmed_right(run.errors, "\n"), "gen: ", ""));
}

Program build(const Workspace &workspace, const Options &options, const std::string &path) {
    if (!options.command.empty()) return from_command(options.command, options.files.required);
    if (languages_of(path).empty()) return from_program(path, options.files.required);
    return from_source(workspace, path, options.has("--sanitize"));
}

Cases users_tests(const Workspace &workspace, const Options &options) {
    UsersTests tests(workspace, options.out);
    for (const std::string &path : options.mazes) tests.add_maze(path);
    for (const std::string &folder : options.tests) tests.add_folder(folder);
    for (const std::string &line : tests.skipped) print_line(line);
    if (tests.bad.size() > 1) tests.bad.insert(tests.bad.begin(), counted(tests.bad.size(), "bad test") + ":");
    if (!tests.bad.empty()) throw CheckerError(joined(tests.bad, "\n    "));
    return tests.cases;
}

// Returns whether all that was judged is AC.
bool judge(const Workspace &workspace, const Options &options) {
    const ClassFiles files = find_submissions(
        options.solutions, {options.out, options.tests, options.files.required ? options.files.name : ""});
    const bool is_class = is_a_class(options.solutions);
    require_usable_options(workspace, options, files.submissions);
    const Cases own_tests = users_tests(workspace, options);
    SharedCases shared(workspace);
    const JudgeOne judge_one = [&](Entry &entry, Report &report, std::size_t lanes) {
        report.progress("compiling");
        Solution solution(workspace, build(workspace, options, entry.submission.path), options.limits, options.files,
                          lanes);
        Trial trial(solution);
        entry.result = Stages(trial, shared, options, report).take(own_tests);
        if (is_class) {
            entry.mark = own_tests.empty() ? mark_by_rules(trial, entry.result, shared)
                                           : mark_by_tests(trial, entry.result, own_tests);
        } else if (entry.result.verdict == Verdict::kAC && entry.result.risks.empty() && options.is_usual()) {
            keep_as_passed(workspace, solution.program);
        }
    };
    if (is_class) {
        print_odd_tests(own_tests);
        return judge_class(files, own_tests.empty() ? full_marks() : own_tests.size(), options, workspace.pool.count(),
                           judge_one);
    }
    Entry entry = {{joined(options.solutions)}};
    Report report(options, options.command.empty() ? options.solutions : Words{"--"} + options.command, true);
    judge_one(entry, report, workspace.pool.count());
    return entry.result.verdict == Verdict::kAC;
}

// What checker.sh passes before the user's arguments.
struct Start {
    std::string judge, script, home, cache, gen, brute;
};

// Empty if it cannot be written.
std::string usable_cache(const std::string &cache) try {
    make_folders(cache);
    return access(cache.c_str(), W_OK) == 0 ? cache : "";
} catch (const CheckerError &) {
    return "";
}

// As on a judge, where nothing is printed in colour and a leak is no failure.
void set_environment(const Options &options) {
    for (const char *const name : {"FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "ONLINE_JUDGE"}) unsetenv(name);
    if (!options.files.required) setenv("ONLINE_JUDGE", "luogu", 1);
    if (options.has("--sanitize")) setenv("ASAN_OPTIONS", ("detect_leaks=0:" + variable("ASAN_OPTIONS")).c_str(), 1);
}

int run(const Start &start, const Words &arguments) {
    Options options = parse_options(start.script, arguments);
    if (options.has("--help")) {
        print_line("Usage: " + base_name(start.script) + kUsage);
        return 0;
    }
    if (options.pack.empty() && (options.solutions + options.command).empty())
        options.solutions = {default_solution(start.home)};
    set_environment(options);
    std::optional<TemporaryFolder> work;  // made once signals are heard, and removed once the runners have ended
    Pool pool;                            // early, while this process is small
    work.emplace(make_unique_folder(absolute(inside(variable("TMPDIR", "/tmp"), "cornmaze."))));
    const std::string cache = usable_cache(start.cache);
    const Workspace workspace = {start.home,
                                 work->path,
                                 cache.empty() ? work->path : cache,
                                 copy_of_program(start.gen, work->path),  // as the cache may be deleted
                                 copy_of_program(start.brute, work->path),
                                 fingerprint({start.judge, start.gen}),
                                 !options.files.required,
                                 pool};
    require_our_tool(workspace, workspace.brute, "brute");
    require_our_tool(workspace, workspace.gen, "gen");
    if (options.has("--pack")) {
        SharedCases shared(workspace);
        write_pack(pack_cases(workspace, shared), options.pack);
        return 0;
    }
    const bool all_right = judge(workspace, options);
    prune_cache(workspace);
    return all_right ? 0 : 1;
}

}  // namespace

int main(int argc, char **argv) {
    if (argc < 6) return 2;
    // If a standard stream is closed, no file of ours may take its place.
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    std::setlocale(LC_CTYPE, kUtf8Locale);
    int status = 2;
    try {
        status = run({argv[0], argv[1], argv[2], argv[3], argv[4], argv[5]}, {argv + 6, argv + argc});
    } catch (const std::bad_alloc &) {
        print_error(argv[1], "out of memory");
    } catch (const std::exception &error) {
        if (stopping_signal == 0) print_error(argv[1], error.what());
    }
    return stopping_signal != 0 ? 128 + stopping_signal : status;
}
