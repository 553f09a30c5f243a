// All the rules, in the order in which a solution meets them.
#pragma once

#include <initializer_list>
#include <vector>

#include "rule.h"
#include "size.h"
#include "sliding.h"
#include "walking.h"

inline const std::vector<Rule> kRules = [] {
    std::vector<Rule> rules;
    const auto add = [&](std::initializer_list<Rule> group, Turn turn) {
        for (Rule rule : group) {
            rule.turn = turn;
            rules.push_back(rule);
        }
    };
    add(kFirstRule, Turn::kFirst);
    add(kWalkingRules, Turn::kWalking);
    add(kSlidingRules, Turn::kSliding);
    add(kSizeRules, Turn::kSize);
    add(kRulesAfterTheSeeds, Turn::kAfterTheSeeds);
    return rules;
}();
