// How the rules' mazes are drawn: from a sketch in all its turns, or at any size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <string>
#include <vector>

#include "../base/text.h"
#include "maze.h"

struct Drawing {
    Maze maze;
    std::string label = {};  // what sets it apart within its rule; it follows "it fails only"
    int size = 0;            // `resized` draws the same maze at another size
    std::function<Maze(int)> resized = {};
    bool is_sketch = false;  // as small as it can be without needing a later rule
};

using Drawings = std::vector<Drawing>;

// Rows are separated by blanks.
inline Maze sketched(const std::string &text) {
    const Words rows = split(text);
    return {static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), joined(rows, "")};
}

// Adds corn below and to the right.
inline Maze padded(const Maze &maze, int rows, int cols) {
    Maze result = all_corn(rows, cols);
    for (int row = 0; row < maze.rows; row++)
        maze.cells.copy(&result.at(row, 0), maze.cols, std::size_t{1} * row * maze.cols);
    return result;
}

inline Maze squared(const Maze &maze) {
    const int side = std::max(maze.rows, maze.cols);
    return padded(maze, side, side);
}

// On a square, mixing up N and M cannot show.
inline Maze square(const std::string &text) { return squared(sketched(text)); }

// ----------------------------------------------------------------------------------------------------------- Labels
// Advice that asks about a label uses its name here or beside the rule, so its words can change freely.

constexpr const char *kLeftwards = "leftwards", *kRightwards = "rightwards";
constexpr const char *kUpwards = "upwards", *kDownwards = "downwards";

inline std::string on_letter(char letter) { return std::string("on the letter ") + letter; }

using Labeller = std::function<std::string(const Maze &)>;

inline Labeller label(const char *text) {
    return [text](const Maze & /*maze*/) { return text; };
}

// From the start to a cell that is in line with it.
inline std::string direction_to(int cell, const Maze &maze) {
    const int step = cell - maze.find('@');
    if (step % maze.cols == 0) return step < 0 ? kUpwards : kDownwards;
    return step < 0 ? kLeftwards : kRightwards;
}

inline std::string direction(const Maze &maze) { return direction_to(maze.find('='), maze); }

inline std::string exit_side(const Maze &maze) {
    const int cell = maze.find('=');
    if (cell % maze.cols == 0) return "with the exit at the left";
    if (cell % maze.cols == maze.cols - 1) return "with the exit at the right";
    return cell < maze.cols ? "with the exit at the top" : "with the exit at the bottom";
}

// The end of slide M that is nearer to the start is the one entered.
inline int entry_of(const Maze &maze) {
    const auto distance = [&](int cell) { return straight_distance(maze, maze.find('@'), cell); };
    return distance(maze.find('M')) < distance(maze.find_last('M')) ? maze.find('M') : maze.find_last('M');
}

inline std::string end_entered(const Maze &maze) {
    return std::string("when it enters the end that comes ") + (entry_of(maze) == maze.find('M') ? "first" : "second") +
           " in the input";
}

inline std::string line_of_ends(const Maze &maze) {
    return maze.find_last('M') - maze.find('M') < maze.cols ? "with the ends in one row"
                                                            : "with the ends in one column";
}

inline Drawing sketch(const Maze &maze, const std::string &label) { return {maze, label, 0, {}, true}; }

// The turns of the maze that differ, from `first` up to `last`.
inline Drawings in_turns(const Maze &maze, const Labeller &labeller = label(""), int first = 0, int last = 7) {
    Drawings drawings;
    Words seen;
    for (int turn = first; turn <= last; turn++) {
        const Maze next = turned(maze, turn);
        if (!among(seen, next.cells)) drawings.push_back(sketch(next, labeller(next)));
        seen.push_back(next.cells);
    }
    return drawings;
}

inline Drawings with_each_letter(const Maze &maze) {
    Drawings drawings;
    for (char letter = 'A'; letter <= 'Z'; letter++)
        drawings.push_back(
            sketch(with_letters_shifted(turned(maze, letter % 8), letter - 'M' + 26), on_letter(letter)));
    return drawings;
}

// ------------------------------------------------------------------------------------------------------ At any size

inline Drawings at_size(int size, const std::function<Maze(int)> &draw, const std::vector<int> &turns) {
    Drawings drawings;
    const Maze maze = draw(size);
    for (const int turn : turns)
        drawings.push_back(
            {turned(maze, turn), "", size, [draw, turn](int other) { return turned(draw(other), turn); }});
    return drawings;
}

