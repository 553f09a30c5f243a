// The grid: its text, its turns and mirrorings.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "../base/text.h"

constexpr int kMaxSide = 300;

inline bool is_letter(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }

// A cell is named by its index in `cells`: row * cols + col.
struct Maze {
    int rows = 0, cols = 0;
    std::string cells;
    std::string line_end = "\n";
    bool final_line_end = true;

    int size() const { return rows * cols; }
    int find(char symbol) const { return static_cast<int>(cells.find(symbol)); }
    int find_last(char symbol) const { return static_cast<int>(cells.rfind(symbol)); }
    char &at(int row, int col) { return cells[row * cols + col]; }
    bool is_inside(int cell) const { return cell > cols && cell < size() - cols && (cell + 1) % cols > 1; }
    bool is_small() const { return rows <= 24 && cols <= 76; }
    bool is_worth_drawing() const { return is_small() && rows <= (letters_with(2) > 0 ? 15 : 10); }
    std::string shape() const { return std::to_string(rows) + "x" + std::to_string(cols); }

    // How many letters stand in the maze this many times.
    int letters_with(int ends) const {
        int count = 0;
        for (char letter = 'A'; letter <= 'Z'; letter++)
            if (find(letter) >= 0 && (find(letter) == find_last(letter) ? 1 : 2) == ends) count++;
        return count;
    }
};

using Mazes = std::vector<Maze>;

inline int straight_distance(const Maze &maze, int from, int to) {
    return std::abs(from / maze.cols - to / maze.cols) + std::abs(from % maze.cols - to % maze.cols);
}

inline Maze all_corn(int rows, int cols) { return {rows, cols, std::string(std::size_t{1} * rows * cols, '#')}; }

inline std::string to_text(const Maze &maze) {
    std::string text = std::to_string(maze.rows) + " " + std::to_string(maze.cols);
    for (int first = 0; first < maze.size(); first += maze.cols)
        text.append(maze.line_end).append(maze.cells, first, maze.cols);
    return maze.final_line_end ? text + maze.line_end : text;
}

// Takes any text that the reference does. Of its layout, only CRLF and a missing final line end are kept.
inline Maze parse_maze(const std::string &text) {
    char *rest = nullptr;
    const auto rows = static_cast<int>(std::strtol(&text[text.find_first_of("0123456789")], &rest, 10));
    Maze maze = all_corn(rows, static_cast<int>(std::strtol(rest, &rest, 10)));
    for (char *cell = maze.cells.data(); *rest != '\0'; rest++)
        if (*rest > ' ') *cell++ = static_cast<char>(*rest >= 'a' ? *rest - 'a' + 'A' : *rest);
    if (contains(text, "\r\n")) maze.line_end = "\r\n";
    maze.final_line_end = text.back() == '\n';
    return maze;
}

// One of the eight turns and mirrorings: bit 0 swaps left and right, bit 1 top and bottom, bit 2 rows and columns.
inline Maze turned(const Maze &maze, int turn) {
    Maze result = maze;
    if ((turn & 4) != 0) std::swap(result.rows, result.cols);
    const int down = (turn & 4) != 0 ? 1 : maze.cols;
    const int across = (turn & 4) != 0 ? maze.rows : 1;
    const char *from = maze.cells.data();
    for (int row = 0; row < maze.rows; row++) {
        char *const to = &result.cells[((turn & 2) != 0 ? maze.rows - 1 - row : row) * std::size_t{1} * down];
        for (int col = 0; col < maze.cols; col++) to[((turn & 1) != 0 ? maze.cols - 1 - col : col) * across] = *from++;
    }
    return result;
}

// Each letter moves this far on in the alphabet.
inline Maze with_letters_shifted(Maze maze, int shift) {
    for (char &symbol : maze.cells)
        if (is_letter(symbol)) symbol = static_cast<char>('A' + (symbol - 'A' + shift) % 26);
    return maze;
}
