// From what the user named to a command that runs it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "../run/process.h"
#include "../run/signals.h"
#include "../run/workspace.h"
#include "compiler.h"
#include "languages.h"
#include "messages.h"

constexpr std::size_t kMaxSourceBytes = 4 << 20;

// The same source, built with checks for undefined behaviour. It explains, and never gives a verdict.
struct CheckedBuild {
    Folder folder;
    Background building;

    // Empty if it could not be built.
    std::string path() const {
        if (!folder) return "";
        building.get();
        return is_file(folder->path + "/submitted") ? folder->path + "/submitted" : "";
    }
};

struct Program {
    std::string name;  // as the user gave it
    Words command;     // empty if it does not compile
    Words environment;
    bool in_own_folder = true;  // or else it runs in the user's
    const Language *language = nullptr;
    Folder folder;
    std::string source;
    std::string messages;  // the compiler's
    std::string standard;  // if it compiles only under this one
    bool has_pragma = false;
    CheckedBuild checked;

    // The name of the copy that was compiled would mean nothing to the user.
    std::string with_own_name(std::string text) const {
        if (language == nullptr) return text;
        const std::string work = parent_of(folder->path) + "/";
        for (std::size_t at = 0; (at = text.find(work, at)) != std::string::npos;)
            text.erase(at, folder->path.size() + 1);
        return replaced(text, language->copy, name);
    }
};

// A judge gets the source as pasted text, with no byte-order mark. In a file that is not UTF-8, such as one in GBK,
// what is not ASCII is in comments and messages, and no compiler needs it.
inline std::string read_source(const std::string &path) {
    std::string source = without_bom(read_file(path, kMaxSourceBytes));
    if (source.size() > kMaxSourceBytes) throw CheckerError(shell_word(path) + " is over 4 MB, which no solution is");
    if (std::mbstowcs(nullptr, source.c_str(), 0) == SIZE_MAX)
        std::replace_if(
            source.begin(), source.end(), [](unsigned char byte) { return byte > 127; }, '?');
    return source;
}

inline CheckedBuild start_checked_build(const Workspace &workspace, const Program &program, const Standard &standard) {
    const Words flags = split(program.language->can.checks);
    if (flags.empty()) return {};
    const Compiler compiler(workspace, *program.language, standard, flags);
    const Folder folder = workspace.new_folder();
    return {folder,
            in_background([compiler, folder, source = program.source] { compiler.compile(source, folder->path); })};
}

// After preprocessing, so that one in a comment or under #ifndef ONLINE_JUDGE does not count.
inline bool has_optimisation_pragma(const Workspace &workspace, const Program &program, const Standard &standard) {
    const Words flags = split(program.language->can.preprocess);
    if (flags.empty() || !contains(program.source, "optimize")) return false;
    const Folder folder = workspace.new_folder();
    Compiler(workspace, *program.language, standard, flags).compile_plainly(program.source, folder->path);
    const Words lines = lines_of(read_file(folder->path + "/submitted"));
    return std::any_of(lines.begin(), lines.end(), [](const std::string &line) {
        return contains(line, "optimize") &&
               matches(line, "^ *# *pragma .*optimize|__attribute_* *\\(\\(.*optimize *\\(");
    });
}

// The place of the first of the other standards under which it compiles, or 0. That build becomes the program's.
inline std::size_t compile_under_another_standard(const Workspace &workspace, Program &program, const Words &flags) {
    const std::vector<Standard> standards = standards_of(*program.language);
    std::vector<Folder> folders(standards.size());
    Words messages(standards.size());
    in_parallel(standards.size() - 1, workspace.pool.count(), [&](std::size_t i, std::size_t /*lane*/) {
        const Folder folder = workspace.new_folder();
        const Run run =
            Compiler(workspace, *program.language, standards[i + 1], flags).compile(program.source, folder->path);
        if (run.succeeded()) folders[i + 1] = folder;
        messages[i + 1] = run.errors;
        return !run.succeeded();
    });
    for (std::size_t i = 1; i < standards.size(); i++) {
        if (!folders[i]) continue;
        program.folder = folders[i];
        program.messages = printable(program.with_own_name(messages[i]));
        program.standard = standards[i].name;
        return i;
    }
    return 0;
}

