// The command line. An option that would be ignored is refused.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/files.h"
#include "base/text.h"
#include "compile/languages.h"
#include "judging/run_folder.h"
#include "output/report.h"

inline const std::string kUsage = R"( [OPTIONS] [FILE | PROGRAM | -- COMMAND... | CLASS...]

Judge a solution, and say why it is wrong. With none named, judge the main.cpp
in this folder, or else the checker's own.
FILE is )" + language_names() + R"(.
A folder, or several names, are judged as a class, with marks.

  --maze FILE           judge only this maze; may be repeated
  --tests DIR           judge only the tests under DIR; may be repeated
  --files NAME          the solution must read NAME.in and write NAME.out
  --time-limit SECONDS  CPU time for each maze, such as 0.5 (default 1)
  --memory-limit MB     peak memory (default 125, or 500 with --sanitize)
  --cases N             random mazes (default 1000, or 100 in Python and Java)
  --seed FIRST          the first seed (default 1), as "gen SEED" takes it
  --family NAME         the family of the random mazes; a wrong name lists them
  --quirks              also require mazes and layouts that break the statement
  --sanitize            judge C or C++ under the compiler's sanitizers
  --out DIR             where mazes, reports and marks go (default failures)
  --pack DIR            judge nothing, but write 50 tests for an online judge
  --help                show this text

C++ is compiled by $CXX with Luogu's flags and $CXXFLAGS.
C is compiled by $CC with Luogu's flags and $CFLAGS.
Exit status: 0 all AC; 1 anything else; 2 a usage error or a checker's failure.)";

struct Options : Settings {
    Words given;  // the options' names
    std::uint64_t cases = kSeeds, first_seed = 1;
    Words family;  // as gen takes it
    Words mazes, tests;
    std::string pack;
    ContestFiles files;
    Words solutions, command;

    bool has(const std::string &name) const { return among(given, name); }

    // Whether a solution meets all the rules and the search for risks, under Luogu's limits.
    bool is_usual() const { return replayed.empty() && (mazes + tests).empty() && !has("--quirks"); }
};

inline std::uint64_t parse_count(const std::string &name, const std::string &text) {
    if (match(text, "^[0-9]{1,18}$", 0).empty())
        throw CheckerError(name + ": expected up to 18 digits, found '" + text + "'");
    return std::stoull(text);
}

inline double parse_amount(const std::string &name, const std::string &text, const char *unit, double least) {
    const double amount = match(text, "^[0-9]{0,5}(\\.[0-9]*)?$", 0).empty() ? 0 : std::atof(text.c_str());
    if (amount >= least) return amount;
    throw CheckerError(name + ": expected " + unit + " from " + decimal(least, least < 1 ? 3 : 0) +
                       " to 99999, found '" + text + "'");
}

inline ContestFiles parse_files(const std::string &name) {
    if (contains(name, "/") || has_extension(name, ".in .out") || name.size() > 200)
        throw CheckerError("--files: expected a name alone, such as maze for maze.in and maze.out, found '" + name +
                           "'");
    return {name, true, true, true};
}

inline void set_option(Options &options, const std::string &name, const std::string &value) {
    if (value.empty()) throw CheckerError(name + " needs a value");
    if (name == "--cases") options.cases = parse_count(name, value);
    if (name == "--seed") options.first_seed = parse_count(name, value);
    if (name == "--family") options.family = {name, value};
    if (name == "--maze") options.mazes.push_back(value);
    if (name == "--tests") options.tests.push_back(value);
    if (name == "--time-limit") options.limits.seconds = parse_amount(name, value, "seconds", 0.001);
    if (name == "--memory-limit") options.limits.megabytes = parse_amount(name, value, "megabytes", 1);
    if (name == "--files") options.files = parse_files(value);
    if (name == "--out") options.out = value;
    if (name == "--pack") options.pack = value;
    if (among({"--files", "--time-limit", "--memory-limit", "--out"}, name))
        options.replayed = options.replayed + Words{name, value};
}

inline void refuse_what_would_be_ignored(const Options &options) {
    const auto refuse = [&](bool ignored, const std::string &because, const Words &names) {
        for (const std::string &name : names)
            if (ignored && name != because && options.has(name))
                throw CheckerError(joined({name, "has no effect with", because}));
    };
    for (const char *const name : {"--maze", "--tests"})
        refuse(options.has(name), name, {"--cases", "--seed", "--family", "--quirks"});
    refuse(options.cases == 0, "--cases 0", {"--seed", "--family"});
    refuse(options.has("--pack"), "--pack", options.given);
    if (options.has("--pack") && !(options.solutions + options.command).empty())
        throw CheckerError("--pack judges no solution");
    if (!options.solutions.empty() && !options.command.empty())
        throw CheckerError("expected files or a command after --, found both");
    for (const std::string &name : options.given)
        if (name != "--maze" && name != "--tests" && std::count(options.given.begin(), options.given.end(), name) > 1)
            throw CheckerError(name + " is given twice");
}

inline Options parse_options(const std::string &script, const Words &words) {
    const Words with_value =
        split("--cases --seed --family --maze --tests --files --time-limit --memory-limit --out --pack");
    Options options;
    options.script = script;
    for (auto word = words.begin(); word != words.end() && options.command.empty(); word++) {
        if (*word == "--") {
            options.command = {word + 1, words.end()};
            if (options.command.empty()) throw CheckerError("expected a command after --");
        } else if (!starts_with(*word, "-")) {
            options.solutions.push_back(*word);
        } else if (among(with_value, *word)) {
            options.given.push_back(*word++);
            set_option(options, options.given.back(), word != words.end() ? *word : "");
        } else if (among({"--quirks", "--sanitize", "--help"}, *word)) {
            options.given.push_back(*word);
        } else {
            throw CheckerError("unknown option '" + *word + "'; see --help");
        }
    }
    if (!options.has("--help")) refuse_what_would_be_ignored(options);
    if (options.has("--sanitize")) options.replayed.emplace_back("--sanitize");
    if (options.has("--sanitize") && !options.has("--memory-limit")) options.limits.megabytes = 500;  // for its shadow
    return options;
}
