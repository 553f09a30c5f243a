// The rules about slides, with their advice. Until each letter has been tried, sketches use only M, so that missing A
// or Z cannot show.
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
constexpr const char *kSlidesToTheFarEnd = "######### =.M###N.# #######.# #@.N###M# #########";

inline Maze slide_in_a_corner(int side) { return padded(sketched(kSlide), side, side); }
inline Drawings ends_in_line() { return in_turns(square("######### =.M#M.@##"), line_of_ends); }

inline Drawings ends_on_the_diagonal() {
    const Maze maze = square("######## ######## =.M##### ######## ####M.@#");
    return {{maze}, {turned(maze, 3)}, {turned(maze, 4)}, {turned(maze, 7)}};
}

constexpr const char *kTurnsBack = "where it must turn back";
constexpr const char *kMetTwice = "where a letter is met twice";

inline Drawings forced_mazes() {
    return in_turns(square("####### =..M.@# #.###.# #.....# ####### ##M####"), label("where a letter is met once")) +
           in_turns(square("######## ####...# =...M.@# #.####.# #.####.# #......# ######## ##M##### ########"),
                    label(kMetTwice));
}

inline Drawings beside_a_slide_mazes() { return in_turns(square("####### ##M#### =....@# ####N## ####### #M#N###")); }

inline Drawings entries_from_each_side() {
    return in_turns(square("######## =..M#### ######## ####M.@#"),
                    [](const Maze &maze) { return direction_to(entry_of(maze), maze); });
}

inline bool always_fails(const Evidence &e) { return e.always(); }
inline bool walks_across_letters(const Evidence &e) { return e.on(forced_mazes).always(kFewer); }
inline bool slides_in_line(const Evidence &e) { return e.mostly() && e.is_right_on(ends_in_line()); }

// Students test visited at either end, and slide on entering the queue or on leaving it. This can replace all four.
// clang-format off
inline const Words kRightStep = {
    "for each of the four neighbours, call it next:",
    "    if next is corn: skip it",
    "    if next is a letter: next = its partner",
    "    if next is marked: skip it",
    "    mark next, and queue it with steps + 1",
};
// clang-format on

constexpr const char *kSpoilsOtherSteps =
    "a letter beside a cell spoils the other steps from it. Check that a slide does not leave the loop over the "
    "directions, or change the current cell or its count.";

