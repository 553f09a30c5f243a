// Makes Corn Maze inputs: a random one from a seed, or smaller versions of a given one.
//
// Contract: a maze obeys the statement and has a route, unless --quirks is given. The arguments alone fix it on
// every compiler: all chance comes from Random, and no expression draws from it twice.
// Cost: O(rows * columns) a maze. Tested by .ci/tests/gen.sh and .ci/tests/properties.cpp.
#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

constexpr int kMinSide = 3;  // the statement allows 2, but then the start would be on the border
constexpr int kMaxSide = 300;
constexpr int kLetters = 26;

// SplitMix64, by Steele, Lea and Flood. The standard distributions differ from one library to the next.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    int below(int bound) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
        return static_cast<int>((bits >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }
    int pick(const std::vector<int> &items) { return items[below(static_cast<int>(items.size()))]; }

    // The numbers from 0 to count - 1 in a random order.
    std::vector<int> permutation(int count) {
        std::vector<int> order(count);
        for (int i = 0; i < count; i++) {
            order[i] = i;
            std::swap(order[i], order[below(i + 1)]);
        }
        return order;
    }

private:
    std::uint64_t state_;
};

// ---------------------------------------------------------------------------------------------------------- Mazes

// A rectangle of cells, its edges included.
struct Box {
    int top, left, bottom, right;

    int width() const { return right - left + 1; }
    int area() const { return (bottom - top + 1) * width(); }
    bool holds(int row, int col) const { return top <= row && row <= bottom && left <= col && col <= right; }
};

// A cell is named by its index in `cells`: row * cols + col.
struct Maze {
    int rows, cols;
    std::string cells;
    std::string line_end = "\n";

    Maze(int row_count, int col_count)
        : rows(row_count), cols(col_count), cells(static_cast<std::size_t>(rows) * cols, '#') {}

    int size() const { return rows * cols; }
    int find(char symbol) const { return static_cast<int>(cells.find(symbol)); }
    char &at(int row, int col) { return cells[row * cols + col]; }
    char at(int row, int col) const { return cells[row * cols + col]; }
    Box columns(int left, int right) const { return {1, left, rows - 2, right}; }
    Box inside() const { return columns(1, cols - 2); }
    bool is_inside(int cell) const { return inside().holds(cell / cols, cell % cols); }
};

bool is_letter(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }
bool is_plain(char symbol) { return symbol == '.' || symbol == '#'; }

// The other end of the slide at `cell`, or `cell` itself for a lone letter.
int partner(const Maze &maze, int cell) {
    const int first = maze.find(maze.cells[cell]);
    return first != cell ? first : static_cast<int>(maze.cells.rfind(maze.cells[cell]));
}

// The cell inside that a border cell touches. A corner gives its diagonal neighbour.
int cell_within(const Maze &maze, int border) {
    const int row = std::min(std::max(border / maze.cols, 1), maze.rows - 2);
    const int col = std::min(std::max(border % maze.cols, 1), maze.cols - 2);
    return row * maze.cols + col;
}

// The border cells, without corners, of side 0 (top), 1 (bottom), 2 (left) or 3 (right).
std::vector<int> border_side(const Maze &maze, int side) {
    const int corners[] = {0, maze.size() - maze.cols, 0, maze.cols - 1};
    const int length = side < 2 ? maze.cols : maze.rows;
    const int step = side < 2 ? 1 : maze.cols;
    std::vector<int> cells;
    for (int i = 1; i < length - 1; i++) cells.push_back(corners[side] + i * step);
    return cells;
}

Maze transposed(const Maze &maze) {
    Maze result = maze;
    std::swap(result.rows, result.cols);
    for (int row = 0; row < maze.rows; row++)
        for (int col = 0; col < maze.cols; col++) result.cells[col * maze.rows + row] = maze.at(row, col);
    return result;
}

void mirror(Maze &maze) {
    for (int row = 0; row < maze.rows; row++) std::reverse(&maze.at(row, 0), &maze.at(row, 0) + maze.cols);
}

