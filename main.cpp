// Corn Maze (USACO 2011 US Open, Silver; Luogu P1825): the fewest steps from '@' to '='.
//
// A slide is forced, it happens once per step, and it is free. So a step with its slide is one edge of cost 1, and
// plain BFS on the grid is enough. samples/textbook.cpp is the same search without the speed and the input checks.
// Prints the answer, or -1 if there is no route. Bad input gets one line on standard error and exit status 1.
// Cost: O(rows * columns) time, and about a byte a cell. Tested against brute.cpp by checker.sh.
// It calls nothing in the C++ runtime library, because loading that takes longer than the whole search.
#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#if defined(__unix__) || defined(__APPLE__) || defined(__MINGW32__)
#include <unistd.h>
#else
#define isatty(stream) 0
#endif

const int kMaxSide = 5000, kCtrlZ = 0x1A, kCorn = 0, kGrass = 1;

// A cell is row * stride + column. Corn lies above, below and between the rows, so no step needs a bounds test.
struct Maze {
    int rows, cols, stride, start, exit;
    unsigned char *cells;  // kCorn, kGrass, '=' or a letter
    int ends[26][2];       // of each letter's slide; a letter with no partner is both ends, so it acts as grass
};

// The places that are equally many steps from the start.
struct Level {
    int *places;
    int size, room;
};

Level level_of(int place);
inline void step_from_level(Maze &maze, const Level &level, Level &next);
inline int follow_corridor(const Maze &maze, int &place);

// BFS, a level at a time: `level` holds the places that are `steps` away, so no cell stores its distance.
// There is no visited array. A cell that has been stepped onto becomes corn, since a second step onto it would land
// in the same place, only later. So the search is over when the exit is corn.
int fewest_steps(Maze &maze) {
    Level level = level_of(maze.start);
    Level next = Level();
    int steps = 0;
    while (level.size > 0 && maze.cells[maze.exit] != kCorn) {
        if (level.size == 1) steps += follow_corridor(maze, level.places[0]);  // only a shortcut
        step_from_level(maze, level, next);                                    // step_all_ways from each place
        std::swap(level, next);
        steps++;
    }
    std::free(level.places);
    std::free(next.places);
    return level.size > 0 ? steps : -1;
}

// Where you stand after a step onto this cell. A slide's far end is the sum of both ends minus this one.
inline int landing(const Maze &maze, int cell) {
    const int letter = maze.cells[cell] - 'A';  // below 0 for grass and the exit
    if (letter < 0) return cell;
    return maze.ends[letter][0] + maze.ends[letter][1] - cell;
}

// Steps from `at` onto each open neighbour, appends the landing places to `out`, and returns its new end.
// Only the end stepped onto is used up, so the ride back stays open.
int *step_all_ways(Maze &maze, int at, int *out) {
    const int ways[4] = {-maze.stride, -1, 1, maze.stride};
    for (int way = 0; way < 4; way++) {
        const int cell = at + ways[way];
        if (maze.cells[cell] == kCorn) continue;
        *out++ = landing(maze, cell);
        maze.cells[cell] = kCorn;
    }
    return out;
}

// ------------------------------------------------------------------------------------------------- Room for a level
void *allocated(void *memory) {
    if (memory != NULL) return memory;
    std::fputs("out of memory\n", stderr);
    std::exit(1);
}

// The spare quarter saves growing it again at each step.
inline void make_room(Level &level, int places) {
    if (level.room >= places) return;
    level.room = places + places / 4;
    level.places = static_cast<int *>(allocated(std::realloc(level.places, level.room * sizeof(int))));
}

Level level_of(int place) {
    Level level = Level();
    make_room(level, 1);
    level.places[0] = place;
    level.size = 1;
    return level;
}

