// The ladder: one row a rule.
//
// A rule is one thing that a solution must be able to do, with a few mazes that need nothing but it and the rules
// above it. So the first rule that a solution fails is a fact about its mistake, in any language, under any verdict,
// and however many other mistakes it has. Sketches use the letters M and N, so that missing A or Z cannot show.
#pragma once

#include "../base/text.h"
#include "../judging/symptom.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "evidence.h"
#include "rule.h"

constexpr const char *kWinding = "######### =.#...#@# #...#...# #########";
constexpr const char *kSlide = "####### =..M### ####### ####M.# #####@# #######";
constexpr const char *kShortArrays = "an array or a line's buffer that is too short, or coordinates kept in 8 bits";

inline Drawings none() { return {}; }

// Mazes that the advice of other rules asks about too.

inline Drawings turn_mazes() {
    return in_turns(square("##### =.### #..## ##.@#"), exit_side) + in_turns(square(kWinding), exit_side);
}

inline Drawings exit_next_door_mazes() { return in_turns(square("##### ##### =@..#"), exit_side); }

inline Drawings slide_in_line_mazes() {
    return in_turns(square("######### =.M#M.@##"), line_of_ends) +
           in_turns(square("######### ######### =.M##M.@#"), line_of_ends, 2, 5);
}

inline Drawings forced_mazes() {
    return in_turns(square("####### =..M.@# #.###.# #.....# ####### ##M####"), label("where a letter is met once")) +
           in_turns(square("######## ####...# =...M.@# #.####.# #.####.# #......# ######## ##M##### ########"),
                    label("where a letter is met twice"));
}

inline Drawings tallest_mazes() { return at_size(kMaxSide, strip, {5, 4}); }

// Whether the mazes of `turn` that it fails are those whose route goes in the one direction that it fails here.
inline bool misses_a_direction(const Evidence &evidence) {
    return evidence.on(turn_mazes).fails_just([&](const Maze &maze) {
        return among(directions_walked(maze), evidence.only()[0]);
    });
}

inline const Advice kSizesMixedUp = {
    [](const Evidence &e) { return e.fails_by(kWrongWay | kStops); },
    "N and M are mixed up; N, the first number, counts the rows and M the columns. If they are not, a row's number is "
    "used as a column's."};
inline const Advice kNoRoomForTheLast = {
    [](const Evidence &e) { return e.limit == kMaxSide - 1; },
    "an array has no room for row or column 300; counting from 1 takes 301 places. A line's buffer also needs room "
    "for the line end and a '\\0'."};
inline const Advice k8BitDistances = {[](const Evidence &e) { return e.count(kWraps8Bits) > 0; },
                                      "distances are kept in 8 bits, and wrap around; use int."};
inline const Advice k16BitDistances = {[](const Evidence &e) { return e.count(kWraps16Bits) > 0; },
                                       "distances are kept in 16 bits, and wrap at 32,768; use int."};
inline const Advice kWorkForEachCell = {
    [](const Evidence &e) { return e.fails_by(kRunsAway); },
    "a table, a copy or a scan of the whole grid for each cell, even for corn; or RULE"};
inline const Advice kSlowSearch = {
    [](const Evidence &e) { return e.fails_by(kRunsAway); },
    "a depth-first search with a memo; all cells relaxed over and over; a scan or a copy of the grid, the queue or "
    "the route at each step; or an endless loop after an array or a number overflows"};
inline const Advice kEarlyStop = {
    [](const Evidence &e) { return e.fails_by(kStops); },
    "an index outside an array, a loop that does not stop, a missing return, the front of an empty queue, or a status "
    "other than 0; or RULE"};

