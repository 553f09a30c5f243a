// Wrong solutions for the tests: one plain solution to Corn Maze with the known mistakes, each switched on by name.
//
//   mistakes NAME < MAZE   answer as a solution with that mistake would
//   mistakes --list        each name, then what checker.sh must say: the verdict, the rule, and words of its advice
//
// Contract: mazes obey the statement. An overflow is acted out, never committed, so the results are the same on every
// compiler. Cost: O(cells log cells) a maze. Used by .ci/tests/.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

enum Mistake {
    kOptionalSlide,
    kOptionalPaidSlide,
    kPaidSlide,
    kFreeStep,
    kBothEndsMarked,
    kSlideErased,
    kOneWaySlide,
    kFiresTwice,
    kLettersAreCorn,
    kNoLetterToLetter,
    kMissesA,
    kMissesZ,
    kPartnerInLine,
    kRowOverwritten,
    kDistanceLost,
    kSizesSwapped,
    kTightBounds,
    kMissingWay,
    kDiagonalSteps,
    kOffByOne,
    kDepthFirst,
    kManhattanGuess,
    k8Bits,
    k16Bits,
    kEndsUnmarked,
    kShortQueue,
    kSmallRing,
    kArrayOneShort,
};

struct Known {
    Mistake mistake;
    const char *name, *verdict, *rule, *advice;
};

const Known kKnown[] = {
    {kOptionalSlide, "optional-slide", "WA", "forced", "as if the slide were optional"},
    {kOptionalPaidSlide, "optional-paid-slide", "WA", "slide", "a slide as an extra move"},
    {kPaidSlide, "paid-slide", "WA", "slide", "one step too long"},
    {kFreeStep, "free-step", "WA", "slide", "one step too short"},
    {kBothEndsMarked, "both-ends-marked", "WA", "ride-back", "a slide is used both ways"},
    {kSlideErased, "slide-erased", "WA", "forced", "whose slide it has ridden before"},
    {kOneWaySlide, "one-way-slide", "WA", "slide", "from only one of its ends"},
    {kFiresTwice, "fires-twice", "WA", "slide", "letters act as grass"},
    {kLettersAreCorn, "letters-are-corn", "WA", "slide", "letters act as corn"},
    {kNoLetterToLetter, "no-letter-to-letter", "WA", "letter-to-letter", "straight onto another letter"},
    {kMissesA, "misses-a", "WA", "each-letter", "the letter A does not work"},
    {kMissesZ, "misses-z", "WA", "each-letter", "the letter Z does not work"},
    {kPartnerInLine, "partner-in-line", "WA", "slide-in-line", "in the same row or column"},
    {kRowOverwritten, "row-overwritten", "WA", "slide", "x is not changed before"},
    {kDistanceLost, "distance-lost", "WA", "slide", "the steps before a slide are lost"},
    {kSizesSwapped, "sizes-swapped", "WA", "wide", "N and M are mixed up"},
    {kTightBounds, "tight-bounds", "WA", "walk", "it goes wrong at the edge"},
    {kMissingWay, "missing-direction", "WA", "walk", "a step in some direction"},
    {kDiagonalSteps, "diagonal-steps", "WA", "turn", "it cuts corners"},
    {kOffByOne, "off-by-one", "WA", "walk", "off by the same amount"},
    {kDepthFirst, "depth-first", "WA", "shortest", "more than the shortest route"},
    {kManhattanGuess, "manhattan-guess", "WA", "shortcut", "guess the distance left"},
    {k8Bits, "8-bit-distance", "WA", "hundreds-of-steps", "starts again after 127 or 255"},
    {k16Bits, "16-bit-distance", "WA", "long-route", "turns negative after 32,767"},
    {kEndsUnmarked, "ends-unmarked", "RE", "letter-pocket", "the same slides again and again"},
    {kShortQueue, "short-queue", "RE", "open-field", "when it must visit many cells"},
    {kSmallRing, "small-ring", "WA", "wide-frontier", "a circular queue"},
    {kArrayOneShort, "array-one-short", "WA", "300-columns", "only at the very largest size"},
};

