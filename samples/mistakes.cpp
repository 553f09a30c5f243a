// One plain solution to Corn Maze with the known mistakes, each switched on by name.
//
//   mistakes NAME < MAZE                 answer as a solution with that mistake would
//   mistakes --list                      each name, and the verdict that checker.sh must give it
//   mistakes --diagnose (MAZE OUTPUT)... name the mistake that explains a solution's outputs, if one does
//
// Contract: mazes obey the statement. An overflow is acted out, never committed, so the results are the same on every
// compiler. Cost: O(cells log cells) a maze. Tested by .ci/tests/explaining.sh.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

enum Mistake {
    kNoMistake,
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
    const char *name, *verdict;
    int forms;         // the ways in which people write it; NAME acts out form 0
    bool ties_matter;  // the answer depends on the order in which the four directions are tried
    const char *advice;
};

const Known kKnown[] = {
    {kOptionalSlide, "optional-slide", "WA", 1, false,
     "the slide is optional, so you can walk across a letter; after a step onto one, go on only from its partner."},
    {kOptionalPaidSlide, "optional-paid-slide", "WA", 1, false,
     "the slide is an extra move that costs a step; make it forced and free, as part of the step onto the letter."},
    {kPaidSlide, "paid-slide", "WA", 2, true,
     "the slide costs a step; a step onto a letter and its slide together cost 1."},
    {kFreeStep, "free-step", "WA", 2, true,
     "the step onto a letter is free; only the slide is free, so that step still costs 1."},
    {kBothEndsMarked, "both-ends-marked", "WA", 3, true,
     "a ride marks the slide's other end as used, which forbids the ride back; test and mark only the landing end."},
    {kSlideErased, "slide-erased", "WA", 1, true,
     "a slide turns to grass after one ride; leave its letters in place, since it works every time."},
    {kOneWaySlide, "one-way-slide", "WA", 4, false,
     "a slide works from only one of its ends; lead each end to the other, and stop looking once you find it."},
    {kFiresTwice, "fires-twice", "WA", 1, false,
     "letters act as grass, because the slide fires twice or never; slide exactly once for each step onto a letter."},
    {kLettersAreCorn, "letters-are-corn", "WA", 1, false,
     "letters act as corn; allow a step onto a letter, and go on from its partner."},
    {kNoLetterToLetter, "no-letter-to-letter", "WA", 2, false,
     "a step from one letter straight onto another does not slide; treat it like any other step onto a letter."},
    {kMissesA, "misses-a", "WA", 2, false, "the letter A is missed; test for >= 'A', and do not use 0 for no slide."},
    {kMissesZ, "misses-z", "WA", 2, false, "the letter Z is missed; test for <= 'Z', and make room for 26 slides."},
    {kPartnerInLine, "partner-in-line", "WA", 2, false,
     "a partner in the same row or column is not found; two cells differ if the row OR the column differs."},
    {kRowOverwritten, "row-overwritten", "WA", 3, false,
     "the row is overwritten before the partner's column is looked up; read both before you assign either."},
    {kDistanceLost, "distance-lost", "WA", 2, true,
     "the distance is stored at one end of a slide and read at the other; carry it across."},
    {kSizesSwapped, "sizes-swapped", "WA", 4, false,
     "N and M are mixed up; N, the first number, counts the rows and M the columns."},
    {kTightBounds, "tight-bounds", "WA", 6, false,
     "the bounds test leaves out a side of the border, where the exit is; allow the first and last row and column."},
    {kMissingWay, "missing-direction", "WA", 4, false,
     "one of the four directions is never tried; check the table of steps and the loop over it."},
    {kDiagonalSteps, "diagonal-steps", "WA", 1, false, "it steps diagonally; go only up, down, left and right."},
    {kOffByOne, "off-by-one", "WA", 2, false,
     "every answer is off by one; the start is at distance 0, and the step onto the exit counts."},
    {kDepthFirst, "depth-first", "WA", 2, true,
     "the search is depth-first, so the first route found need not be the shortest; use a first-in, first-out queue."},
    {kManhattanGuess, "manhattan-guess", "WA", 1, true,
     "the search trusts the straight distance to the exit, which a slide can beat; use plain BFS."},
    {k8Bits, "8-bit-distance", "WA", 2, false, "distances are kept in 8 bits, and wrap around; use int."},
    {k16Bits, "16-bit-distance", "WA", 1, false, "distances are kept in 16 bits, and wrap at 32,768; use int."},
    {kEndsUnmarked, "ends-unmarked", "RE", 1, false,
     "a slide's ends are never marked visited, so the queue grows without bound; mark the end that you land on."},
    {kShortQueue, "short-queue", "RE", 1, false,
     "the queue or another array is too small for a large maze; make room for 300 rows, 300 columns and 90,000 cells."},
    {kSmallRing, "small-ring", "WA", 1, false,
     "the ring buffer is too small for a wide frontier; give it a place for each of 90,000 cells."},
    {kArrayOneShort, "array-one-short", "WA", 1, false,
     "an array has no room for row or column 300; counting from 1 takes 301 places."},
};

