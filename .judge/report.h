// All printing and saving. Whatever came from a user goes through `printable`.
#pragma once

#include "explain.h"
#include "options.h"
#include "risks.h"

inline void print(const std::string &text) {
    if (write_all(STDOUT_FILENO, text)) return;
    if (errno == EPIPE) stopping_signal = SIGPIPE;  // as after `| head`: nobody wants to hear of it
    throw system_trouble("cannot write the report");
}

inline void show_progress(const std::string &text) {
    static const bool terminal = isatty(STDOUT_FILENO) != 0;
    if (terminal) write_all(STDOUT_FILENO, "\r" + text + "\033[K");
}

inline void print_line(const std::string &line) {
    show_progress("");
    print(printable(line) + "\n");
}

inline void print_trouble(const std::string &script, const std::string &message) {
    show_progress("");
    write_all(STDERR_FILENO, printable(base_name(script) + ": " + message) + "\n");
}

// ----------------------------------------------------------------------------------------------------------- Saving

// The name comes from the content, and no other content is replaced. Returns the two files' stem.
inline std::string save_in(const std::string &folder, const Case &test) {
    static std::mutex saving;
    const std::unique_lock<std::mutex> lock(saving);
    const std::string text = read_file(test.path);
    const std::string answer = std::to_string(test.answer) + "\n";
    const std::string name = inside(folder, "maze-" + parse_maze(text).shape() + "-" + checksum(text));
    make_folders(folder);
    std::string stem = name;
    for (int copy = 2; !is_free_for(stem + ".in", text) || !is_free_for(stem + ".out", answer); copy++)
        stem = name + "-" + std::to_string(copy);
    keep_file(stem + ".in", text);
    keep_file(stem + ".out", answer);
    return stem;
}

inline std::string spare_folder() {
    return make_unique_folder(inside(variable("TMPDIR", "/tmp"), "cornmaze-failure."));
}

// -------------------------------------------------------------------------------------------------- Parts of a report

// At most so many lines, each cut short and set in.
inline Words quoted_lines(const Words &lines, std::size_t most, const std::string &margin = "    ") {
    constexpr std::size_t kWidth = 160;
    Words shown;
    for (std::size_t i = 0; i < lines.size() && i < most; i++) {
        std::size_t end = std::min(lines[i].size(), kWidth);
        while (end > 0 && (lines[i][end] & 0xC0) == 0x80) end--;  // not within a character
        shown.push_back(margin + lines[i].substr(0, end) + (end < lines[i].size() ? "..." : ""));
    }
    if (lines.size() > most) shown.emplace_back("    ...");
    return shown;
}

inline Words describe_maze(const Failure &failure) {
    const Case &test = failure.smallest.test;
    const std::string text = read_file(test.path);
    const Maze maze = parse_maze(text);
    const std::string opening = "The smallest " + name_of(failure.first.verdict) + " found is " + maze.shape();
    const int slides = maze.letters_with(2);
    if (failure.route.empty())
        return {opening + ", too large to show. It has " + (slides == 0 ? "no slide" : counted(slides, "slide")) +
                ", and " + (test.answer < 0 ? "no route." : "its answer is " + std::to_string(test.answer) + ".")};
    Words drawn = Words{opening + ":"} + quoted_lines(lines_of(text), 25);
    if (test.answer < 0) return drawn;
    return drawn + Words{"The right route:"} +
           quoted_lines({failure.route.begin() + 1, failure.route.end()}, maze.rows + 13);
}

inline Words describe_result(const Outcome &outcome, const Options &options) {
    std::string but;
    if (outcome.verdict == Verdict::kRE) but = "ended with " + describe_ending(outcome.run);
    if (outcome.symptom == kSlow) but = "did not end within " + options.time_limit + " s of CPU time";
    if (outcome.symptom == kWaits)
        but = "did not end within " + options.time_limit + " s: it slept or waited for twice that";
    if (outcome.symptom == kMemory) but = "took over " + decimal(options.limits.megabytes, 0) + " MB";
    if (outcome.symptom == kFlood) but = "printed over " + std::to_string(options.limits.output_bytes) + " bytes";
    const std::string &output = outcome.run.output;
    return Words{"Expected " + std::to_string(outcome.test.answer) +
                 (but.empty() ? ", got:" : ", but it " + but + ". It printed:")} +
           (output.empty() ? Words{"    (nothing)"} : quoted_lines(lines_of(output), 5, "  | "));
}

// From where a crash's report begins, or else the end, since debugging output comes first.
inline Words describe_errors(const std::string &errors) {
    constexpr std::ptrdiff_t kShown = 12;
    const Words lines = lines_of(printable(replaced(errors, "\r\n", "\n")));
    if (lines.empty()) return {};
    auto first = std::find_if(lines.begin(), lines.end(), [](const std::string &line) {
        return contains(line, "runtime error: ") || contains(line, "ERROR: AddressSanitizer") ||
               starts_with(line, "Exception in thread");
    });
    if (first == lines.end()) first -= std::min(kShown, lines.end() - lines.begin());
    return Words{"Its standard error:"} + quoted_lines({first, lines.end()}, kShown, "  | ");
}

inline Words describe_source(const Program &program, const Objection &objection) {
    Words lines;
    if (!objection.message.empty()) lines = {"The sanitizer objects:", "    " + objection.message};
    if (!objection.code.empty()) lines = lines + quoted_lines({objection.code}, 1, "  | ");
    const Words warnings = warnings_of_bugs(program);
    if (!warnings.empty()) lines = lines + Words{"The compiler warns:"} + quoted_lines(warnings, 5);
    if (!program.standard.empty())
        lines.push_back("It was judged as " + program.standard + "; choose that when you submit.");
    return lines;
}

