// marking TESTED MARKED SLIDES COUNT < MAZE: a solution in one of the styles in which students mark a slide's ends.
//
//   TESTED  the end whose mark is tested: entry (the one stepped onto) or landing
//   MARKED  entry, landing, both or neither
//   SLIDES  on entering or on leaving the queue
//   COUNT   of steps: kept in the queue, or in the mark
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Style {
    std::string tested, marked, slides, count;
};

struct Visit {
    int cell, steps;
};

int partner(const std::string &cells, int cell) {
    return cells[cell] < 'A' ? cell : static_cast<int>(cells.find(cells[cell]) + cells.rfind(cells[cell])) - cell;
}

void mark(const Style &style, int entry, int landing, int steps, std::vector<int> &marks) {
    if (style.marked == "entry" || style.marked == "both" || entry == landing) marks[entry] = steps;
    if (style.marked == "landing" || style.marked == "both") marks[landing] = steps;
}

int fewest_steps(const Style &style, const std::string &cells, int cols) {
    std::vector<int> marks(cells.size(), -1);
    std::vector<Visit> queue = {{static_cast<int>(cells.find('@')), 0}};
    marks[queue[0].cell] = 0;
    for (std::size_t head = 0; head < queue.size(); head++) {
        if (head > cells.size() + 20000) std::abort();  // as a queue of fixed size would
        const int steps = style.count == "mark" ? marks[queue[head].cell] : queue[head].steps;
        const int at = style.slides == "leaving" ? partner(cells, queue[head].cell) : queue[head].cell;
        if (cells[at] == '=') return steps;
        for (const int entry : {at - cols, at + cols, at - 1, at + 1}) {
            const int landing = partner(cells, entry);
            if (cells[entry] == '#' || marks[style.tested == "entry" ? entry : landing] >= 0) continue;
            mark(style, entry, landing, steps + 1, marks);
            queue.push_back({style.slides == "leaving" ? entry : landing, steps + 1});
        }
    }
    return -1;
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    int rows = 0;
    int cols = 0;
    std::string cells;
    std::cin >> rows >> cols;
    for (std::string row; std::cin >> row;) cells += row;
    std::cout << fewest_steps({argv[1], argv[2], argv[3], argv[4]}, cells, cols) << "\n";
}
