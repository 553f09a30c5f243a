// What a solution did on a set of mazes, and the questions that advice asks of that. Some questions run it again.
#pragma once

#include <sys/stat.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "../base/files.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../judging/outcome.h"
#include "../judging/solution.h"
#include "../judging/symptom.h"
#include "../mazes/cases.h"
#include "../mazes/drawings.h"
#include "../mazes/maze.h"
#include "../mazes/probes.h"
#include "../run/process.h"
#include "../run/workspace.h"

using Draw = Drawings (*)();
using Trait = bool (*)(const Maze &);

class Evidence {
public:
    Evidence(const Solution &solution, Outcomes results) : outcomes(std::move(results)), solution_(solution) {}

    Outcomes outcomes;
    int limit = 0;  // the largest size of drawing that was right, if that is known
    Maze smallest;  // the one that the report shows
    Remark fault;   // that was seen in the program, if any

    bool has_fault() const { return !fault.text.empty(); }
    const ContestFiles &files() const { return solution_.files(); }
    const Program &program() const { return solution_.program; }

    // ------------------------------------------------------------------------------------------- Of these outcomes

    std::size_t count(unsigned symptoms = kAny) const {
        std::size_t found = 0;
        for (const Outcome &outcome : outcomes)
            if ((outcome.symptom & symptoms) != 0) found++;
        return found;
    }
    bool passes() const { return count() == 0; }
    bool always(unsigned symptoms = kAny) const { return count(symptoms) == outcomes.size(); }
    bool mostly(unsigned symptoms = kAny) const { return 2 * count(symptoms) > outcomes.size(); }
    bool fails_by(unsigned symptoms) const { return !passes() && count(symptoms) == count(); }

    bool each_failure(const std::function<bool(const Outcome &)> &holds) const {
        return std::all_of(outcomes.begin(), outcomes.end(),
                           [&](const Outcome &one) { return !one.failed() || holds(one); });
    }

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

    bool fails_only(const std::string &label) const { return only() == Words{label}; }

    bool prints_nothing() const {
        return always() && each_failure([](const Outcome &outcome) { return outcome.printed().empty(); });
    }

    // Whether it prints `times` the answer, plus `more`, on every maze.
    bool prints(int times, int more) const {
        return always() && each_failure([&](const Outcome &outcome) {
                   return outcome.printed() == std::to_string(times * outcome.test.answer + more);
               });
    }

    bool prints_the_same_each_time() const {
        const auto is_as_first = [&](const Outcome &one) { return one.run.output == outcomes[0].run.output; };
        return std::all_of(outcomes.begin(), outcomes.end(), is_as_first);
    }

    // Whether it prints one number for different answers.
    bool is_constant() const {
        const auto has_another_answer = [&](const Outcome &one) { return one.test.answer != outcomes[0].test.answer; };
        return prints_the_same_each_time() && fails_by(kWrongNumber) &&
               std::any_of(outcomes.begin(), outcomes.end(), has_another_answer);
    }

    // Whether it prints the right answer, and only then goes wrong.
    bool fails_after_answering() const {
        return fails_by(kStops | kRunsAway | kWaits) && each_failure([](const Outcome &outcome) {
                   return outcome.printed() == std::to_string(outcome.test.answer);
               });
    }

    // ----------------------------------------------------------------------------------------------- Of other runs

    // Several rows of advice may ask about the same mazes, which are run once.
    Evidence on(Draw draw) const {
        if (others_.count(draw) == 0) others_[draw] = run(cases_from(draw()), is_costly);
        return {solution_, others_[draw]};
    }

    bool is_right_on(const Drawings &drawings) const { return !run(cases_from(drawings), is_failure).back().failed(); }

    // Whether it prints the same in a corridor that has the same answer.
    bool is_alike_in_a_corridor(const Outcome &outcome) const {
        const Cases corridor = cases_from({{plain_snake(outcome.test.answer)}});
        return run(corridor, is_failure).back().printed() == outcome.printed();
    }

    // Whether it is right on each of the mazes that has the trait, and wrong on most of the others.
    bool needs(Trait trait, Draw draw) const {
        const Drawings all = draw();
        Drawings with;
        for (const Drawing &drawing : all)
            if (trait(drawing.maze)) with.push_back(drawing);
        return is_right_on(with) && 2 * on(draw).count() > all.size() - with.size();
    }

    // Whether it is right on all these mazes when they are put that way.
    bool is_right_with(Layout layout) const {
        const Folder folder = solution_.workspace.new_folder();
        Cases cases;
        for (const Outcome &outcome : outcomes) {
            cases.push_back(write_case(folder, cases.size(), "", layout(outcome.test.drawing->maze)));
            cases.back().answer = outcome.test.answer;
        }
        return !run(cases, is_failure).back().failed();
    }

    // The same source gives other answers only if its behaviour is undefined.
    bool is_right_when_rebuilt() const {
        const std::string checked = solution_.program.checked.path();
        Cases cases;
        for (const Outcome &outcome : outcomes) cases.push_back(outcome.test);
        return !checked.empty() && count(kRunsAway | kWaits) == 0 &&
               !solution_.run_until(cases, is_failure, solution_.limits, {checked}).back().failed();
    }

private:
    Cases cases_from(const Drawings &drawings) const {
        return answered(solution_.workspace, write_cases(solution_.workspace, drawings));
    }

    // A small maze that takes much longer than starting does is not worth waiting for.
    Outcomes run(const Cases &cases, const Stop &stop) const {
        Limits limits = solution_.limits;
        double seconds = limits.seconds / 20;
        for (const Outcome &outcome : outcomes)
            if (!outcome.was_costly()) seconds = std::max(seconds, 4 * outcome.run.seconds);
        if (status_of(cases[0].path).st_size < 1000) limits.seconds = std::min(limits.seconds, seconds);
        return solution_.run_until(cases, stop, limits, solution_.program.command);
    }

    const Solution &solution_;
    mutable std::map<Draw, Outcomes> others_;
};
