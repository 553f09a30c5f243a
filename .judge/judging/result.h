// All that a class's table says of one solution.
#pragma once

#include <cstddef>
#include <string>

#include "../base/text.h"
#include "outcome.h"
#include "verdict.h"

constexpr const char *kVaries = "varies";  // the place of a failure that seldom repeats

struct Result {
    Verdict verdict = Verdict::kAC;
    std::string rule;          // that it fails, if any
    std::string place;         // where it failed, if not on a rule
    std::string why;           // in a few words, if it is CE, or fails outside its search
    Outcome slowest, largest;  // of all its judged runs
    Words risks;
    std::size_t passed = 0;  // of the cases that it met, up to its first failure
};
