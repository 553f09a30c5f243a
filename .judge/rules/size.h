// The rules about large mazes and long routes, with their advice.
#pragma once

#include <initializer_list>

#include "../judging/symptom.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "evidence.h"
#include "rule.h"
#include "sliding.h"

inline bool has_a_limit(const Evidence &e) { return e.limit > 0; }
inline bool may_wrap(const Evidence &e) { return has_narrow_numbers(e) && stays_in_limits(e); }

constexpr Mistake kNoRoomForTheLast = {
    [](const Evidence &e) { return e.limit == kMaxSide - 1 || e.limit == kMaxSide - 2; },
    "an array has no room for row or column 300, or for what follows it: counting from 1, a line end and a '\\0' each "
    "take a place. Give each side 305."};
constexpr Mistake kSideIn8Bits = {
    [](const Evidence &e) {
        return has_narrow_numbers(e) && ((e.limit >= 255 && e.limit <= 257) || (e.limit >= 127 && e.limit <= 129));
    },
    "a row or a column's number is kept in 8 bits, as in a char or a byte, or a row in a Pascal string; use a wider "
    "type."};
constexpr Mistake kNoRoom = {has_a_limit,
                             "something has room for only about that many: an array, a line's buffer, or the factor "
                             "that packs a row and a column into one number. Allow 305 a side."};
constexpr Mistake k8BitDistances = {[](const Evidence &e) { return has_narrow_numbers(e) && e.count(kWraps8Bits) > 0; },
                                    "distances are kept in 8 bits, and wrap around; use a type of 32 bits."};
constexpr Mistake k16BitDistances = {
    [](const Evidence &e) { return has_narrow_numbers(e) && e.count(kWraps16Bits) > 0; },
    "distances are kept in 16 bits, and wrap at 32,768; use a type of 32 bits."};
constexpr Mistake kSmallInfinity = {[](const Evidence &e) { return e.is_capped(); },
                                    "the value that stands for infinity is below the answer; use one above 90,000."};
constexpr Cause kShortArray = {"an array or a line's buffer that is too short"};
constexpr Cause kNarrowPlace = {"a row or a column's number kept in 8 bits", may_wrap};
constexpr Cause kWorkAtEachStep = {"a scan or a copy of the grid, the queue or the route at each step", runs_away};