constexpr int kNoRoute = -1, kCrash = INT_MIN, kUnseen = INT_MAX;

bool is_letter(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }

// A cell is named by its index in `cells`: row * cols + col.
struct Maze {
    int rows = 0, cols = 0;
    std::string cells;

    int size() const { return rows * cols; }
    int find(char symbol) const { return static_cast<int>(cells.find(symbol)); }
    int partner(int cell) const {
        return find(cells[cell]) != cell ? find(cells[cell]) : static_cast<int>(cells.rfind(cells[cell]));
    }
};

Maze read_maze(std::istream &input) {
    Maze maze;
    input >> maze.rows >> maze.cols;
    for (std::string row; input >> row;) maze.cells += row;
    return maze;
}

// ----------------------------------------------------------------------------------------------------- The solution

// BFS from the start. Each `has` is a place where people go wrong.
class Search {
public:
    Search(const Maze &maze, Mistake mistake) : maze_(maze), mistake_(mistake), best_(maze.size(), kUnseen) {
        if (has(kSizesSwapped)) std::swap(maze_.rows, maze_.cols);
    }

    int answer() {
        const int steps = search();
        if (steps < 0) return steps;
        if (has(kOffByOne)) return steps + 1;
        if (has(k8Bits)) return steps % 256;
        return has(k16Bits) ? (steps + 32768) % 65536 - 32768 : steps;
    }

private:
    struct Visit {
        int cell, steps;
    };

    bool has(Mistake mistake) const { return mistake_ == mistake; }

    int search() {
        reach(maze_.find('@'), 0);
        while (!queue_.empty()) {
            const Visit at = queue_.begin()->second;
            queue_.erase(queue_.begin());
            if (at.cell == goal_) return at.steps;
            if (has(kDepthFirst) && best_[at.cell] != kUnseen) continue;
            if (has(kDepthFirst)) best_[at.cell] = at.steps;
            step_all_ways(at);
            if (pushes_ > (has(kShortQueue) ? 10000 : 100000) && !has(kDepthFirst)) return kCrash;
        }
        return kNoRoute;
    }

    void step_all_ways(Visit at) {
        const int row_steps[] = {-1, 1, 0, 0, -1, -1, 1, 1};
        const int col_steps[] = {0, 0, -1, 1, -1, 1, -1, 1};
        for (int way = has(kMissingWay) ? 1 : 0; way < (has(kDiagonalSteps) ? 8 : 4); way++) {
            const int row = at.cell / maze_.cols + row_steps[way];
            const int col = at.cell % maze_.cols + col_steps[way];
            if (in_bounds(row, col)) step(at, row * maze_.cols + col);
        }
        if (has(kOptionalPaidSlide) && is_letter(maze_.cells[at.cell])) reach(maze_.partner(at.cell), at.steps + 1);
    }

    bool in_bounds(int row, int col) const {
        if (row < 0 || row >= maze_.rows || col < 0 || col >= maze_.cols) return false;
        if (has(kArrayOneShort)) return row < 299 && col < 299;
        return !has(kTightBounds) || (row > 0 && col > 0);
    }

    void step(Visit at, int next) {
        if (maze_.cells[next] == '#') return;
        const bool letter = is_letter(maze_.cells[next]);
        if (letter && !slide_fails(at.cell, next)) {
            slide(next, at.steps + (has(kPaidSlide) ? 2 : has(kFreeStep) ? 0 : 1));
        } else if (!letter || !has(kLettersAreCorn)) {
            reach(next, at.steps + 1);
        }
    }

