// The rules that need no slide, with their advice.
#pragma once

#include <initializer_list>

#include "../judging/symptom.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "../mazes/probes.h"
#include "evidence.h"
#include "rule.h"

constexpr const char *kWinding = "######### =.#...#@# #...#...# #########";

inline Drawings exit_next_door_mazes() { return in_turns(square("##### ##### =@..#"), direction); }

// Each route takes a step in all four directions.
inline Drawings spirals() { return in_turns(sketched("####### #.....# #.###.# #.#@#.# #.#.#.# #.#...# #=#####")); }

// The directions that it fails in corridors are those in which it fails with even one step.
inline bool fails_by_direction(const Evidence &e) {
    return !e.only().empty() && e.on(exit_next_door_mazes).only() == e.only();
}

// Each wrong answer is the one that there would be with no corn in the way.
inline bool ignores_corn(const Evidence &e) {
    return e.each_failure([](const Outcome &outcome) {
        const Maze &maze = outcome.test.drawing->maze;
        return outcome.printed() == std::to_string(straight_distance(maze, maze.find('@'), maze.find('=')));
    });
}

inline bool starts_only_on_the_diagonal(const Evidence &e) {
    return e.needs([](const Maze &maze) { return is_on_diagonal(maze, '@'); }, fields);
}

inline bool ends_only_on_the_diagonal(const Evidence &e) {
    return e.needs([](const Maze &maze) { return is_on_diagonal(maze, '='); }, fields_with_the_exit_inside);
}

constexpr Mistake kLineEndRead = {
    kAny, [](const Evidence &e) { return e.is_right_with(on_one_line) || e.is_right_with(rows_on_one_line); },
    "it takes a line end for a cell. Read each row as one word, or skip line ends before each cell.",
    "It is right when the rows have no line ends between them."};
constexpr Mistake kEmptyFirstRow = {kAny, [](const Evidence &e) { return e.is_right_with(first_row_beside_the_sizes); },
                                    "it goes wrong at the line end after N and M, taking it for a row or a cell. Read "
                                    "each row as one word, or finish that line first.",
                                    "It is right when the first row follows N and M on their line."};
constexpr Mistake kFailsAtTheEdge = {
    ~kFewer, [](const Evidence &e) { return !e.has_fault() && e.is_right_with(ringed_with_corn); },
    "it goes wrong at the edge of the grid, where the exit is. Check that the bounds test and the loops include the "
    "first and last row and column.",
    "It is right when the maze has two more rings of corn around it."};
constexpr Mistake kLeavesTheGrid = {
    kAny, [](const Evidence &e) { return e.has_fault() && e.is_right_with(ringed_with_corn); },
    "it breaks down at the edge of the grid. Check that the search stops at the exit, "
    "and tests the right bounds before it uses a cell.",
    kFailsAtTheEdge.fact};
constexpr Mistake kShortCut = {kFewer, [](const Evidence &e) { return e.is_right_with(ringed_with_corn); },
                               "it takes a short cut at the edge of the grid. Check the bounds test, and for a slide "
                               "to cell (0, 0), as when '@' is taken for a letter.",
                               kFailsAtTheEdge.fact};
constexpr Mistake kCountsByLevel = {kWrongNumber, in_any_case,
                                    "its count goes wrong when several cells wait at once. Check that each keeps its "
                                    "own count, or that a level's size is taken before its loop."};
constexpr Mistake kSizesSwapped = {
    kAny, [](const Evidence &e) { return fails_only_off_square(e) && e.is_right_with(columns_before_rows); },
    "N and M are mixed up. N, the first number, counts the rows, and M the columns.",
    "It is right when the two sizes are given the other way round."};
constexpr Mistake kOneSizeForBoth = {kAny, fails_only_off_square,
                                     "it goes wrong when the maze is not square. Check for N (rows) in place of M "
                                     "(columns), or the reverse, in each loop, bound, size and index.",
                                     "It is right when those mazes are filled out with corn to squares."};

