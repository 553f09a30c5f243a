// A test pack for an online judge: some mazes of each rule, from easy to hard, as 1.in, 1.out and so on.
#pragma once

#include "report.h"

// A rule's mazes are cut into equal runs, and each run gives one. Which one, and its letters, vary from test to test.
inline Cases pack_cases(const Workshop &shop, Syllabus &syllabus) {
    Mazes mazes;
    std::vector<const Rule *> rules;
    for (const Rule &rule : kRules) {
        const Cases cases = syllabus.rule(rule.name);
        for (int part = 1; part <= rule.in_pack; part++) {
            const std::size_t last = cases.size() * part / rule.in_pack - 1;
            const std::size_t choices = cases.size() / rule.in_pack;
            const Maze &maze = cases[last - (choices >= 4 ? 3 * mazes.size() % choices : 0)].drawing->maze;
            mazes.push_back(with_letters_shifted(maze, static_cast<int>(7 * mazes.size())));
            rules.push_back(&rule);
        }
    }
    Cases cases = cases_of(shop, mazes);
    for (std::size_t i = 0; i < cases.size(); i++) cases[i].rule = rules[i];
    require_models_agree(shop, cases);
    return cases;
}

// It writes nothing if any file is in the way.
inline void write_pack(const Cases &cases, const std::string &folder) {
    Words paths;
    Words texts;
    for (std::size_t i = 0; i < cases.size(); i++) {
        const std::string stem = inside(folder, std::to_string(i + 1));
        paths = std::move(paths) + Words{stem + ".in", stem + ".out"};
        texts = std::move(texts) + Words{read_file(cases[i].path), std::to_string(cases[i].answer) + "\n"};
    }
    for (std::size_t i = 0; i < paths.size(); i++)
        if (!is_free_for(paths[i], texts[i]))
            throw Trouble(shell_word(paths[i]) + " is in the way, so nothing was written");
    make_folders(folder);
    for (std::size_t i = 0; i < paths.size(); i++) keep_file(paths[i], texts[i]);
    for (std::size_t i = 0; i < cases.size(); i++) {
        char line[80];
        std::snprintf(line, sizeof line, "%2zu.in  %-7s  %-16s  ", i + 1, parse_maze(texts[2 * i]).shape().c_str(),
                      cases[i].rule->name);
        print_line(line + std::string(cases[i].rule->sentence));
    }
    print_line(counted(cases.size(), "test") + " in " + shell_word(folder));
}