void rename_letters(Maze &maze, Random &random) {
    const std::vector<int> names = random.permutation(kLetters);
    for (char &symbol : maze.cells)
        if (is_letter(symbol)) symbol = static_cast<char>('A' + names[symbol - 'A']);
}

std::string to_text(const Maze &maze) {
    std::string text = std::to_string(maze.rows) + " " + std::to_string(maze.cols) + maze.line_end;
    for (int first = 0; first < maze.size(); first += maze.cols)
        text.append(maze.cells, first, maze.cols).append(maze.line_end);
    return text;
}

// -------------------------------------------------------------------------------------------------------- Drawing

void fill(Maze &maze, Box box, char symbol) {
    for (int row = box.top; row <= box.bottom; row++) std::fill_n(&maze.at(row, box.left), box.width(), symbol);
}

void scatter_corn(Maze &maze, int percent, Random &random) {
    for (int row = 1; row < maze.rows - 1; row++)
        for (int col = 1; col < maze.cols - 1; col++) maze.at(row, col) = random.chance(percent) ? '#' : '.';
}

// Puts the symbol on a random cell of the box that holds only grass or corn. The box must have one.
int put(Maze &maze, Box box, char symbol, Random &random) {
    for (;;) {
        const int row = random.between(box.top, box.bottom);
        const int col = random.between(box.left, box.right);
        if (!is_plain(maze.at(row, col))) continue;
        maze.at(row, col) = symbol;
        return row * maze.cols + col;
    }
}

// Brings the maze up to `count` slides, or as many as fit beside the start. Letters are used from 'A' on.
void add_slides(Maze &maze, int count, Random &random) {
    count = std::min({count, kLetters, (maze.inside().area() - 1) / 2});
    const char last = static_cast<char>('A' + count - 1);
    for (char letter = 'A'; letter <= last; letter++) {
        if (maze.find(letter) >= 0) continue;
        put(maze, maze.inside(), letter, random);
        put(maze, maze.inside(), letter, random);
    }
}

// Carves a maze with one way between any two cells, by a random depth-first walk over the odd rows and columns.
void carve_labyrinth(Maze &maze, Random &random) {
    const int row_steps[] = {0, 0, 1, -1};
    const int col_steps[] = {1, -1, 0, 0};
    std::vector<int> trail = {maze.cols + 1};
    std::vector<int> steps;
    maze.at(1, 1) = '.';
    while (!trail.empty()) {
        const int cell = trail.back();
        steps.clear();
        for (int way = 0; way < 4; way++) {
            const int row = cell / maze.cols + 2 * row_steps[way];
            const int col = cell % maze.cols + 2 * col_steps[way];
            if (maze.inside().holds(row, col) && maze.at(row, col) == '#')
                steps.push_back(row_steps[way] * maze.cols + col_steps[way]);
        }
        if (steps.empty()) {
            trail.pop_back();
        } else {
            const int step = random.pick(steps);
            maze.cells[cell + step] = maze.cells[cell + 2 * step] = '.';
            trail.push_back(cell + 2 * step);
        }
    }
}

// Carves an H, and a half-size H at each of its tips, so that all the last tips are equally far from the middle.
void carve_tree(Maze &maze, int row, int col, int arm) {
    if (arm < 2) return;  // a shorter arm would touch its neighbours
    fill(maze, {row, col - arm, row, col + arm}, '.');
    for (const int tip_col : {col - arm, col + arm}) {
        fill(maze, {row - arm, tip_col, row + arm, tip_col}, '.');
        for (const int tip_row : {row - arm, row + arm}) carve_tree(maze, tip_row, tip_col, arm / 2);
    }
}

// ----------------------------------------------------------------------------------------------- Placing the exit

// How late a flood from the start reaches each cell, from 1; 0 if it never does. The border must be all corn.
std::vector<int> flood(const Maze &maze, bool use_slides) {
    std::vector<int> depth(maze.size());
    std::vector<int> reached = {maze.find('@')};
    depth[reached[0]] = 1;
    for (std::size_t i = 0; i < reached.size(); i++) {
        const int cell = reached[i];
        for (int next : {cell - 1, cell + 1, cell - maze.cols, cell + maze.cols}) {
            if (use_slides && is_letter(maze.cells[next])) next = partner(maze, next);
            if (maze.cells[next] == '#' || depth[next] != 0) continue;
            depth[next] = depth[cell] + 1;
            reached.push_back(next);
        }
    }
    return depth;
}

