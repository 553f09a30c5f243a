// What an input may have that the statement does not lead anyone to expect: one row a quirk.
#pragma once

#include <algorithm>
#include <string>

#include "../base/text.h"
#include "drawings.h"
#include "maze.h"

// Whether the sizes and the border are as the statement says.
inline bool is_walled_in(const Maze &maze) {
    if (std::min(maze.rows, maze.cols) < 3 || std::max(maze.rows, maze.cols) > kMaxSide) return false;
    std::string border = maze.cells.substr(0, maze.cols) + maze.cells.substr(maze.size() - maze.cols);
    for (int first = maze.cols; first < maze.size(); first += maze.cols) border += maze.cells.substr(first - 1, 2);
    return contains(border, "=") && border.find_first_not_of("#=") == std::string::npos;
}

struct Quirk {
    const char *name;
    bool (*is_in)(const std::string &text, const Maze &maze, int answer);
    const char *note;  // for a report of a failure on such a maze
};

// Those that a judge may have come first.
inline const Quirk kQuirks[] = {
    {"a lone letter", [](const std::string &, const Maze &maze, int) { return maze.letters_with(1) > 0; },
     "This maze has a letter with no partner. So has Luogu's test 4, by solvers' accounts off the route."},
    {"CRLF", [](const std::string &, const Maze &maze, int) { return maze.line_end != "\n"; },
     "This maze has CRLF line ends, which Luogu warns of in its data."},
    {"no final newline", [](const std::string &, const Maze &maze, int) { return !maze.final_line_end; },
     "This maze has no final newline, and a judge's file may have none either."},
    {"no route", [](const std::string &, const Maze &, int answer) { return answer < 0; },
     "This maze is outside what a judge should ask: it has no route."},
    {"an open border", [](const std::string &, const Maze &maze, int) { return !is_walled_in(maze); },
     "This maze is outside what a judge should ask: its border or its size is not the statement's."},
    {"an odd layout", [](const std::string &text, const Maze &maze, int) { return to_text(maze) != text; },
     "This maze is outside what a judge should ask: it has a byte-order mark, extra blanks, or the like."},
};

// The last quirk in the table that an input with this answer has, or null.
inline const Quirk *quirk_of(const std::string &text, int answer) {
    const Maze maze = parse_maze(text);
    const Quirk *found = nullptr;
    for (const Quirk &quirk : kQuirks)
        if (quirk.is_in(text, maze, answer)) found = &quirk;
    return found;
}

// A maze with a quirk that a judge may have. Failing it is a risk.
struct OddInput {
    const char *tag;
    const char *sketches;  // between bars
    const char *line_end;
    bool final_line_end;
    const char *what, *why;

    Mazes mazes() const {
        Mazes mazes;
        for (const std::string &sketch : split(sketches, "|")) {
            Maze maze = sketched(sketch);
            maze.line_end = line_end;
            maze.final_line_end = final_line_end;
            for (const int turn : {0, 7, 4, 3}) mazes.push_back(turned(maze, turn));
        }
        return mazes;
    }
};

inline const OddInput kOddInputs[] = {
    // A missing partner is often taken to be at (0, 0), which shows only if the exit is beside that corner.
    {"lone-letter",
     "######### #.Z.#..M# #..@#.#.# #.###.#.# #..M#...# #######.# ####....# ####.#### ####=####|"
     "#=####### #......@# #######Z# #########",
     "\n", true, "a lone letter off the route",
     "Luogu's test 4 has such a letter with no partner, by solvers' accounts; treat it as grass"},
    {"crlf", "####### #@.M### ####### ##..M.# ##.#### ##.#### ##=####", "\r\n", true, "CRLF line ends",
     "Luogu warns of them in its data; read each row as a word, or skip blanks and line ends before each cell"},
    {"no-final-newline", "##### #@..# ###.# ###.# ###=#", "\n", false, "input with no final newline",
     "A judge's file may lack one; do not wait for it, or cut it off unseen"},
};
