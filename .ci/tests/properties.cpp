// properties NAME: checks one property on seeded mazes, from the smallest to full size.
#include <fstream>
#include <set>

#include "models.h"

namespace {

using gen::Maze;

std::vector<Maze> first_thousand(bool quirks) {
    std::vector<Maze> mazes;
    for (int seed = 1; seed <= 1000; seed++) mazes.push_back(gen::generate(seed, {nullptr, 0, 0, quirks}));
    return mazes;
}

int answer(const Maze &maze) { return std::stoi(agreed_result(to_text(maze))); }

Maze ringed_with_corn(const Maze &maze) {
    Maze ringed(maze.rows + 2, maze.cols + 2);
    for (int cell = 0; cell < maze.size(); cell++)
        ringed.at(cell / maze.cols + 1, cell % maze.cols + 1) = maze.cells[cell];
    return ringed;
}

void symmetries_keep_the_answer() {
    gen::Random random(1);
    for (const bool quirks : {false, true}) {
        for (Maze maze : first_thousand(quirks)) {
            const int steps = answer(maze);
            require(answer(transposed(maze)) == steps, "transposing keeps the answer", to_text(maze));
            require(answer(ringed_with_corn(maze)) == steps, "a ring of corn keeps the answer", to_text(maze));
            mirror(maze);
            require(answer(maze) == steps, "mirroring keeps the answer", to_text(maze));
            rename_letters(maze, random);
            require(answer(maze) == steps, "renaming letters keeps the answer", to_text(maze));
        }
    }
}

// ----------------------------------------------------------------------------------------------------------- Routes

// The lines that `brute --route` prints.
std::vector<std::string> printed_route(const Maze &maze) {
    const char *const path = "route.txt";
    require(std::freopen(path, "w", stdout) != nullptr, "the route can be written", "");
    brute::show_route(read_with_brute(to_text(maze)));
    std::fflush(stdout);
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

std::string place(const Maze &maze, int cell) {
    return "(" + std::to_string(cell / maze.cols + 1) + "," + std::to_string(cell % maze.cols + 1) + ")";
}

// Takes the step that the line names, by the statement's rules, and returns where it lands.
int walk(const Maze &maze, int from, int number, const std::string &line) {
    const std::map<std::string, int> ways = {{"up", -maze.cols}, {"down", maze.cols}, {"left", -1}, {"right", 1}};
    for (const auto &way : ways) {
        const int onto = from + way.second;
        std::string told = std::to_string(number) + ". " + way.first + " to " + place(maze, onto);
        if (line.rfind(told, 0) != 0 || maze.cells.at(onto) == '#') continue;
        const int landing = gen::is_letter(maze.cells[onto]) ? partner(maze, onto) : onto;
        if (landing != onto) told += std::string(", slide ") + maze.cells[onto] + " to " + place(maze, landing);
        if (line == told + (maze.cells[landing] == '=' ? ", the exit" : "")) return landing;
    }
    require(false, "this step is legal: " + line, to_text(maze));
    return from;
}

void check_route(const Maze &maze) {
    const std::vector<std::string> lines = printed_route(maze);
    const int steps = answer(maze);
    require(lines.at(0) == std::to_string(steps) && static_cast<int>(lines.size()) == 2 + maze.rows + steps,
            "the route is as long as the answer", to_text(maze));
    int at = maze.find('@');
    require(lines[1 + maze.rows] == "start at " + place(maze, at), "the route begins at the start", to_text(maze));
    Maze drawn = maze;
    for (int step = 1; step <= steps; step++) {
        at = walk(maze, at, step, lines[1 + maze.rows + step]);
        if (drawn.cells[at] == '.') drawn.cells[at] = '*';
    }
    require(maze.cells[at] == '=', "the route ends at the exit", to_text(maze));
    for (int row = 0; row < maze.rows; row++)
        require(lines[1 + row] == std::string(&drawn.at(row, 0), maze.cols), "the route is drawn", to_text(maze));
}

void routes_are_legal() {
    for (const Maze &maze : first_thousand(false)) check_route(maze);
}

// -------------------------------------------------------------------------------------------------------- Generator

void require_fair(const Maze &maze) {
    require(obeys_statement(to_text(maze)), "the maze obeys the statement", to_text(maze));
    require(answer(maze) > 0, "the maze has a route", to_text(maze));
}

void first_thousand_are_varied() {
    std::set<std::string> distinct;
    int need_slides = 0;
    int longest = 0;
    for (const Maze &maze : first_thousand(false)) {
        require_fair(maze);
        Maze plain = maze;
        std::replace_if(plain.cells.begin(), plain.cells.end(), gen::is_letter, '.');
        if (answer(plain) != answer(maze)) need_slides++;
        longest = std::max(longest, answer(maze));
        distinct.insert(to_text(maze));
    }
    require(distinct.size() >= 950, "at least 950 are distinct", "");
    require(need_slides >= 600, "at least 600 answers depend on a slide", "");
    require(longest > 55000, "an answer is above 55,000", "");
}

void first_thousand_have_every_family() {
    std::set<const gen::Family *> families;
    int full_size = 0;
    for (int seed = 1; seed <= 1000; seed++) {
        gen::Random random(seed);
        const gen::Request plan = complete(seed, gen::Request(), random);
        families.insert(plan.family);
        if (plan.rows == 300 && plan.cols == 300) full_size++;
        require(seed > 30 || plan.rows * plan.cols <= 36, "the early seeds are tiny", "");
    }
    for (const gen::Family &family : gen::kFamilies) require(families.count(&family) == 1, "is used", family.name);
    require(full_size >= 10, "some are full size", "");
}

void families_take_every_size_that_fits() {
    const int sides[] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 17, 55, 300};
    std::uint64_t seed = 0;
    for (const gen::Family &family : gen::kFamilies) {
        for (const int rows : sides) {
            for (const int cols : sides) {
                if (!family.fits(rows, cols)) continue;
                const Maze maze = gen::generate(++seed, {&family, rows, cols, false});
                require(maze.rows == rows && maze.cols == cols, "the size is as asked", to_text(maze));
                require_fair(maze);
            }
        }
    }
}

}  // namespace

int main(int argc, char **argv) {
    const std::map<std::string, void (*)()> properties = {
        {"symmetries_keep_the_answer", symmetries_keep_the_answer},
        {"routes_are_legal", routes_are_legal},
        {"first_thousand_are_varied", first_thousand_are_varied},
        {"first_thousand_have_every_family", first_thousand_have_every_family},
        {"families_take_every_size_that_fits", families_take_every_size_that_fits},
    };
    return run_named(argc, argv, properties);
}
