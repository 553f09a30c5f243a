// Keeps the build of a main.cpp that has passed, so that judging it again is quick.
//
// "Passed" is with no warning and no risk, on the checked build too. Whose main.cpp it is plays no part: a build is
// found by the source's text, the compiler and its flags, the machine, and the checker's version.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>
#include <system_error>

#include "../base/files.h"
#include "../base/text.h"
#include "../run/workspace.h"
#include "cache.h"
#include "compiler.h"
#include "languages.h"
#include "program.h"

constexpr const char *kMainSource = "main.cpp";

// A build is for this machine's processor, and a home folder may be shared.
inline std::string name_in_the_cache(const Workspace &workspace, const Program &program) {
    char host[256] = {};
    gethostname(host, sizeof host - 1);
    const Compiler compiler(workspace, *program.language, program.standard);
    return "main-" + checksum(compiler.key() + host + workspace.version + program.source.compiled);
}

// If there is one, it is put where the compiler would have put it.
inline bool fetch_passed_build(const Workspace &workspace, const Program &program) {
    if (base_name(program.name) != kMainSource) return false;
    const std::string kept = inside(workspace.cache, name_in_the_cache(workspace, program));
    std::error_code deleted;
    return is_fresh(kept) && fs::copy_file(kept, program.folder->path + "/submitted", deleted);
}

// For a program that has met every rule with no risk. The user's own flags could name files in the user's folder.
inline void keep_as_passed(const Workspace &workspace, const Program &program) {
    if (base_name(program.name) != kMainSource || program.has_passed || !program.messages.empty() ||
        !users_flags(kCpp).empty() || program.checked.path().empty())
        return;
    cached(workspace, name_in_the_cache(workspace, program), [&](const std::string &folder) {
        const Compiler compiler(workspace, kCpp, program.standard);
        const Words inputs = compiler.inputs_to(program.source.compiled, workspace.new_folder()->path, {"-M"});
        return inputs.empty() ? inputs : Words{copy_of_program(program.command[0], folder)} + inputs;
    });
}
