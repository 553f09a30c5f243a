// Mazes and layouts that only tell one mistake from another. Some depart from the statement, so none can fail a
// solution.
#pragma once

#include <string>

#include "../base/text.h"
#include "drawings.h"
#include "maze.h"

inline int row_of(const Maze &maze, char symbol) { return maze.find(symbol) / maze.cols; }
inline int column_of(const Maze &maze, char symbol) { return maze.find(symbol) % maze.cols; }
inline bool is_on_diagonal(const Maze &maze, char symbol) { return row_of(maze, symbol) == column_of(maze, symbol); }

// Open 5x5 fields, with the start on each cell inside, and the exit on each cell that `is_exit` allows.
inline Drawings open_fields(bool (*is_exit)(const Maze &field, int cell)) {
    const Maze field = sketched("##### #...# #...# #...# #####");
    Drawings drawings;
    for (int start = 0; start < field.size(); start++) {
        for (int exit = 0; exit < field.size() && field.is_inside(start); exit++) {
            if (exit == start || !is_exit(field, exit)) continue;
            Maze maze = field;
            maze.cells[start] = '@';
            maze.cells[exit] = '=';
            drawings.push_back({maze});
        }
    }
    return drawings;
}

// One exit on each side, and two of them in the middle of it.
inline Drawings fields() {
    return open_fields(
        [](const Maze & /*field*/, int cell) { return cell == 2 || cell == 9 || cell == 10 || cell == 23; });
}

inline Drawings fields_with_the_exit_inside() {
    return open_fields([](const Maze &field, int cell) { return field.is_inside(cell) && cell % 2 == 0; });
}

// ------------------------------------------------------------------------------------- The same maze, put another way

using Layout = std::string (*)(const Maze &);

inline std::string on_one_line(const Maze &maze) { return replaced(to_text(maze), "\n", "") + "\n"; }

inline std::string rows_on_one_line(const Maze &maze) { return lines_of(to_text(maze))[0] + "\n" + maze.cells + "\n"; }

inline std::string first_row_beside_the_sizes(const Maze &maze) {
    std::string text = to_text(maze);
    return text.erase(text.find('\n'), 1);
}

inline std::string cells_as_words(const Maze &maze) {
    std::string text = std::to_string(maze.rows) + " " + std::to_string(maze.cols) + "\n";
    for (int cell = 0; cell < maze.size(); cell++) text += {maze.cells[cell], (cell + 1) % maze.cols == 0 ? '\n' : ' '};
    return text;
}

inline std::string sizes_on_two_lines(const Maze &maze) { return replaced(to_text(maze), " ", "\n"); }

inline std::string with_windows_line_ends(const Maze &maze) { return replaced(to_text(maze), "\n", "\r\n"); }

inline std::string with_more_rows(const Maze &maze) {
    const std::string row = std::string(maze.cols, '#') + "\n";
    return to_text(maze) + row + row;
}

// As ends an input of many cases.
inline std::string with_final_zeros(const Maze &maze) { return to_text(maze) + "0 0\n"; }

inline std::string corn_for_grass(const Maze &maze) {
    return replaced(replaced(replaced(to_text(maze), "#", "?"), ".", "#"), "?", ".");
}

inline std::string ringed_with_corn(const Maze &maze) {
    const Maze half = turned(padded(maze, maze.rows + 2, maze.cols + 2), 3);
    return to_text(turned(padded(half, half.rows + 2, half.cols + 2), 3));
}

inline std::string filled_to_a_square(const Maze &maze) { return to_text(squared(maze)); }

inline std::string columns_before_rows(const Maze &maze) {
    const std::string text = to_text(maze);
    return std::to_string(maze.cols) + " " + std::to_string(maze.rows) + text.substr(text.find('\n'));
}
