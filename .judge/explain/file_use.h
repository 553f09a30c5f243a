// Whether a solution fails because it uses a file in place of standard input or output.
#pragma once

#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/program.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"

// A file that the source opens for reading. Its name must also have reached the built program or its error message,
// which one in a comment or under #ifndef ONLINE_JUDGE has not.
inline std::string other_input_file(const Solution &solution, const Outcome &failure) {
    const Program &program = solution.program;
    if (failure.run.read_input) return "";
    const Words missing = match(printable(failure.run.errors), "FileNotFound(Error: .*: '(.*)'|Exception: (.*) \\()");
    if (!missing.empty()) return missing[2] + missing[3];
    if (program.language == nullptr)
        return program.command.size() == 1 && contains(program.source, "freopen") ? "a file, with freopen," : "";
    const std::string built = program.command.size() == 1 ? read_file(program.command[0]) : failure.run.errors;
    for (const std::string &statement : split(program.source, ";\n")) {
        const Words call =
            match(statement, "(open|ifstream|assign|File|read_to_string|Path)[^\"']*[\"']([^\"']*[./][^\"']*)[\"']",
                  REG_ICASE);
        if (call.empty() || matches(statement, "stdout|stderr|ofstream|utput|\"[wa]")) continue;
        const std::string name = replaced(call[2], "\\\\", "\\");
        if (name != "cornmaze.in" && !starts_with(name, "/dev/") && contains(built, name))
            return starts_with(name, ".i") ? "a file NAME" + name : name;
    }
    return "";
}

// A file in which the solution left a number, when it printed none.
inline std::string other_output_file(const Solution &solution, const Outcome &failure) {
    if (!failure.run.output.empty() || !solution.program.in_own_folder) return "";
    for (const std::string &path : files_under(solution.own_folder(), false))
        if (!match(read_file(path, 20), "^-?[0-9]+[[:space:]]*$", 0).empty()) return base_name(path);
    return "";
}

// For a solution that gets nothing right. Empty unless it fails because of a file.
inline std::string advice_on_files(const Solution &solution, const Outcome &failure) {
    const std::string input = other_input_file(solution, failure);
    const std::string output = input.empty() ? other_output_file(solution, failure) : "";
    if (input.empty() && output.empty()) return "";
    return "Likely mistake: it " + (input.empty() ? "writes its answer to " + output : "opens " + input) +
           " in place of standard " + (input.empty() ? "output" : "input") +
           "; a solution must not use freopen or open a file, but for cornmaze.in and cornmaze.out.";
}