struct QuirkText {
    const char *name, *note;
};

// In the order of Quirk.
constexpr QuirkText kQuirkTexts[] = {
    {"nothing odd", ""},
    {"a lone letter",
     "This maze has a letter with no partner. So has Luogu's test 4, by solvers' accounts off the route."},
    {"CRLF", "This maze has CRLF line ends, which Luogu warns of in its data."},
    {"no final newline", "This maze has no final newline, and a judge's file may have none either."},
    {"no route", "This maze is outside what a judge should ask: it has no route."},
    {"an open border", "This maze is outside what a judge should ask: its border or its size is not the statement's."},
    {"an odd layout",
     "This maze is outside what a judge should ask: it has a byte-order mark, extra blanks, or the like."},
};

inline const QuirkText &text_of(Quirk quirk) { return kQuirkTexts[static_cast<int>(quirk)]; }
inline Quirk quirk_of(const Case &test) { return quirk_of(read_file(test.path), test.answer); }

inline Words describe_cause(const Failure &failure) {
    Words lines;
    if (failure.right_reruns > 0)
        lines = {"It does not always repeat: " + std::to_string(failure.right_reruns) + " of " +
                     std::to_string(kReruns) + " reruns on that maze were right.",
                 "Usual causes: a variable with no first value, an index outside an array, or a use of addresses, time "
                 "or chance."};
    const Diagnosis &diagnosis = failure.diagnosis;
    const Quirk quirk = quirk_of(failure.smallest.test);
    if (diagnosis.rule != nullptr) {
        lines.push_back(std::string("Fails rule ") + diagnosis.rule->name + ": " + diagnosis.rule->sentence + ".");
        for (const std::string &fact : diagnosis.facts) lines.push_back("    " + fact);
        lines.push_back(diagnosis.advice);
    } else if (lines.empty() && quirk == Quirk::kNone) {
        lines = {"It passes the rules, so the mistake needs something more. " + describe_symptom(failure.smallest) +
                 " on the maze below; follow your search on it, beside the right route."};
    }
    if (quirk != Quirk::kNone) lines.emplace_back(text_of(quirk).note);
    return lines;
}

// ------------------------------------------------------------------------------------------------------- The report

// One solution's report: printed as it grows or, for one of a class, kept.
class Report {
public:
    Report(const Options &options, std::string script, Words solution, bool live)
        : options_(options), script_(std::move(script)), solution_(std::move(solution)), live_(live) {}

    const std::string &text() const { return text_; }

    void progress(const std::string &text) const {
        if (live_) show_progress(text);
    }

    void say(const Words &lines) {
        for (const std::string &line : lines) {
            if (live_) print_line(line);
            text_ += printable(line) + "\n";
        }
    }

    void compile_error(const Program &program) {
        Words lines;
        for (const std::string &line : lines_of(program.messages))
            if (!lines.empty() || matches(line, " error: |ld: |Undefined symbols"))
                lines.push_back(line);  // past the warnings
        say(Words{"CE: the solution does not compile"} +
            quoted_lines(lines.empty() ? lines_of(program.messages) : lines, 30));
    }

    void verdict(const Outcome &outcome) {
        const std::string shape = maze_of(outcome.test).shape();
        say({name_of(outcome.verdict) + " on " + outcome.test.name +
             (matches(shape, "^(8|1[18]x)") ? ", an " : ", a ") + shape + " maze"});
        progress("explaining");
    }

    void failure(const Program &program, const Failure &failure) {
        say(Words{""} + describe_cause(failure) + describe_source(program, failure.objection) + Words{""} +
            describe_maze(failure) + describe_result(failure.smallest, options_) +
            describe_errors(program.with_own_name(failure.smallest.run.errors)) + Words{""});
        const bool has_fault = failure.first.symptom == kCrash || !failure.objection.message.empty();
        if (has_fault && program.twin && failure.objection.code.empty())
            say({"--sanitize may show the line at fault."});
        const std::string stem = save(failure.smallest.test);
        say({"Saved: " + shell_word(stem + ".in") + " and " + shell_word(stem + ".out"),
             "Replay: " + replay(stem + ".in")});
    }

    void risk(const Risk &risk) {
        say({"Risk: " + risk.text + (risk.test.path.empty() ? "" : " Maze: " + shell_word(save(risk.test) + ".in"))});
    }

private:
    std::string save(const Case &test) try { return save_in(options_.out, test); } catch (const Trouble &) {
        say({"Cannot write in " + shell_word(options_.out) + ", so the maze goes to a temporary folder."});
        return save_in(spare_folder(), test);
    }

    std::string replay(const std::string &maze) const {
        Words words;
        for (const Language &language : languages())
            for (const char *const name : {language.compiler_variable, language.flags_variable})
                if (name != nullptr && !variable(name).empty())
                    words.push_back(name + ("=" + shell_word(variable(name))));
        if (!is_program(script_)) words.emplace_back("bash");
        const std::string script = contains(script_, "/") ? script_ : "./" + script_;
        for (const std::string &word : Words{script} + options_.replayed + Words{"--maze", maze} + solution_)
            words.push_back(shell_word(word));
        return joined(words);
    }

    const Options &options_;
    std::string script_;
    Words solution_;  // as a replay names it
    bool live_;
    std::string text_;
};
