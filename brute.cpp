// The reference for Corn Maze, written to be checked against the statement by eye. It shares no code with main.cpp,
// so that a mistake in one cannot hide in the other.
//
// Two models give the answer: BFS over an explicit adjacency list, and Dijkstra over split nodes.
// Contract: it takes and refuses the same input as main.cpp, with the same messages.
// Cost: O(cells) time (times a logarithm for Dijkstra), and under 40 bytes a cell. Tested by .ci/tests/.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <memory>
#include <new>
#include <queue>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace {

#ifdef _WIN32
// Windows would change line ends, and take Ctrl-Z for the end of the input.
void use_binary_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) _setmode(stream, _O_BINARY);
}
#else
void use_binary_streams() {}
#endif

constexpr int kNone = -1;  // no such cell, or no route

bool is_letter(int symbol) { return symbol >= 'A' && symbol <= 'Z'; }

// A cell is named by its index in `cells`: row * cols + col.
struct Maze {
    int rows = 0, cols = 0;
    std::string cells;
    std::map<char, std::vector<int>> places;  // where the start, the exit and each letter stand

    int size() const { return rows * cols; }
    int start() const { return places.at('@')[0]; }
    int goal() const { return places.at('=')[0]; }

    // Where you stand after stepping onto a cell: on a slide's other end, or else on the cell itself.
    int landing(int cell) const {
        if (!is_letter(cells[cell])) return cell;
        const std::vector<int> &ends = places.at(cells[cell]);
        return cell == ends.front() ? ends.back() : ends.front();
    }

    // Visits each cell that can be stepped onto from this one. Off the grid is corn.
    template <typename Visit>
    void for_each_step(int cell, Visit visit) const {
        if (cells[cell] == '#') return;
        const int row = cell / cols;
        const int col = cell % cols;
        if (row > 0 && cells[cell - cols] != '#') visit(cell - cols);
        if (row < rows - 1 && cells[cell + cols] != '#') visit(cell + cols);
        if (col > 0 && cells[cell - 1] != '#') visit(cell - 1);
        if (col < cols - 1 && cells[cell + 1] != '#') visit(cell + 1);
    }
};

// ---------------------------------------------------------------------------------------------------- The two models

// Adjacency lists, laid end to end: node n's edges are edges[first[n]] up to edges[first[n + 1]].
template <typename Edge>
struct Graph {
    std::vector<int> first = {0};
    std::vector<Edge> edges;

    Graph(std::size_t nodes, std::size_t most_edges) {
        first.reserve(nodes + 1);
        edges.reserve(most_edges);
    }
    int nodes() const { return static_cast<int>(first.size()) - 1; }
    void end_node() { first.push_back(static_cast<int>(edges.size())); }
};

// One node for each cell, and one edge for each step. An edge into a slide's end points at the other end.
Graph<int> step_graph(const Maze &maze) {
    Graph<int> graph(maze.cells.size(), 4 * maze.cells.size());
    for (int cell = 0; cell < maze.size(); cell++) {
        maze.for_each_step(cell, [&](int next) { graph.edges.push_back(maze.landing(next)); });
        graph.end_node();
    }
    return graph;
}

// For each node, the node before it on a shortest path from the source, or kNone if there is no path.
std::vector<int> breadth_first_search(const Graph<int> &graph, int source) {
    std::vector<int> previous(graph.nodes(), kNone);
    std::queue<int> queue;
    previous[source] = source;
    for (queue.push(source); !queue.empty(); queue.pop()) {
        const int node = queue.front();
        for (int edge = graph.first[node]; edge < graph.first[node + 1]; edge++) {
            const int next = graph.edges[edge];
            if (previous[next] != kNone) continue;
            previous[next] = node;
            queue.push(next);
        }
    }
    return previous;
}

