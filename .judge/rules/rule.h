// What a row of the ladder holds.
#pragma once

#include <vector>

#include "../mazes/cases.h"
#include "evidence.h"

struct Advice {
    bool (*fits)(const Evidence &);
    const char *text;
};

// A rule that most solutions can fail without harm comes after the seeds, or it would hide other mistakes.
enum class Turn { kFirst, kAfterTheSeeds };

struct Rule {
    const char *name;
    int in_pack;  // how many of its mazes a test pack takes
    const char *sentence;
    const char *causes;
    Draw draw;
    std::vector<Advice> mistakes = {};      // the first that fits is named
    std::vector<Advice> other_causes = {};  // where the symptom says more than the rule; RULE stands for `causes`
    const char *unit = "";                  // of a drawing's size
    std::vector<Family> families = {};      // more mazes, from gen
    const char *sample = "";                // one more
    Turn turn = Turn::kFirst;
    const char *remark = "";
};