    bool slide_fails(int from, int end) const {
        const int other = maze_.partner(end);
        switch (mistake_) {
            case kFiresTwice:
            case kOptionalPaidSlide:
            case kLettersAreCorn: return true;
            case kOneWaySlide: return other < end;
            case kNoLetterToLetter: return is_letter(maze_.cells[from]);
            case kMissesA: return maze_.cells[end] == 'A';
            case kMissesZ: return maze_.cells[end] == 'Z';
            case kPartnerInLine: return other / maze_.cols == end / maze_.cols || (other - end) % maze_.cols == 0;
            default: return false;
        }
    }

    void slide(int end, int steps) {
        const int other = maze_.partner(end);
        if (has(kOptionalSlide)) reach(end, steps);
        if (has(kSlideErased)) maze_.cells[end] = maze_.cells[other] = '.';
        if (has(kRowOverwritten)) {
            slide_row_first(end, other, steps);
        } else if (has(kDistanceLost)) {
            slide_without_distance(end, other, steps);
        } else if (has(kBothEndsMarked)) {
            slide_marking_both(end, other, steps);
        } else {
            reach(other, steps);
        }
    }

    void slide_marking_both(int end, int other, int steps) {
        if (best_[other] != kUnseen) return;
        best_[other] = best_[end] = steps;
        push({other, steps});
    }

    // The column is looked up at the new row and the old column. Where no letter stands, that gives the first column.
    void slide_row_first(int end, int other, int steps) {
        const int row_start = other - other % maze_.cols;
        const int looked_at = row_start + end % maze_.cols;
        reach(row_start + (is_letter(maze_.cells[looked_at]) ? maze_.partner(looked_at) % maze_.cols : 0), steps);
    }

    // An unseen cell's distance reads as 0.
    void slide_without_distance(int end, int other, int steps) {
        if (best_[end] != kUnseen) return;
        best_[end] = steps;
        push({other, best_[other] == kUnseen ? 0 : best_[other]});
    }

    bool keeps_cheapest() const { return has(kPaidSlide) || has(kFreeStep) || has(kManhattanGuess); }

    void reach(int cell, int steps) {
        if (keeps_cheapest() ? best_[cell] <= steps : best_[cell] != kUnseen) return;
        const bool unmarked = has(kDepthFirst) || (has(kEndsUnmarked) && is_letter(maze_.cells[cell]));
        if (!unmarked) best_[cell] = steps;
        push({cell, steps});
    }

    void push(Visit visit) {
        pushes_++;
        queue_.emplace_hint(queue_.end(), priority(visit), visit);
        if (has(kSmallRing) && queue_.size() == 1024) queue_.clear();  // a full ring looks empty
    }

    int priority(Visit visit) const {
        if (has(kDepthFirst)) return -pushes_;
        if (has(kManhattanGuess))
            return visit.steps + std::abs(visit.cell / maze_.cols - goal_ / maze_.cols) +
                   std::abs(visit.cell % maze_.cols - goal_ % maze_.cols);
        return keeps_cheapest() ? visit.steps : 0;
    }

    Maze maze_;
    Mistake mistake_;
    std::vector<int> best_;
    std::multimap<int, Visit> queue_;  // lowest priority first, and first in, first out among equals
    int goal_ = maze_.find('='), pushes_ = 0;
};

void act_out(Mistake mistake) {
    const int answer = Search(read_maze(std::cin), mistake).answer();
    if (answer == kCrash) std::abort();
    std::printf("%d\n", answer);
}

}  // namespace

int main(int argc, char **argv) {
    const std::string command = argc > 1 ? argv[1] : "";
    const Known *const named =
        std::find_if(std::begin(kKnown), std::end(kKnown), [&](const Known &known) { return command == known.name; });
    if (named != std::end(kKnown)) {
        act_out(named->mistake);
    } else if (command == "--list") {
        for (const Known &known : kKnown)
            std::printf("%s %s %s %s\n", known.name, known.verdict, known.rule, known.advice);
    } else {
        std::fputs("Usage: mistakes NAME < MAZE | --list\n", stderr);
        return 2;
    }
    return 0;
}
