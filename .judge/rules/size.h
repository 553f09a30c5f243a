// The rules about large mazes and long routes, with their advice.
#pragma once

#include <initializer_list>

#include "../judging/symptom.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "evidence.h"
#include "rule.h"

inline Drawings long_corridor() { return at_size(40000, plain_snake, {4}); }

inline bool has_a_limit(const Evidence &e) { return e.limit > 0; }

constexpr Mistake kNoRoomForTheLast = {
    kEnds, [](const Evidence &e) { return e.limit == kMaxSide - 1 || e.limit == kMaxSide - 2; },
    "it goes wrong only at the very largest size. Check that each array has 305 places a side, as counting from 1 "
    "and a final '\\0' each take one."};
constexpr Mistake kSideIn8Bits = {
    kEnds, [](const Evidence &e) { return (e.limit >= 255 && e.limit <= 257) || (e.limit >= 127 && e.limit <= 129); },
    "it goes wrong just where 8 bits run out. Check for a row or a column kept in a char or a byte, a Pascal string, "
    "or == on Java's Integer."};
constexpr Mistake kNoRoom = {kEnds, has_a_limit,
                             "it goes wrong above that size. Check that each array, and any factor as in row * 100 + "
                             "column, allows 305 a side."};
constexpr Mistake k8BitDistances = {
    kEnds, [](const Evidence &e) { return e.count(kWraps8Bits) > 0; },
    "its count starts again after 127 or 255. Check for a count kept in a char or a byte; it needs 32 bits.",
    "On some, it prints the right answer cut to 8 bits."};
constexpr Mistake k16BitDistances = {kEnds, [](const Evidence &e) { return e.count(kWraps16Bits) > 0; },
                                     "its count turns negative after 32,767. Check for a count kept in a short, or in "
                                     "Pascal's integer; it needs 32 bits.",
                                     "On some, it prints the right answer cut to 16 bits."};
constexpr const char *kGivesUp =
    "it goes wrong once the search is long. Check that the value for infinity, any limit on rounds or recursion, and "
    "any table by distance allow 90,000.";
constexpr const char *kLosesWaitingCells =
    "it goes wrong when many cells wait at once. Check that a circular queue, or an array for one level, has room for "
    "90,000.";

inline const std::initializer_list<Rule> kSizeRules = {
    {"300-columns",
     2,
     "a maze may have 300 columns",
     sized_in("columns",
              [] {
                  return at_size(kMaxSide, strip, {1, 0});
              }),
     {kNoRoomForTheLast, kSideIn8Bits, kNoRoom}},

    {"300-rows",
     2,
     "a maze may have 300 rows",
     sized_in("rows",
              [] {
                  return at_size(kMaxSide, strip, {5, 4});
              }),
     {kNoRoomForTheLast, kSideIn8Bits, kNoRoom}},

    {"full-size",
     1,
     "a maze may be 300x300, even if nearly all of it is corn",
     sized_in("cells a side",
              [] {
                  return at_size(kMaxSide, corner, {3, 7, 0});
              }),
     {kNoRoomForTheLast,
      kSideIn8Bits,
      // 181 * 181 is the last square below 32,768.
      {kEnds, [](const Evidence &e) { return e.limit == 181; },
       "it goes wrong once there are over 32,767 cells. Check for a cell's number, row * M + column, kept in a "
       "short."},
      kNoRoom,
      {kRunsAway, in_any_case,
       "it keeps or does too much for each cell, even for corn. Check for a table of all pairs of cells, or a scan "
       "of the grid for each cell."}}},

    {"far-slide",
     2,
     "a slide may cross the whole of a 300x300 maze",
     sized_in("cells a side",
              [] {
                  return at_size(kMaxSide, far_slide, {0, 3});
              }),
     {kNoRoomForTheLast,
      {kEnds, has_a_limit,
       "slides go wrong above that size. Check the type and the table that hold a partner's place, and any factor as "
       "in row * 100 + column."}}},

    {"hundreds-of-steps",
     0,
     "a route may be hundreds of steps long",
     sized_in("steps", [] { return at_size(600, plain_snake, {2}); }),
     {k8BitDistances, {kEnds, in_any_case, kGivesUp}}},

    {"open-field",
     2,
     "a search may have to visit all 90,000 cells",
     sized_in("cells a side",
              [] {
                  return at_size(100, open_field, {6}) + at_size(kMaxSide, open_field, {0, 3});
              }),
     {{kRunsAway, [](const Evidence &e) { return e.on(long_corridor).passes(); },
       "it does too much work where there are many routes. Check for a recursion (DFS), a cell that is queued more "
       "than once, or a scan of the queue.",
       "It is right, and within the limits, on a corridor of 40,000 steps."},
      {kRunsAway, [](const Evidence &e) { return e.on(long_corridor).fails_by(kRunsAway); },
       "it does too much work at each step. Check for a scan or a copy of the grid, the route or a list of visited "
       "cells, as in Python's x in list.",
       "It is over the limits on a corridor of 40,000 steps too."},
      {kEnds, [](const Evidence &e) { return e.has_fault() || e.fails_by(kStops); },
       "it breaks down when it must visit many cells. Check that the queue has room for 305 * 305 cells, and a list of "
       "edges for four times that, and that nothing recurses so deep."},
      {kEnds, [](const Evidence &e) { return e.on(long_corridor).passes(); }, kLosesWaitingCells,
       "It is right on a corridor of 40,000 steps."},
      {kEnds, in_any_case, kGivesUp}}},

    {"long-route",
     2,
     "a route may be over 55,000 steps long",
     sized_in("steps",
              [] { return at_size(1200, plain_snake, {1}) + at_size(12000, plain_snake, {6}) + long_corridor(); })
         .and_families({{"longest-route", 1}}),
     {k16BitDistances,
      {kEnds, in_any_case, kGivesUp},
      {kRunsAway, in_any_case,
       "its work grows faster than the route. Check for a copy of the route, or a scan of all cells, at each step."}}},

    {"long-then-slide",
     4,
     "a slide may come late in a long route",
     sized_in("steps from the start to the slide", slides_late_in_the_route),
     {{kEnds, in_any_case,
       "a slide goes wrong when the count of steps is large. Check the type that holds the count there, and any "
       "infinity or marker, such as 999, that it meets."}}},

    {"uneven-routes",
     2,
     "after a slide, cells side by side may be equally far from the start",
     drawn(lanes_at_false_infinities),
     {{kOneTooMany, [](const Evidence &e) { return e.count() == 1; },
       "it goes wrong only at a distance in that range. Check the value that means not yet visited, which must be "
       "above 90,000."}}},

    {"wide-frontier",
     2,
     "thousands of cells may be equally far from the start",
     from_families({{"wide-frontier", 2}, {"tree", 2}}),
     {{kEnds, in_any_case, kLosesWaitingCells}}},
};