// Opens the exit where the flood comes last. False if it never comes to the border.
bool open_farthest_exit(Maze &maze) {
    const std::vector<int> depth = flood(maze, true);
    int farthest = 1;
    for (int side = 0; side < 4; side++)
        for (const int border : border_side(maze, side))
            if (depth[cell_within(maze, border)] > depth[cell_within(maze, farthest)]) farthest = border;
    maze.cells[farthest] = '=';
    return depth[cell_within(maze, farthest)] != 0;
}

// Opens the exit on a random side, beside a reached cell of the box. False if there is none. Mostly it also insists
// on a place where the slides change the answer, since any other maze tests only plain BFS.
bool open_exit(Maze &maze, Box box, Random &random) {
    const std::vector<int> depth = flood(maze, true);
    const std::vector<int> to_avoid = random.chance(95) ? flood(maze, false) : std::vector<int>(maze.size());
    for (const int side : random.permutation(4)) {
        std::vector<int> places;
        for (const int border : border_side(maze, side)) {
            const int cell = cell_within(maze, border);
            if (depth[cell] != 0 && depth[cell] != to_avoid[cell] && box.holds(cell / maze.cols, cell % maze.cols))
                places.push_back(border);
        }
        if (places.empty()) continue;
        maze.cells[random.pick(places)] = '=';
        return true;
    }
    return false;
}

// ------------------------------------------------------------------------------------------------------- Families
// Each draws on solid corn that is at least as wide as it is tall, and returns false to ask for another try.

// Adds the start and some slides anywhere.
void populate(Maze &maze, Random &random) {
    put(maze, maze.inside(), '@', random);
    add_slides(maze, random.between(1, 1 + maze.cols / 3), random);
}

bool draw_scatter(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(0, 40), random);
    populate(maze, random);
    return open_exit(maze, maze.inside(), random);
}

bool draw_crowded(Maze &maze, int slides, Random &random) {
    scatter_corn(maze, random.between(0, 40), random);
    put(maze, maze.inside(), '@', random);
    add_slides(maze, slides, random);
    return open_exit(maze, maze.inside(), random);
}

bool draw_dense_slides(Maze &maze, Random &random) {
    const int area = maze.inside().area();
    return draw_crowded(maze, random.between((area + 4) / 5, area / 2), random);
}

bool draw_all_letters(Maze &maze, Random &random) { return draw_crowded(maze, kLetters, random); }

// Walls off the columns after `door`, but for one end of slide 'A', and opens the exit behind that wall.
bool open_exit_behind_slide(Maze &maze, int door, Random &random) {
    fill(maze, maze.columns(door, door), '#');
    put(maze, maze.columns(door, door), 'A', random);
    return open_exit(maze, maze.columns(door + 1, maze.cols - 2), random);
}

bool draw_forced_bounce(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(0, 25), random);
    const int wall = random.between(3, maze.cols - 5);
    const int door = random.between(wall + 2, maze.cols - 3);
    fill(maze, maze.columns(wall, wall), '#');
    put(maze, maze.columns(1, wall - 1), 'A', random);
    put(maze, maze.columns(wall + 1, door - 1), '@', random);
    return open_exit_behind_slide(maze, door, random);
}

bool draw_blocked_corridor(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(0, 25), random);
    const int door = random.between(3, maze.cols - 3);
    put(maze, maze.columns(1, door - 1), 'A', random);
    put(maze, maze.columns(1, door - 1), '@', random);
    return open_exit_behind_slide(maze, door, random);
}

bool draw_touching_ends(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(10, 40), random);
    maze.cells[put(maze, maze.columns(1, maze.cols - 3), 'A', random) + 1] = 'A';
    populate(maze, random);
    return open_exit(maze, maze.inside(), random);
}

