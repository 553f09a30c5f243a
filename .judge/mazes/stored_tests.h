// Cases that are stored in files: our samples, and a user's own tests.
#pragma once

#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "cases.h"

inline bool has_extension(const std::string &path, const char *extension) {
    return lower_case(extension_of(path)) == extension;
}

inline Words inputs_in(const std::string &folder) {
    Words inputs;
    for (const std::string &path : files_under(folder, false))
        if (has_extension(path, ".in")) inputs.push_back(path);
    if (inputs.empty()) throw CheckerError("expected files NAME.in in " + shell_word(folder) + ", found none");
    return inputs;
}

// A NAME.out or NAME.ans beside NAME.in must hold the reference's answer.
inline void require_stored_answer(const std::string &input, int answer) {
    for (const char *const extension : {".out", ".ans", ".OUT", ".ANS"}) {
        const std::string path = without_extension(input) + extension;
        if (path == input || !is_file(path)) continue;
        const std::string stored = joined(split(without_bom(read_file(path, 100)), " \t\r\n\x1A"));
        if (stored != std::to_string(answer))
            throw CheckerError(shell_word(path) + " disagrees with the reference: expected " + std::to_string(answer) +
                               ", found " + shell_word(stored.substr(0, 40)));
    }
}

// Each is copied, since it may be a pipe, and goes to the solution byte for byte.
inline Cases users_cases(const Workspace &workspace, const Words &paths) {
    constexpr std::size_t kMaxBytes = 64 << 20;  // 5000x5000 with blanks between the cells is 50 MB
    const Folder folder = workspace.new_folder();
    Cases cases;
    for (const std::string &path : paths) {
        const std::string text = read_file(path, kMaxBytes);
        if (text.size() > kMaxBytes) throw CheckerError(shell_word(path) + " is over 64 MB, which no maze is");
        Case test = write_case(folder, cases.size(), shell_word(path), text);
        const Run run = workspace.pool.run({{workspace.brute}, kToolLimits, workspace.work, test.path});
        if (starts_with(run.errors, "line ")) throw CheckerError(test.name + ": " + trimmed_right(run.errors, "\n"));
        test.answer = std::stoi(Workspace::output_of(run, "the reference"));
        require_stored_answer(path, test.answer);
        cases.push_back(test);
    }
    return cases;
}

inline Cases sample_cases(const Workspace &workspace, const std::string &folder) {
    Cases cases;
    for (const std::string &path : inputs_in(workspace.home + "/" + folder))
        cases.push_back({folder + "/" + base_name(path), path});
    cases = answered(workspace, cases);
    for (const Case &sample : cases) require_stored_answer(sample.path, sample.answer);
    return cases;
}