// The cells stood on along a shortest route, from the start to the exit. Empty if there is no route.
std::vector<int> shortest_route(const Maze &maze) {
    const int start = maze.start();
    const std::vector<int> previous = breadth_first_search(step_graph(maze), start);
    if (previous[maze.goal()] == kNone) return {};
    std::vector<int> route = {maze.goal()};
    while (route.back() != start) route.push_back(previous[route.back()]);
    std::reverse(route.begin(), route.end());
    return route;
}

int steps_in(const std::vector<int> &route) { return static_cast<int>(route.size()) - 1; }

struct WeightedEdge {
    unsigned to : 31;
    unsigned cost : 1;
};

unsigned arrived(int cell) { return 2 * cell; }
unsigned leaving(int cell) { return 2 * cell + 1; }

// Two nodes for each cell. Getting from "arrived" to "leaving" is free, and that is where a slide acts.
Graph<WeightedEdge> split_graph(const Maze &maze) {
    Graph<WeightedEdge> graph(2 * maze.cells.size(), 5 * maze.cells.size());
    for (int cell = 0; cell < maze.size(); cell++) {
        graph.edges.push_back({leaving(maze.landing(cell)), 0});
        graph.end_node();
        maze.for_each_step(cell, [&](int next) { graph.edges.push_back({arrived(next), 1}); });
        graph.end_node();
    }
    return graph;
}

int dijkstra(const Graph<WeightedEdge> &graph, unsigned source, unsigned target) {
    using Entry = std::pair<int, unsigned>;  // a cost and a node
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<bool> settled(graph.nodes());
    queue.emplace(0, source);
    while (!queue.empty()) {
        const int cost = queue.top().first;
        const unsigned node = queue.top().second;
        queue.pop();
        if (node == target) return cost;
        if (settled[node]) continue;
        settled[node] = true;
        for (int i = graph.first[node]; i < graph.first[node + 1]; i++) {
            const WeightedEdge edge = graph.edges[i];
            if (!settled[edge.to]) queue.emplace(cost + edge.cost, edge.to);
        }
    }
    return kNone;
}

int split_node_answer(const Maze &maze) {
    return dijkstra(split_graph(maze), leaving(maze.start()), arrived(maze.goal()));
}

// ---------------------------------------------------------------------------------------------------------- Reading

struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The input, one byte at a time, with its place for messages.
class Input {
public:
    explicit Input(std::FILE *file, bool typed = false) : file_(file), typed_(typed) { advance(); }

    // Nobody types the end of the input, so there the last row stands for it.
    bool end_if_typed() {
        if (typed_) byte_ = EOF;
        return typed_;
    }

    int peek() const { return byte_; }
    bool at_line_end() const { return byte_ == '\n' || byte_ == '\r' || byte_ == kCtrlZ || byte_ == EOF; }
    bool at_digit() const { return byte_ >= '0' && byte_ <= '9'; }
    std::string line() const { return "line " + std::to_string(line_); }
    std::string place() const { return line() + ", column " + std::to_string(column_); }

    void advance() {
        const int passed = byte_;
        byte_ = std::getc(file_);
        column_++;
        if (passed == '\n' || (passed == '\r' && byte_ != '\n')) {
            line_++;
            column_ = 1;
        }
        if (byte_ == EOF && std::ferror(file_) != 0) throw Refusal("cannot read the input");
    }

    bool take(int byte) {
        if (byte_ != byte) return false;
        advance();
        return true;
    }

    void skip_blanks() {
        while (byte_ == ' ' || byte_ == '\t') advance();
    }

    void skip_blanks_and_line_ends() {
        while (byte_ == ' ' || byte_ == '\t' || byte_ == '\r' || byte_ == '\n') advance();
    }

    void skip_byte_order_mark() {
        const Input before = *this;
        if (!take(0xEF)) return;
        if (!take(0xBB) || !take(0xBF)) *this = before;  // the reader then refuses that first byte
        column_ = 1;
    }

