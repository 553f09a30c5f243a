// How a solution that is right on the statement's mazes can still lose points.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/languages.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../mazes/cases.h"
#include "../mazes/quirks.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "fault.h"
#include "outcome.h"
#include "solution.h"
#include "verdict.h"

struct Risk {
    std::string tag;  // for a class's table
    std::string text;
    Case test = {};  // a maze that shows it, if it has a path
};

using Risks = std::vector<Risk>;

inline Risks risks_of_odd_input(Solution &solution) {
    Risks risks;
    for (const OddInput &odd : kOddInputs) {
        const Outcome last = solution.judge(cases_of(solution.workspace, odd.mazes(), odd.what), [] {}).back();
        if (last.failed())
            risks.push_back({odd.tag, name_of(last.verdict) + " on " + odd.what + ". " + odd.why + ".", last.test});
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

inline Risks risks_of_behaviour(const Solution &solution) {
    Risks risks;
    Words files;
    if (solution.reads_file()) files.emplace_back("reads cornmaze.in");
    if (solution.writes_file()) files.emplace_back("writes cornmaze.out");
    if (!files.empty())
        risks.push_back({"files", "it " + listed(files) + ", but Luogu needs standard input and output."});
    const std::string command = windows_command_in(printable(solution.first_errors()));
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
    const char *word = "";  // a source with nothing like it is not preprocessed
};

constexpr Sign kRiskyWarnings[] = {
    {"uninitialised", kUsedWithNoValue, "it is right by luck, so give it a first value"},
    {"luogu-ce", kErrorsOnLuogu, "Luogu's compiler makes that an error"},
};

constexpr Sign kRiskyLines[] = {
    {"pragma", "^ *# *pragma .*optimize|(__attribute_* *\\( *\\(|\\[\\[).*optimize_* *\\(",
     "an optimisation pragma or attribute, which Luogu makes a compile error", "optimize"},
    {"luogu-ce", "^# *include *[\"<]/", "a header from this machine, which Luogu does not have", "include *[\"<]/"},
};

inline Risks risks_of_source(const Workspace &workspace, const Program &program) {
    if (program.language == nullptr) return {};
    Risks risks;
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
    const std::string source = printable(program.source);
    for (const Sign &sign : kRiskyLines) {
        if (!matches(source, sign.word)) continue;
        const std::size_t line = line_matching(live_lines(workspace, program), sign.pattern);
        if (line > 0) risks.push_back({sign.tag, program.placed({sign.text, line}) + "."});
    }
    return risks;
}
