// One solution's report: printed as it grows or, for one of a class, kept.
#pragma once

#include <string>
#include <utility>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/languages.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../explain/failure.h"
#include "../judging/outcome.h"
#include "../judging/risks.h"
#include "../judging/verdict.h"
#include "../mazes/cases.h"
#include "../run/process.h"
#include "../run/scan.h"
#include "failure_text.h"
#include "lines.h"
#include "saving.h"
#include "terminal.h"

// What the user asked for, as far as a report repeats it.
struct Settings {
    std::string script;
    Words replayed;  // the options that a replay needs
    std::string out = kDefaultOut;
    Limits limits = {1, 125, 64 << 10, 16 << 20};
};

class Report {
public:
    Report(const Settings &settings, Words solution, bool live)
        : settings_(settings), solution_(std::move(solution)), live_(live) {}

    const std::string &text() const { return text_; }

    void progress(const std::string &text) const {
        if (live_) show_progress(text);
    }

    void say(const Words &texts) { show(prose(texts)); }

    void compile_error(const Program &program) {
        say({"CE: the solution does not compile"});
        if (!program.reason.text.empty()) say({cut_short(program.placed(program.reason), 300)});
        if (program.reason.line > 0) show(quoted_lines({program.code_at(program.reason.line)}, 1, "  | "));
        show(quoted_lines(lines_of(program.with_own_name(joined(from_first_error(program.messages), "\n"))), 20));
        say(program.notes);
    }

    // The maze that explains it may be another, so what happened on a test of the user's own is told at once.
    void verdict(const Outcome &outcome, bool is_users_test) {
        say({name_of(outcome.verdict) + " on " + outcome.test.name + ", a maze of " + maze_of(outcome.test).shape()});
        if (is_users_test) show(describe_result(outcome, settings_.limits));
        progress("explaining");
    }

    // What was seen comes before what is guessed, which also keeps the advice on the screen.
    void failure(const Program &program, const Failure &failure) {
        const Lines gap = {{""}};
        show(gap + describe_findings(program, failure) + gap);
        show(describe_maze(failure) + describe_result(failure.smallest, settings_.limits) +
             describe_errors(program, failure.smallest.run) + gap);
        show(describe_advice(failure.advice));
        const std::string stem = save(failure.smallest.test);
        show(verbatim({"Saved: " + shell_word(stem + ".in") + " and " + shell_word(stem + ".out"),
                       "Replay: " + replay(stem + ".in")}));
    }

    void risk(const Risk &risk) {
        say({"Risk: " + risk.text});
        if (!risk.test.path.empty()) show(verbatim({"    Replay: " + replay(save(risk.test) + ".in")}));
    }

private:
    void show(const Lines &lines) {
        for (const Line &line : lines) {
            if (live_) print_line(line.text, line.wraps);
            text_ += printable(line.text) + "\n";
        }
    }

    std::string save(const Case &test) try { return save_in(settings_.out, test); } catch (const CheckerError &) {
        say({"Cannot write in " + shell_word(settings_.out) + ", so the maze goes to a temporary folder."});
        return save_in(spare_folder(), test);
    }

    std::string replay(const std::string &maze) const {
        Words words;
        for (const Language &language : kLanguages)
            for (const char *const name : {language.can.compiler_variable, language.can.flags_variable})
                if (!variable(name).empty()) words.push_back(name + ("=" + shell_word(variable(name))));
        if (!is_program(settings_.script)) words.emplace_back("bash");
        std::string script = contains(settings_.script, "/") ? settings_.script : "./" + settings_.script;
        if (find_program(base_name(script)) == script) script = base_name(script);  // as it was typed, from the PATH
        for (const std::string &word : Words{script} + settings_.replayed + Words{"--maze", maze} + solution_)
            words.push_back(shell_word(word));
        return joined(words);
    }

    const Settings &settings_;
    Words solution_;  // as a replay names it
    bool live_;
    std::string text_;
};
