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

inline Drawings exit_next_door_mazes() { return in_turns(square("##### ##### =@..#"), exit_side); }

// The directions that it fails in corridors are those in which it cannot take even one step.
inline bool misses_a_direction(const Evidence &e) {
    return e.fails_by(kNoRoute | kStops) && !e.only().empty() && e.on(exit_next_door_mazes).only() == e.only();
}

// Without corn in the way, a diagonal step makes the route shorter.
inline bool cuts_corners(const Evidence &e) { return finds_too_few(e) && finds_too_few(e.on(fields)); }

constexpr Mistake kLineEndRead = {
    [](const Evidence &e) { return e.is_right_with(on_one_line) || e.is_right_with(rows_on_one_line); },
    "it takes a line end for a cell; read each row as a word, or skip blanks and line ends before each cell.",
    "It is right when the rows have no line ends between them."};
constexpr Mistake kEmptyFirstRow = {
    [](const Evidence &e) { return e.is_right_with(first_row_beside_the_sizes); },
    "it takes the rest of the line of N and M for the first row; read each row as a word, or finish that line first.",
    "It is right when the first row follows N and M on their line."};
constexpr Mistake kLeavesTheGrid = {
    [](const Evidence &e) { return e.has_fault && e.is_right_with(ringed_with_corn); },
    "it looks outside the grid; stop the search at the exit, and test the bounds before you use a cell.",
    "It is right when the maze has two more rings of corn around it."};
constexpr Mistake kBorderLeftOut = {
    [](const Evidence &e) { return e.is_right_with(ringed_with_corn); },
    "it goes wrong at the edge of the grid, where the exit is. The bounds test, and the loops that read and scan the "
    "grid, must all take in the first and last row and column, and all count from 0 or all from 1.",
    kLeavesTheGrid.fact};
constexpr Mistake kSizesSwapped = {
    [](const Evidence &e) { return fails_only_off_square(e) && e.is_right_with(columns_before_rows); },
    "N and M are mixed up; N, the first number, counts the rows, and M the columns.",
    "It is right when the two sizes are given the other way round."};
constexpr Mistake kOneSizeForBoth = {fails_only_off_square,
                                     "N and M are mixed up in one place: a loop, the bounds test, an array's size "
                                     "or row * M + column. N counts the rows, and M the columns.",
                                     "It is right when those mazes are filled out with corn to squares."};
constexpr Cause kRowForColumn = {"a row where a column belongs (i for j, x for y)"};