bool draw_walled_in_end(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(0, 25), random);
    populate(maze, random);
    const int end = maze.find('A');
    for (const int next : {end - 1, end + 1, end - maze.cols, end + maze.cols}) {
        if (!is_plain(maze.cells[next])) return false;
        maze.cells[next] = '#';
    }
    return open_exit(maze, maze.inside(), random);
}

bool draw_thin(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(0, 100 / maze.cols), random);
    put(maze, maze.inside(), '@', random);
    add_slides(maze, random.between(1, 3), random);
    return open_exit(maze, maze.inside(), random);
}

bool draw_exit_sides(Maze &maze, Random &random) {
    scatter_corn(maze, random.between(0, 25), random);
    populate(maze, random);
    return open_exit(maze, {1, 1, 1, 1}, random);
}

// Sealed rooms in rows. Slide k leads from room k to room k + 1, and the last room has the exit.
bool draw_slide_chain(Maze &maze, Random &random) {
    const int width = random.between(2, std::min(4, (maze.cols - 3) / 2));
    const int across = (maze.cols - 1) / (width + 1);
    const int rooms = across * ((maze.rows - 1) / 2);
    const std::vector<int> order = random.permutation(rooms);
    const int slides = std::min(kLetters, rooms - 1);
    for (int i = slides; i >= 0; i--) {
        const int place = (order[i] - order[slides] + rooms) % rooms;  // the last room is in the corner
        const int row = 1 + place / across * 2;
        const int col = 1 + place % across * (width + 1);
        const Box room = {row, col, row, col + width - 1};
        fill(maze, room, '.');
        put(maze, room, i == 0 ? '@' : static_cast<char>('A' + i - 1), random);
        if (i < slides) put(maze, room, static_cast<char>('A' + i), random);
    }
    return open_exit(maze, {1, 1, 1, width}, random);
}

bool draw_labyrinth(Maze &maze, Random &random) {
    carve_labyrinth(maze, random);
    for (int gaps = random.below(maze.cols); gaps > 0; gaps--) put(maze, maze.inside(), '.', random);
    populate(maze, random);
    return open_exit(maze, maze.inside(), random);
}

bool draw_open_field(Maze &maze, Random &random) {
    fill(maze, maze.inside(), '.');
    put(maze, {1, 1, 1 + maze.rows / 10, 1 + maze.cols / 10}, '@', random);
    return open_farthest_exit(maze);
}

// Every slide has an end near the start. The far ends stand like a chessboard's black squares, so that the floods
// around them grow long before they meet.
bool draw_wide_frontier(Maze &maze, Random &random) {
    fill(maze, maze.inside(), '.');
    const Box hub = {maze.rows / 2 - 6, maze.cols / 2 - 6, maze.rows / 2 + 6, maze.cols / 2 + 6};
    for (int square = 0; square < 49; square += 2)
        maze.at((square / 7 + 1) * maze.rows / 8, (square % 7 + 1) * maze.cols / 8) =
            static_cast<char>('A' + square / 2);
    for (char letter = 'A'; letter < 'Z'; letter++) put(maze, hub, letter, random);
    put(maze, hub, '@', random);
    add_slides(maze, kLetters, random);
    return open_farthest_exit(maze);
}

bool draw_tree(Maze &maze, Random &random) {
    int arm = 2;
    while (8 * arm - 1 <= maze.rows) arm *= 2;
    const int row = 2 * arm - 1;
    const int col = random.between(row, maze.cols - 1 - row);
    carve_tree(maze, row, col, arm);
    maze.at(row, col) = '@';
    return open_farthest_exit(maze);
}

// Every third diagonal is a wall with a gap at alternate ends, so the route climbs staircases that cover two cells
// in three. A snake of straight corridors covers only one in two.
bool draw_longest_route(Maze &maze, Random &random) {
    fill(maze, maze.inside(), '.');
    bool gap_on_top = random.chance(50);
    for (int sum = random.between(3, 5); sum < maze.rows + maze.cols - 4; sum += 3) {
        const int top = std::max(1, sum - (maze.cols - 2));
        const int bottom = std::min(maze.rows - 2, sum - 1);
        for (int row = top; row <= bottom; row++)
            if (row != (gap_on_top ? top : bottom)) maze.at(row, sum - row) = '#';
        gap_on_top = !gap_on_top;
    }
    put(maze, {1, 1, 1 + maze.rows / 20, 1 + maze.cols / 20}, '@', random);
    return open_farthest_exit(maze);
}

