// Corn Maze (USACO 2011 US Open, Silver; Luogu P1825; Baekjoon 5980): the fewest steps from '@' to '='.
//
// A slide is forced, it happens once per step, and it is free. So a step with its slide is one edge of cost 1, and
// plain BFS on the grid is enough: whoever steps onto a slide's end walks on from its other end.
//
// Prints the answer, or -1 if there is no route. Bad input gets one line on standard error and exit status 1.
// Cost: O(rows * columns) time, and about a byte a cell. Tested against brute.cpp by checker.sh.
// It calls nothing in the C++ runtime library, because loading that takes longer than the whole search.
#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

const int kMaxSide = 5000;
const int kStart = '@', kExit = '=', kCtrlZ = 0x1A;
const unsigned char kCorn = 0, kGrass = 1;  // the exit and the letters keep their characters

// A cell's position is row * stride + column. No step needs a bounds test: there is a row of corn above and below
// the grid, and a spare column of it that lies both after each row and before the next.
struct Maze {
    int rows, cols, stride;
    unsigned char *cells;
    int count['Z' + 1];  // how many cells hold '@', '=' or this letter
    int sum['Z' + 1];    // the sum of their positions, so a slide's other end is the sum minus this end
};

void fail(const char *format, ...) {
    std::va_list values;
    va_start(values, format);
    std::vfprintf(stderr, format, values);
    va_end(values);
    std::exit(1);
}

void *allocated(void *memory) {
    if (memory) return memory;
    std::fputs("out of memory\n", stderr);
    std::exit(1);
}

// ------------------------------------------------------------------------------------------------------- Searching
// There is no visited array. A cell that has been stepped onto becomes corn, since a second step onto it would land
// in the same place, only later. So the search is over when the exit is corn.
// Landing on a slide's end does not use that end up, so the ride back stays open.

// Steps from `at` onto each open neighbour, appends the landing places to `out`, and returns its new end.
int *step_all_ways(Maze &maze, int at, int *out) {
    const int ways[4] = {-maze.stride, -1, 1, maze.stride};
    for (int way = 0; way < 4; way++) {
        const int cell = at + ways[way], symbol = maze.cells[cell];
        const bool slide = maze.count[symbol] == 2;  // not grass, the exit or a lone letter
        if (symbol != kCorn) *out++ = slide ? maze.sum[symbol] - cell : cell;
        maze.cells[cell] = kCorn;
    }
    return out;
}

// The same for each place in a level. Among plain cells a branch on corn would often be mispredicted, so there it
// writes all four neighbours down, and keeps one by moving past it: grass is 1 and corn is 0.
int *step_from_level(Maze &maze, const int *level, const int *end, int *out) {
    const int stride = maze.stride;
    unsigned char *const cells = maze.cells;
    for (; level != end; level++) {
        const int at = *level;
        unsigned char *const cell = cells + at;
        const int up = cell[-stride], left = cell[-1], right = cell[1], down = cell[stride];
        if ((up | left | right | down) > kGrass) {
            out = step_all_ways(maze, at, out);
            continue;
        }
        cell[-stride] = cell[-1] = cell[1] = cell[stride] = kCorn;
        *out = at - stride, out += up;
        *out = at - 1, out += left;
        *out = at + 1, out += right;
        *out = at + stride, out += down;
    }
    return out;
}

// Walks on while the only way is one cell of grass, which needs no queue. Counts the steps, and returns the place.
int follow_corridor(Maze &maze, int at, int &steps) {
    const long stride = maze.stride;
    unsigned char *cell = maze.cells + at;
    int walked = 0;
    for (; cell[-stride] + cell[-1] + cell[1] + cell[stride] == kGrass; walked++) {
        cell += cell[1] ? 1 : cell[-1] ? -1 : cell[stride] ? stride : -stride;
        *cell = kCorn;
    }
    steps += walked;
    return static_cast<int>(cell - maze.cells);
}

// BFS a level at a time: `level` holds the places that are `steps` away, so no cell needs to store its distance.
int fewest_steps(Maze &maze) {
    int *level = static_cast<int *>(allocated(std::malloc(sizeof(int)))), *next = NULL;
    int size = 1, room = 0, steps = 0;
    level[0] = maze.sum[kStart];
    for (; size > 0 && maze.cells[maze.sum[kExit]] != kCorn; steps++) {
        if (size == 1) level[0] = follow_corridor(maze, level[0], steps);
        if (room < 4 * size) {
            room = 5 * size;
            level = static_cast<int *>(allocated(std::realloc(level, room * sizeof(int))));
            next = static_cast<int *>(allocated(std::realloc(next, room * sizeof(int))));
        }
        size = static_cast<int>(step_from_level(maze, level, level + size, next) - next);
        std::swap(level, next);
    }
    std::free(level);
    std::free(next);
    return size > 0 ? steps : -1;
}

// --------------------------------------------------------------------------------------------------------- Reading

struct Input {
    unsigned char block[kMaxSide + 1];
    int block_size, filled, at;  // a block is only a row long, so a refusal does not wait for more input
    int byte;                    // block[at], or EOF
    long line, column;
};

bool at_digit(const Input &in) { return in.byte >= '0' && in.byte <= '9'; }
bool at_newline(const Input &in) { return in.byte == '\n' || in.byte == '\r'; }
bool at_row_end(const Input &in) { return at_newline(in) || in.byte == kCtrlZ || in.byte == EOF; }

