// The ladder: one row a rule.
//
// A rule is one thing that a solution must be able to do, with a few mazes that need nothing but it and the rules
// above it. So the first rule that a solution fails is a fact about its mistake, in any language, under any verdict,
// and however many other mistakes it has. Sketches use the letters M and N, so that missing A or Z cannot show.
#pragma once

#include "drawings.h"

struct Rule {
    const char *name;
    int in_pack;  // how many of its mazes a test pack takes
    const char *sentence;
    const char *causes;
    Drawings (*draw)();
    const char *unit = "";      // of a drawing's size
    const char *borrowed = "";  // more mazes, between semicolons: a sample, or gen's arguments
};

constexpr const char *kWinding = "######### =.#...#@# #...#...# #########";
constexpr const char *kSlide = "####### =..M### ####### ####M.# #####@# #######";
constexpr const char *kLastRule = "letter-pocket";  // it comes after the seeds, or it would hide other mistakes
constexpr const char *kShortArrays = "an array or a line's buffer that is too short, or coordinates kept in 8 bits";

inline Drawings none() { return {}; }

inline const Rule kRules[] = {
    {"walk", 1, "a straight corridor leads to the exit, in any of the four directions",
     "the reading (N and M, the loops over them, a line end taken for a cell); a row where a column belongs (i for j, "
     "x for y); a test turned round (for '@', '=' or '#', the bounds, or visited); or a search that stops at the start "
     "(the queue's head and tail, the value that means unvisited)",
     [] {
         return in_turns(square("##### ##### =..@#"), exit_side) +
                in_turns(square("####### ####### ####### =....@#"), exit_side);
     }},
    {"turn", 1, "a route may turn corners, and every step is up, down, left or right",
     "a test that lets it walk through corn, a row where a column belongs (x for y, dx for dy), a wrong entry in the "
     "table of steps, or a loop or bound that skips the row or column next to the border",
     [] { return in_turns(square("##### =.### #..## ##.@#"), exit_side) + in_turns(square(kWinding), exit_side); }},
    {"exit-next-door", 1, "the exit may be the start's own neighbour, with a dead end on the other side",
     "the start's neighbours treated apart, or one counter of steps for the whole search in place of one for each cell",
     [] { return in_turns(square("##### ##### =@..#"), exit_side); }},
    {"wide", 1, "a maze may have more columns than rows",
     "N and M mixed up in reading, in the bounds test, or in row * M + column",
     [] { return in_turns(sketch(kWinding), exit_side, 0, 3); }},
    {"tall", 1, "a maze may have more rows than columns",
     "N and M mixed up in reading, in the bounds test, or in row * M + column",
     [] { return in_turns(sketch(kWinding), exit_side, 4, 7); }},
    {"shortest", 2, "of several routes, the shortest counts",
     "a depth-first search, a heap that gives the largest first, or a later route that overwrites a shorter one",
     [] {
         return in_turns(square("####### =..@..# #.###.# #.....#")) +
                in_turns(square("####### #.....# =.....# #.....# #...@.# #.....#"));
     }},
    {"small-field", 1, "in a small open field, each cell is searched from only once",
     "a cell marked when it leaves the queue and not when it enters, a tie queued again (<= for <), a mark that is "
     "never set or tested, or every path tried",
     [] {
         return at_size(12, open_field, {0, 3}) + at_size(24, open_field, {5, 6});
     },
     "cells a side"},
    {"slide", 3, "a step onto a letter costs 1, and puts you on its partner for free",
     "the partner's row and column stored, found or assigned wrongly (i for j, x for y); the test for a letter; the "
     "landing end not queued because it is already marked; a break after the slide; or a distance not carried across",
     [] {
         return in_turns(square(kSlide), end_entered) +
                in_turns(square("####### =..M### ####### ##M...# #####@#"), end_entered);
     }},
    {"slide-in-line", 1, "a slide's two ends may share a row or a column",
     "a test for the other end that has AND for OR, or compares only one coordinate",
     [] {
         return in_turns(square("######### =.M#M.@##"), line_of_ends) +
                in_turns(square("######### ######### =.M##M.@#"), line_of_ends, 2, 5);
     }},
    {"slide-next-door", 1, "a slide's ends may be right beside the start and the exit",
     "the first step or the test for the exit written apart from the rest, with no slide; or a row or column 1 or 0 "
     "that also stands for no slide",
     [] { return in_turns(square("##### =M### ##### ##M@#")); }},
    {"slide-off-square", 2, "a slide may reach the far end of a maze that is not square",
     "N and M mixed up in the search for the partner, or in row * M + column",
     [] { return in_turns(sketch("######### =.M###N.# #######.# #@.N###M# #########")); }},
    {"each-letter", 0, "every letter from A to Z is a slide",
     "the test for a letter (> for >=), a table of slides that is too short, or an index without - 'A'",
     [] { return with_each_letter(square(kSlide)); }},
    {"two-slides", 1, "each letter leads to its own partner",
     "a search for the partner that takes any letter, or one variable shared by all slides",
     [] { return in_turns(square("####### =.N#### ####### ###M.N# ####### ##@.M##"), label(""), 2, 5); }},
    {"shortcut", 1, "a slide may be the shortest way, even if it starts away from the exit",
     "a search that trusts the straight distance, or a landing that is queued out of turn",
     [] { return in_turns(square("############ =.......@.M# #M##########")); }},
    {"forced", 3, "the slide is forced, so nobody walks across a letter",
     "the end stepped onto is queued as well as its partner, or a letter that has been used counts as grass",
     [] {
         return in_turns(square("####### =..M.@# #.###.# #.....# ####### ##M####"),
                         label("where a letter is met once")) +
                in_turns(square("######## ####...# =...M.@# #.####.# #.####.# #......# ######## ##M##### ########"),
                         label("where a letter is met twice"));
     }},
    {"ride-back", 3, "a ride uses up only one direction, so a route may ride a slide there and back",
     "both ends marked, a letter used only once, or one end tested and the other marked",
     [] {
         return in_turns(square("######## =..M.@## ######## #####M.#"), label("where the route rides back")) +
                in_turns(square("####### =.M@### ###M###"), label("where both ends are reached at once"));
     }},
    {"letter-to-letter", 1, "a step from one slide's end straight onto another slides again",
     "a flag that means \"has just slid\", or the neighbours of a landing treated apart",
     [] { return in_turns(square("####### =.N#### ####### ###MN## ####### #@.M###")); }},
    {"touching-ends", 1, "a slide's two ends may touch",
     "a slide that fires again on landing, or a test for the other end that skips the neighbours",
     [] { return in_turns(square("######## =.MM.@##"), line_of_ends); }},
    {"many-slides", 6, "up to 26 slides may stand in one maze, in chains and in crowds",
     "a table of slides that is too short, a mark or distance set at one end and tested at the other, a landing that "
     "is queued out of turn, or places compared in a way that holds only up to 127 (a char, Java's Integer ==)",
     none, "",
     "--family slide-chain --rows 9 --cols 10 --count 2 1;--family all-letters --rows 9 --cols 10 --count 6 1;"
     "--family labyrinth --rows 15 --cols 17 --count 2 1;--family slide-chain --rows 21 --cols 19 --count 2 1"},
    {"300-columns", 2, "a maze may have 300 columns", kShortArrays,
     [] {
         return at_size(kMaxSide, strip, {1, 0});
     },
     "columns"},
    {"300-rows", 2, "a maze may have 300 rows", kShortArrays,
     [] {
         return at_size(kMaxSide, strip, {5, 4});
     },
     "rows"},
    {"full-size", 1, "a maze may be 300x300, even if nearly all of it is corn",
     "an array or input buffer with too few places, row * M + column kept in 16 bits, or too much kept or done for "
     "each cell",
     [] {
         return at_size(kMaxSide, corner, {3, 7, 0});
     },
     "cells a side"},
    {"far-slide", 2, "a slide may cross the whole of a 300x300 maze",
     "a partner's place kept in 8 or 16 bits, or packed as row * 100 + column",
     [] {
         return at_size(kMaxSide, far_slide, {0, 3});
     },
     "cells a side"},
    {"open-field", 3, "a search may have to visit all 90,000 cells",
     "a cap on the rounds of the search, an infinity below the answer, an array without a place for each cell or edge, "
     "or an index kept in 16 bits (a short, or Pascal's integer)",
     [] {
         return at_size(100, open_field, {6}) + at_size(kMaxSide, open_field, {0, 3});
     },
     "cells a side"},
    {"long-route", 2, "a route may be over 55,000 steps long",
     "distances kept in 8 or 16 bits, an infinity below the answer, a cap on the rounds, or a recursion too deep",
     [] {
         return at_size(1200, plain_snake, {1}) + at_size(12000, plain_snake, {6}) + at_size(40000, plain_snake, {4});
     },
     "steps", "--family longest-route 1"},
    {"long-then-slide", 4, "a slide may come late in a long route",
     "a distance at a slide that is kept in a narrow type, compared with an infinity that is too small, or mistaken "
     "for a marker such as 999",
     slides_late_in_the_route, "steps from the start to the slide"},
    {"wide-frontier", 2, "thousands of cells may be equally far from the start",
     "a ring buffer or a level's array that is too small, or too much work at each slide", none, "",
     "--family wide-frontier --count 2 1;--family tree --count 2 1"},
    {kLastRule, 1, "the search must not go round for ever in a pocket of letters",
     "a slide's ends never marked visited, unmarked after a ride, or queued again on a tie",
     [] { return Drawings{{letter_pocket()}}; }, "", "samples/unmarked_blowup.in"},
};

inline const Rule &rule_named(const std::string &name) {
    return *std::find_if(std::begin(kRules), std::end(kRules), [&](const Rule &rule) { return rule.name == name; });
}