    [[noreturn]] void expected(const std::string &what) const {
        throw Refusal(place() + ": expected " + what + ", found " + describe_byte());
    }

    static constexpr int kCtrlZ = 0x1A;

private:
    std::string describe_byte() const {
        if (byte_ == EOF) return "the end of the input";
        if (byte_ == '\n') return "the end of the line";
        if (byte_ == '\r') return "a carriage return";
        if (byte_ >= 0xFE) return "the mark of UTF-16; save the file as UTF-8";
        if (byte_ >= ' ' && byte_ <= '~') return {'\'', static_cast<char>(byte_), '\''};
        const char *const digits = "0123456789ABCDEF";
        return std::string("byte 0x") + digits[byte_ / 16] + digits[byte_ % 16] + " (not plain ASCII text)";
    }

    std::FILE *file_;
    bool typed_;
    int byte_ = 0;
    long line_ = 1, column_ = 0;
};

int read_size(Input &input, const std::string &what, int low, int high) {
    const std::string wanted =
        "the number of " + what + " (" + std::to_string(low) + " to " + std::to_string(high) + ")";
    if (!input.at_digit()) input.expected(wanted);
    const std::string line = input.line();
    std::string digits;
    for (; input.at_digit() && digits.size() < 9; input.advance()) digits += static_cast<char>(input.peek());
    const int size = std::stoi(digits);
    if (size < low || size > high || input.at_digit())
        throw Refusal(line + ": expected " + wanted + ", found " + std::to_string(size) +
                      (input.at_digit() ? "..." : ""));
    return size;
}

