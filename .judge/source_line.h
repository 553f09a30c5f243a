// The lines of a solution's source that a failure points to: by the sanitizer, the compiler, or a file that it opens.
#pragma once

#include "trial.h"

inline std::string text_of_line(const Program &program, const std::string &number) {
    const Words lines = lines_of(program.source);
    const std::size_t index = std::stoul(number) - 1;
    return index < lines.size() ? joined(split(lines[index])) : "";
}

// ---------------------------------------------------------------------------------------------------- The sanitizer

struct Objection {
    std::string message;  // as in "my.cpp:72: index 77 out of bounds for type 'pair [26]'"; empty if there is none
    std::string code;     // that line
    Case test;
};

inline Objection objection_in(const Program &program, const Outcome &outcome) {
    if (outcome.run.succeeded()) return {};
    std::string errors = printable(outcome.run.errors);
    for (Words address; !(address = match(errors, " 0x[0-9a-f]+")).empty();)
        errors = replaced(errors, address[0], "");  // it differs from run to run
    errors = replaced(errors, "valid value for type 'bool'", "valid value for type 'bool', so it was never given one");
    const std::string name = printable(program.name);
    const Words found = match(errors, "^(.*):([0-9]+):[0-9]+: runtime error: (.*)$");
    if (!found.empty() && contains(found[1], name))
        return {name + ":" + found[2] + ": " + found[3], text_of_line(program, found[2]), outcome.test};
    if (!found.empty()) return {"in " + base_name(found[1]) + ": " + found[3], "", outcome.test};
    const Words check =
        match(errors, "include/.*: [^:]*std::_?_?([a-z0-9]+::)?([a-z_]+)<.*::([][a-z_]+)\\(.*Assertion '(.*)' failed");
    if (check.empty()) return {};
    const std::string fault = contains(check[4], "empty") ? "it is empty" : "the index is out of range";
    return {check[3] + " of a " + check[2] + ": " + fault, "", outcome.test};
}

// The first undefined behaviour that the program's twin meets on these cases.
inline Objection first_objection(const Trial &trial, const Cases &cases, double seconds) {
    const std::string twin = trial.program.twin ? trial.program.twin->program() : "";
    if (twin.empty()) return {};
    Limits limits = trial.limits;
    limits.seconds = seconds;
    const Stop stop = [&](const Outcome &outcome) {
        return outcome.was_costly() || !objection_in(trial.program, outcome).message.empty();
    };
    return objection_in(trial.program, trial.run_until(cases, stop, limits, {twin}).back());
}

// ----------------------------------------------------------------------------------------------------- The compiler

// Most of -Wall is about taste. These warnings nearly always mean a bug.
inline Words warnings_of_bugs(const Program &program) {
    const char *const kinds =
        "\\[-W(return-type|uninitialized|sometimes-uninitialized|array-bounds|format|sequence-point|"
        "unsequenced|aggressive-loop-optimizations|tautological-[a-z-]*compare|overflow|constant-conversion|bool-"
        "compare|"
        "infinite-recursion|div-by-zero|division-by-zero|stringop-overflow|memset-[a-z-]*|sizeof-[a-z-]*|unused-value|"
        "unused-comparison|empty-body|multichar|self-assign|logical-not-parentheses)=?]|assignment.*\\[-Wparentheses]";
    Words warnings;
    for (const std::string &line : lines_of(program.messages)) {
        if (!contains(line, printable(program.name) + ":") || !contains(line, " warning: ") || !matches(line, kinds))
            continue;
        const Words parts = match(line, "^(.*:[0-9]+):[0-9]+: warning: (.*) \\[-W");
        if (!parts.empty() && !among(warnings, parts[1] + ": " + parts[2]))
            warnings.push_back(parts[1] + ": " + parts[2]);
    }
    return warnings;
}

// ------------------------------------------------------------------------------------------------------ Other files

// A file that the source opens for reading. Its name must also have reached the built program or its error message,
// which one in a comment or under #ifndef ONLINE_JUDGE has not.
inline std::string other_input_file(const Trial &trial, const Outcome &failure) {
    const Program &program = trial.program;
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
inline std::string other_output_file(const Trial &trial, const Outcome &failure) {
    if (!failure.run.output.empty() || !trial.program.in_own_folder) return "";
    for (const std::string &path : files_under(trial.own_folder(), false))
        if (!match(read_file(path, 20), "^-?[0-9]+[[:space:]]*$", 0).empty()) return base_name(path);
    return "";
}

// For a solution that gets nothing right. Empty unless it fails because of a file.
inline std::string advice_on_files(const Trial &trial, const Outcome &failure) {
    const std::string input = other_input_file(trial, failure);
    const std::string output = input.empty() ? other_output_file(trial, failure) : "";
    if (input.empty() && output.empty()) return "";
    return "Likely mistake: it " + (input.empty() ? "writes its answer to " + output : "opens " + input) +
           " in place of standard " + (input.empty() ? "output" : "input") +
           "; a solution must not use freopen or open a file, but for cornmaze.in and cornmaze.out.";
}