inline const std::initializer_list<Rule> kWalkingRules = {
    {"walk",
     1,
     "a straight corridor leads to the exit, in any of the four directions",
     [] {
         return in_turns(square("##### ##### =..@#"), exit_side) +
                in_turns(square("####### ####### ####### =....@#"), exit_side);
     },
     {{[](const Evidence &e) { return e.needs([](const Maze &maze) { return is_on_diagonal(maze, '@'); }, fields); },
       "it starts from the wrong cell; where the start is found, stored or queued, a row stands for a column or the "
       "reverse (i for j, x for y).",
       "In open fields it is right wherever the start's row equals its column, and seldom elsewhere."},
      {[](const Evidence &e) {
           return e.needs([](const Maze &maze) { return is_on_diagonal(maze, '='); }, fields_with_the_exit_inside);
       },
       "it looks for the exit, or its distance, in the wrong cell; a row stands for a column or the reverse (i for j, "
       "x for y).",
       "With the exit inside a field, it is right wherever the exit's row equals its column, and seldom elsewhere."},
      {[](const Evidence &e) { return e.always() && e.is_right_with(corn_for_grass); },
       "it walks on corn and not on grass; the test for '#' or '.' is turned round, or has the wrong one.",
       "It is right when corn and grass are swapped."},
      {[](const Evidence &e) { return e.prints(1, 1) || e.prints(1, -1); },
       "every answer is off by one; the start is at distance 0, and the step onto the exit counts."},
      {[](const Evidence &e) { return e.prints(1, 2) || e.prints(1, -2); },
       "every answer is off by two; check the start's distance, and what is added to or taken from the number "
       "printed."},
      {[](const Evidence &e) { return e.prints(2, 0) || e.prints(2, -1) || e.prints(2, 1); },
       "each step counts twice; add 1 for a step, in one place only."},
      {[](const Evidence &e) { return e.prints(-1, 0) || e.prints(-1, 2); },
       "each step counts down; add 1 for a step."},
      kLineEndRead,
      kEmptyFirstRow,
      {[](const Evidence &e) { return e.is_right_with(cells_as_words); },
       "it expects blanks between the cells, but there are none; read each row as one word.",
       "It is right when there is a blank between the cells."},
      {[](const Evidence &e) { return e.is_right_with(sizes_on_two_lines); },
       "it expects N and M on two lines, but they share the first; split that line.",
       "It is right when N and M are on lines of their own."},
      kLeavesTheGrid,
      kBorderLeftOut,
      {misses_a_direction,
       "it makes no headway in one of the four directions, or more; check the table of steps, the loop over it, and "
       "the row and column in each test and index.",
       "It fails in just those directions when the exit is one step away, too."},
      {[](const Evidence &e) { return e.is_constant() || e.prints(0, 0) || e.prints(0, 1); },
       "what it prints does not grow with the route; check the + 1 for each step, the tests for the start and the "
       "exit, and which variable is printed."},
      {[](const Evidence &e) { return e.is_right_on(exit_next_door_mazes()); },
       "the first step is right, but not those after it; check which cell is queued and marked, its row and column, "
       "and the distance that goes with it.",
       "It is right where the exit is one step away."},
      {[](const Evidence &e) { return e.fails_by(kWrongNumber) && e.labels(true).size() <= 2; },
       "steps in some directions go too far, or are counted wrongly; check those entries in the table of steps, what "
       "each adds to the count, and the row and column at which a distance is kept."}},
     {{"a count kept in a char, which prints as a character",
       [](const Evidence &e) { return has_narrow_numbers(e) && e.always(kNoNumber); }},
      {"the count of steps: its first value, the + 1, or the variable printed",
       [](const Evidence &e) { return e.fails_by(kWrongNumber); }},
      {"a test that is turned round or too narrow: for '@', '#', the bounds or visited; '=' must be open too",
       finds_no_number},
      {"a search that stops at the start: the queue's head and tail, or the value that means unvisited",
       finds_no_number},
      kRowForColumn,
      {"a local array or variable with no first value", has_unchecked_memory},
      {"the loops that read the grid", finds_no_number}}},

    {"turn",
     1,
     "a route may turn corners, and every step is up, down, left or right",
     [] { return in_turns(square("##### =.### #..## ##.@#"), exit_side) + in_turns(square(kWinding), exit_side); },
     {{cuts_corners,
       "it steps diagonally; go only up, down, left and right, and check each pair in the table of steps.",
       "Its answers are too small in open fields too."},
      {[](const Evidence &e) { return e.fails_by(kFewer) && e.on(fields).passes(); },
       "it walks through corn; check the test for '#', and the row and column that it looks at.",
       "It is right in open fields."},
      kLeavesTheGrid,
      kBorderLeftOut,
      kLineEndRead,
      kEmptyFirstRow},
     {kRowForColumn,
      {"a wrong entry in the table of steps"},
      {"a mark or a distance that is shared by a whole row or column", loses_the_route},
      {"a loop or bound that skips the row or column next to the border", loses_the_route}}},

    {"exit-next-door",
     1,
     "the exit may be the start's own neighbour, with a dead end on the other side",
     exit_next_door_mazes,
     {{[](const Evidence &e) { return e.fails_by(kMore) && e.is_right_on(in_turns(square("### =@#"))); },
       "steps into a dead end are counted too; keep a count of steps with each cell in the queue, not one for the "
       "whole search.",
       "It is right when there is no dead end."}},
     {{"the start's neighbours treated apart from other cells"},
      {"a break or a return in the loop over the directions"},
      {"the current cell changed within the loop over the directions"}}},

    {"wide",
     1,
     "a maze may have more columns than rows",
     [] { return in_turns(sketched(kWinding), exit_side, 0, 3); },
     {kSizesSwapped, kOneSizeForBoth},
     {kRowForColumn}},

    {"tall",
     1,
     "a maze may have more rows than columns",
     [] { return in_turns(sketched(kWinding), exit_side, 4, 7); },
     {kSizesSwapped, kOneSizeForBoth},
     {kRowForColumn}},

    {"shortest",
     2,
     "of several routes, the shortest counts",
     [] {
         return in_turns(square("####### =..@..# #.###.# #.....#")) +
                in_turns(square("####### #.....# =.....# #.....# #...@.# #.....#"));
     },
     {{[](const Evidence &e) { return e.fails_by(kMore); },
       "it takes a longer route than it need. A depth-first search does that, as does a stack or a heap that gives the "
       "largest first; use a first-in, first-out queue, and set a cell's distance only once."}},
     {{"a break or a return in the loop over the directions"},
      {"a count of steps that is shared by several cells"},
      kRowForColumn}},

    {"small-field",
     1,
     "in a small open field, each cell is searched from only once",
     [] {
         return at_size(12, open_field, {0, 3}) + at_size(24, open_field, {5, 6});
     },
     {{[](const Evidence &e) { return runs_away(e) && e.outcomes.back().test.drawing->size > 12; },
       "it searches from one cell many times. Mark a cell right after you test it, before it is queued, not when it "
       "leaves the queue, and do not queue it again on a tie."},
      {runs_away,
       "it tries path after path through the same cells. Use a queue, mark each cell when it enters, and never clear a "
       "mark."}},
     {{"a queue that overflows, as a cell is marked when it leaves and not when it enters, or is queued again on a "
       "tie"},
      {"an array that is far too small"},
      {"a cell's number that two cells share, such as row * 10 + column"},
      {"a cell's number kept in 8 bits", has_narrow_numbers}},
     "cells a side"},
};