inline void advance(Input &in, int bytes = 1) {
    const int passed = in.byte;
    in.column += bytes, in.at += bytes;
    if (in.at >= in.filled) {
        in.at = 0, in.filled = static_cast<int>(std::fread(in.block, 1, in.block_size, stdin));
        if (in.filled < in.block_size && std::ferror(stdin)) fail("cannot read the input\n");
    }
    in.byte = in.at < in.filled ? in.block[in.at] : EOF;
    if (passed == '\n' || (passed == '\r' && in.byte != '\n')) in.line++, in.column = 1;
}

void skip_blanks(Input &in, bool and_newlines) {
    while (in.byte == ' ' || in.byte == '\t' || (and_newlines && at_newline(in))) advance(in);
}

void expected(const Input &in, const char *what) {
    std::fprintf(stderr, "line %ld, column %ld: expected %s, found ", in.line, in.column, what);
    if (in.byte == EOF) fail("the end of the input\n");
    fail(in.byte >= ' ' && in.byte <= '~' ? "'%c'\n" : "byte 0x%02X (not plain ASCII text)\n", in.byte);
}

int read_size(Input &in, const char *what) {
    skip_blanks(in, true);
    if (!at_digit(in)) expected(in, what);
    int size = 0;
    for (int digits = 0; digits < 9 && at_digit(in); digits++, advance(in)) size = 10 * size + (in.byte - '0');
    if (size < 1 || size > kMaxSide || at_digit(in))
        fail("line %ld: expected %s, found %d%s\n", in.line, what, size, at_digit(in) ? "..." : "");
    return size;
}

// Converts up to `most` bytes while they are '#' or '.', a machine word at a time, and returns how many.
// Bit 3 is set in '.' and clear in '#', so a word holds nothing else if those bits alone rebuild it.
int convert_plain_cells(const unsigned char *bytes, unsigned char *cells, int most) {
    const std::size_t ones = ~std::size_t(0) / 0xFF;  // 0x0101...01
    int done = 0;
    for (std::size_t word = 0; done + int(sizeof word) <= most; done += sizeof word) {
        std::memcpy(&word, bytes + done, sizeof word);
        const std::size_t grass = (word >> 3) & ones;
        if (word != ones * '#' + grass * ('.' - '#')) break;
        std::memcpy(cells + done, &grass, sizeof word);
    }
    for (; done < most && (bytes[done] == '#' || bytes[done] == '.'); done++) cells[done] = bytes[done] == '.';
    return done;
}

// Takes the current byte as the start, the exit or a slide's end.
void add_symbol(const Input &in, Maze &maze, int at) {
    const int symbol = in.byte >= 'a' && in.byte <= 'z' ? in.byte - 'a' + 'A' : in.byte;
    const bool letter = symbol >= 'A' && symbol <= 'Z';
    if (!letter && symbol != kStart && symbol != kExit) expected(in, "one of # . @ = A-Z");
    if (++maze.count[symbol] > (letter ? 2 : 1))
        fail("line %ld, column %ld: expected %s '%c'\n", in.line, in.column,
             letter ? "two ends to a slide, found a third" : "one start and one exit, found a second", symbol);
    maze.sum[symbol] += at;
    maze.cells[at] = symbol == kStart ? kCorn : static_cast<unsigned char>(symbol);
}

void read_row(Input &in, Maze &maze, int row) {
    skip_blanks(in, true);
    if (at_row_end(in)) fail("line %ld: expected %d rows, found %d\n", in.line, maze.rows, row - 1);
    const char *const hint = row == 1 ? " (the sizes are rows, then columns)" : "";
    int col = 0;
    for (; !at_row_end(in); skip_blanks(in, false)) {
        const int at = row * maze.stride + col, room = std::min(maze.stride - col, in.filled - in.at);
        int taken = convert_plain_cells(in.block + in.at, maze.cells + at, room);
        if (taken == 0) add_symbol(in, maze, at), taken = 1;
        col += taken;
        if (col > maze.cols) fail("line %ld: expected %d cells, found more%s\n", in.line, maze.cols, hint);
        advance(in, taken);
    }
    if (col < maze.cols) fail("line %ld: expected %d cells, found %d%s\n", in.line, maze.cols, col, hint);
}

Maze read_maze() {
    Input in = {{0}, 3, 0, 0, 0, 1, 0};  // the first block is as long as a byte-order mark
    advance(in);
    if (std::memcmp(in.block, "\xEF\xBB\xBF", 3) == 0) advance(in, 3), in.column = 1;
    Maze maze = Maze();
    maze.rows = read_size(in, "the number of rows (1 to 5000)");
    maze.cols = read_size(in, "the number of columns (1 to 5000)");
    skip_blanks(in, false);
    if (!at_row_end(in)) expected(in, "the end of the line");
    in.block_size = maze.stride = maze.cols + 1;
    maze.cells = static_cast<unsigned char *>(allocated(std::calloc(maze.rows + 2, maze.stride)));
    for (int row = 1; row <= maze.rows; row++) read_row(in, maze, row);
    skip_blanks(in, true);
    if (in.byte == kCtrlZ) advance(in), skip_blanks(in, true);
    if (in.byte != EOF) expected(in, "no more rows");
    if (maze.count[kStart] == 0) fail("line %ld: expected a start '@', found the end of the input\n", in.line);
    if (maze.count[kExit] == 0) fail("line %ld: expected an exit '=', found the end of the input\n", in.line);
    return maze;
}

int main() {
    static char buffer[16384];  // larger than the default, for fewer system calls
    std::setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    Maze maze = read_maze();
    const int steps = fewest_steps(maze);
    std::free(maze.cells);
    if (std::printf("%d\n", steps) < 0 || std::fflush(stdout) != 0) fail("cannot write the answer\n");
    return 0;
}
