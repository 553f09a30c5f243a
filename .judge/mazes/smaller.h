// Smaller versions of a maze.
//
// Contract: each has fewer cells, or more corn, or fewer letters, so shrinking ends. It obeys the statement if the
// maze did, but it may have lost its route. Tested by .ci/tests/judge_properties.cpp.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

#include "maze.h"

constexpr int kMaxPieces = 16;  // a long side is cut no finer than this, except at its two ends

// The cell inside that a border cell touches. A corner gives its diagonal neighbour.
inline int cell_within(const Maze &maze, int border) {
    return std::min(std::max(border / maze.cols, 1), maze.rows - 2) * maze.cols +
           std::min(std::max(border % maze.cols, 1), maze.cols - 2);
}

// Puts a symbol whose row was cut on the nearest cell that can take it. False if there is none.
inline bool put_back(Maze &maze, char symbol, int row, int col) {
    const bool inside = symbol != '=';
    int best = -1;
    int best_distance = 0;
    for (int cell = std::max(0, row - 1) * maze.cols; cell < std::min(row + 1, maze.rows) * maze.cols; cell++) {
        const bool on_end_row = cell < maze.cols || cell >= maze.size() - maze.cols;
        if (on_end_row || !is_plain(maze.cells[cell]) || maze.is_inside(cell) != inside) continue;
        const int distance =
            std::abs(cell % maze.cols - col) * 2 + (maze.cells[cell_within(maze, cell)] == '#' ? 3 : 0);
        if (best >= 0 && distance >= best_distance) continue;
        best = cell;
        best_distance = distance;
    }
    if (best >= 0) maze.cells[best] = symbol;
    return best >= 0;
}

// Adds the maze without `count` rows from `first` on. What stood there moves to the seam; a slide's end that finds
// no room takes its slide with it.
inline void add_without_rows(const Maze &maze, int first, int count, Mazes &smaller) {
    Maze cut = maze;
    cut.rows -= count;
    cut.cells.erase(static_cast<std::size_t>(first) * maze.cols, static_cast<std::size_t>(count) * maze.cols);
    std::string lost_letters;
    for (int cell = first * maze.cols; cell < (first + count) * maze.cols; cell++) {
        const char symbol = maze.cells[cell];
        if (is_plain(symbol) || put_back(cut, symbol, first, cell % maze.cols)) continue;
        if (!is_letter(symbol)) return;
        lost_letters += symbol;
    }
    for (const char letter : lost_letters) std::replace(cut.cells.begin(), cut.cells.end(), letter, '.');
    smaller.push_back(cut);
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

// Moves the start or a slide's end onto the grass beside it, and leaves corn behind.
inline void add_with_symbols_moved(const Maze &maze, Mazes &smaller) {
    for (int cell = 0; cell < maze.size(); cell++) {
        if (is_plain(maze.cells[cell]) || !maze.is_inside(cell)) continue;
        for (const int next : {cell - 1, cell + 1, cell - maze.cols, cell + maze.cols}) {
            if (maze.cells[next] != '.') continue;
            smaller.push_back(maze);
            smaller.back().cells[next] = maze.cells[cell];
            smaller.back().cells[cell] = '#';
        }
    }
}

// Moves the exit along the border, and fills the grass that led to it.
inline void add_with_exit_moved(const Maze &maze, Mazes &smaller) {
    Maze closed = maze;
    char &doorstep = closed.cells[cell_within(maze, maze.find('='))];
    if (doorstep != '.') return;
    doorstep = closed.cells[maze.find('=')] = '#';
    std::vector<int> places;
    for (int col = 1; col < maze.cols - 1; col += 1 + maze.cols / kMaxPieces)
        places.insert(places.end(), {col, maze.size() - maze.cols + col});
    for (int row = 1; row < maze.rows - 1; row += 1 + maze.rows / kMaxPieces)
        places.insert(places.end(), {row * maze.cols, (row + 1) * maze.cols - 1});
    for (const int place : places) {
        if (!is_plain(closed.cells[place]) || closed.cells[cell_within(maze, place)] == '#') continue;
        smaller.push_back(closed);
        smaller.back().cells[place] = '=';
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
    add_with_symbols_moved(maze, smaller);
    add_with_exit_moved(maze, smaller);
    return smaller;
}