inline const Rule kRules[] = {
    {"walk",
     1,
     "a straight corridor leads to the exit, in any of the four directions",
     "the reading (N and M, the loops over them, a line end taken for a cell); a row where a column belongs (i for j, "
     "x for y); a test turned round (for '@', '=' or '#', the bounds, or visited); or a search that stops at the start "
     "(the queue's head and tail, the value that means unvisited)",
     [] {
         return in_turns(square("##### ##### =..@#"), exit_side) +
                in_turns(square("####### ####### ####### =....@#"), exit_side);
     },
     {
         {[](const Evidence &e) { return e.always(kOneTooMany) || e.always(kOneTooFew); },
          "every answer is off by one; the start is at distance 0, and the step onto the exit counts."},
         {[](const Evidence &e) {
              return e.fails_by(kNoRoute) && !e.only().empty() && e.only().size() <= 2 &&
                     e.on(turn_mazes).only() == e.only() && e.on(exit_next_door_mazes).only() == e.only();
          },
          "the bounds test leaves out a side of the border, where the exit is; allow the first and last row and "
          "column. The "
          "loops that read and scan the grid need them too."},
         {[](const Evidence &e) { return e.fails_by(kNoRoute) && e.only().size() == 1 && misses_a_direction(e); },
          "one of the four directions is never tried; check the table of steps and the loop over it."},
     },
     {
         {[](const Evidence &e) { return e.fails_after_answering(); },
          "void main, a status other than 0, a missing return, a wait for a key, or a search that goes on after the "
          "answer"},
         {[](const Evidence &e) { return e.always(kStatus) && !e.outcomes[0].run.errors.empty(); },
          "what its standard error says, below"},
         {[](const Evidence &e) { return e.always(kNoNumber); },
          "a count kept in a char, which prints as a character; debugging output; its own words for no route; or RULE"},
         {[](const Evidence &e) { return e.fails_by(kWrongWay | kStops) && !e.only().empty(); },
          "the table of steps or the loop over it, a row where a column belongs (i for j, x for y), or a bound that "
          "leaves "
          "out the border, where the exit is"},
         {[](const Evidence &e) { return e.fails_by(kWrongNumber); },
          "the count of steps (its first value, the + 1, the variable printed), a step of 2 in the table, a row where "
          "a "
          "column belongs (i for j, x for y), or a wrong test for '@' or '='"},
         kEarlyStop,
     }},
    {"turn",
     1,
     "a route may turn corners, and every step is up, down, left or right",
     "a test that lets it walk through corn, a row where a column belongs (x for y, dx for dy), a wrong entry in the "
     "table of steps, or a loop or bound that skips the row or column next to the border",
     turn_mazes,
     {
         {[](const Evidence &e) { return e.always(kFewer); }, "it steps diagonally; go only up, down, left and right."},
     },
     {
         kEarlyStop,
     }},
    {"exit-next-door", 1, "the exit may be the start's own neighbour, with a dead end on the other side",
     "the start's neighbours treated apart, or one counter of steps for the whole search in place of one for each cell",
     exit_next_door_mazes},
    {"wide",
     1,
     "a maze may have more columns than rows",
     "N and M mixed up in reading, in the bounds test, or in row * M + column",
     [] { return in_turns(sketched(kWinding), exit_side, 0, 3); },
     {
         kSizesMixedUp,
     }},
    {"tall",
     1,
     "a maze may have more rows than columns",
     "N and M mixed up in reading, in the bounds test, or in row * M + column",
     [] { return in_turns(sketched(kWinding), exit_side, 4, 7); },
     {
         kSizesMixedUp,
     }},
    {"shortest",
     2,
     "of several routes, the shortest counts",
     "a depth-first search, a heap that gives the largest first, or a later route that overwrites a shorter one",
     [] {
         return in_turns(square("####### =..@..# #.###.# #.....#")) +
                in_turns(square("####### #.....# =.....# #.....# #...@.# #.....#"));
     },
     {
         {[](const Evidence &e) { return e.fails_by(kMore) && !e.always(kMore); },
          "the search is depth-first, so the first route found need not be the shortest; use a first-in, first-out "
          "queue. A "
          "stack, a recursion and a heap that gives the largest first all act so."},
     }},
    {"small-field",
     1,
     "in a small open field, each cell is searched from only once",
     "a cell marked when it leaves the queue and not when it enters, a tie queued again (<= for <), a mark that is "
     "never set or tested, or every path tried",
     [] {
         return at_size(12, open_field, {0, 3}) + at_size(24, open_field, {5, 6});
     },
     {},
     {
         {[](const Evidence &e) { return e.fails_by(kRunsAway); }, "RULE"},
         {[](const Evidence & /*e*/) { return true; },
          "an array that is far too small, a cell's number kept in 8 bits or shared by two cells, or a queue that "
          "overflows "
          "because of RULE"},
     },
     "cells a side"},
    {"slide",
     3,
     "a step onto a letter costs 1, and puts you on its partner for free",
     "the partner's row and column stored, found or assigned wrongly (i for j, x for y); the test for a letter; the "
     "landing end not queued because it is already marked; a break after the slide; or a distance not carried across",
     [] {
         return in_turns(square(kSlide), end_entered) +
                in_turns(square("####### =..M### ####### ##M...# #####@#"), end_entered);
     },
     {
         {[](const Evidence &e) { return e.always(kOneTooMany) && e.on(forced_mazes).always(kFewer); },
          "the slide is an extra move that costs a step; make it forced and free, as part of the step onto the "
          "letter."},
         {[](const Evidence &e) { return e.always(kOneTooMany); },
          "the slide costs a step; a step onto a letter and its slide together cost 1."},
         {[](const Evidence &e) { return e.always(kOneTooFew); },
          "the step onto a letter is free; only the slide is free, so that step still costs 1."},
         {[](const Evidence &e) { return e.always(kFewer) && e.is_constant(); },
          "the distance is stored at one end of a slide and read at the other; carry it across."},
         {[](const Evidence &e) { return e.fails_by(kNoRoute) && !e.only().empty(); },
          "a slide works from only one of its ends; lead each end to the other, and stop looking once you find it."},
         {[](const Evidence &e) { return e.mostly(kWrongWay | kStops) && e.on(slide_in_line_mazes).passes(); },
          "the row is overwritten before the partner's column is looked up; read both before you assign either."},
         {[](const Evidence &e) {
              return e.always(kNoRoute) && e.on(slide_in_line_mazes).always(kNoRoute) &&
                     e.on(forced_mazes).always(kFewer);
          },
          "letters act as grass, because the slide fires twice or never; slide exactly once for each step onto a "
          "letter."},
         {[](const Evidence &e) {
              return e.always(kNoRoute) && e.on(slide_in_line_mazes).always(kNoRoute) && e.on(forced_mazes).passes();
          },
          "letters act as corn; allow a step onto a letter, and go on from its partner. If you do, then the partner's "
          "place "
          "is wrong, or the landing is never queued."},
     },
     {
         kEarlyStop,
     }},
    {"slide-in-line",
     1,
     "a slide's two ends may share a row or a column",
     "a test for the other end that has AND for OR, or compares only one coordinate",
     slide_in_line_mazes,
     {
         {[](const Evidence &e) { return e.fails_by(kNoRoute | kStops) && (e.always(~0U) || !e.only().empty()); },
          "a partner in the same row or column is not found; two cells differ if the row OR the column differs."},
     }},
    {"slide-next-door", 1, "a slide's ends may be right beside the start and the exit",
     "the first step or the test for the exit written apart from the rest, with no slide; or a row or column 1 or 0 "
     "that also stands for no slide",
     [] { return in_turns(square("##### =M### ##### ##M@#")); }},
    {"slide-off-square",
     2,
     "a slide may reach the far end of a maze that is not square",
     "N and M mixed up in the search for the partner, or in row * M + column",
     [] { return in_turns(sketched("######### =.M###N.# #######.# #@.N###M# #########")); },
     {
         kSizesMixedUp,
     }},
    {"each-letter",
     0,
     "every letter from A to Z is a slide",
     "the test for a letter (> for >=), a table of slides that is too short, or an index without - 'A'",
     [] { return with_each_letter(square(kSlide)); },
     {
         {[](const Evidence &e) { return e.only() == Words{"on the letter A"}; },
          "the letter A is missed; test for >= 'A', and do not use 0 for no slide."},
         {[](const Evidence &e) { return e.only() == Words{"on the letter Z"}; },
          "the letter Z is missed; test for <= 'Z', and make room for 26 slides."},
     }},
    {"two-slides", 1, "each letter leads to its own partner",
     "a search for the partner that takes any letter, or one variable shared by all slides",
     [] { return in_turns(square("####### =.N#### ####### ###M.N# ####### ##@.M##"), label(""), 2, 5); }},
    {"shortcut",
     1,
     "a slide may be the shortest way, even if it starts away from the exit",
     "a search that trusts the straight distance, or a landing that is queued out of turn",
     [] { return in_turns(square("############ =.......@.M# #M##########")); },
     {
         {[](const Evidence &e) { return e.always(kTooMany) && e.on(forced_mazes).passes(); },
          "the search trusts the straight distance to the exit, which a slide can beat; use plain BFS."},
     }},
    {"forced",
     3,
     "the slide is forced, so nobody walks across a letter",
     "the end stepped onto is queued as well as its partner, or a letter that has been used counts as grass",
     forced_mazes,
     {
         {[](const Evidence &e) { return e.always(kFewer); },
          "the slide is optional, so you can walk across a letter; after a step onto one, go on only from its "
          "partner."},
         {[](const Evidence &e) { return e.fails_by(kFewer) && e.only() == Words{"where a letter is met twice"}; },
          "a slide turns to grass after one ride; leave its letters in place, since it works every time."},
     }},
    {"ride-back",
     3,
     "a ride uses up only one direction, so a route may ride a slide there and back",
     "both ends marked, a letter used only once, or one end tested and the other marked",
     [] {
         return in_turns(square("######## =..M.@## ######## #####M.#"), label("where the route rides back")) +
                in_turns(square("####### =.M@### ###M###"), label("where both ends are reached at once"));
     },
     {
         {[](const Evidence &e) { return e.fails_by(kNoRoute | kNoNumber | kStops); },
          "a ride marks the slide's other end as used, which forbids the ride back; test and mark only the landing "
          "end. Do "
          "not mark the letter itself either."},
     }},
    {"letter-to-letter",
     1,
     "a step from one slide's end straight onto another slides again",
     "a flag that means \"has just slid\", or the neighbours of a landing treated apart",
     [] { return in_turns(square("####### =.N#### ####### ###MN## ####### #@.M###")); },
     {
         {[](const Evidence &e) { return e.always(kNoRoute); },
          "a step from one letter straight onto another does not slide; treat it like any other step onto a letter."},
     }},
    {"touching-ends", 1, "a slide's two ends may touch",
     "a slide that fires again on landing, or a test for the other end that skips the neighbours",
     [] { return in_turns(square("######## =.MM.@##"), line_of_ends); }},
    {"many-slides",
     6,
     "up to 26 slides may stand in one maze, in chains and in crowds",
     "a table of slides that is too short, a mark or distance set at one end and tested at the other, a landing that "
     "is queued out of turn, or places compared in a way that holds only up to 127 (a char, Java's Integer ==)",
     none,
     {},
     {},
     "",
     {{"slide-chain", 2, 9, 10}, {"all-letters", 6, 9, 10}, {"labyrinth", 2, 15, 17}, {"slide-chain", 2, 21, 19}}},
    {"300-columns",
     2,
     "a maze may have 300 columns",
     kShortArrays,
     [] {
         return at_size(kMaxSide, strip, {1, 0});
     },
     {
         kNoRoomForTheLast,
         {[](const Evidence &e) { return e.limit == 255 && e.on(tallest_mazes).passes(); },
          "a row or a column's number is kept where only 255 fit, as in a Pascal string or a byte; use a wider type."},
     },
     {},
     "columns"},
    {"300-rows",
     2,
     "a maze may have 300 rows",
     kShortArrays,
     tallest_mazes,
     {
         kNoRoomForTheLast,
     },
     {},
     "rows"},
    {"full-size",
     1,
     "a maze may be 300x300, even if nearly all of it is corn",
     "an array or input buffer with too few places, row * M + column kept in 16 bits, or too much kept or done for "
     "each cell",
     [] {
         return at_size(kMaxSide, corner, {3, 7, 0});
     },
     {
         kNoRoomForTheLast,
         // 181 * 181 is the last square below 32,768.
         {[](const Evidence &e) { return e.limit == 181; },
          "a cell's number, row * M + column, is kept in 16 bits; use int."},
     },
     {
         kWorkForEachCell,
     },
     "cells a side"},
    {"far-slide",
     2,
     "a slide may cross the whole of a 300x300 maze",
     "a partner's place kept in 8 or 16 bits, or packed as row * 100 + column",
     [] {
         return at_size(kMaxSide, far_slide, {0, 3});
     },
     {},
     {
         kWorkForEachCell,
     },
     "cells a side"},
    {"open-field",
     3,
     "a search may have to visit all 90,000 cells",
     "a cap on the rounds of the search, an infinity below the answer, an array without a place for each cell or edge, "
     "or an index kept in 16 bits (a short, or Pascal's integer)",
     [] {
         return at_size(100, open_field, {6}) + at_size(kMaxSide, open_field, {0, 3});
     },
     {
         k8BitDistances,
         {[](const Evidence &e) { return e.fails_by(kCrash); },
          "the queue or another array is too small for a large maze; make room for 300 rows, 300 columns and 90,000 "
          "cells."},
     },
     {
         {[](const Evidence &e) { return e.fails_by(kStatus); },
          "a recursion that goes too deep, an array without a place for each cell or edge, or an index kept in 16 "
          "bits"},
         kSlowSearch,
     },
     "cells a side"},
    {"long-route",
     2,
     "a route may be over 55,000 steps long",
     "distances kept in 8 or 16 bits, an infinity below the answer, a cap on the rounds, or a recursion too deep",
     [] {
         return at_size(1200, plain_snake, {1}) + at_size(12000, plain_snake, {6}) + at_size(40000, plain_snake, {4});
     },
     {
         k8BitDistances,
         k16BitDistances,
         {[](const Evidence &e) { return e.is_capped(); },
          "the value that stands for infinity is below the answer; use one above 90,000."},
     },
     {
         kSlowSearch,
     },
     "steps",
     {{"longest-route", 1}}},
    {"long-then-slide",
     4,
     "a slide may come late in a long route",
     "a distance at a slide that is kept in a narrow type, compared with an infinity that is too small, or mistaken "
     "for a marker such as 999",
     slides_late_in_the_route,
     {
         k8BitDistances,
         k16BitDistances,
     },
     {
         kSlowSearch,
     },
     "steps from the start to the slide"},
    {"wide-frontier",
     2,
     "thousands of cells may be equally far from the start",
     "a ring buffer or a level's array that is too small, or too much work at each slide",
     none,
     {
         {[](const Evidence &e) { return e.fails_by(kWrongWay); },
          "the ring buffer is too small for a wide frontier; give it a place for each of 90,000 cells."},
     },
     {
         kSlowSearch,
     },
     "",
     {{"wide-frontier", 2}, {"tree", 2}}},
    {"letter-pocket",
     1,
     "the search must not go round for ever in a pocket of letters",
     "a slide's ends never marked visited, unmarked after a ride, or queued again on a tie",
     [] { return Drawings{{letter_pocket()}}; },
     {
         {[](const Evidence &e) { return e.fails_by(kRunsAway | kStops); },
          "a slide's ends are never marked visited, so the queue grows without bound; mark the end that you land on. "
          "Keep "
          "that mark, and do not queue a tie."},
     },
     {},
     "",
     {},
     "samples/unmarked_blowup.in",
     Turn::kAfterTheSeeds,
     "The judges' own tests may lack such a maze: several published solutions fail here."},
};