struct Family {
    const char *name;
    bool (*draw)(Maze &, Random &);
    int min_short_side, max_short_side, min_long_side;
    int min_inside;  // cells within the border
    bool full_size;  // 300x300 unless asked otherwise
    const char *purpose;

    bool fits(int rows, int cols) const {
        return std::min(rows, cols) >= min_short_side && std::min(rows, cols) <= max_short_side &&
               std::max(rows, cols) >= min_long_side && (rows - 2) * (cols - 2) >= min_inside;
    }
};

const Family kFamilies[] = {
    {"scatter", draw_scatter, 3, 300, 3, 1, false, "random corn and a few slides, for mistakes nobody foresaw"},
    {"dense-slides", draw_dense_slides, 3, 300, 3, 3, false, "ends side by side, for steps from letter to letter"},
    {"forced-bounce", draw_forced_bounce, 3, 300, 8, 6, false, "a slide ridden there and back, for marking both ends"},
    {"touching-ends", draw_touching_ends, 3, 300, 3, 3, false, "a slide whose ends touch, for sliding in place"},
    {"blocked-corridor", draw_blocked_corridor, 3, 300, 6, 4, false, "an end in the only way on, for optional slides"},
    {"walled-in-end", draw_walled_in_end, 3, 300, 5, 4, false, "an end that is a trap, for sliding back unmoved"},
    {"thin", draw_thin, 3, 5, 6, 4, false, "long and narrow, for N and M swapped and arrays one short"},
    {"exit-sides", draw_exit_sides, 3, 300, 3, 1, false, "the exit by a corner on any side, for tight bounds"},
    {"all-letters", draw_all_letters, 3, 300, 3, 53, false, "all 26 slides, for a letter missed"},
    {"slide-chain", draw_slide_chain, 3, 300, 7, 5, false, "rooms joined only by slides, for a slide's cost"},
    {"labyrinth", draw_labyrinth, 5, 300, 5, 9, false, "corridors with loops, for taking the first route found"},
    {"open-field", draw_open_field, 3, 300, 3, 1, true, "no corn inside, for a short queue or a slow search"},
    {"wide-frontier", draw_wide_frontier, 16, 300, 16, 196, true, "many floods at once, for a small ring buffer"},
    {"tree", draw_tree, 7, 300, 7, 25, true, "a branching tree with a still wider frontier, for the same"},
    {"longest-route", draw_longest_route, 3, 300, 3, 1, true, "an answer above 55,000, for narrow integers"},
};

// ----------------------------------------------------------------------------------------------- From seed to maze

struct Request {
    const Family *family = nullptr;  // null: the seed chooses
    int rows = 0, cols = 0;          // 0: the seed chooses
    bool quirks = false;
};

// Each thousand seeds start tiny, where logic mistakes show most often, and grow. A few are large.
int side_limit(std::uint64_t seed) {
    const int place = static_cast<int>(seed % 1000);
    if (place > 250 && place % 25 == 0) return kMaxSide;
    if (place <= 250) return place <= 30 ? 6 : 8;
    return place <= 700 ? 12 : place <= 950 ? 20 : 60;
}

// The families that the seed may choose from: the full-size ones take turns at the large seeds.
std::vector<const Family *> families_for(std::uint64_t seed, const Request &request) {
    if (request.family != nullptr) return {request.family};
    std::vector<const Family *> small;
    std::vector<const Family *> full;
    for (const Family &family : kFamilies) (family.full_size ? full : small).push_back(&family);
    const std::size_t turn = seed / 25 % (full.size() + 2);
    if (side_limit(seed) == kMaxSide && turn < full.size() && request.rows == 0 && request.cols == 0)
        return {full[turn]};
    return small;
}

int choose_side(int asked, int limit, const Family &family, Random &random) {
    if (asked != 0) return asked;
    if (family.full_size) return kMaxSide;
    return random.chance(25) ? limit : random.between(kMinSide, limit);
}