constexpr const char *kTwoSteps = "#### =.@# ####";

inline Maze strip(int length) { return padded(sketched(kTwoSteps), 3, length); }
inline Maze corner(int side) { return padded(sketched(kTwoSteps), side, side); }

inline Maze far_slide(int side) {
    Maze maze = padded(sketched("#### =.M# ####"), side, side);
    std::string("@.M").copy(&maze.at(side - 2, side - 4), 3);
    return maze;
}

inline Maze open_field(int side) {
    Maze maze = all_corn(side, side);
    for (int row = 1; row < side - 1; row++) std::memset(&maze.at(row, 1), '.', side - 2);
    maze.at(1, 1) = '@';
    maze.at(side - 1, side - 2) = '=';
    return maze;
}

// One winding corridor of so many steps. Each step in `rides`, counted from the start, is onto a slide, which goes
// under one cell of corn.
inline Maze snake(int steps, const std::vector<int> &rides = {}) {
    std::string corridor = "@" + std::string(steps - 1, '.');
    for (auto letter = static_cast<int>(rides.size()); letter-- > 0;)
        corridor.replace(rides[letter], 1, {static_cast<char>('A' + letter), '#', static_cast<char>('A' + letter)});
    int side = 5;
    while ((side - 1) / 2 * (side - 1) <= static_cast<int>(corridor.size())) side++;
    Maze maze = all_corn(side, side);
    maze.at(1, 0) = '=';
    for (int along = 0; !corridor.empty(); along++, corridor.pop_back()) {
        const int row = along / (side - 1) * 2 + 1;
        const int place = along % (side - 1);  // the last place is the bend, one row down
        const int col = std::min(place + 1, side - 2);
        maze.at(place == side - 2 ? row + 1 : row, row % 4 == 1 ? col : side - 1 - col) = corridor.back();
    }
    return maze;
}

inline Maze plain_snake(int steps) { return snake(steps); }

// All 26 slides, `gap` steps apart, with the middle one at step `middle`.
inline Drawing slides_around(int middle, int gap, int turn) {
    std::vector<int> rides(26);
    for (int i = 0; i < 26; i++) rides[i] = middle + (i - 13) * gap;
    return {turned(snake(rides.back() + 4, rides), turn), "", rides.back(),
            [turn](int step) { return turned(snake(step + 4, {step}), turn); }};
}

// The steps are the usual values of a narrow type's end, and of an infinity that is too small.
inline Drawings slides_late_in_the_route() {
    Drawings drawings;
    int turn = 0;
    for (const int step : {255, 999, 9999, 32767})
        for (const int gap : {1, 2}) drawings.push_back(slides_around(step, gap, turn++));
    drawings.push_back(slides_around(21000, 1600, 3));
    return drawings;
}

// A long corridor, then a road of three lanes that slides enter all at once. So from the step `first` on, cells side
// by side are equally far from the start. The exit is on the middle lane, which no order of directions reaches first.
inline Drawing lanes_from(int first) {
    const Maze corridor = snake(first - 1);
    const int top = corridor.rows;
    Maze maze = padded(corridor, top + 6, std::max(corridor.cols, 64));
    std::string("#A").copy(&maze.at(1, 0), 2);
    std::string("BAC#DBE#CF").copy(&maze.at(top, 1), 10);
    for (int lane = 0; lane < 3; lane++) {
        std::memset(&maze.at(top + 2 + lane, 1), '.', maze.cols - 2);
        maze.at(top + 2 + lane, 1) = static_cast<char>('D' + lane);
    }
    maze.at(top + 3, maze.cols - 1) = '=';
    return {maze, "where that is so from step " + with_commas(first) + " to " + with_commas(first + maze.cols - 3)};
}

// They cover 99 to 127, 255, 999, 0x3f3f, 0x7f7f to 32,767, and 9,999. A pack takes the third and the last.
inline Drawings lanes_at_false_infinities() {
    Drawings drawings;
    for (const int first : {80, 230, 980, 16180, 32630, 9980}) drawings.push_back(lanes_from(first));
    return drawings;
}

// The sketch, and from its right side a corridor along this row to the exit.
inline Maze pocket(const std::string &text, int row, int cols) {
    const Maze letters = sketched(text);
    Maze maze = padded(letters, letters.rows, cols);
    std::memset(&maze.at(row, letters.cols), '.', cols - letters.cols);
    maze.at(row, cols - 1) = '=';
    return maze;
}
