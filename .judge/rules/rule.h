// What a row of the ladder holds.
//
// A rule is one thing that a solution must be able to do, with a few mazes that need nothing but it and the rules
// above it. So the first rule that a solution fails is a fact about its mistake, in any language, under any verdict,
// and however many other mistakes it has.
#pragma once

#include <initializer_list>

#include "../compile/languages.h"
#include "../judging/symptom.h"
#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/probes.h"
#include "evidence.h"

using Fits = bool (*)(const Evidence &);

// What the evidence singles out. Where several slips in the code give one symptom, it says what the program does.
struct Mistake {
    Fits fits;
    const char *text;
    const char *fact = "";  // what `fits` saw on other mazes than the rule's
};

// One of a list, where nothing is singled out.
struct Cause {
    const char *text;
    Fits fits = nullptr;  // if the language or the facts can rule it out
};

// When a solution meets a rule. One that many accepted solutions fail comes last, or it would hide other mistakes.
enum class Turn { kWalking, kSliding, kSize, kAfterTheSeeds };

constexpr Turn kTurnsBeforeTheSeeds[] = {Turn::kWalking, Turn::kSliding, Turn::kSize};

// Its lists are not vectors, which would add to the checker's first build.
struct Rule {
    const char *name;
    int in_pack;  // how many of its mazes a test pack takes
    const char *sentence;
    Draw draw;
    std::initializer_list<Mistake> mistakes;  // the first that fits is named
    std::initializer_list<Cause> causes;
    const char *unit = "";                        // of a drawing's size
    std::initializer_list<Family> families = {};  // more mazes, from gen
    const char *sample = "";                      // one more
    const char *remark = "";
    Turn turn = Turn::kWalking;  // ladder.h sets it
};

inline Drawings no_drawings() { return {}; }

inline bool has_narrow_numbers(const Evidence &e) { return e.may_have(kNarrowNumbers); }
inline bool has_unchecked_memory(const Evidence &e) { return e.may_have(kUncheckedMemory); }
inline bool runs_away(const Evidence &e) { return e.fails_by(kRunsAway); }
inline bool stays_in_limits(const Evidence &e) { return !runs_away(e); }
inline bool finds_too_few(const Evidence &e) { return e.count(kFewer) > 0; }
inline bool finds_too_many(const Evidence &e) { return e.count(kMore) > 0; }
inline bool loses_the_route(const Evidence &e) { return e.count(~kFewer) > 0; }
inline bool finds_no_number(const Evidence &e) { return e.count(~kWrongNumber) > 0; }

// No square maze has been seen to fail, nor do these once they are filled out.
inline bool fails_only_off_square(const Evidence &e) {
    return e.smallest.rows != e.smallest.cols && e.is_right_with(filled_to_a_square);
}
