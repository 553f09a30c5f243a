// From what the user named to a Program: compiled as Luogu would, or under another standard if it needs one.
#pragma once

#include <cstddef>
#include <future>
#include <string>
#include <vector>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "compiler.h"
#include "languages.h"
#include "messages.h"
#include "passed.h"
#include "program.h"
#include "source.h"

// For a source that has passed, it starts only if something asks for it.
inline CheckedBuild start_checked_build(const Workspace &workspace, const Program &program) {
    const Language &language = *program.language;
    const Words flags = split(language.can.checks);
    if (flags.empty()) return {};
    const Folder folder = workspace.new_folder();
    const auto build = [&workspace, &language, flags, folder, standard = program.standard, source = program.source] {
        const Words checks = with_possible(workspace, language, flags, language.can.more_checks);
        Compiler(workspace, language, standard, checks).compile(source.compiled, folder->path);
    };
    return {folder, in_background(build, program.has_passed ? std::launch::deferred : std::launch::async)};
}

// What one standard made of the source.
struct Attempt {
    Folder folder;
    Run run;

    std::string messages() const { return printable(run.errors.empty() ? run.output : run.errors); }
};

inline Attempt attempt(const Workspace &workspace, const Program &program, const Standard &standard,
                       const Words &flags) {
    const Folder folder = workspace.new_folder();
    std::string source = program.source.compiled;
    if (standard.adapt != nullptr) source = standard.adapt(source);
    return {folder, Compiler(workspace, *program.language, standard, flags).compile(source, folder->path)};
}

// If one of the standards after the first compiles it, that becomes the program's, and `made` its build.
inline void try_other_standards(const Workspace &workspace, Program &program, const std::vector<Standard> &standards,
                                const Words &flags, Attempt &made) {
    const std::string messages = made.messages();
    if (no_standard_can_mend(messages)) return;
    Words error = from_first_error(messages);
    error.resize(2);  // with the line that it repeats
    std::vector<Attempt> others(standards.size());
    in_parallel(standards.size(), workspace.pool.count(), [&](std::size_t i, std::size_t /*lane*/) {
        if (i == 0 || (*standards[i].sign != '\0' && !matches(joined(error), standards[i].sign))) return true;
        others[i] = attempt(workspace, program, standards[i], flags);
        return !others[i].run.succeeded();
    });
    for (std::size_t i = 1; i < standards.size(); i++) {
        if (!others[i].folder || !others[i].run.succeeded()) continue;
        program.standard = standards[i];
        program.refusal = first_error(messages);
        if (program.refusal.text.empty()) program.refusal.text = "it does not link";
        made = others[i];
        return;
    }
}

// A failure is the solution's only if the machine is well, and the compiler blames a line or works on other input.
inline void require_sound_compiler(const Workspace &workspace, const Program &program, const Words &flags,
                                   const Attempt &made) {
    const std::string messages = made.messages();
    if (blames_the_machine(messages, program.source.text) ||
        (first_error(messages).line == 0 && !Compiler(workspace, *program.language, program.standard, flags).works()))
        throw CheckerError("the compiler failed, and not on the solution: " + describe_ending(made.run) + "\n" +
                           program.with_own_name(messages).substr(0, 2000));
}

// g++ only warns of a main with no type, and no flag makes clang take one. Returns whether it had none.
inline bool give_main_a_type(std::string &source, const std::string &messages) {
    const std::string error = error_of_missing_type(messages);
    if (error.empty()) return false;
    const std::size_t at = start_of_line(source, own_line_in(error)) + column_in(error) - 1;
    if (at >= source.size() || !stands_at(source, at, "main")) return false;
    source.insert(at, "signed ");
    return true;
}

inline void explain_refusal(Program &program, const Run &run) {
    const Remark error = first_error(program.messages);
    const Remark intruder = intruder_in(program.source.text, program.language->syntax, error.line);
    const std::string reason = plain_reason(program.messages);
    if (!intruder.text.empty()) {
        program.reason = intruder;
        if (intruder.line >= error.line) program.messages.clear();  // they say the same, many times over
    } else if (!reason.empty()) {
        program.reason = {reason};
    } else if (program.language->other_class != nullptr && !contains(program.source.text, "class")) {
        program.reason = {"It has no class; put the code in public class Main."};
    } else if (error.line > 0 && is_in_a_header(program.messages)) {
        program.reason = error;
    } else if (run.signal != 0) {
        program.reason = {"The compiler ran out of time or memory on it."};
    }
}

inline std::string not_tried(const std::string &luogus, const std::string &difference) {
    return "Not tried: " + luogus + ", which Luogu uses. " + difference + ".";
}

inline Words notes_on(const Workspace &workspace, const Program &program, const Run &compiling) {
    Words notes;
    if (program.source.was_read_as_gbk && !compiling.succeeded())
        notes.emplace_back("The file is not UTF-8, so it was read as GBK. If it is neither, save it as UTF-8.");
    if (Compiler(workspace, *program.language, program.standard).stands_in_for_gcc())
        notes.push_back(not_tried("g++", compiling.succeeded() ? "It may want an #include that this compiler does not"
                                                               : "It may take what this compiler refuses"));
    const std::string newer = newer_python_in(compiling.output);
    if (!newer.empty()) notes.push_back(not_tried("Python 3.13", "It may differ from this one, " + newer));
    return notes;
}

