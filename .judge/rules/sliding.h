// The rules about slides, with their advice. Sketches use the letters M and N, so that missing A or Z cannot show.
#pragma once

#include <initializer_list>

#include "../base/text.h"
#include "../judging/symptom.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "evidence.h"
#include "rule.h"
#include "walking.h"

constexpr const char *kSlide = "####### =..M### ####### ####M.# #####@# #######";

inline Drawings ends_in_one_row() { return in_turns(square("######### =.M#M.@##"), line_of_ends, 0, 3); }
inline Drawings ends_in_one_column() { return in_turns(square("######### =.M#M.@##"), line_of_ends, 4, 7); }

inline Drawings ends_on_the_diagonal() {
    const Maze maze = square("######## ######## =.M##### ######## ####M.@#");
    return {{maze}, {turned(maze, 3)}, {turned(maze, 4)}, {turned(maze, 7)}};
}

inline Drawings slide_next_door_mazes() { return in_turns(square("##### =M### ##### ##M@#")); }

inline Drawings forced_mazes() {
    return in_turns(square("####### =..M.@# #.###.# #.....# ####### ##M####"), label("where a letter is met once")) +
           in_turns(square("######## ####...# =...M.@# #.####.# #.####.# #......# ######## ##M##### ########"),
                    label("where a letter is met twice"));
}

inline bool is_never_found(const Evidence &e) { return e.always() && finds_no_number(e); }
inline bool walks_across_letters(const Evidence &e) { return e.on(forced_mazes).always(kFewer); }
inline bool slides_in_line(const Evidence &e) {
    return e.mostly() && e.is_right_on(ends_in_one_row() + ends_in_one_column());
}

// Students test visited at either end, and slide on entering the queue or on leaving it. This is right for all four.
#define SAME_END                                                                                                      \
    "Test and mark the same end, and no other: the end stepped onto if you test visited before sliding, or else the " \
    "landing. Never mark by changing a letter. But if the distance is the mark, move the slide to just before the "   \
    "test, and use the landing."

constexpr Cause kUnlikeEnds = {"a mark or a distance that is set at one end of a slide and tested at the other"};

