// The checker's engine. checker.sh builds it, and starts it as
//
//     judge SCRIPT HOME WORK CACHE GEN BRUTE [the user's arguments]
//
// It removes the folder WORK when it ends. Each header here has one job, and includes only those that it builds on.
// They are compiled as one unit, because a user waits for that once, and the standard headers take most of the time.
// It keeps to C++17 and to what both Linux and macOS have. Tested by .ci/tests/.
#include "classroom.h"
#include "pack.h"

namespace {

void require_usable_options(const Workshop &shop, const Options &options, const Words &solutions) {
    const auto is_c = [](const std::string &path) {
        return !languages_of(path).empty() && languages_of(path)[0]->is_c();
    };
    if (options.has("--sanitize") && !(solutions + options.command).empty() &&
        std::none_of(solutions.begin(), solutions.end(), is_c))
        throw Trouble("--sanitize needs a C or C++ file to compile");
    if (options.family.empty()) return;
    const Run run = shop.runners.run({Words{shop.gen, "1"} + options.family, kToolLimits, shop.work});
    if (!run.succeeded()) throw Trouble(replaced(trimmed_right(run.errors, "\n"), "gen: ", ""));
}

Program build(const Workshop &shop, const Options &options, const std::string &path) {
    if (!options.command.empty()) return from_command(options.command);
    return path.empty() ? our_solution(shop, options.has("--sanitize"))
                        : from_file(shop, path, options.has("--sanitize"));
}

// Returns whether all that was judged is AC.
bool judge(const Workshop &shop, const Options &options, const std::string &script) {
    for (const std::string &path : options.solutions)
        if (!is_file(path) && !is_folder(path))
            throw Trouble("there is no file " + shell_word(path) + "; to judge a command, put -- before it");
    Words left_out;
    const Words solutions = options.solutions.empty() ? Words() : find_solutions(options.solutions, left_out);
    require_usable_options(shop, options, solutions);
    const Cases own_tests = users_cases(shop, options.mazes);
    Syllabus syllabus(shop);
    const JudgeOne judge_one = [&](const std::string &path, Report &report, std::size_t lanes) {
        report.progress("compiling");
        Trial trial(shop, build(shop, options, path), options.limits, lanes);
        return Exam(trial, syllabus, options, report).take(own_tests);
    };
    if (solutions != options.solutions || options.solutions.size() > 1) {
        const bool all_right = judge_class(solutions, options, script, shop.runners.count(), judge_one);
        print_left_out(left_out);
        return all_right;
    }
    Report report(options, script, options.command.empty() ? solutions : Words{"--"} + options.command, true);
    return judge_one(joined(solutions), report, shop.runners.count()).verdict == Verdict::kAC;
}

int run(const Words &words) {
    const TemporaryFolder work(words[2]);
    Runners runners;  // first, while this process is small
    const Workshop shop = {words[1], work.path, words[3], words[4], words[5], runners};
    const Options options = parse_options({words.begin() + 6, words.end()});
    if (options.has("--help")) {
        print_line("Usage: " + base_name(words[0]) + kUsage);
    } else if (options.has("--pack")) {
        Syllabus syllabus(shop);
        write_pack(pack_cases(shop, syllabus), options.pack);
    } else if (!judge(shop, options, words[0])) {
        return 1;
    }
    return 0;
}

}  // namespace

int main(int argc, char **argv) {
    if (argc < 7) return 2;
    // If a standard stream is closed, no file of ours may take its place.
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    std::setlocale(LC_CTYPE, kUtf8Locale);
    int status = 2;
    try {
        status = run({argv + 1, argv + argc});
    } catch (const std::bad_alloc &) {
        print_trouble(argv[1], "out of memory");
    } catch (const std::exception &error) {
        if (stopping_signal == 0) print_trouble(argv[1], error.what());
    }
    return stopping_signal != 0 ? 128 + stopping_signal : status;
}
