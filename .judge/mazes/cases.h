// A case is a maze on disk with the reference's answer. Here they are made from grids, seeds and gen's families.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "../base/files.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "../run/workspace.h"
#include "drawings.h"
#include "maze.h"
#include "quirks.h"

struct Rule;

struct Case {
    std::string name;  // follows "WA on"
    std::string path;
    Folder folder = {};  // keeps the file there
    int answer = 0;
    const Rule *rule = nullptr;
    std::shared_ptr<const Drawing> drawing = {};
};

using Cases = std::vector<Case>;

inline Maze maze_of(const Case &test) { return parse_maze(read_file(test.path)); }
inline const Quirk *quirk_of(const Case &test) { return quirk_of(read_file(test.path), test.answer); }

// Sets the answers, with one run of brute for many cases.
inline Cases answered(const Workspace &workspace, Cases cases, const Words &options = {}) {
    const std::size_t runs = cases.size() < 16 ? 1 : std::max(workspace.pool.count(), cases.size() / 500);
    in_parallel(std::min(runs, cases.size()), workspace.pool.count(), [&](std::size_t first, std::size_t /*lane*/) {
        Words paths;
        for (std::size_t i = first; i < cases.size(); i += runs) paths.push_back(cases[i].path);
        const Words answers = split(workspace.ask(Words{workspace.brute} + options + paths));
        if (answers.size() != paths.size())
            throw CheckerError(std::string("brute.cpp left a maze unanswered; ") + kNotTheSolution);
        for (std::size_t i = 0; i < answers.size(); i++) cases[first + i * runs].answer = std::stoi(answers[i]);
        return true;
    });
    return cases;
}

inline void require_models_agree(const Workspace &workspace, const Cases &cases) {
    const Cases second = answered(workspace, cases, {"--dijkstra"});
    for (std::size_t i = 0; i < cases.size(); i++)
        if (second[i].answer != cases[i].answer)
            throw CheckerError(std::string("the two models in brute.cpp disagree; ") + kNotTheSolution +
                               ". The maze:\n" + read_file(cases[i].path).substr(0, 2000));
}

inline Case write_case(const Folder &folder, std::size_t number, const std::string &name, const std::string &text) {
    Case written = {name, folder->path + "/" + std::to_string(number) + ".in", folder};
    write_new_file(written.path, text);
    return written;
}

inline Cases cases_of(const Workspace &workspace, const Mazes &mazes, const std::string &name = "") {
    const Folder folder = workspace.new_folder();
    Cases cases;
    for (const Maze &maze : mazes) cases.push_back(write_case(folder, cases.size(), name, to_text(maze)));
    return answered(workspace, cases);
}

// The reference has not yet answered them.
inline Cases write_cases(const Workspace &workspace, Drawings drawings, const std::string &name = "",
                         const Rule *rule = nullptr) {
    const Folder folder = workspace.new_folder();
    Cases cases;
    for (Drawing &drawing : drawings) {
        cases.push_back(write_case(folder, cases.size(), name, to_text(drawing.maze)));
        cases.back().rule = rule;
        cases.back().drawing = std::make_shared<const Drawing>(std::move(drawing));
    }
    return cases;
}

template <typename Keep>
Cases those(const Cases &cases, Keep keep) {
    Cases kept;
    for (const Case &one : cases)
        if (keep(one)) kept.push_back(one);
    return kept;
}

// ------------------------------------------------------------------------------------------------------------ Seeds

// Has gen write so many mazes into the folder, and returns their paths in order.
inline Words generate(const Workspace &workspace, const Folder &folder, std::uint64_t first, std::size_t count,
                      const Words &options) {
    workspace.ask(
        Words{workspace.gen, "--into", folder->path, "--count", std::to_string(count), std::to_string(first)} +
        options);
    Words paths = list_folder(folder->path);
    if (paths.size() != count)
        throw CheckerError("gen.cpp wrote " + counted(paths.size(), "maze") + " of " + std::to_string(count) + "; " +
                           kNotTheSolution);
    std::sort(paths.begin(), paths.end());  // gen pads the names
    return paths;
}

// Case S is the maze that `gen OPTIONS S` prints.
inline Cases seed_cases(const Workspace &workspace, std::uint64_t first, std::size_t count, const Words &options) {
    constexpr std::size_t kBatch = 125;
    Cases cases(count);
    in_parallel((count + kBatch - 1) / kBatch, workspace.pool.count(), [&](std::size_t batch, std::size_t /*lane*/) {
        const Folder folder = workspace.new_folder();
        const std::string suffix = options.empty() ? "" : " (" + joined(options) + ")";
        std::size_t i = batch * kBatch;
        for (const std::string &path : generate(workspace, folder, first + i, std::min(kBatch, count - i), options)) {
            cases[i] = {"seed " + std::to_string(first + i) + suffix, path, folder};
            i++;
        }
        return true;
    });
    return answered(workspace, cases);
}

// A family's first seeds, at one size or, with sides of 0, at the family's own.
struct Family {
    const char *name;
    int seeds, rows = 0, cols = 0;
};

inline Mazes mazes_of(const Workspace &workspace, const Family &family) {
    const Folder folder = workspace.new_folder();
    const Words size = {"--rows", std::to_string(family.rows), "--cols", std::to_string(family.cols)};
    const Words options = Words{"--family", family.name} + (family.rows > 0 ? size : Words());
    Mazes mazes;
    for (const std::string &path : generate(workspace, folder, 1, family.seeds, options))
        mazes.push_back(parse_maze(read_file(path)));
    return mazes;
}