inline const std::initializer_list<Rule> kSlidingRules = {
    {"slide",
     2,
     "a step onto a letter costs 1, and puts you on its partner for free",
     [] {
         return in_turns(square(kSlide), end_entered) +
                in_turns(square("####### =..M### ####### ##M...# #####@#"), end_entered);
     },
     {{[](const Evidence &e) { return e.prints(1, 1) && walks_across_letters(e); },
       "the slide is an extra move that costs a step; do not queue it as a move, but replace a letter's cell by its "
       "partner, once, at no cost.",
       "It also walks across letters."},
      {[](const Evidence &e) { return e.prints(1, 1); },
       "the slide costs a step; a step onto a letter and its slide together cost 1."},
      {[](const Evidence &e) { return e.prints(1, -1); },
       "the step onto a letter is free; only the slide is free, so that step still costs 1."},
      {[](const Evidence &e) { return e.always() && e.is_constant(); },
       "the steps before a slide are lost, as when the distance is stored at one end of a slide and read at the other; "
       "move the slide to just before the test for visited, then test, mark, store the distance at and queue only the "
       "landing."},
      {[](const Evidence &e) { return e.labels(true).size() == 1 && finds_no_number(e); },
       "a slide works from only one of its ends; lead each end to the other, and if you search for the partner, stop "
       "once you find it."},
      {[](const Evidence &e) { return slides_in_line(e) && walks_across_letters(e); },
       "it slides only where the two ends share a row or a column; the partner is any other cell with that letter.",
       "It is right where the ends share a row or a column, and elsewhere walks across the letter."},
      {slides_in_line,
       "it lands in the wrong place unless the ends are in line, as when the row is overwritten before the partner's "
       "column is looked up, or the reverse; read both before you assign either.",
       "It is right where the ends share a row or a column."},
      {[](const Evidence &e) { return e.mostly() && e.is_right_on(ends_on_the_diagonal()); },
       "where a slide's ends are stored, found or assigned, a row stands for a column or the reverse (i for j, x for "
       "y).",
       "It is right where each end's row equals its column."},
      {[](const Evidence &e) { return e.mostly() && e.is_right_on(ends_in_one_row()); },
       "a slide does not get to the partner's row; check how that row is found and assigned.",
       "It is right where the ends share a row."},
      {[](const Evidence &e) { return e.mostly() && e.is_right_on(ends_in_one_column()); },
       "a slide does not get to the partner's column; check how that column is found and assigned.",
       "It is right where the ends share a column."},
      {[](const Evidence &e) { return e.always() && walks_across_letters(e); },
       "letters act as grass: the slide never fires, fires twice, or leads back to the same end. Check the test for a "
       "letter and the search for its partner, and slide once for each step onto a letter.",
       "It walks straight across a letter."},
      {[](const Evidence &e) { return e.always(kNoRoute) && e.on(forced_mazes).passes(); },
       "letters act as corn: the search never goes on from the partner. Check that a step onto a letter is allowed, "
       "that the partner's place is right, and that the landing is not marked before it is tested.",
       "It is right where the route goes round the letters."},
      {[](const Evidence &e) { return e.fails_by(kWrongNumber); },
       "it gets through a slide with the wrong count of steps; the landing's count is that of the cell before the "
       "letter, plus 1."}},
     {{"one direction that does not slide, or a slide that breaks out of the loop over the directions, or changes the "
       "current cell",
       [](const Evidence &e) { return !e.always(); }},
      {"the partner's row and column stored, found or assigned wrongly"},
      {"the test for a letter"},
      {"a landing that is not queued, because it has just been marked", finds_no_number},
      {"a slide that fires again on landing, back and forth", runs_away}}},

    {"slide-in-line",
     1,
     "a slide's two ends may share a row or a column",
     [] {
         return ends_in_one_row() + ends_in_one_column() +
                in_turns(square("######### ######### =.M##M.@#"), line_of_ends, 2, 5);
     },
     {{[](const Evidence &e) { return e.labels(true) == Words{"with the ends in one row"}; },
       "the two ends are told apart by the row alone; compare the column too: cells differ if the row OR the column "
       "differs."},
      {[](const Evidence &e) { return e.labels(true) == Words{"with the ends in one column"}; },
       "the two ends are told apart by the column alone; compare the row too: cells differ if the row OR the column "
       "differs."},
      {is_never_found,
       "a partner in the same row or column is not found; two cells differ if the row OR the column differs."}},
     {{"a test for the other end that has AND for OR, or compares only one coordinate"}}},

    {"slide-next-door",
     1,
     "a slide's ends may be right beside the start and the exit",
     slide_next_door_mazes,
     {},
     {{"the first step, or the test for the exit, written apart from the rest, with no slide"},
      {"a search for the partner that skips the first or last row or column inside the border"},
      {"a row or column 1 or 0 that also stands for no slide"}}},

    {"turn-after-slide",
     1,
     "from a landing, the next step may go in any direction",
     [] {
         return in_turns(square("##=#### ##.#### ##M#### ####### ###M.@#"), label("where it must turn aside")) +
                in_turns(square("####### =..M### ####### #@.M###"), label("where it must turn back"), 2, 5);
     },
     {{[](const Evidence &e) { return finds_no_number(e) && e.only() == Words{"where it must turn back"}; },
       "it never steps back the way it came, which after a slide is new ground; try all four directions from every "
       "cell."},
      {is_never_found, "it leaves a landing only straight on; try all four directions from every cell."}},
     {{"the neighbours of a landing treated apart"}}},

    {"beside-a-slide",
     1,
     "a route may pass beside a letter without stepping onto it",
     [] { return in_turns(square("####### ##M#### =....@# ####N## ####### #M#N###")); },
     {{loses_the_route,
       "a letter beside a cell spoils the other steps from it; in the loop over the directions, a slide must not break "
       "or return, nor change the current cell, its count of steps or the loop's counter."}},
     {{"a count of steps that a slide changes for the other directions too"}}},

    {"slide-off-square",
     2,
     "a slide may reach the far end of a maze that is not square",
     [] { return in_turns(sketched("######### =.M###N.# #######.# #@.N###M# #########")); },
     {{fails_only_off_square,
       "N and M are mixed up where slides are found or stored: in a loop, or in row * M + column. N counts the rows, "
       "and M the columns.",
       kOneSizeForBoth.fact}},
     {{"a search for the partner that takes any letter"},
      {"one variable shared by all slides, or a flag that allows only one ride"}}},

    {"each-letter",
     0,
     "every letter from A to Z is a slide",
     [] { return with_each_letter(square(kSlide)); },
     {{[](const Evidence &e) { return e.only() == Words{"on the letter A"}; },
       "the letter A is missed; test for >= 'A', and do not use 0 for no slide."},
      {[](const Evidence &e) { return e.only() == Words{"on the letter Z"}; },
       "the letter Z is missed; test for <= 'Z', and make room for all 26 slides: 27 places if they count from 1."},
      {[](const Evidence &e) { return !e.only().empty(); },
       "only some letters work; check the range in the test for a letter, and the size and index of the table of "
       "slides."}},
     {{"the table of slides: its size or its index"}}},

    {"two-slides",
     1,
     "each letter leads to its own partner",
     [] { return in_turns(square("####### =.N#### ####### ###M.N# ####### ##@.M##"), label(""), 2, 5); },
     {},
     {{"a search for the partner that takes any letter"},
      {"one variable shared by all slides, or a flag that allows only one ride"}}},

    {"shortcut",
     2,
     "a slide may be the shortest way, even if it starts away from the exit",
     [] {
         return in_turns(square("############ =.......@.M# #M##########"), label("where a slide saves many steps")) +
                in_turns(square("######### =.....@M# #N####### ######### #N.M#####"),
                         label("where two slides save one step"));
     },
     {{[](const Evidence &e) {
           return e.fails_by(kOneTooMany) && e.labels(true) == Words{"where two slides save one step"};
       },
       "a landing waits its turn in the queue a second time, so a longer route overtakes it; move the slide to just "
       "before the test for visited, then test, mark and queue only the landing."},
      {[](const Evidence &e) { return e.always(kMore) && e.on(forced_mazes).passes(); },
       "it passes over a slide that leads away from the exit, as a search does that trusts the straight distance; use "
       "plain BFS."}},
     {{"a landing that is queued out of turn"}, kUnlikeEnds}},

    {"forced",
     2,
     "the slide is forced, so nobody walks across a letter",
     forced_mazes,
     {{[](const Evidence &e) { return e.always(kFewer); },
       "the slide is optional, so it can walk across a letter; after a step onto one, go on only from its partner."},
      {[](const Evidence &e) { return e.fails_by(kFewer) && e.labels(true) == Words{"where a letter is met twice"}; },
       "it walks across a letter whose slide it has ridden before; never change a letter in the grid, and slide at "
       "every step onto one. If the landing is already visited, that step leads nowhere."}},
     {{"the end stepped onto is queued as well as its partner", finds_too_few},
      {"a letter that has been used counts as grass", finds_too_few},
      {"a slide that fires again on landing, back and forth", loses_the_route},
      kUnlikeEnds}},

    {"ride-back",
     2,
     "a ride uses up only one direction, so a route may ride a slide there and back",
     [] {
         return in_turns(square("######## =..M.@## ######## #####M.#"), label("where the route rides back")) +
                in_turns(square("####### =.M@### ###M###"), label("where both ends are reached at once"));
     },
     {{[](const Evidence &e) { return e.fails_by(kNoRoute | kNoNumber | kStops); },
       "one ride uses up both ends of a slide, or its letter, which forbids the ride back. " SAME_END},
      {[](const Evidence &e) { return e.fails_by(kWrongNumber); },
       "the two ends of a slide share a distance, or one overwrites the other's; carry the count of steps in the "
       "queue, with the cell."}},
     {{"both ends marked, or a letter used only once"}, kUnlikeEnds}},

    {"landing-distance",
     1,
     "a landing keeps its distance, even if a later step reaches its slide",
     [] {
         return in_turns(square("##=#### ##.#### ##N..N# ####.## #M@.M##"), label("where the landing is stepped onto"),
                         2, 5) +
                in_turns(square("###### =.M### ###### #N@MN#"), label("where the slide is ridden twice"), 2, 5);
     },
     {{[](const Evidence &e) { return e.fails_by(kMore); },
       "a later ride overwrites the distance of a landing that is still in the queue; carry the count of steps in the "
       "queue, with the cell, and test visited for letters too."},
      {finds_no_number, "a step onto one end of a slide shuts out a landing on it. " SAME_END}},
     {kUnlikeEnds}},

    {"letter-to-letter",
     1,
     "a step from one slide's end straight onto another slides again",
     [] { return in_turns(square("####### =.N#### ####### ###MN## ####### #@.M###")); },
     {{[](const Evidence &e) { return e.always(kNoRoute | kNoNumber | kStops); },
       "a step from one letter straight onto another does not slide; treat it like any other step onto a letter."}},
     {{"a flag that means \"has just slid\""}, {"the neighbours of a landing treated apart"}}},

    {"touching-ends",
     1,
     "a slide's two ends may touch",
     [] { return in_turns(square("######## =.MM.@##"), line_of_ends); },
     {},
     {{"a slide that fires again on landing"}, {"a test for the other end that skips the neighbours"}}},

    {"many-slides",
     4,
     "up to 26 slides may stand in one maze, in chains and in crowds",
     no_drawings,
     {},
     {{"a table of slides with no room for all 52 ends"},
      kUnlikeEnds,
      {"a landing that is queued out of turn", finds_too_many},
      {"places compared in a way that holds only up to 127 (a char, Java's Integer ==)", has_narrow_numbers}},
     "",
     {{"slide-chain", 2, 9, 10}, {"all-letters", 6, 9, 10}, {"labyrinth", 2, 15, 17}, {"slide-chain", 2, 21, 19}}},
};

inline const std::initializer_list<Rule> kRulesAfterTheSeeds = {
    {"letter-pocket",
     1,
     "the search must not go round for ever in a pocket of letters",
     [] { return Drawings{{letter_pocket()}}; },
     {{[](const Evidence &e) { return e.fails_by(kRunsAway | kStops); },
       "it rides the same slides again and again, as if their ends were never marked visited. " SAME_END
       " Never clear that mark, or queue a tie."}},
     {{"a queue that overflows, because a slide's ends are never marked visited"}},
     "",
     {},
     "samples/unmarked_blowup.in",
     "The judges' own tests may lack such a maze: several published solutions fail here."},
};