inline Program build_source(const Workspace &workspace, const std::string &path, const Language &language,
                            bool sanitize) {
    Program program;
    program.name = path;
    program.language = &language;
    program.folder = workspace.new_folder();
    program.source = read_source(path);
    if (starts_with(program.source, "??") && contains(program.source, {'\0'})) {
        program.messages = shell_word(path) + " is saved as UTF-16, which no compiler reads; save it as UTF-8";
        return program;
    }
    if (language.adapt != nullptr) program.source = language.adapt(program.source);
    const Words flags = split(sanitize ? language.can.sanitizers : "");
    const std::vector<Standard> standards = standards_of(language);
    const Compiler compiler(workspace, language, standards[0], flags);
    std::size_t standard = 0;
    if (flags.empty()) program.checked = start_checked_build(workspace, program, standards[0]);
    const Run run = compiler.compile(program.source, program.folder->path);
    program.messages = printable(program.with_own_name(run.errors.empty() ? run.output : run.errors));
    if (!run.succeeded()) {
        if (blames_the_machine(program.messages) || (!has_error_in_source(run.errors) && !compiler.works()))
            throw CheckerError("the compiler failed, and not on the solution: " + describe_ending(run) + "\n" +
                               program.messages.substr(0, 2000));
        if (!is_slip_of_the_pen(program.messages)) standard = compile_under_another_standard(workspace, program, flags);
        if (standard == 0) return program;
        if (flags.empty()) program.checked = start_checked_build(workspace, program, standards[standard]);
    }
    program.command = language.command(program.folder->path, run.output);
    program.has_pragma = has_optimisation_pragma(workspace, program, standards[standard]);
    if (!flags.empty())
        program.environment = {"ASAN_OPTIONS=detect_leaks=0:" + variable("ASAN_OPTIONS")};  // as a judge
    return program;
}

// A command runs in the user's folder, unless it names the contest's files, which must not be put there.
inline Program from_command(const Words &words) {
    Program program;
    program.name = words[0];
    program.command = words;
    program.command[0] = find_program(words[0]);
    if (program.command[0].empty()) throw CheckerError("cannot run the command " + shell_word(words[0]));
    for (const std::string &word : words) program.source += is_file(word) ? read_file(word, kMaxSourceBytes) : word;
    program.in_own_folder = contains(program.source, "cornmaze.in") || contains(program.source, "cornmaze.out");
    for (std::size_t i = 1; program.in_own_folder && i < words.size(); i++)
        if (is_file(words[i]) || is_folder(words[i])) program.command[i] = absolute(words[i]);
    return program;
}

inline Program from_file(const Workspace &workspace, const std::string &path, bool sanitize) {
    if (is_folder(path)) throw CheckerError("cannot read the folder " + shell_word(path));
    const std::vector<const Language *> candidates = languages_of(path);
    if (candidates.empty() && is_program(path)) return from_command({contains(path, "/") ? path : "./" + path});
    if (candidates.empty())
        throw CheckerError(shell_word(path) +
                           " is not a program, or in a language that we know; name what runs it: -- COMMAND " +
                           shell_word(path));
    Program program = build_source(workspace, path, *candidates[0], sanitize);
    if (!program.command.empty() || candidates.size() == 1) return program;
    Program other = build_source(workspace, path, *candidates[1], sanitize);
    return other.command.empty() ? program : other;
}

// main.cpp: as an install built it, or from the cache.
inline Program our_solution(const Workspace &workspace, bool sanitize) {
    Program program;
    program.name = workspace.home + "/main.cpp";
    const Language &language = *languages_of(program.name)[0];
    if (sanitize || !users_flags(language).empty()) return from_file(workspace, program.name, sanitize);
    std::string built = parent_of(workspace.gen) + "/main";
    if (!is_program(built)) {
        const Compiler compiler(workspace, language, language.standards[0]);
        const std::string source = read_source(program.name);
        built = compiler.compile_cached("main-" + checksum(compiler.key() + source), source,
                                        compiler.static_linking() + Words{"-I", workspace.home});
    }
    program.command = {built};
    return built.empty() ? from_file(workspace, program.name, sanitize) : program;
}
