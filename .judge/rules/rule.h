// What a row of the ladder holds.
//
// A rule is one thing that a solution must be able to do, with a few mazes that need nothing but it and the rules
// above it. So the first rule that a solution fails is a fact about its mistake, in any language, under any verdict,
// and however many other mistakes it has. .ci/tests/judge_properties.cpp holds the ladder to that.
#pragma once

#include <initializer_list>
#include <vector>

#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/probes.h"
#include "evidence.h"

using Fits = bool (*)(const Evidence &);

inline bool in_any_case(const Evidence & /*evidence*/) { return true; }

// What the evidence singles out, in at most two short sentences: what the program does, and then what to check. A
// text that ends in a colon is followed by the right step, in pseudo-code.
struct Mistake {
    unsigned symptoms;  // every failure must be one of these
    Fits fits;
    const char *text;
    const char *fact = "";  // how the runs bear it out; with none, it is not named below a fault's line
};

// When a solution meets a rule. One that many accepted solutions fail comes last, or it would hide other mistakes.
enum class Turn { kFirst, kWalking, kSliding, kSize, kAfterTheSeeds };

constexpr Turn kTurnsBeforeTheSeeds[] = {Turn::kFirst, Turn::kWalking, Turn::kSliding, Turn::kSize};

// Where a rule's mazes come from.
struct RuleMazes {
    Draw draw = [] { return Drawings(); };
    const char *unit = "";  // of a drawing's size
    std::vector<Family> families;

    RuleMazes and_families(std::initializer_list<Family> more) const { return {draw, unit, more}; }
};

inline RuleMazes drawn(Draw draw) { return {draw, "", {}}; }
inline RuleMazes sized_in(const char *unit, Draw draw) { return {draw, unit, {}}; }
inline RuleMazes from_families(std::initializer_list<Family> families) { return RuleMazes().and_families(families); }

// Its list is not a vector, which would add to the checker's first build.
struct Rule {
    const char *name;
    int in_pack;  // how many of its mazes a test pack takes, and so its worth in a mark
    const char *sentence;
    RuleMazes mazes;
    std::initializer_list<Mistake> mistakes;  // the first that fits is named
    Turn turn = Turn::kFirst;                 // ladder.h sets it
};

inline bool fails_only_off_square(const Evidence &e) {
    return e.smallest.rows != e.smallest.cols && e.is_right_with(filled_to_a_square);
}
