// How a solution that is right on the statement's mazes can still lose points.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/build.h"
#include "../compile/languages.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../compile/syntax.h"
#include "../mazes/cases.h"
#include "../mazes/quirks.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "fault.h"
#include "outcome.h"
#include "solution.h"
#include "trial.h"
#include "verdict.h"

struct Risk {
    std::string tag;  // for a class's table
    std::string text;
    Case test = {};  // a maze that shows it, if it has a path
};

using Risks = std::vector<Risk>;

// `with_checks`: the checked build is run too. It must have passed the rules, or a fault here could have another cause.
inline Risks risks_of_odd_input(Trial &trial, bool with_checks) {
    const Solution &solution = trial.solution();
    Risks risks;
    for (const OddInput &odd : kOddInputs) {
        const Cases cases = cases_of(solution.workspace, odd.mazes(), odd.what);
        const Outcome last = trial.judge(cases).back();
        const Fault fault =
            with_checks && !last.failed() ? checked_fault(solution, cases, solution.limits.seconds) : Fault();
        const std::string why = std::string(". ") + odd.why + ".";
        if (last.failed()) risks.push_back({odd.tag, name_of(last.verdict) + " on " + odd.what + why, last.test});
        if (fault.found())
            risks.push_back(
                {odd.tag,
                 std::string("on ") + odd.what + " it is right by luck: " + solution.program.placed(fault.remark) + why,
                 fault.test});
    }
    return risks;
}

inline Risks risks_of_undefined_behaviour(const Solution &solution, const Cases &cases) {
    const Fault fault = checked_fault(solution, cases, 2 * solution.limits.seconds);
    if (!fault.found()) return {};
    return {{"undefined", "the answers are right, but by luck: " + solution.program.placed(fault.remark) + ".",
             fault.test}};
}

inline Risks risks_of_cost(const Limits &limits, const Outcome &slowest, const Outcome &largest) {
    Risks risks;
    if (slowest.run.seconds > limits.seconds / 2)
        risks.push_back({"time",
                         "it takes " + decimal(slowest.run.seconds, 2) + " s on " + slowest.test.name +
                             ", over half the time allowed, and a judge may be slower.",
                         slowest.test});
    if (largest.run.megabytes > limits.megabytes / 2)
        risks.push_back({"memory",
                         "it takes " + decimal(largest.run.megabytes, 0) + " MB on " + largest.test.name +
                             ", over half the memory allowed.",
                         largest.test});
    return risks;
}

inline Risks risks_of_behaviour(const ContestFiles &files, const std::string &errors) {
    Risks risks;
    Words uses;
    if (files.reads) uses.push_back("reads " + files.input());
    if (files.writes) uses.push_back("writes " + files.output());
    if (!uses.empty() && !files.required)
        risks.push_back({"files", "it " + listed(uses) + ", but Luogu needs standard input and output."});
    const std::string command = windows_command_in(printable(errors));
    if (!command.empty())
        risks.push_back({"system", "it calls system(\"" + command + "\"), which some judges make an RE; remove that."});
    return risks;
}

// It is judged under a standard that Luogu must be asked for, or lacks.
inline std::string describe_standard(const Program &program) {
    const Standard &standard = program.standard;
    return std::string("it does not compile as ") + program.language->standards[0].name + " (" +
           program.placed(program.refusal) + "), so it was judged as " + standard.name + "; " +
           (*standard.remedy != '\0' ? standard.remedy : std::string("choose ") + standard.name + " when you submit") +
           ".";
}

// One row a risk that shows in the compiler's warnings, or on a live line of the source.
struct Sign {
    const char *tag, *pattern, *text;
    const char *word = "";                // code with nothing like it is not preprocessed
    Strings strings = Strings::kBlanked;  // for both patterns
    const Language *only_in = nullptr;
};

constexpr Sign kRiskyWarnings[] = {
    {"uninitialised", kUsedWithNoValue, "it is right by luck, so give it a first value"},
    {"luogu-ce", kErrorsOnLuogu, "Luogu's compiler makes that an error"},
};

inline const Sign kRiskyLines[] = {
    // Luogu's patch to GCC refuses just these. Another spelling, such as "G++ optimize", does nothing.
    {"pragma",
     R"(^ *# *pragma +GCC +optimize([^A-Za-z0-9_]|$)|)"
     R"(^[^#]*(__attribute_* *\( *\((([^()]|\([^()]*\))*,)? *|\[\[([^]]*[ ,:])?)_*optimize_* *\()",
     "an optimisation pragma or attribute, which Luogu makes a compile error", "optimize"},
    {"luogu-ce", "^# *include *[\"<]/", "a header from this machine, which Luogu does not have", "include *[\"<]/",
     Strings::kKept},
    // g++'s preprocessor spells such a letter as \U and its number.
    {"luogu-ce", R"(^ *(# *define|[^# ]).*([^[:cntrl:] -~]|\\[Uu][0-9a-f]{4})|^ *([^[:cntrl:] -~]|\\[Uu]))",
     "a name that is not ASCII, which Luogu's default compiler, g++ 9, refuses", "[^[:cntrl:] -~]", Strings::kBlanked,
     &kCpp},
};

// The number of the first live line that has the sign, or 0.
inline std::size_t line_with(const Sign &sign, const Workspace &workspace, const Program &program) {
    const Language &language = *program.language;
    if (*language.can.preprocess == '\0' || (sign.only_in != nullptr && sign.only_in != &language)) return 0;
    const auto code = [&](const std::string &text) { return printable(code_of(text, language.syntax, sign.strings)); };
    if (!matches(code(program.source.text), sign.word)) return 0;
    return line_matching(lines_of(code(joined(live_lines(workspace, program), "\n"))), sign.pattern);
}

// A compiler that is older than Luogu's refuses the flag itself, and so blames no line.
inline Risks risks_of_a_newer_compiler(const Workspace &workspace, const Program &program) {
    const Words flags = split(program.language->as_luogus);
    const Remark error =
        flags.empty() ? Remark() : first_error(attempt(workspace, program, program.standard, flags).messages());
    if (error.line == 0) return {};
    return {{"luogu-ce", std::string("Luogu's ") + program.language->name + " is older, and with " + joined(flags) +
                             " it does not compile (" + program.placed(error) + ")."}};
}

inline Risks risks_of_source(const Workspace &workspace, const Program &program) {
    if (program.language == nullptr) return {};
    Risks risks = risks_of_a_newer_compiler(workspace, program);
    const std::string started =
        program.language->other_class != nullptr ? program.language->other_class(program.command) : "";
    if (!program.refusal.text.empty()) {
        risks.push_back(
            {*program.standard.remedy != '\0' ? "luogu-ce" : program.standard.name, describe_standard(program)});
    } else if (!started.empty()) {
        risks.push_back({"class-name", "its class is " + started + ", but Luogu starts only Main, in no package."});
    }
    for (const Sign &sign : kRiskyWarnings) {
        const std::vector<Remark> warnings = warnings_like(program.messages, sign.pattern);
        if (!warnings.empty()) risks.push_back({sign.tag, program.placed(warnings[0]) + "; " + sign.text + "."});
    }
    for (const Sign &sign : kRiskyLines) {
        const std::size_t line = line_with(sign, workspace, program);
        if (line > 0) risks.push_back({sign.tag, program.placed({sign.text, line}) + "."});
    }
    return risks;
}