inline const std::initializer_list<Rule> kSizeRules = {
    {"300-columns",
     2,
     "a maze may have 300 columns",
     [] {
         return at_size(kMaxSide, strip, {1, 0});
     },
     {kNoRoomForTheLast, kSideIn8Bits, kNoRoom},
     {kShortArray, kNarrowPlace},
     "columns"},

    {"300-rows",
     2,
     "a maze may have 300 rows",
     [] {
         return at_size(kMaxSide, strip, {5, 4});
     },
     {kNoRoomForTheLast, kSideIn8Bits, kNoRoom},
     {kShortArray, kNarrowPlace},
     "rows"},

    {"full-size",
     1,
     "a maze may be 300x300, even if nearly all of it is corn",
     [] {
         return at_size(kMaxSide, corner, {3, 7, 0});
     },
     {kNoRoomForTheLast,
      kSideIn8Bits,
      // 181 * 181 is the last square below 32,768.
      {[](const Evidence &e) { return has_narrow_numbers(e) && e.limit == 181; },
       "a cell's number, row * M + column, is kept in 16 bits; use a type of 32 bits."},
      {has_a_limit, "something with a place for each cell is too small; make room for 305 * 305."},
      {runs_away,
       "it keeps or does too much for each cell, even for corn, such as a table of all pairs or a scan of the whole "
       "grid."}},
     {kShortArray},
     "cells a side"},

    {"far-slide",
     2,
     "a slide may cross the whole of a 300x300 maze",
     [] {
         return at_size(kMaxSide, far_slide, {0, 3});
     },
     {kNoRoomForTheLast,
      {has_a_limit,
       "a partner's place is lost beyond that size; check the type and the table that hold it, the loops that find it, "
       "and any factor that packs it, as in row * 100 + column."}},
     {kWorkAtEachStep, kShortArray, kNarrowPlace},
     "cells a side"},

    {"open-field",
     2,
     "a search may have to visit all 90,000 cells",
     [] {
         return at_size(100, open_field, {6}) + at_size(kMaxSide, open_field, {0, 3});
     },
     {k8BitDistances,
      kSmallInfinity,
      {[](const Evidence &e) { return runs_away(e) && e.is_right_on(at_size(40000, plain_snake, {4})); },
       "its cost grows with the number of routes or the width of the frontier, as in a depth-first search with a memo, "
       "or one that relaxes cells again and again or scans the queue; use a first-in, first-out queue that each cell "
       "enters once.",
       "It is right, and within the limits, on a corridor of 40,000 steps."},
      {[](const Evidence &e) { return e.fails_by(kCrash); },
       "the queue or another array is too small for a large maze; make room for 305 * 305 cells, and four edges for "
       "each if you store edges."}},
     {kWorkAtEachStep,
      {"a list, in place of an array or a set, for the cells visited", runs_away},
      {"a depth-first search with a memo, or all cells relaxed over and over", runs_away},
      {"an array without a place for each cell or edge", stays_in_limits},
      {"a cap on the rounds of the search, or an infinity below the answer", stays_in_limits},
      {"an index or a distance kept in 8 or 16 bits (a short, or Pascal's integer)", has_narrow_numbers}},
     "cells a side"},

    {"long-route",
     2,
     "a route may be over 55,000 steps long",
     [] {
         return at_size(1200, plain_snake, {1}) + at_size(12000, plain_snake, {6}) + at_size(40000, plain_snake, {4});
     },
     {k8BitDistances,
      k16BitDistances,
      kSmallInfinity,
      {[](const Evidence &e) { return has_a_limit(e) && e.fails_by(kNoRoute); },
       "it gives up after that many steps; an infinity, a cap on the rounds, or a table with a place for each distance "
       "must allow 90,000."},
      {runs_away,
       "its cost grows faster than the route, as when it copies the route, scans the grid or all cells visited, or "
       "walks back over cleared marks; queue only a cell and its count, look only at its neighbours, and never clear a "
       "mark."}},
     {{"a recursion as deep as the route", [](const Evidence &e) { return e.fails_by(kStops); }},
      {"an infinity below the answer, or a cap on the rounds"},
      {"distances kept in 8 or 16 bits", may_wrap}},
     "steps",
     {{"longest-route", 1}}},

    {"long-then-slide",
     4,
     "a slide may come late in a long route",
     slides_late_in_the_route,
     {k8BitDistances, k16BitDistances},
     {kWorkAtEachStep,
      {"a distance at a slide that is kept in a narrow type", may_wrap},
      {"a distance at a slide that is compared with an infinity that is too small, or mistaken for a marker such as "
       "999",
       stays_in_limits}},
     "steps from the start to the slide"},

    {"uneven-routes",
     2,
     "after a slide, cells side by side may be equally far from the start, however far that is",
     lanes_at_false_infinities,
     {{[](const Evidence &e) { return e.fails_by(kOneTooMany) && e.count() == 1; },
       "a true distance in that range is taken for infinity, or for not yet visited; use a value above 90,000, or a "
       "separate mark."}},
     {{"a distance that a cell at the same distance overwrites", finds_too_many}, kUnlikeEnds, kWorkAtEachStep}},

    {"wide-frontier",
     2,
     "thousands of cells may be equally far from the start",
     no_drawings,
     {{[](const Evidence &e) { return e.fails_by(kWrongWay); },
       "it loses cells when many wait at once, as when the ring buffer or a level's array is too small; give it a "
       "place for each of 90,000 cells."}},
     {{"a ring buffer or a level's array that is too small", stays_in_limits}, kWorkAtEachStep},
     "",
     {{"wide-frontier", 2}, {"tree", 2}}},
};