// Takes the next byte as the maze's next cell.
void read_cell(Input &input, Maze &maze) {
    const int byte = input.peek();
    const char symbol = static_cast<char>(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
    if (symbol != '#' && symbol != '.') {
        if (symbol != '@' && symbol != '=' && !is_letter(symbol)) input.expected("one of # . @ = A-Z");
        std::vector<int> &places = maze.places[symbol];
        if (places.size() == (is_letter(symbol) ? 2 : 1))
            throw Refusal(input.place() +
                          (is_letter(symbol) ? ": expected two ends to a slide, found a third '"
                                             : ": expected one start and one exit, found a second '") +
                          symbol + "'");
        places.push_back(static_cast<int>(maze.cells.size()));
    }
    maze.cells += symbol;
    input.advance();
}

void require_start_and_exit(const Input &input, const Maze &maze) {
    if (maze.places.count('@') == 0) throw Refusal(input.line() + ": expected a start '@', found the end of the input");
    if (maze.places.count('=') == 0) throw Refusal(input.line() + ": expected an exit '=', found the end of the input");
}

void read_row(Input &input, Maze &maze, int row) {
    input.skip_blanks_and_line_ends();
    if (input.at_line_end())
        throw Refusal(input.line() + ": expected " + std::to_string(maze.rows) + " rows, found " + std::to_string(row));
    const auto wrong_length = [&](const std::string &found) {
        return Refusal(input.line() + ": expected " + std::to_string(maze.cols) + " cells, found " + found +
                       (row == 0 ? " (the sizes are rows, then columns)" : ""));
    };
    for (int col = 0; col < maze.cols; col++) {
        if (input.at_line_end()) throw wrong_length(std::to_string(col));
        read_cell(input, maze);
        input.skip_blanks();
    }
    if (input.at_line_end()) return;
    read_cell(input, maze);  // a byte that is no cell gets the better message
    throw wrong_length("more");
}

// Reads a maze as people save and type it.
Maze read_maze(Input &input) {
    Maze maze;
    input.skip_byte_order_mark();
    input.skip_blanks_and_line_ends();
    maze.rows = read_size(input, "rows", 1, 5000);
    input.skip_blanks_and_line_ends();
    maze.cols = read_size(input, "columns", 1, 5000);
    input.skip_blanks();
    if (!input.at_line_end()) input.expected("the end of the line");
    for (int row = 0; row < maze.rows; row++) read_row(input, maze, row);
    input.end_if_typed();
    input.skip_blanks_and_line_ends();
    if (input.take(Input::kCtrlZ)) input.skip_blanks_and_line_ends();
    if (input.peek() != EOF) input.expected("no more rows");
    require_start_and_exit(input, maze);
    return maze;
}

// ------------------------------------------------------------------------------------------------------- Validating

int validate_size(Input &input, const std::string &what) {
    if (input.peek() == '0') input.expected("the number of " + what + " (2 to 300) with no leading zero");
    return read_size(input, what, 2, 300);
}

void validate_line_end(Input &input) {
    if (!input.take('\n')) input.expected("a line feed");
}

void validate_cell(Input &input, Maze &maze, bool on_border) {
    const int symbol = input.peek();
    if (on_border && symbol != '#' && symbol != '=') input.expected("corn or the exit on the border");
    if (!on_border && symbol != '#' && symbol != '.' && symbol != '@' && !is_letter(symbol))
        input.expected("one of # . @ A-Z inside the border");
    read_cell(input, maze);
}

void validate_pairs(const Maze &maze) {
    for (int cell = 0; cell < maze.size(); cell++)
        if (is_letter(maze.cells[cell]) && maze.landing(cell) == cell)
            throw Refusal("line " + std::to_string(cell / maze.cols + 2) + ", column " +
                          std::to_string(cell % maze.cols + 1) + ": expected two ends to a slide, found only this '" +
                          maze.cells[cell] + "'");
}

// Holds the input to the statement, byte for byte. The statement does not promise a route.
void validate(Input &input) {
    Maze maze;
    maze.rows = validate_size(input, "rows");
    if (!input.take(' ')) input.expected("one space");
    maze.cols = validate_size(input, "columns");
    validate_line_end(input);
    for (int row = 0; row < maze.rows; row++) {
        for (int col = 0; col < maze.cols; col++)
            validate_cell(input, maze, row == 0 || row == maze.rows - 1 || col == 0 || col == maze.cols - 1);
        if (row == maze.rows - 1 && input.peek() == '\n' && input.end_if_typed()) break;
        validate_line_end(input);
    }
    if (input.peek() != EOF) input.expected("the end of the input");
    validate_pairs(maze);
    require_start_and_exit(input, maze);
}

// ------------------------------------------------------------------------------------------------ Showing the route

// Prints the maze with '*' on the route's grass. In colour, the whole route is green, slides included.
void draw_route(const Maze &maze, const std::vector<int> &route, bool colour) {
    std::vector<bool> on_route(maze.size());
    for (const int cell : route) on_route[cell] = on_route[maze.landing(cell)] = true;
    for (int row = 0; row < maze.rows; row++) {
        std::string line;
        for (int cell = row * maze.cols; cell < (row + 1) * maze.cols; cell++) {
            const bool green = colour && on_route[cell];
            if (green) line += "\033[1;32m";
            line += on_route[cell] && maze.cells[cell] == '.' ? '*' : maze.cells[cell];
            if (green) line += "\033[0m";
        }
        std::puts(line.c_str());
    }
}

std::string position(const Maze &maze, int cell) {
    return "(" + std::to_string(cell / maze.cols + 1) + "," + std::to_string(cell % maze.cols + 1) + ")";
}

const char *direction(const Maze &maze, int from, int to) {
    if (from / maze.cols != to / maze.cols) return to < from ? "up" : "down";
    return to < from ? "left" : "right";
}

void list_steps(const Maze &maze, const std::vector<int> &route) {
    std::printf("start at %s\n", position(maze, route[0]).c_str());
    for (std::size_t step = 1; step < route.size(); step++) {
        const int landed = route[step];
        const int entered = maze.landing(landed);  // a slide works both ways
        std::printf("%d. %s to %s", static_cast<int>(step), direction(maze, route[step - 1], entered),
                    position(maze, entered).c_str());
        if (entered != landed) std::printf(", slide %c to %s", maze.cells[landed], position(maze, landed).c_str());
        std::puts(step + 1 == route.size() ? ", the exit" : "");
    }
}

void show_route(const Maze &maze) {
    const char *const no_colour = std::getenv("NO_COLOR");
    const std::vector<int> route = shortest_route(maze);
    std::printf("%d\n", steps_in(route));
    draw_route(maze, route, isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0'));
    if (route.empty()) {
        std::puts("no route leads to the exit");
    } else {
        list_steps(maze, route);
    }
}

// ----------------------------------------------------------------------------------------------------- Command line

const char *const kHelp = R"(Usage: brute [--dijkstra | --route | --validate] [FILE...]
Print the fewest steps out of the maze in each FILE, or on standard input.
Print -1 if there is no route.

  (default)   BFS over an explicit adjacency list
  --dijkstra  Dijkstra over split nodes, as a second opinion
  --route     also draw a shortest route and list its (row,column), from 1
  --validate  print "valid", or name the first breach of the statement
  --help      show this text

Exit status: 0 done, 1 input refused or a failed read, write or allocation,
2 a usage error.
)";

enum class Mode { kBfs, kDijkstra, kRoute, kValidate, kHelp };

struct Options {
    Mode mode = Mode::kBfs;
    std::vector<std::string> paths;
};

Mode parse_mode(const std::string &option) {
    if (option == "--dijkstra") return Mode::kDijkstra;
    if (option == "--route") return Mode::kRoute;
    if (option == "--validate") return Mode::kValidate;
    if (option == "--help") return Mode::kHelp;
    throw std::invalid_argument("unknown option '" + option + "'");
}

Options parse_options(const std::vector<std::string> &args) {
    Options options;
    for (const std::string &arg : args) {
        if (arg[0] != '-') {
            options.paths.push_back(arg);
            continue;
        }
        const Mode mode = parse_mode(arg);
        if (mode == Mode::kHelp) return {mode, {}};
        if (options.mode != Mode::kBfs) throw std::invalid_argument("expected one mode, found also " + arg);
        options.mode = mode;
    }
    return options;
}

void process(std::FILE *file, Mode mode) {
    const bool typed = isatty(fileno(file)) != 0;
    if (typed) std::fputs("Type or paste a maze: N and M, then the N rows.\n", stderr);
    Input input(file, typed);
    if (mode == Mode::kValidate) {
        validate(input);
        std::puts("valid");
    } else if (mode == Mode::kRoute) {
        show_route(read_maze(input));
    } else if (mode == Mode::kDijkstra) {
        std::printf("%d\n", split_node_answer(read_maze(input)));
    } else {
        std::printf("%d\n", steps_in(shortest_route(read_maze(input))));
    }
}

void process_path(const std::string &path, Mode mode) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE *)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (file == nullptr) throw Refusal(path + ": " + std::strerror(errno));
    try {
        process(file.get(), mode);
    } catch (const Refusal &refusal) {
        throw Refusal(path + ": " + refusal.what());
    }
}

void run(const Options &options) {
    if (options.mode == Mode::kHelp) {
        std::fputs(kHelp, stdout);
    } else if (options.paths.empty()) {
        process(stdin, options.mode);
    }
    for (const std::string &path : options.paths) process_path(path, options.mode);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw Refusal("cannot write the answer");
}

}  // namespace

int main(int argc, char **argv) {
    use_binary_streams();
    try {
        run(parse_options({argv + 1, argv + argc}));
        return 0;
    } catch (const std::invalid_argument &error) {
        std::fprintf(stderr, "brute: %s; see --help\n", error.what());
        return 2;
    } catch (const std::bad_alloc &) {
        std::fputs("out of memory\n", stderr);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}
