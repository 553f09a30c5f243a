// Makes random Corn Maze inputs from a seed.
//
// Contract: a maze obeys the statement and has a route, unless --quirks is given. The arguments alone fix it on
// every compiler: all chance comes from Random, and no expression draws from it twice.
// Cost: O(rows * columns) a maze. Tested by .ci/tests/gen.sh and .ci/tests/properties.cpp.
#include <fcntl.h>
#include <unistd.h>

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

// Windows would write each line end as CRLF.
#ifdef _WIN32
constexpr int kBinary = _O_BINARY;
void use_binary_output() { _setmode(STDOUT_FILENO, kBinary); }
#else
constexpr int kBinary = 0;
void use_binary_output() {}
#endif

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
    if (first != cell) return first;
    const std::size_t second = maze.cells.find(maze.cells[cell], cell + 1);  // forwards, as rfind is far slower
    return second != std::string::npos ? static_cast<int>(second) : cell;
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

// --------------------------------------------------------------------------------------------------- Command line

const char *const kHelp = R"(Usage: gen [OPTIONS] SEED
Print a maze that obeys the statement and has a route.
The same arguments give the same maze.

  --family NAME  a maze of this family
  --rows N       with N rows, from 3 to 300
  --cols M       with M columns, from 3 to 300
  --quirks       spoil it: no route, a lone letter, an open border or CRLF
  --into DIR     print nothing, but write new files in DIR, named for the seeds
  --count K      the K mazes from SEED on
  --list         list the families
  --help         show this text

Exit status: 0 done, 2 a usage error, an impossible request or a failed write.
)";

struct Options {
    Request request;
    std::vector<std::uint64_t> seeds;
    std::uint64_t count = 1;
    std::string folder;
    bool list = false, help = false;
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
    const int made = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | kBinary, 0666);  // MinGW's fopen has no "x"
    std::FILE *file = made < 0 ? nullptr : fdopen(made, "wb");
    if (file == nullptr || std::fputs(text.c_str(), file) < 0 || std::fclose(file) != 0)
        throw std::runtime_error("cannot write " + path + ": " + std::strerror(errno));
}

void run(const Options &options) {
    if (options.help) {
        std::fputs(kHelp, stdout);
    } else if (options.list) {
        for (const Family &family : kFamilies) std::printf("%-17s %s\n", family.name, family.purpose);
    } else if (options.seeds.size() != 1) {
        throw std::invalid_argument("expected one SEED; see --help");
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
    use_binary_output();
    try {
        run(parse_options({argv + 1, argv + argc}));
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "gen: %s\n", error.what());
        return 2;
    }
}
