// How a solution that is right on the statement's mazes can still lose points.
#pragma once

#include <string>
#include <vector>

#include "../base/text.h"
#include "../compile/program.h"
#include "../mazes/cases.h"
#include "../mazes/quirks.h"
#include "../run/process.h"
#include "outcome.h"
#include "solution.h"
#include "undefined.h"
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
        if (!risks.empty() && starts_with(odd.tag, risks.back().tag)) continue;
        const Outcome last = solution.judge(cases_of(solution.workspace, odd.mazes(), odd.what), [] {}).back();
        if (last.failed())
            risks.push_back({odd.tag, name_of(last.verdict) + " on " + odd.what + ". " + odd.why + ".", last.test});
    }
    return risks;
}

inline Risks risks_of_undefined_behaviour(const Solution &solution, const Cases &cases) {
    const Objection objection = first_objection(solution, cases, 2 * solution.limits.seconds);
    if (objection.message.empty()) return {};
    return {{"undefined", "the answers are right, but by luck. The sanitizer objects: " + objection.message + ".",
             objection.test}};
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

inline Risks risks_of_source(const Solution &solution) {
    const Program &program = solution.program;
    Risks risks;
    Words files;
    if (solution.reads_file()) files.emplace_back("reads cornmaze.in");
    if (solution.writes_file()) files.emplace_back("writes cornmaze.out");
    if (!files.empty())
        risks.push_back({"files", "it " + listed(files) + ", but Luogu and Baekjoon need standard input and output."});
    if (!program.standard.empty())
        risks.push_back({program.standard, std::string("it does not compile as ") +
                                               program.language->standards[0].name + ", so it was judged as " +
                                               program.standard + "; choose " + program.standard +
                                               " when you submit."});
    const bool has_classes = program.language != nullptr && program.language->other_class != nullptr;
    const std::string started = has_classes ? program.language->other_class(program.command) : "";
    if (!started.empty())
        risks.push_back(
            {"class-name", "its class is " + started + ", but a judge may start only Main, in no package."});
    if (program.has_pragma)
        risks.push_back({"pragma", "it has an optimisation pragma or attribute, which Luogu makes a compile error."});
    return risks;
}
