// How a solution that is right on the statement's mazes can still lose points.
#pragma once

#include "source_line.h"

struct Risk {
    std::string tag;  // for a class's table
    std::string text;
    Case test = {};  // a maze that shows it, if it has a path
};

using Risks = std::vector<Risk>;

// Input that a judge may give, though the statement does not say so.
struct OddInput {
    const char *tag, *sketch, *line_end;
    bool final_line_end;
    const char *what, *why;
};

// The second row is skipped if the first has failed.
inline const OddInput kOddInputs[] = {
    {"lone-letter", "######### #.Z.#..M# #..@#.#.# #.###.#.# #..M#...# #######.# ####....# ####.#### ####=####", "\n",
     true, "a lone letter off the route",
     "Luogu's test 4 has such a letter with no partner, by solvers' accounts; treat it as grass"},
    {"lone-letter-on-route", "####### #@.Z..# #####.# #####.# #####.# #####.# #####=#", "\n", true,
     "a lone letter on the route",
     "Off the route, as Luogu's test 4 is said to have one, a letter with no partner does it no harm; to be safe, "
     "treat it as grass"},
    {"crlf", "####### #@.M### ####### ##..M.# ##.#### ##.#### ##=####", "\r\n", true, "CRLF line ends",
     "Luogu warns of them in its data; read each row as a word, or skip blanks before each cell"},
    {"no-final-newline", "##### #@..# ###.# ###.# ###=#", "\n", false, "input with no final newline",
     "A judge's file may lack one; do not wait for it, or cut it off unseen"},
};

inline Cases cases_of(const Workshop &shop, const OddInput &odd) {
    Maze maze = sketch(odd.sketch);
    maze.line_end = odd.line_end;
    maze.final_line_end = odd.final_line_end;
    return cases_of(shop, {maze, turned(maze, 7)}, odd.what);
}

inline Risks risks_of_odd_input(Trial &trial) {
    Risks risks;
    for (const OddInput &odd : kOddInputs) {
        if (!risks.empty() && starts_with(odd.tag, risks.back().tag)) continue;
        const Outcome last = trial.judge(cases_of(trial.shop, odd), [] {}).back();
        if (last.failed())
            risks.push_back({odd.tag, name_of(last.verdict) + " on " + odd.what + ". " + odd.why + ".", last.test});
    }
    return risks;
}

inline Risks risks_of_undefined_behaviour(const Trial &trial, const Cases &cases) {
    const Objection objection = first_objection(trial, cases, 2 * trial.limits.seconds);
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

inline Risks risks_of_source(const Trial &trial) {
    const Program &program = trial.program;
    Risks risks;
    Words files;
    if (trial.reads_file()) files.emplace_back("reads cornmaze.in");
    if (trial.writes_file()) files.emplace_back("writes cornmaze.out");
    if (!files.empty())
        risks.push_back({"files", "it " + listed(files) + ", but Luogu and Baekjoon need standard input and output."});
    if (!program.standard.empty())
        risks.push_back({program.standard, "it does not compile as " +
                                               standard_name(*program.language, default_standard(*program.language)) +
                                               ", so it was judged as " + program.standard + "; choose " +
                                               program.standard + " when you submit."});
    if (program.language != nullptr && program.language->command == java_command && program.command.back() != "Main")
        risks.push_back({"class-name", "its class is " + program.command.back() +
                                           ", but a judge may start only Main, in no package."});
    if (program.has_pragma)
        risks.push_back({"pragma", "it has an optimisation pragma or attribute, which Luogu makes a compile error."});
    return risks;
}
