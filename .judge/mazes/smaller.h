// Smaller versions of a maze.
//
// Contract: each has fewer cells, or more corn, or fewer letters, so shrinking ends. It obeys the statement if the
// maze did, but it may have lost its route. Tested by .ci/tests/judge_properties.cpp.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "maze.h"

constexpr int kMaxPieces = 16;  // a long side is cut no finer than this, except at its two ends

// Adds the maze without `count` rows from `first` on, unless the start or the exit is there. A slide that loses an end
// goes whole.
inline void add_without_rows(Maze maze, int first, int count, Mazes &smaller) {
    const std::size_t start = static_cast<std::size_t>(first) * maze.cols;
    const std::string cut = maze.cells.substr(start, static_cast<std::size_t>(count) * maze.cols);
    if (cut.find_first_of("@=") != std::string::npos) return;
    maze.rows -= count;
    maze.cells.erase(start, cut.size());
    for (const char symbol : cut)
        if (is_letter(symbol)) std::replace(maze.cells.begin(), maze.cells.end(), symbol, '.');
    smaller.push_back(maze);
}

inline Mazes with_fewer_rows(const Maze &maze) {
    Mazes smaller;
    const int inner = maze.rows - 2;
    for (int count = inner / 2; count >= 1; count /= 2)
        for (int first = 1; first + count <= inner + 1; first += count)
            if (inner / count <= kMaxPieces || first == 1 || first + 2 * count > inner + 1)
                add_without_rows(maze, first, count, smaller);
    return smaller;
}

inline void add_with_fewer_slides(const Maze &maze, Mazes &smaller) {
    for (char letter = 'A'; letter <= 'Z'; letter++) {
        if (maze.find(letter) < 0) continue;
        for (const char ground : {'#', '.'}) {
            smaller.push_back(maze);
            std::replace(smaller.back().cells.begin(), smaller.back().cells.end(), letter, ground);
        }
    }
}

// Fills runs of the grass, from half of it down to single cells.
inline void add_with_more_corn(const Maze &maze, Mazes &smaller) {
    std::vector<int> grass;
    for (int cell = 0; cell < maze.size(); cell++)
        if (maze.cells[cell] == '.') grass.push_back(cell);
    const int total = static_cast<int>(grass.size());
    for (int count = (total + 1) / 2; count >= 1 && total / count <= 4 * kMaxPieces; count /= 2) {
        for (int first = 0; first < total; first += count) {
            smaller.push_back(maze);
            for (int i = first; i < std::min(total, first + count); i++) smaller.back().cells[grass[i]] = '#';
        }
    }
}

// The boldest come first.
inline Mazes smaller_than(const Maze &maze) {
    if (std::min(maze.rows, maze.cols) < 3 || std::max(maze.rows, maze.cols) > kMaxSide) return {};
    Mazes smaller = with_fewer_rows(maze);
    for (const Maze &cut : with_fewer_rows(turned(maze, 4))) smaller.push_back(turned(cut, 4));
    std::stable_sort(smaller.begin(), smaller.end(), [](const Maze &a, const Maze &b) { return a.size() < b.size(); });
    add_with_fewer_slides(maze, smaller);
    add_with_more_corn(maze, smaller);
    return smaller;
}