// ----------------------------------------------------------------------- Shortcuts: the same steps, taken more quickly
// Among plain cells a branch on corn would often be mispredicted. So there it writes all four neighbours down, and
// keeps one by moving past it: grass is 1 and corn is 0.
inline void step_from_level(Maze &maze, const Level &level, Level &next) {
    make_room(next, 4 * level.size);
    unsigned char *const cells = maze.cells;
    const int stride = maze.stride;
    const int *const end = level.places + level.size;
    int *out = next.places;
    for (const int *place = level.places; place != end; place++) {
        const int at = *place;
        unsigned char *const cell = cells + at;
        const int up = cell[-stride], left = cell[-1], right = cell[1], down = cell[stride];
        if ((up | left | right | down) > kGrass) {
            out = step_all_ways(maze, at, out);
            continue;
        }
        cell[-stride] = cell[-1] = cell[1] = cell[stride] = kCorn;
        *out = at - stride;
        out += up;
        *out = at - 1;
        out += left;
        *out = at + 1;
        out += right;
        *out = at + stride;
        out += down;
    }
    next.size = static_cast<int>(out - next.places);
}

// While the only way on is one cell of grass, no queue is needed. Moves `place` along, and returns the steps taken.
inline int follow_corridor(const Maze &maze, int &place) {
    unsigned char *const cells = maze.cells;
    const long stride = maze.stride;
    long at = place;
    int steps = 0;
    while (cells[at - stride] + cells[at - 1] + cells[at + 1] + cells[at + stride] == kGrass) {
        if (cells[at + 1] == kGrass) {
            at += 1;
        } else if (cells[at - 1] == kGrass) {
            at -= 1;
        } else {
            at += cells[at + stride] == kGrass ? stride : -stride;
        }
        cells[at] = kCorn;
        steps++;
    }
    place = static_cast<int>(at);
    return steps;
}

// --------------------------------------------------------------------------------------------- Reading, and refusing
void fail(const char *format, ...) {
    std::va_list values;
    va_start(values, format);
    std::vfprintf(stderr, format, values);
    va_end(values);
    std::exit(1);
}

struct Input {
    unsigned char block[8192];
    int block_size, filled, at, byte;  // `byte` is block[at], or EOF
    long line, column;
};

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
bool ends_row(int byte) { return byte == '\n' || byte == '\r' || byte == kCtrlZ || byte == EOF; }

inline void advance(Input &in, int bytes = 1) {
    const int passed = in.byte;
    in.at += bytes;
    if (in.at >= in.filled) {
        in.at = 0;
        in.filled = static_cast<int>(std::fread(in.block, 1, in.block_size, stdin));
        if (std::ferror(stdin)) fail("cannot read the input\n");
    }
    in.byte = in.at < in.filled ? in.block[in.at] : EOF;
    in.column += bytes;
    if (passed == '\n' || (passed == '\r' && in.byte != '\n')) {
        in.line++;
        in.column = 1;
    }
}

int skip_blanks(Input &in, bool and_newlines) {
    while (in.byte == ' ' || in.byte == '\t' || (and_newlines && (in.byte == '\n' || in.byte == '\r'))) advance(in);
    return in.byte;
}

void expected(const Input &in, const char *what) {
    std::fprintf(stderr, "line %ld, column %ld: expected %s, found ", in.line, in.column, what);
    if (in.byte == EOF) fail("the end of the input\n");
    if (in.byte >= 0xFE) fail("the mark of UTF-16; save the file as UTF-8\n");
    fail(in.byte >= ' ' && in.byte <= '~' ? "'%c'\n" : "byte 0x%02X (not plain ASCII text)\n", in.byte);
}

bool take(Input &in, int byte) {
    if (in.byte != byte) return false;
    advance(in);
    return true;
}

// Of a broken mark, the first byte is left for the reader to refuse.
void skip_byte_order_mark(Input &in) {
    if (!take(in, 0xEF)) return;
    const bool whole = take(in, 0xBB) && take(in, 0xBF);
    if (!whole) in.byte = 0xEF;
}

int read_size(Input &in, const char *what) {
    if (!is_digit(skip_blanks(in, true))) expected(in, what);
    int size = 0;
    for (int digits = 0; digits < 9 && is_digit(in.byte); digits++) {
        size = 10 * size + (in.byte - '0');
        advance(in);
    }
    if (size < 1 || size > kMaxSide || is_digit(in.byte))
        fail("line %ld: expected %s, found %d%s\n", in.line, what, size, is_digit(in.byte) ? "..." : "");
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
    while (done < most && (bytes[done] == '#' || bytes[done] == '.')) {
        cells[done] = bytes[done] == '.' ? kGrass : kCorn;
        done++;
    }
    return done;
}