// It is apart, since mistakes in input and output fail it too.
inline const std::initializer_list<Rule> kFirstRule = {
    {"walk",
     1,
     "a straight corridor leads to the exit, in any direction",
     drawn([] {
         return in_turns(square("##### ##### =..@#"), direction) +
                in_turns(square("####### ####### ####### =....@#"), direction);
     }),
     {{kAny, starts_only_on_the_diagonal,
       "it seems to start from the wrong cell. Check for a row in place of a column (i for j, x for y) where the start "
       "is stored or queued.",
       "In open fields it is right if the start's row equals its column."},
      {kAny, ends_only_on_the_diagonal,
       "it seems to look for the exit in the wrong cell. Check for a row in place of a column (i for j, x for y) where "
       "the exit is stored or tested.",
       "With the exit inside a field, it is right if its row equals its column."},
      {kAny, [](const Evidence &e) { return e.always() && e.is_right_with(corn_for_grass); },
       "it walks on corn and not on grass. Check the test for '#' or '.'.",
       "It is right when corn and grass are swapped."},
      {kWrongNumber | kNoRoute,
       [](const Evidence &e) { return e.prints(1, 1) || e.prints(1, -1) || e.prints(1, 2) || e.prints(1, -2); },
       "every answer is off by the same amount. Check that the start counts as 0 steps, and the step onto the exit as "
       "1."},
      {kMore, [](const Evidence &e) { return e.prints(2, 0) || e.prints(2, -1) || e.prints(2, 1); },
       "each step counts twice. Check that 1 is added for a step in one place only."},
      kLineEndRead,
      kEmptyFirstRow,
      {kAny, [](const Evidence &e) { return e.is_right_with(with_windows_line_ends); },
       "it expects Windows line ends, of two characters, but a line may end in one. Read each row as one word.",
       "It is right when the lines end in CRLF, as on Windows."},
      {kAny, [](const Evidence &e) { return e.is_right_with(cells_as_words); },
       "it expects blanks between the cells, but there are none. Read each row as one word.",
       "It is right when there is a blank between the cells."},
      {kAny, [](const Evidence &e) { return e.is_right_with(sizes_on_two_lines); },
       "it expects N and M on two lines, but they share the first. Split that line.",
       "It is right when N and M are on lines of their own."},
      kLeavesTheGrid,
      kFailsAtTheEdge,
      kShortCut,
      {kLost, [](const Evidence &e) { return fails_by_direction(e) && e.on(spirals).always(); },
       "it seems unable to take a step in some direction. Check the table of steps (dx and dy), the loop over it, and "
       "each direction's own test.",
       "It also fails whenever a route takes all four directions."},
      {kEnds, [](const Evidence &e) { return !e.only().empty() && !e.on(spirals).always(); },
       "it can step in all four directions, but fails for some places of the start and the exit. Check how those two "
       "are found, stored and tested.",
       "It is right on some routes that take all four directions."},
      {kWrongNumber, [](const Evidence &e) { return e.is_constant(); },
       "what it prints does not grow with the route. Check the + 1 for each step, the tests for the start and the "
       "exit, and which variable is printed."},
      {kEnds, [](const Evidence &e) { return e.is_right_on(exit_next_door_mazes()); },
       "the first step is right, but not those after it. Check the test for an empty queue, which cell is queued and "
       "marked, and the count that goes with it.",
       "It is right where the exit is one step away."},
      {kWrongNumber, [](const Evidence &e) { return !e.only().empty(); },
       "its count of steps is wrong in some directions only. Check those entries in the table of steps, and what each "
       "adds to the count."}}},
};

inline const std::initializer_list<Rule> kWalkingRules = {
    {"turn",
     1,
     "a route may turn corners, by steps up, down, left or right",
     drawn(
         [] { return in_turns(square("##### =.### #..## ##.@#"), exit_side) + in_turns(square(kWinding), exit_side); }),
     {{kEnds, [](const Evidence &e) { return e.count(kFewer) > 0 && e.on(fields).count(kFewer) > 0; },
       "it cuts corners. Check each pair in the table of steps (dx and dy): none may be diagonal.",
       "Its answers are too small in open fields too."},
      {kFewer, [](const Evidence &e) { return ignores_corn(e) && e.on(fields).passes(); },
       "it seems to walk through corn. Check the test for '#', and the row and column that it looks at.",
       "It is right in open fields."},
      kLeavesTheGrid,
      kFailsAtTheEdge,
      kLineEndRead,
      kEmptyFirstRow,
      kShortCut}},

    {"exit-next-door",
     1,
     "the exit may be beside the start, with a dead end on the other side",
     drawn(exit_next_door_mazes),
     {kFailsAtTheEdge,
      {kMore, [](const Evidence &e) { return e.is_right_on(in_turns(square("### =@#"))); },
       "a dead end makes its answer larger. Check that all four steps start from the same cell and the same count, "
       "which each cell keeps for itself.",
       "It is right when there is no dead end."},
      kCountsByLevel}},

    {"wide",
     1,
     "a maze may have more columns than rows",
     drawn([] { return in_turns(sketched(kWinding), exit_side, 0, 3); }),
     {kSizesSwapped, kOneSizeForBoth}},

    {"tall",
     1,
     "a maze may have more rows than columns",
     drawn([] { return in_turns(sketched(kWinding), exit_side, 4, 7); }),
     {kSizesSwapped, kOneSizeForBoth}},

    {"shortest",
     2,
     "of several routes, the shortest counts",
     drawn([] {
         return in_turns(square("####### =..@..# #.###.# #.....#")) +
                in_turns(square("####### #.....# =.....# #.....# #...@.# #.....#"));
     }),
     {{kMore, in_any_case,
       "its answer is more than the shortest route. Check that cells leave the queue in the order they came (no stack, "
       "heap or recursion), and that each gets its count once."},
      kCountsByLevel}},

    {"small-field",
     1,
     "in a small open field, each cell is searched from only once",
     sized_in("cells a side",
              [] {
                  return at_size(12, open_field, {0, 3}) + at_size(24, open_field, {5, 6});
              }),
     {{kRunsAway, in_any_case,
       "it seems to search from each cell many times. Check that it uses a queue, marks a cell as it enters and not as "
       "it leaves, and never clears a mark or queues a tie."},
      {kWrongWay, in_any_case,
       "it goes wrong in a larger field. Check for two cells with one key, as from row * 10 + column or from joined "
       "digits, and the size of the queue."}}},
};
