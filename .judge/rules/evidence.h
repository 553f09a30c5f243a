// What a solution did on a set of mazes, and the questions that advice asks of that.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <string>

#include "../base/text.h"
#include "../judging/outcome.h"
#include "../judging/symptom.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"

using Draw = Drawings (*)();

struct Evidence {
    Outcomes outcomes;
    int limit = 0;                     // the largest size of drawing that was right, if that is known
    std::function<Evidence(Draw)> on;  // the solution's results on other mazes

    std::size_t count(unsigned symptoms = ~0U) const {
        std::size_t found = 0;
        for (const Outcome &outcome : outcomes)
            if ((outcome.symptom & symptoms) != 0) found++;
        return found;
    }
    bool passes() const { return count() == 0; }
    bool always(unsigned symptoms) const { return count(symptoms) == outcomes.size(); }
    bool mostly(unsigned symptoms) const { return 2 * count(symptoms) > outcomes.size(); }
    bool fails_by(unsigned symptoms) const { return !passes() && count(symptoms) == count(); }

    Words labels(bool failed) const {
        Words found;
        for (const Outcome &outcome : outcomes)
            if (outcome.failed() == failed && !among(found, outcome.test.drawing->label))
                found.push_back(outcome.test.drawing->label);
        std::sort(found.begin(), found.end());
        return found;
    }

    // The labels of the mazes that fail, if the labels alone tell those from the mazes that pass.
    Words only() const {
        const Words passing = labels(false);
        const Words failing = labels(true);
        const bool apart =
            std::find_first_of(passing.begin(), passing.end(), failing.begin(), failing.end()) == passing.end();
        return apart && !passing.empty() ? failing : Words();
    }

    // Whether it fails just the mazes for which this holds.
    bool fails_just(const std::function<bool(const Maze &)> &holds_for) const {
        return std::all_of(outcomes.begin(), outcomes.end(), [&](const Outcome &outcome) {
            return outcome.failed() == holds_for(outcome.test.drawing->maze);
        });
    }

    // Whether every wrong answer is one number, at the limit up to which it is right.
    bool is_capped() const {
        for (const Outcome &outcome : outcomes)
            if (outcome.failed() && std::abs(std::atol(outcome.run.output.c_str()) - limit) > 1) return false;
        return limit > 0 && fails_by(kFewer);
    }

    // Whether it prints the right answer, and only then goes wrong.
    bool fails_after_answering() const {
        for (const Outcome &outcome : outcomes)
            if (outcome.failed() && split(outcome.run.output) != Words{std::to_string(outcome.test.answer)})
                return false;
        return fails_by(kStops | kSlow | kWaits);
    }

    // Whether it prints one number for different answers.
    bool is_constant() const {
        bool answers_differ = false;
        for (const Outcome &outcome : outcomes) {
            if (outcome.run.output != outcomes[0].run.output) return false;
            answers_differ = answers_differ || outcome.test.answer != outcomes[0].test.answer;
        }
        return answers_differ && fails_by(kWrongNumber);
    }
};