constexpr int kNoRoute = -1, kCrash = INT_MIN, kNotANumber = INT_MIN + 1, kUnseen = INT_MAX;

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

// One way to write one mistake.
struct Flaw {
    Mistake mistake = kNoMistake;
    int form = 0;
    std::array<int, 4> ways = {{0, 1, 2, 3}};  // the order of up, down, left and right
};

// BFS from the start. With kNoMistake it is right; each `has` is a place where people go wrong.
class Search {
public:
    Search(const Maze &maze, const Flaw &flaw) : maze_(maze), flaw_(flaw), best_(maze.size(), kUnseen) {
        if (has(kSizesSwapped, 0)) std::swap(maze_.rows, maze_.cols);
    }

    int answer() {
        const int steps = search();
        if (steps < 0) return steps;
        if (has(kOffByOne)) return has(kOffByOne, 0) ? steps + 1 : steps - 1;
        if (has(k8Bits)) return has(k8Bits, 0) ? steps % 256 : (steps + 128) % 256 - 128;
        return has(k16Bits) ? (steps + 32768) % 65536 - 32768 : steps;
    }

private:
    struct Visit {
        int cell, steps;
    };

    bool has(Mistake mistake) const { return flaw_.mistake == mistake; }
    bool has(Mistake mistake, int form) const { return has(mistake) && flaw_.form == form; }

    int search() {
        reach(maze_.find('@'), 0);
        while (!queue_.empty()) {
            const Visit at = queue_.begin()->second;
            queue_.erase(queue_.begin());
            if (at.cell == goal_) return at.steps;
            if (has(kDepthFirst, 0) && best_[at.cell] != kUnseen) continue;
            if (has(kDepthFirst, 0)) best_[at.cell] = at.steps;
            if (has(kBothEndsMarked, 1) && is_letter(maze_.cells[at.cell])) best_[maze_.partner(at.cell)] = at.steps;
            step_all_ways(at);
            if (pushes_ > (has(kShortQueue) ? 10000 : 100000) && !has(kDepthFirst, 0)) return kCrash;
        }
        return kNoRoute;
    }

    void step_all_ways(Visit at) {
        const int row_steps[] = {-1, 1, 0, 0, -1, -1, 1, 1};
        const int col_steps[] = {0, 0, -1, 1, -1, 1, -1, 1};
        for (int turn = 0; turn < (has(kDiagonalSteps) ? 8 : 4); turn++) {
            const int way = turn < 4 ? flaw_.ways[turn] : turn;
            const int row = at.cell / maze_.cols + row_steps[way];
            const int col = at.cell % maze_.cols + col_steps[way];
            if (!has(kMissingWay, way) && in_bounds(row, col)) step(at, row * maze_.cols + col);
        }
        if (has(kOptionalPaidSlide) && is_letter(maze_.cells[at.cell])) reach(maze_.partner(at.cell), at.steps + 1);
    }

    bool in_bounds(int row, int col) const {
        if (row < 0 || row >= maze_.rows || col < 0 || col >= maze_.cols) return false;
        if (has(kArrayOneShort)) return row < 299 && col < 299;
        // Form 1 tests the row against M, form 2 the column against N, and form 3 both.
        if (has(kSizesSwapped))
            return ((flaw_.form & 1) == 0 || row < maze_.cols) && ((flaw_.form & 2) == 0 || col < maze_.rows);
        if (!has(kTightBounds)) return true;
        const bool top = row == 0, bottom = row == maze_.rows - 1, left = col == 0, right = col == maze_.cols - 1;
        const bool left_out[] = {top || left, bottom || right, top, bottom, left, right};
        return !left_out[flaw_.form];
    }

    void step(Visit at, int next) {
        if (maze_.cells[next] == '#') return;
        const bool letter = is_letter(maze_.cells[next]);
        if (letter && !slide_fails(at.cell, next)) {
            slide(next, at.steps + (has(kPaidSlide) ? 2 : has(kFreeStep) ? 0 : 1));
        } else if (!letter || (flaw_.form % 2 == 0 && !has(kLettersAreCorn))) {
            reach(next, at.steps + 1);  // a failed slide is grass in even forms, and a dead end in odd ones
        }
    }

