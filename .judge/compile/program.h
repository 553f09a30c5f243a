// A solution, ready to run or refused, with what is known of its source.
#pragma once

#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "compiler.h"
#include "languages.h"
#include "messages.h"
#include "source.h"
#include "syntax.h"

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
    std::string name;           // as the user gave it, but readable
    Words command;              // empty if it does not compile
    bool in_own_folder = true;  // or else it runs in the user's
    const Language *language = nullptr;
    Folder folder;
    Source source;                 // of a command, the text of its words and files
    Standard standard = {"", ""};  // under which it was judged
    std::string messages;          // the compiler's
    Remark reason;                 // why it does not compile, in plain words
    Remark refusal;                // the first error under Luogu's default, if it needs another standard
    Words notes;                   // on how its compiling differed from Luogu's
    CheckedBuild checked;
    bool has_passed = false;  // in an earlier run, with the checked build; see passed.h

    // A bad index can pass unseen in the languages that need a checked build. Of a command, the language is not known.
    bool has_unchecked_memory() const { return language == nullptr || *language->can.checks != '\0'; }

    // The name of the copy that was compiled would mean nothing to the user.
    std::string with_own_name(std::string text) const {
        if (language == nullptr) return text;
        const std::string work = parent_of(folder->path) + "/";
        for (std::size_t at = 0; (at = text.find(work, at)) != std::string::npos;)
            text.erase(at, folder->path.size() + 1);
        return replaced(text, language->copy, name);
    }

    // As in "my.cpp:72: index 77 out of bounds".
    std::string placed(const Remark &remark) const {
        return (remark.line > 0 ? name + ":" + std::to_string(remark.line) + ": " : "") + with_own_name(remark.text);
    }

    // As in "line 72: index 77 out of bounds", for a class's table.
    std::string in_brief(const Remark &remark) const {
        const std::string place = remark.line > 0 ? "line " + std::to_string(remark.line) + ": " : "";
        return place + cut_short(with_own_name(remark.text), 120);
    }

    // Why it does not compile.
    std::string brief_reason() const {
        if (!reason.text.empty()) return in_brief({first_clause(reason.text), reason.line});
        const Remark error = first_error(messages);
        return error.text.empty() ? "it does not link" : in_brief(error);
    }

    std::string code_at(std::size_t line) const {
        const Words lines = lines_of(source.text);
        return line > 0 && line <= lines.size() ? joined(split(lines[line - 1])) : "";
    }
};

// The source's lines without comments and, where there is a preprocessor, without what #ifndef ONLINE_JUDGE hides.
inline Words live_lines(const Workspace &workspace, const Program &program) {
    if (program.language == nullptr) return {};
    const Words flags = split(program.language->can.preprocess);
    if (flags.empty()) return lines_of(code_of(program.source.text, program.language->syntax, Strings::kKept));
    const Folder folder = workspace.new_folder();
    const Run run = Compiler(workspace, *program.language, program.standard, flags)
                        .compile_plainly(program.source.compiled, folder->path);
    return run.succeeded() ? own_lines_of(read_file(folder->path + "/submitted")) : Words();
}

// Those lines as one text, without the preprocessor's own, as a macro that is never used does nothing.
inline std::string live_code(const Workspace &workspace, const Program &program) {
    if (program.language == nullptr) return printable(program.source.text);
    std::string code;
    for (const std::string &line : live_lines(workspace, program)) code += (starts_with(line, "#") ? "" : line) + "\n";
    return printable(code);
}

// The number of the first line that matches, or 0.
inline std::size_t line_matching(const Words &lines, const std::string &pattern) {
    for (std::size_t i = 0; i < lines.size(); i++)
        if (!lines[i].empty() && matches(lines[i], pattern)) return i + 1;
    return 0;
}
