// One way to compile a source, as quickly as can be. The source is text, as if pasted, and is compiled as a copy.
#pragma once

#include <cstring>
#include <filesystem>
#include <string>
#include <system_error>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "cache.h"
#include "languages.h"
#include "messages.h"

// Whether nothing that could change bits/stdc++.h comes before it.
inline bool begins_with_all_headers(const std::string &source) {
    const char *const pattern =
        "^([[:space:]]|//[^\n]*\n|/\\*([^*]|\\*+[^*/])*\\*+/|# *include *<[^>]*>|"
        "# *pragma +GCC +optimize[^\n]*\n)*# *include *[<\"]bits/stdc\\+\\+\\.h";
    return !match(source.substr(0, source.find("bits/stdc++.h") + 13), pattern, 0).empty();
}

// A command of the languages' table, as this kind of judge gives it.
inline Words for_this_judge(const Workspace &workspace, const Words &words) {
    Words kept;
    for (const std::string &word : words)
        if (workspace.is_online || !among({"-DONLINE_JUDGE", "-dONLINE_JUDGE"}, word)) kept.push_back(word);
    return kept;
}

class Compiler {
public:
    Compiler(const Workspace &workspace, const Language &language, const Standard &standard, const Words &flags = {})
        : workspace_(workspace),
          language_(language),
          compiler_(compiler_of(language)),
          arguments_(for_this_judge(workspace, language.arguments)),
          flags_(split(standard.flags) + users_flags(language) + flags),
          is_default_(std::strcmp(standard.flags, standards_of(language)[0].flags) == 0) {}

    // A failure outside the source may be due to a shortcut, so it is tried again without them.
    Run compile(const std::string &source, const std::string &folder) const {
        const bool precompiled = can_precompile(source);
        if (precompiled && !is_fresh(workspace_.cache + "/" + header_name())) {
            Run check = compile_plainly(source, folder, {"-fsyntax-only"});  // an error need not wait for the header
            if (!check.succeeded()) return check;
        }
        const Words shortcuts =
            possible(language_.can.link_statically) + (precompiled ? precompiled_header() : Words());
        Run run = compile_plainly(source, folder, shortcuts);
        if (run.succeeded() || shortcuts.empty() || first_error(printable(run.errors)).line > 0) return run;
        return compile_plainly(source, folder);
    }

    Run compile_plainly(const std::string &source, const std::string &folder, const Words &more = {},
                        const Words &before = {}) const {
        keep_file(folder + "/" + language_.copy, source);
        // Paths in the user's flags start from the user's folder.
        const bool elsewhere = !users_flags(language_).empty();
        const std::string here = elsewhere ? folder : ".";
        Words words = compiler_ + before;
        for (const std::string &argument : arguments_) words.push_back(filled_in(argument, here));
        // messages.h reads what it prints, which must be in English.
        const Words environment = {std::string("LC_ALL=") + kUtf8Locale, "LANGUAGE=", "TMPDIR=" + folder};
        Limits limits = kToolLimits;
        limits.file_bytes = 512 << 20;  // a huge array with first values would fill the disk
        return workspace_.pool.run(
            {words + leniency() + flags_ + more, limits, elsewhere ? absolute(".") : folder, "/dev/null", environment});
    }

    // Whether it is C++'s compiler, and is not g++, as a Mac's "g++" is not. A run has one, so it is asked once.
    bool stands_in_for_gcc() const {
        if (*language_.can.as_gcc == '\0') return false;
        static const std::string version =
            workspace_.pool.run({compiler_ + Words{"--version"}, kToolLimits, absolute(".")}).output;
        return !contains(version, "Free Software Foundation");
    }

    bool works() const { return compile_plainly(language_.probe, workspace_.new_folder()->path).succeeded(); }

    // What tells this way to compile from any other. It is the same in a clone and in an install.
    std::string key() const { return checksum(joined(compiler_ + arguments_ + flags_, "\n")); }

    // Compiles it, and returns the compiler and every header that it read. Empty if that fails.
    Words inputs_to(const std::string &source, const std::string &folder, const Words &before) const {
        const Run run = compile_plainly(source, folder, {"-H"}, before);
        return run.succeeded() ? Words{compiler_[0]} + headers_listed(run.errors) : Words();
    }

    // Those of the flags with which a program builds and runs.
    Words possible(const char *flags) const {
        Words kept;
        for (const std::string &flag : split(flags)) {
            const Builder probe = [&](const std::string &folder) {
                if (!compile_plainly(language_.probe, folder, {flag}).succeeded() ||
                    !workspace_.pool.run({{folder + "/submitted"}, kToolLimits, workspace_.work}).succeeded())
                    return Words();
                return Words{folder + "/" + language_.copy, compiler_[0]};  // any small file can stand for the result
            };
            if (!cached(workspace_, "probe-" + checksum(key() + flag), probe).empty()) kept.push_back(flag);
        }
        return kept;
    }

private:
    Words leniency() const { return split(stands_in_for_gcc() ? language_.can.as_gcc : ""); }

    std::string filled_in(const std::string &argument, const std::string &folder) const {
        if (argument == "{source}") return folder == "." ? language_.copy : folder + "/" + language_.copy;
        if (argument == "{given}") return workspace_.home + "/.judge/given";
        return replaced(argument, "{folder}", folder);
    }

    std::string header_name() const { return "precompiled-" + key() + ".h.gch"; }

    // It takes 100 MB, so not on a disk that is nearly full.
    bool can_precompile(const std::string &source) const {
        std::error_code unknown;
        return *language_.can.precompile != '\0' && is_default_ && begins_with_all_headers(source) &&
               workspace_.cache != workspace_.work && fs::space(workspace_.cache, unknown).available > 1U << 30;
    }

    Words precompiled_header() const {
        const std::string header = cached(workspace_, header_name(), [&](const std::string &folder) {
            const Words inputs = inputs_to("#include <bits/stdc++.h>\n", folder, split(language_.can.precompile));
            return inputs.empty() ? inputs : Words{folder + "/submitted"} + inputs;
        });
        return header.empty() ? Words() : Words{"-include", without_extension(header)};
    }

    const Workspace &workspace_;
    const Language &language_;
    Words compiler_, arguments_, flags_;
    bool is_default_;
};

// The flags, and those of `more` that work with them.
inline Words with_possible(const Workspace &workspace, const Language &language, const Words &flags, const char *more) {
    return flags + Compiler(workspace, language, language.standards[0], flags).possible(more);
}
