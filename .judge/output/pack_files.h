// Writes a test pack as 1.in, 1.out and so on.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <utility>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../mazes/cases.h"
#include "../mazes/maze.h"
#include "../rules/rule.h"
#include "terminal.h"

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
            throw CheckerError(shell_word(paths[i]) + " is in the way, so nothing was written");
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
