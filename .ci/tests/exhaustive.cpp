// All three models agree on every 5x5 maze that obeys the statement, with letters named in order of first use.
#include "models.h"

namespace {

constexpr char kUndecided = '?';

// Checks every way to decide the cells that are left, and returns how many there are.
long check_fillings(gen::Maze &maze, char letter) {
    const int cell = maze.find(kUndecided);
    if (cell < 0) {
        const std::string text = to_text(maze);
        require(obeys_statement(text), "the maze obeys the statement", text);
        agreed_result(text);
        return 1;
    }
    long count = 0;
    for (const char ground : {'.', '#'}) {
        maze.cells[cell] = ground;
        count += check_fillings(maze, letter);
    }
    maze.cells[cell] = letter;
    for (char &other_end : maze.cells) {
        if (other_end != kUndecided) continue;
        other_end = letter;
        count += check_fillings(maze, static_cast<char>(letter + 1));
        other_end = kUndecided;
    }
    maze.cells[cell] = kUndecided;
    return count;
}

long check_starts(int exit_cell) {
    long count = 0;
    for (int start = 0; start < 9; start++) {
        gen::Maze maze(5, 5);
        fill(maze, maze.inside(), kUndecided);
        maze.cells[exit_cell] = '=';
        maze.at(1 + start / 3, 1 + start % 3) = '@';
        count += check_fillings(maze, 'A');
    }
    return count;
}

}  // namespace

int main() {
    long count = 0;
    for (int cell = 0; cell < 25; cell++)
        if (!gen::Maze(5, 5).is_inside(cell)) count += check_starts(cell);
    require(count == 1035792, "there are 1,035,792 mazes, not " + std::to_string(count), "");
}