// Fills in what the request leaves to the seed.
Request complete(std::uint64_t seed, const Request &request, Random &random) {
    const std::vector<const Family *> families = families_for(seed, request);
    for (int attempt = 0; attempt < 100000; attempt++) {
        // A family that was asked for may need more room than the seed gives, so the limit creeps up.
        const int limit = std::min(kMaxSide, side_limit(seed) + attempt / 20);
        const Family *const family = families[random.below(static_cast<int>(families.size()))];
        const int rows = choose_side(request.rows, limit, *family, random);
        const int cols = choose_side(request.cols, limit, *family, random);
        if (family->fits(rows, cols)) return {family, rows, cols, request.quirks};
    }
    const Family &family = *families[0];
    throw std::invalid_argument(std::string(family.name) + " needs a shorter side of " +
                                std::to_string(family.min_short_side) + " to " + std::to_string(family.max_short_side) +
                                ", a longer side of at least " + std::to_string(family.min_long_side) + " and " +
                                std::to_string(family.min_inside) + " cells within the border");
}

Maze draw(const Request &plan, Random &random) {
    const Maze corn(std::min(plan.rows, plan.cols), std::max(plan.rows, plan.cols));
    Maze maze = corn;
    while (!plan.family->draw(maze, random)) maze = corn;
    if (plan.rows > plan.cols || (plan.rows == plan.cols && random.chance(50))) maze = transposed(maze);
    if (random.chance(50)) mirror(maze);
    if (random.chance(50)) std::reverse(maze.cells.begin(), maze.cells.end());
    rename_letters(maze, random);
    return maze;
}

void block_exit(Maze &maze) {
    const int exit_cell = maze.find('=');
    char &doorstep = maze.cells[cell_within(maze, exit_cell)];
    if (doorstep == '.') {
        doorstep = '#';
    } else {
        std::swap(maze.cells[exit_cell], maze.cells[0]);
    }
}

// Takes one end from a slide or, if there is no slide, adds a letter. A 3x3 maze has no room for one.
void leave_letter_alone(Maze &maze, Random &random) {
    const auto end = std::find_if(maze.cells.begin(), maze.cells.end(), is_letter);
    if (end != maze.cells.end()) {
        *end = '.';
    } else if (maze.inside().area() > 1) {
        put(maze, maze.inside(), 'Z', random);
    }
}

void open_border(Maze &maze, Random &random) {
    for (int cell = 0; cell < maze.size(); cell++)
        if (!maze.is_inside(cell) && maze.cells[cell] == '#' && random.chance(70)) maze.cells[cell] = '.';
}

void add_quirk(Maze &maze, Random &random) {
    switch (random.below(4)) {
        case 0: block_exit(maze); break;
        case 1: leave_letter_alone(maze, random); break;
        case 2: open_border(maze, random); break;
        default: maze.line_end = "\r\n";
    }
}

Maze generate(std::uint64_t seed, const Request &request) {
    Random random(seed);
    Maze maze = draw(complete(seed, request, random), random);
    if (request.quirks) add_quirk(maze, random);
    return maze;
}

// ------------------------------------------------------------------------------------------------------ Shrinking
// A smaller version has fewer cells, or more corn, or fewer letters, so shrinking ends. It obeys the statement if
// the maze did, but it may have lost its route.

constexpr int kMaxPieces = 16;  // a long side is cut no finer than this, except at its two ends

