// The tests of a pack for an online judge: some mazes of each rule, from easy to hard.
#pragma once

#include <cstddef>
#include <vector>

#include "../mazes/cases.h"
#include "../mazes/maze.h"
#include "../run/workspace.h"
#include "ladder.h"
#include "rule.h"
#include "shared_cases.h"

// A rule's mazes are cut into equal runs, and each run gives one. Which one, and its letters, vary from test to test.
inline Cases pack_cases(const Workspace &workspace, SharedCases &shared) {
    Mazes mazes;
    std::vector<const Rule *> rules;
    for (const Rule &rule : kRules) {
        const Cases cases = shared.of(rule);
        for (int part = 1; part <= rule.in_pack; part++) {
            const std::size_t last = cases.size() * part / rule.in_pack - 1;
            const std::size_t choices = cases.size() / rule.in_pack;
            const Maze &maze = cases[last - (choices >= 4 ? 3 * mazes.size() % choices : 0)].drawing->maze;
            mazes.push_back(with_letters_shifted(maze, static_cast<int>(7 * mazes.size())));
            rules.push_back(&rule);
        }
    }
    Cases cases = cases_of(workspace, mazes);
    for (std::size_t i = 0; i < cases.size(); i++) cases[i].rule = rules[i];
    require_models_agree(workspace, cases);
    return cases;
}