// The start or the exit. No cell is at position 0, so that means "none yet".
void set_once(const Input &in, int &place, int at) {
    if (place != 0)
        fail("line %ld, column %ld: expected one start and one exit, found a second '%c'\n", in.line, in.column,
             in.byte);
    place = at;
}

// A letter is both ends of its slide until its partner comes.
void add_slide_end(const Input &in, Maze &maze, int letter, int at) {
    int *const ends = maze.ends[letter - 'A'];
    if (ends[0] != ends[1])
        fail("line %ld, column %ld: expected two ends to a slide, found a third '%c'\n", in.line, in.column, letter);
    if (ends[0] == 0) ends[0] = at;
    ends[1] = at;
    maze.cells[at] = static_cast<unsigned char>(letter);
}

// Takes the current byte as the start, the exit or a slide's end.
void add_symbol(const Input &in, Maze &maze, int at) {
    if (in.byte == '@') {
        set_once(in, maze.start, at);
        maze.cells[at] = kCorn;  // it has been stood on
    } else if (in.byte == '=') {
        set_once(in, maze.exit, at);
        maze.cells[at] = '=';
    } else if (in.byte >= 'A' && in.byte <= 'Z') {
        add_slide_end(in, maze, in.byte, at);
    } else if (in.byte >= 'a' && in.byte <= 'z') {
        add_slide_end(in, maze, in.byte - 'a' + 'A', at);
    } else {
        expected(in, "one of # . @ = A-Z");
    }
}

void read_row(Input &in, Maze &maze, int row) {
    if (ends_row(skip_blanks(in, true))) fail("line %ld: expected %d rows, found %d\n", in.line, maze.rows, row - 1);
    const char *const hint = row == 1 ? " (the sizes are rows, then columns)" : "";
    int col = 0;
    while (!ends_row(skip_blanks(in, false))) {
        const int at = row * maze.stride + col;
        const int room = std::min(maze.stride - col, in.filled - in.at);
        int taken = convert_plain_cells(in.block + in.at, maze.cells + at, room);
        if (taken == 0) {
            add_symbol(in, maze, at);
            taken = 1;
        }
        col += taken;
        if (col > maze.cols) fail("line %ld: expected %d cells, found more%s\n", in.line, maze.cols, hint);
        advance(in, taken);
    }
    if (col < maze.cols) fail("line %ld: expected %d cells, found %d%s\n", in.line, maze.cols, col, hint);
}

Maze read_maze(bool typed) {
    Input in = Input();
    in.block_size = typed ? 1 : sizeof in.block;  // asking a terminal for more would wait for the keyboard
    advance(in);
    skip_byte_order_mark(in);
    in.line = in.column = 1;
    Maze maze = Maze();
    maze.rows = read_size(in, "the number of rows (1 to 5000)");
    maze.cols = read_size(in, "the number of columns (1 to 5000)");
    if (!ends_row(skip_blanks(in, false))) expected(in, "the end of the line");
    maze.stride = maze.cols + 1;
    maze.cells = static_cast<unsigned char *>(allocated(std::calloc(maze.rows + 2, maze.stride)));
    for (int row = 1; row <= maze.rows; row++) read_row(in, maze, row);
    if (typed) in.byte = EOF;  // the last row ends a typed maze
    if (skip_blanks(in, true) == kCtrlZ) advance(in);
    if (skip_blanks(in, true) != EOF) expected(in, "no more rows");
    if (maze.start == 0) fail("line %ld: expected a start '@', found the end of the input\n", in.line);
    if (maze.exit == 0) fail("line %ld: expected an exit '=', found the end of the input\n", in.line);
    return maze;
}

int main(int argc, char ** /*argv*/) {
    if (argc > 1) fail("expected the maze on standard input; put < before its file, as in: ./main < input.txt\n");
    const bool typed = isatty(0) != 0;
    if (typed) std::fputs("Type or paste a maze: N and M, then the N rows. To give a file, use < FILE.\n", stderr);
    std::setvbuf(stdin, NULL, _IONBF, 0);  // Input has a buffer of its own
    Maze maze = read_maze(typed);
    const int answer = fewest_steps(maze);
    if (std::printf("%d\n", answer) < 0 || std::fflush(stdout) != 0) fail("cannot write the answer\n");
    std::free(maze.cells);
    return 0;
}
