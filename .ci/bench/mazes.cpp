// mazes KIND SIDE SLIDES SEED: prints a square benchmark maze, with the exit as far from the start as it can be.
#include "../programs.h"

namespace {

using gen::Maze;
using gen::Random;

// Rooms of 11x11 cells, with a door in each wall.
void carve_rooms(Maze &maze, Random &random) {
    for (int top = 1; top < maze.rows - 1; top += 12) {
        for (int left = 1; left < maze.cols - 1; left += 12) {
            const gen::Box room = {top, left, std::min(top + 10, maze.rows - 2), std::min(left + 10, maze.cols - 2)};
            fill(maze, room, '.');
            if (top > 1) maze.at(top - 1, random.between(left, room.right)) = '.';
            if (left > 1) maze.at(random.between(top, room.bottom), left - 1) = '.';
        }
    }
}

void carve_snake(Maze &maze) {
    for (int row = 1; row < maze.rows - 1; row += 2) {
        fill(maze, {row, 1, row, maze.cols - 2}, '.');
        if (row > 1) maze.at(row - 1, row % 4 == 1 ? 1 : maze.cols - 2) = '.';
    }
}

void carve(Maze &maze, const std::string &kind, Random &random) {
    if (kind == "open") {
        fill(maze, maze.inside(), '.');
    } else if (kind.rfind("corn-", 0) == 0) {
        scatter_corn(maze, std::stoi(kind.substr(5)), random);
    } else if (kind == "rooms") {
        carve_rooms(maze, random);
    } else if (kind == "perfect" || kind == "loops") {
        carve_labyrinth(maze, random);
        for (int gaps = kind == "loops" ? maze.size() / 20 : 0; gaps > 0; gaps--) put(maze, maze.inside(), '.', random);
    } else if (kind == "across" || kind == "down") {
        carve_snake(maze);
        if (kind == "down") maze = transposed(maze);
    } else if (kind == "stairs" || kind == "tree") {
        (kind == "tree" ? gen::draw_tree : gen::draw_longest_route)(maze, random);
        std::replace(maze.cells.begin(), maze.cells.end(), '=', '#');
    } else {
        std::fprintf(stderr, "mazes: unknown kind %s\n", kind.c_str());
        std::exit(2);
    }
}

// A start that is shut in would make a maze that any solver finishes at once.
bool is_mostly_reached(const Maze &maze) {
    const std::vector<int> depth = flood(maze, true);
    const auto reached = maze.size() - std::count(depth.begin(), depth.end(), 0);
    return 2 * reached > std::count(maze.cells.begin(), maze.cells.end(), '.');
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    const int side = std::atoi(argv[2]);
    Random random(std::atoi(argv[4]));
    for (;;) {
        Maze maze(side, side);
        carve(maze, argv[1], random);
        if (maze.find('@') < 0) maze.at(1, 1) = '@';
        add_slides(maze, std::atoi(argv[3]), random);
        if (is_mostly_reached(maze) && open_farthest_exit(maze))
            return std::fputs(to_text(maze).c_str(), stdout) < 0 ? 1 : 0;
    }
}