    bool slide_fails(int from, int end) const {
        const int other = maze_.partner(end);
        switch (flaw_.mistake) {
            case kFiresTwice:
            case kOptionalPaidSlide:
            case kLettersAreCorn: return true;
            case kOneWaySlide: return (other < end) == (flaw_.form < 2);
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

    // The end stepped onto is marked at once (form 0), when the landing leaves the queue (form 1, in `search`), or
    // only by a landing on it, though it is the end that is tested (form 2).
    void slide_marking_both(int end, int other, int steps) {
        if (best_[flaw_.form == 2 ? end : other] != kUnseen) return;
        best_[other] = steps;
        if (flaw_.form == 0) best_[end] = steps;
        push({other, steps});
    }

    // The column is looked up at the new row and the old column. Where no letter stands, that gives the first column
    // (form 0), a place off the grid (form 1) or the old column (form 2).
    void slide_row_first(int end, int other, int steps) {
        const int row_start = other - other % maze_.cols;
        const int looked_at = row_start + end % maze_.cols;
        if (is_letter(maze_.cells[looked_at])) {
            reach(row_start + maze_.partner(looked_at) % maze_.cols, steps);
        } else if (flaw_.form != 1) {
            reach(flaw_.form == 0 ? row_start : looked_at, steps);
        }
    }

    // An unseen cell's distance reads as 0 (form 0) or -1 (form 1).
    void slide_without_distance(int end, int other, int steps) {
        if (best_[end] != kUnseen) return;
        best_[end] = steps;
        push({other, best_[other] == kUnseen ? -flaw_.form : best_[other]});
    }

    // Where steps differ in cost, form 0 keeps the cheapest way to each cell and form 1 the first.
    bool keeps_cheapest() const { return has(kPaidSlide, 0) || has(kFreeStep, 0) || has(kManhattanGuess); }

    void reach(int cell, int steps) {
        if (keeps_cheapest() ? best_[cell] <= steps : best_[cell] != kUnseen) return;
        const bool unmarked = has(kDepthFirst, 0) || (has(kEndsUnmarked) && is_letter(maze_.cells[cell]));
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
    Flaw flaw_;
    std::vector<int> best_;
    std::multimap<int, Visit> queue_;  // lowest priority first, and first in, first out among equals
    int goal_ = maze_.find('='), pushes_ = 0;
};

// -------------------------------------------------------------------------------------------------------- Diagnosis

struct Observation {
    Maze maze;
    int right, got;
};

// A solution that finds no route prints -1, 0, its infinity or nothing, or it crashes. All count as one.
int normalised(long long answer) {
    return answer == 0 || answer < -32768 || answer > 300 * 300 ? kNoRoute : static_cast<int>(answer);
}

int read_answer(const std::string &output) {
    char *rest = nullptr;
    const long long number = std::strtoll(output.c_str(), &rest, 10);
    return rest[std::strspn(rest, " \t\r\n")] == '\0' ? normalised(number) : kNotANumber;
}

// The smallest mazes come first, so that a mistake that does not fit is ruled out cheaply.
std::vector<Observation> read_observations(const std::vector<std::string> &paths_and_outputs) {
    std::vector<Observation> observations;
    for (std::size_t i = 0; i + 1 < paths_and_outputs.size(); i += 2) {
        std::ifstream file(paths_and_outputs[i]);
        const Maze maze = read_maze(file);
        observations.push_back({maze, Search(maze, Flaw()).answer(), read_answer(paths_and_outputs[i + 1])});
    }
    std::stable_sort(observations.begin(), observations.end(),
                     [](const Observation &a, const Observation &b) { return a.maze.size() < b.maze.size(); });
    return observations;
}

// Of the mazes where the flaw or the solution is wrong, the share where they agree. It is 0 unless that is nine in
// ten, and at least four mazes. Anything can cause "no route", so the same must hold of the mazes where either gives
// a number, with at least three.
double agreement(const Flaw &flaw, const std::vector<Observation> &observations) {
    const auto wrong = std::count_if(observations.begin(), observations.end(),
                                     [](const Observation &seen) { return seen.got != seen.right; });
    int agreed = 0, differed = 0, numbers = 0;
    for (const Observation &seen : observations) {
        if (normalised(Search(seen.maze, flaw).answer()) != seen.got) {
            if (9 * ++differed > wrong) return 0;
        } else {
            if (seen.got != seen.right) agreed++;
            if (seen.got != kNoRoute) numbers++;
        }
    }
    const bool convincing = agreed >= 4 && numbers >= 3 && std::min(agreed, numbers) >= 9 * differed;
    return convincing ? 1.0 * agreed / (agreed + differed) : 0;
}

double best_agreement(const Known &known, const std::vector<Observation> &observations) {
    double best = 0;
    for (Flaw flaw = {known.mistake}; flaw.form < known.forms && best < 1; flaw.form++) {
        do {
            best = std::max(best, agreement(flaw, observations));
        } while (known.ties_matter && best < 1 && std::next_permutation(flaw.ways.begin(), flaw.ways.end()));
    }
    return best;
}

// Says nothing if no mistake fits, or if two fit equally well.
void diagnose(const std::vector<Observation> &observations) {
    std::multimap<double, const char *> advice;
    for (const Known &known : kKnown) advice.emplace(best_agreement(known, observations), known.advice);
    const auto &best = *advice.rbegin();
    if (advice.count(best.first) == 1) std::printf("Likely mistake: %s\n", best.second);
}

void act_out(Mistake mistake) {
    const int answer = Search(read_maze(std::cin), {mistake}).answer();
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
        for (const Known &known : kKnown) std::printf("%s %s %s\n", known.name, known.verdict, known.advice);
    } else if (command == "--diagnose") {
        diagnose(read_observations({argv + 2, argv + argc}));
    } else {
        std::fputs("Usage: mistakes NAME < MAZE | --list | --diagnose (MAZE OUTPUT)...\n", stderr);
        return 2;
    }
    return 0;
}
