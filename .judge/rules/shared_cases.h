// The cases that every solution meets. Each set is made once, when the first solution gets that far.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "../base/text.h"
#include "../base/threads.h"
#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "../run/workspace.h"
#include "ladder.h"
#include "rule.h"

// The smallest come first.
inline Drawings drawings_of(const Workspace &workspace, const Rule &rule) {
    Drawings drawings = rule.mazes.draw();
    Mazes more;
    for (const Family &family : rule.mazes.families) more = std::move(more) + mazes_of(workspace, family);
    for (const Maze &maze : more) {
        const auto is_larger = [&](const Drawing &other) { return other.maze.size() > maze.size(); };
        drawings.insert(std::find_if(drawings.begin(), drawings.end(), is_larger), {maze});
    }
    return drawings;
}

class SharedCases {
public:
    explicit SharedCases(const Workspace &workspace) : workspace_(workspace) {}

    Cases of(const Rule &rule) {
        return those(rules(rule.turn), [&](const Case &one) { return one.rule == &rule; });
    }

    const Cases &rules(Turn turn) {
        const std::unique_lock<std::mutex> lock(mutex_);
        Cases &cases = rules_[static_cast<int>(turn)];
        if (!cases.empty()) return cases;
        std::vector<Cases> by_rule(kRules.size());
        in_parallel(by_rule.size(), workspace_.pool.count(), [&](std::size_t i, std::size_t /*lane*/) {
            const Rule &rule = kRules[i];
            if (rule.turn == turn)
                by_rule[i] =
                    write_cases(workspace_, drawings_of(workspace_, rule), std::string("rule ") + rule.name, &rule);
            return true;
        });
        Cases all;
        for (const Cases &some : by_rule) all = std::move(all) + some;
        return cases = answered(workspace_, all);
    }

    // Only the first few batches that are asked for are kept, so that a long run does not fill the disk.
    Cases seeds(std::uint64_t first, std::size_t count, const Words &options) {
        constexpr std::size_t kKept = 4;
        const std::unique_lock<std::mutex> lock(mutex_);
        const std::string key = joined(Words{std::to_string(first), std::to_string(count)} + options);
        if (seeds_.count(key) > 0) return seeds_[key];
        Cases cases = seed_cases(workspace_, first, count, options);
        if (seeds_.size() < kKept) seeds_[key] = cases;
        return cases;
    }

private:
    const Workspace &workspace_;
    std::mutex mutex_;
    Cases rules_[std::size(kTurnsBeforeTheSeeds) + 1];
    std::map<std::string, Cases> seeds_;
};