// Under Luogu's default standard, or else under the first that takes it, which becomes the program's.
inline Attempt compile(const Workspace &workspace, Program &program, const Words &flags) {
    std::vector<Standard> standards = standards_of(*program.language);
    Attempt made = attempt(workspace, program, standards[0], flags);
    while (standards.size() > 1 && !made.run.succeeded() && lacks_the_standard(made.messages())) {
        standards.erase(standards.begin());
        program.standard = standards[0];
        program.notes = {not_tried(program.language->standards[0].name,
                                   std::string("This compiler is too old for it, and used ") + standards[0].name)};
        made = attempt(workspace, program, standards[0], flags);
    }
    if (made.run.succeeded()) return made;
    require_sound_compiler(workspace, program, flags, made);
    if (give_main_a_type(program.source.compiled, made.messages()))
        made = attempt(workspace, program, standards[0], flags);
    if (!made.run.succeeded()) try_other_standards(workspace, program, standards, flags, made);
    if (made.run.succeeded() && flags.empty()) program.checked = start_checked_build(workspace, program);
    return made;
}

inline Program build_source(const Workspace &workspace, const std::string &path, const Language &language,
                            bool sanitize) {
    Program program;
    program.name = readable_path(path);
    program.language = &language;
    program.folder = workspace.new_folder();
    const std::string bytes = read_source(path);
    program.reason = {flaw_of_text(bytes)};
    if (!program.reason.text.empty()) return program;
    program.source = decode_source(bytes, language);
    program.standard = standards_of(language)[0];
    const Words flags =
        sanitize ? with_possible(workspace, language, split(language.can.sanitizers), language.can.for_traces)
                 : Words();
    program.has_passed = flags.empty() && fetch_passed_build(workspace, program);
    if (flags.empty()) program.checked = start_checked_build(workspace, program);
    const Attempt made = program.has_passed ? Attempt{program.folder, {}} : compile(workspace, program, flags);
    program.folder = made.folder;
    program.messages = made.messages();
    program.notes = program.notes + notes_on(workspace, program, made.run);
    if (!made.run.succeeded()) {
        explain_refusal(program, made.run);
        return program;
    }
    program.command = for_this_judge(workspace, language.command(made.folder->path, made.run.output));
    if (program.command.empty()) program.reason = {"It has no class with a method public static void main(String[])."};
    return program;
}

// Under WSL every file on a Windows drive is executable, so the mode alone says nothing.
inline bool is_runnable(const std::string &path) {
    return is_program(path) && (!is_readable(path) || is_binary(path) || starts_with(opening_of(path), "#!"));
}

// Of a script, whose comments nearly always begin with #, or of a program.
inline std::string without_comments(const std::string &path) {
    const std::string text = read_file(path, kMaxSourceBytes);
    return is_binary(path) ? text : code_of(text, kSyntaxOfPython, Strings::kKept);
}

// A command runs in the user's folder, unless it needs the contest's files, which must not be put there.
inline Program from_command(const Words &words, bool needs_files) {
    Program program;
    program.name = words[0];
    program.command = words;
    program.command[0] = find_program(words[0]);
    if (program.command[0].empty()) throw CheckerError("cannot run the command " + shell_word(words[0]));
    if (!is_runnable(program.command[0]))
        throw CheckerError(shell_word(words[0]) + " is text with no #! line, so not a program; put what runs it first");
    std::string &text = program.source.text;
    for (const std::string &word : words) text += is_file(word) ? without_comments(word) : word;
    program.in_own_folder = needs_files || contains(text, "cornmaze.in") || contains(text, "cornmaze.out");
    for (std::size_t i = 1; program.in_own_folder && i < words.size(); i++)
        if (is_file(words[i]) || is_folder(words[i])) program.command[i] = absolute(words[i]);
    return program;
}

// A script may start other files in the user's folder. A compiled program needs nothing there.
inline Program from_program(const std::string &path, bool needs_files) {
    if (!is_runnable(path))
        throw CheckerError(
            shell_word(path) +
            " is not a program, nor named as a source, such as my.cpp. Rename it, or name what runs it: -- COMMAND " +
            shell_word(path));
    return from_command({contains(path, "/") ? path : "./" + path},
                        needs_files || !starts_with(opening_of(path), "#!"));
}

inline Program from_source(const Workspace &workspace, const std::string &path, bool sanitize) {
    const std::vector<const Language *> candidates = languages_of(path);
    Program program = build_source(workspace, path, *candidates[0], sanitize);
    if (!program.command.empty() || candidates.size() == 1) return program;
    Program other = build_source(workspace, path, *candidates[1], sanitize);
    return other.command.empty() ? program : other;
}
