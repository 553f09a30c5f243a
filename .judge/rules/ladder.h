// All the rules, in the order in which a solution meets them.
#pragma once

#include "rule.h"
#include "size.h"
#include "sliding.h"
#include "walking.h"

inline const Rules kRules = kWalkingRules + kSlidingRules + kSizeRules + kRulesAfterTheSeeds;