// Puts a symbol whose row was cut on the nearest cell that can take it. False if there is none.
bool put_back(Maze &maze, char symbol, int row, int col) {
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
void add_without_rows(const Maze &maze, int first, int count, std::vector<Maze> &smaller) {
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

std::vector<Maze> with_fewer_rows(const Maze &maze) {
    std::vector<Maze> smaller;
    const int inner = maze.rows - 2;
    for (int count = inner / 2; count >= 1; count /= 2)
        for (int first = 1; first + count <= inner + 1; first += count)
            if (inner / count <= kMaxPieces || first == 1 || first + 2 * count > inner + 1)
                add_without_rows(maze, first, count, smaller);
    return smaller;
}

void add_with_fewer_slides(const Maze &maze, std::vector<Maze> &smaller) {
    for (char letter = 'A'; letter <= 'Z'; letter++) {
        if (maze.find(letter) < 0) continue;
        for (const char ground : {'#', '.'}) {
            smaller.push_back(maze);
            std::replace(smaller.back().cells.begin(), smaller.back().cells.end(), letter, ground);
        }
    }
}

// Fills runs of the grass, from half of it down to single cells.
void add_with_more_corn(const Maze &maze, std::vector<Maze> &smaller) {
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
void add_with_symbols_moved(const Maze &maze, std::vector<Maze> &smaller) {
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
void add_with_exit_moved(const Maze &maze, std::vector<Maze> &smaller) {
    if (maze.rows < kMinSide || maze.cols < kMinSide) return;
    Maze closed = maze;
    char &doorstep = closed.cells[cell_within(maze, maze.find('='))];
    if (doorstep != '.') return;
    doorstep = closed.cells[maze.find('=')] = '#';
    for (int side = 0; side < 4; side++) {
        const std::vector<int> places = border_side(maze, side);
        for (std::size_t i = 0; i < places.size(); i += 1 + places.size() / kMaxPieces) {
            if (!is_plain(closed.cells[places[i]]) || closed.cells[cell_within(maze, places[i])] == '#') continue;
            smaller.push_back(closed);
            smaller.back().cells[places[i]] = '=';
        }
    }
}

// Smaller versions of the maze, the boldest first.
std::vector<Maze> shrink(const Maze &maze) {
    std::vector<Maze> smaller = with_fewer_rows(maze);
    for (const Maze &cut : with_fewer_rows(transposed(maze))) smaller.push_back(transposed(cut));
    std::stable_sort(smaller.begin(), smaller.end(), [](const Maze &a, const Maze &b) { return a.size() < b.size(); });
    add_with_fewer_slides(maze, smaller);
    add_with_more_corn(maze, smaller);
    add_with_symbols_moved(maze, smaller);
    add_with_exit_moved(maze, smaller);
    return smaller;
}

// Reads a maze laid out as gen prints it. Any other layout may be the very thing that a solution fails on.
Maze read_maze(std::FILE *input) {
    std::string text;
    for (int byte = 0; text.size() < 100000 && (byte = std::getc(input)) != EOF;) text += static_cast<char>(byte);
    char *rest = nullptr;
    const long rows = std::strtol(text.c_str(), &rest, 10);
    const long cols = std::strtol(rest, &rest, 10);
    if (rows >= 1 && rows <= kMaxSide && cols >= 1 && cols <= kMaxSide) {
        Maze maze(static_cast<int>(rows), static_cast<int>(cols));
        if (*rest == '\r') maze.line_end = "\r\n";
        const std::string symbols = "#.@=ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for (int cell = 0; cell < maze.size() && *rest != '\0'; rest++)
            if (symbols.find(*rest) != std::string::npos) maze.cells[cell++] = *rest;
        if (to_text(maze) == text && maze.find('@') >= 0 && maze.find('=') >= 0) return maze;
    }
    throw std::domain_error("expected a maze of at most 300x300, laid out as gen prints it");
}

// --------------------------------------------------------------------------------------------------- Command line

const char *const kHelp = R"(Usage: gen [OPTIONS] SEED
       gen --shrink --into DIR < MAZE
Print a maze that obeys the statement and has a route. The same arguments give the same maze.

  --family NAME  a maze of this family
  --rows N       with N rows, from 3 to 300
  --cols M       with M columns, from 3 to 300
  --quirks       spoil it: no route, a lone letter, an open border or CRLF
  --into DIR     write new files in DIR, each named for its seed, instead of printing
  --count K      the K mazes from SEED on
  --shrink       smaller versions of MAZE, the boldest first; some may have no route
  --list         list the families
  --help         show this text

Exit status: 0 done, 1 MAZE refused, 2 a usage error, an impossible request or a failed write.
)";

struct Options {
    Request request;
    std::vector<std::uint64_t> seeds;
    std::uint64_t count = 1;
    std::string folder;
    bool shrink = false, list = false, help = false;
};

std::uint64_t parse_number(const std::string &what, const std::string &text, std::uint64_t low, std::uint64_t high) {
    errno = 0;
    const std::uint64_t value = std::strtoull(text.c_str(), nullptr, 10);
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos || errno != 0 || value < low ||
        value > high)
        throw std::invalid_argument(what + ": expected a number from " + std::to_string(low) + " to " +
                                    std::to_string(high) + ", found '" + text + "'");
    return value;
}

const Family *find_family(const std::string &name) {
    for (const Family &family : kFamilies)
        if (name == family.name) return &family;
    std::string names;
    for (const Family &family : kFamilies) names += std::string(family.name) + ", ";
    throw std::invalid_argument("--family: expected one of " + names + "found '" + name + "'");
}

Options parse_options(const std::vector<std::string> &args) {
    Options options;
    for (std::size_t i = 0; i < args.size(); i++) {
        const std::string &arg = args[i];
        const auto value = [&] {
            if (++i == args.size()) throw std::invalid_argument(arg + " needs a value");
            return args[i];
        };
        const auto side = [&] { return static_cast<int>(parse_number(arg, value(), kMinSide, kMaxSide)); };
        // clang-format off
        if (arg == "--family") options.request.family = find_family(value());
        else if (arg == "--rows") options.request.rows = side();
        else if (arg == "--cols") options.request.cols = side();
        else if (arg == "--quirks") options.request.quirks = true;
        else if (arg == "--into") options.folder = value();
        else if (arg == "--count") options.count = parse_number(arg, value(), 1, 1000000);
        else if (arg == "--shrink") options.shrink = true;
        else if (arg == "--list") options.list = true;
        else if (arg == "--help") options.help = true;
        else if (arg[0] == '-') throw std::invalid_argument("unknown option '" + arg + "'; see --help");
        else options.seeds.push_back(parse_number("SEED", arg, 0, UINT64_MAX));
        // clang-format on
    }
    return options;
}

// Prints the maze, or writes it to a new file in the folder. Names are padded to the width of the last, so they sort.
void emit(const Maze &maze, const std::string &folder, std::uint64_t number, std::uint64_t last_number) {
    const std::string text = to_text(maze);
    if (folder.empty()) {
        std::fputs(text.c_str(), stdout);
        return;
    }
    const std::string name = std::to_string(number);
    const std::string path =
        folder + "/" + std::string(std::to_string(last_number).size() - name.size(), '0') + name + ".in";
    std::FILE *file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr || std::fputs(text.c_str(), file) < 0 || std::fclose(file) != 0)
        throw std::runtime_error("cannot write " + path + ": " + std::strerror(errno));
}

void run(const Options &options) {
    if (options.help) {
        std::fputs(kHelp, stdout);
    } else if (options.list) {
        for (const Family &family : kFamilies) std::printf("%-17s %s\n", family.name, family.purpose);
    } else if (options.seeds.size() != (options.shrink ? 0 : 1)) {
        throw std::invalid_argument("expected either one SEED or --shrink; see --help");
    } else if (options.shrink) {
        const std::vector<Maze> smaller = shrink(read_maze(stdin));
        for (std::size_t i = 0; i < smaller.size(); i++) emit(smaller[i], options.folder, i + 1, smaller.size());
    } else {
        const std::uint64_t first = options.seeds[0];
        const std::uint64_t last = first + (options.count - 1);
        if (last < first) throw std::invalid_argument("--count runs past the last seed");
        for (std::uint64_t i = 0; i < options.count; i++)
            emit(generate(first + i, options.request), options.folder, first + i, last);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::runtime_error(std::string("cannot write the output: ") + std::strerror(errno));
}

}  // namespace

int main(int argc, char **argv) {
    try {
        run(parse_options({argv + 1, argv + argc}));
        return 0;
    } catch (const std::domain_error &refusal) {
        std::fprintf(stderr, "gen: %s\n", refusal.what());
        return 1;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "gen: %s\n", error.what());
        return 2;
    }
}