inline const std::initializer_list<Rule> kSlidingRules = {
    {"slide",
     2,
     "a step onto a letter costs 1, and puts you on its partner",
     drawn([] {
         return in_turns(square(kSlide), end_entered) +
                in_turns(square("####### =..M### ####### ##M...# #####@#"), end_entered);
     }),
     {{kOneTooMany, [](const Evidence &e) { return e.always() && walks_across_letters(e); },
       "it treats a slide as an extra move, which costs a step and can be skipped. Make the slide part of the step, "
       "like this:",
       "It also walks across letters."},
      {kOneTooMany, always_fails,
       "a route with a slide comes out one step too long. A step onto a letter and its slide together cost 1."},
      {kOneTooFew, always_fails,
       "a route with a slide comes out one step too short. Only the slide is free: the step onto the letter still "
       "costs 1."},
      {kWrongNumber, [](const Evidence &e) { return e.always() && e.is_constant(); },
       "the steps before a slide are lost. Check that the count is stored where you land, like this:"},
      {kEnds, [](const Evidence &e) { return e.only().size() == 1; },
       "it gets a slide right from only one of its ends. Check that each end leads to the other, and that a search for "
       "the partner stops once it finds it."},
      {kEnds, [](const Evidence &e) { return slides_in_line(e) && walks_across_letters(e); },
       "it slides only where the two ends share a row or a column. Check the search for the partner, which may be "
       "anywhere.",
       "It is right where the ends are in line, and elsewhere walks on."},
      {kEnds, slides_in_line,
       "it lands right only if the two ends are in line. Check that x is not changed before it is used to look up y, "
       "or the reverse.",
       "It is right where the ends share a row or a column."},
      {kEnds, [](const Evidence &e) { return e.mostly() && e.is_right_on(ends_on_the_diagonal()); },
       "a slide seems to lead to the wrong cell. Check for a row in place of a column (i for j, x for y) where its "
       "ends are stored or read.",
       "It is right where each end's row equals its column."},
      {kEnds, [](const Evidence &e) { return e.always() && walks_across_letters(e); },
       "letters act as grass. Check that the slide happens, happens only once, and finds the other end and not the "
       "same one.",
       "It walks straight across a letter."},
      {kNoRoute, [](const Evidence &e) { return e.always() && e.on(forced_mazes).passes(); },
       "letters act as corn. Check that a step onto one is allowed, that its partner is found, and that the landing is "
       "not marked before it is tested.",
       "It is right where the route goes round the letters."},
      {kNoRoute | kMore,
       [](const Evidence &e) { return !e.always() && e.on(beside_a_slide_mazes).fails_by(kNoRoute | kMore); },
       kSpoilsOtherSteps, "It also fails where the route only passes beside a letter."},
      {kEnds, [](const Evidence &e) { return !e.always() && !e.on(entries_from_each_side).only().empty(); },
       "a slide goes wrong from some sides only. If each direction has its own copy of the code, compare the copies.",
       "It depends on the direction of the step onto the letter."},
      {kWrongNumber, in_any_case,
       "its count of steps is wrong after a slide. Check the cell where it lands, and the count that it gets there, "
       "against this:"}}},

    {"slide-in-line",
     1,
     "a slide's two ends may share a row or a column",
     drawn([] { return ends_in_line() + in_turns(square("######### ######### =.M##M.@#"), line_of_ends, 2, 5); }),
     {{kEnds, in_any_case,
       "it goes wrong if the partner is in the same row or column. Check && and ||: cells are equal if x1 == x2 && y1 "
       "== y2, and differ if x1 != x2 || y1 != y2."}}},

    {"slide-next-door",
     1,
     "a slide's ends may be right beside the start and the exit",
     drawn([] { return in_turns(square("##### =M### ##### ##M@#")); }),
     {{kEnds, in_any_case,
       "a slide goes wrong next to the start, the exit or the border. Check the first step, and the step onto the "
       "exit, and that the search for a partner skips no row or column."}}},

    {"turn-after-slide",
     1,
     "from a landing, the next step may go in any direction",
     drawn([] {
         return in_turns(square("##=#### ##.#### ##M#### ####### ###M.@#"), label("where it must turn aside")) +
                in_turns(square("####### =..M### ####### #@.M###"), label(kTurnsBack), 2, 5);
     }),
     {{kLost, [](const Evidence &e) { return e.fails_only(kTurnsBack); },
       "after a slide it cannot step back the way it came, which there is new ground. Try all four directions from "
       "every cell."},
      {kLost, always_fails, "after a slide it can only go straight on. Try all four directions from every cell."}}},

    {"slide-further-in",
     0,
     "a slide's ends may lie past row and column 10",
     sized_in("cells a side",
              [] {
                  return at_size(21, slide_in_a_corner, {1, 2, 3, 7});
              }),
     {{kEnds, in_any_case,
       "even one slide goes wrong in a larger maze. Check how its ends are stored and compared: in a char, as row * 10 "
       "+ column, or with == on Java's Integer."}}},

    {"each-letter",
     0,
     "every letter from A to Z is a slide",
     drawn([] { return with_each_letter(square(kSlide)); }),
     {{kEnds, [](const Evidence &e) { return e.fails_only(on_letter('A')); },
       "the letter A does not work as a slide. Check that the test is >= 'A', and that its code, such as 0, does not "
       "also mean something else."},
      {kEnds, [](const Evidence &e) { return e.fails_only(on_letter('Z')); },
       "the letter Z does not work as a slide. Check that the test is <= 'Z', and that each table and loop has room "
       "for all 26."},
      {kEnds, in_any_case,
       "only some letters work. Check the test for a letter, the size and index of the table of slides, and any letter "
       "that you use as a marker."}}},

    {"two-slides",
     1,
     "each letter leads to its own partner",
     drawn([] {
         return in_turns(square("####### =.N#### ####### ###M.N# ####### ##@.M##"), label(""), 2, 5) +
                in_turns(square("####### =..M#N# ####### #N##M.# #####@#"), label(""), 2, 5) +
                in_turns(square(kSlidesToTheFarEnd));
     }),
     {{kEnds, in_any_case,
       "it goes wrong when a maze has two slides. Check that each letter has its own partner, with no list or variable "
       "shared by all, and that one ride can follow another."}}},

    {"beside-a-slide",
     1,
     "a route may pass beside a letter without stepping onto it",
     drawn(beside_a_slide_mazes),
     {{kEnds, in_any_case, kSpoilsOtherSteps}}},

    {"slide-off-square",
     2,
     "a slide may reach the far end of a maze that is not square",
     drawn([] { return in_turns(sketched(kSlidesToTheFarEnd)); }),
     {{kAny, fails_only_off_square,
       "slides go wrong when the maze is not square. Check for N (rows) in place of M (columns), or the reverse, where "
       "slides are found or stored.",
       kOneSizeForBoth.fact}}},

    {"shortcut",
     2,
     "a slide may be the shortest way, even if it leads away at first",
     drawn([] {
         return in_turns(square("############ =.......@.M# #M##########"), label("where a slide saves many steps")) +
                in_turns(square("######### =.....@M# #N####### ######### #N.M#####"),
                         label("where two slides save one step"));
     }),
     {{kMore, [](const Evidence &e) { return e.always() && e.on(forced_mazes).passes(); },
       "it misses a slide that leads away from the exit at first. Check that it does not prefer walking, or guess the "
       "distance left as A* does."},
      {kEnds, in_any_case,
       "it goes wrong where riding and walking both reach the exit. Check that it takes cells in order of distance, "
       "from the start only, with each step like this:"}}},

    {"forced",
     2,
     "the slide is forced, so nobody walks across a letter",
     drawn(forced_mazes),
     {{kFewer, always_fails,
       "it gets past a letter as if the slide were optional. Search only from the start, and go on only from the "
       "partner, like this:"},
      {kFewer, [](const Evidence &e) { return e.labels(true) == Words{kMetTwice}; },
       "it walks across a letter whose slide it has ridden before. Never change a letter, and slide at every step onto "
       "one, like this:"}}},

    {"ride-back",
     2,
     "a route may ride a slide there and back",
     drawn([] {
         return in_turns(square("######## =..M.@## ######## #####M.#"), label("where the route rides back")) +
                in_turns(square("####### =.M@### ###M###"), label("where both ends are reached at once"));
     }),
     {{kEnds, in_any_case,
       "it goes wrong when a slide is used both ways. Test and mark the same end, and change no letter: slide first, "
       "then test, mark and count only where you land, like this:"}}},

    {"letter-to-letter",
     1,
     "a step from one slide's end straight onto another slides again",
     drawn([] { return in_turns(square("####### =.N#### ####### ###MN## ####### #@.M###")); }),
     {{kEnds, in_any_case,
       "it goes wrong on a step from a landing straight onto another letter. Check for a flag or a test that stops two "
       "slides in a row."}}},

    {"landing-distance",
     1,
     "a landing keeps its distance, even if a later step reaches its slide",
     drawn([] {
         return in_turns(square("##=#### ##.#### ##N..N# ####.## #M@.M##"), label("where the landing is stepped onto"),
                         2, 5) +
                in_turns(square("###### =.M### ###### #N@MN#"), label("where the slide is ridden twice"), 2, 5);
     }),
     {{kEnds, in_any_case,
       "it goes wrong when it comes to a slide a second time. Test and mark the same end: slide first, then test, mark "
       "and count where you land, like this:"}}},

    {"touching-ends",
     1,
     "a slide's two ends may touch",
     drawn([] { return in_turns(square("######## =.MM.@##"), line_of_ends); }),
     {{kEnds, in_any_case,
       "it goes wrong when a slide's two ends touch. Check that a step from one onto the other is like any other "
       "step:"}}},

    {"many-slides",
     4,
     "up to 26 slides may stand in one maze, in chains and in crowds",
     from_families(
         {{"slide-chain", 2, 9, 10}, {"all-letters", 6, 9, 10}, {"labyrinth", 2, 15, 17}, {"slide-chain", 2, 21, 19}}),
     {{kWrongWay, [](const Evidence &e) { return e.smallest.letters_with(2) <= 8; },
       "it goes wrong where routes meet at a slide. Test and mark the same end, and take cells in order of distance, "
       "like this:"}}},
};

inline const std::initializer_list<Rule> kRulesAfterTheSeeds = {
    {"letter-pocket",
     1,
     "the search must not go round for ever in a pocket of letters",
     drawn([] {
         return Drawings{{pocket("#### #AB# #BA@ ####", 2, 44)},
                         {pocket("###### #PG@Z. #QZQG# #HPH.# ######", 1, 296)}};
     }),
     {{kAny, [](const Evidence &e) { return e.fails_by(kRunsAway | kLost) || e.has_fault(); },
       "it seems to ride the same slides again and again. Test and mark the same end: move both to just after the "
       "slide, keep no other test or mark, and never clear one, like this:",
       "It is right on far larger mazes."}}},
};
