// What one solution goes through, in order: the rules, the samples, the seeds, the letter pocket, and its risks.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "base/text.h"
#include "base/threads.h"
#include "explain/failure.h"
#include "judging/outcome.h"
#include "judging/result.h"
#include "judging/risks.h"
#include "judging/solution.h"
#include "judging/trial.h"
#include "judging/verdict.h"
#include "mazes/cases.h"
#include "mazes/quirks.h"
#include "mazes/stored_tests.h"
#include "options.h"
#include "output/report.h"
#include "rules/ladder.h"
#include "rules/rule.h"
#include "rules/shared_cases.h"

class Stages {
public:
    Stages(Trial &trial, SharedCases &shared, const Options &options, Report &report)
        : trial_(trial), shared_(shared), options_(options), report_(report) {}

    // With the user's own tests, only those.
    Result take(const Cases &own_tests) {
        if (solution_.program.command.empty()) {
            report_.compile_error(solution_.program);
            result_.verdict = Verdict::kCE;
            result_.why = solution_.program.brief_reason();
        } else if (own_tests.empty() ? passes_all_stages() : passes(own_tests, false)) {
            conclude(own_tests);
        }
        return result_;
    }

private:
    bool passes_all_stages() {
        return passes_rules() && passes_stage("samples", sample_cases(solution_.workspace, "samples")) &&
               passes_seeds(options_.family, [&](const Cases &cases) { return passes(cases, true); }) &&
               passes_stage(kRules.back().name, shared_.of(kRules.back())) &&
               (!options_.has("--quirks") || passes_quirks());
    }

    bool passes_stage(const std::string &name, const Cases &cases) {
        if (!passes(cases, true)) return false;
        report_.say({name + ": " + std::to_string(cases.size()) + " AC"});
        return true;
    }

    bool passes_rules() {
        for (const Turn turn : kTurnsBeforeTheSeeds)
            if (!passes(shared_.rules(turn), true)) return false;
        report_.say({"rules: " + std::to_string(result_.passed) + " AC"});
        return true;
    }

    Cases ladder() {
        Cases cases;
        for (const Turn turn : kTurnsBeforeTheSeeds) cases = std::move(cases) + shared_.rules(turn);
        return cases + shared_.rules(Turn::kAfterTheSeeds);
    }

    bool passes_seeds(const Words &gen_options, const std::function<bool(const Cases &)> &passes_batch) {
        constexpr std::uint64_t kBatch = 1000;
        const Language *const language = solution_.program.language;
        const std::uint64_t count = options_.has("--cases") || language == nullptr ? options_.cases : language->seeds;
        const std::uint64_t first = options_.first_seed;
        for (std::uint64_t done = 0; done < count; done += kBatch)
            if (!passes_batch(shared_.seeds(first + done, std::min(kBatch, count - done), gen_options))) return false;
        if (count > 0 && result_.verdict == Verdict::kAC)
            report_.say({"seeds " + std::to_string(first) + " to " + std::to_string(first + count - 1) +
                         (gen_options.empty() ? "" : " (" + joined(gen_options) + ")") + ": " + std::to_string(count) +
                         " AC"});
        return true;
    }

    // Each kind of quirk is reported apart, so that a missing -1 does not hide what a judge may really ask.
    bool passes_quirks() {
        Words failed;
        const auto judge_by_kind = [&](const Cases &cases) {
            std::map<const Quirk *, Cases> kinds;
            for (const Case &test : cases) kinds[quirk_of(test)].push_back(test);
            for (const auto &[quirk, alike] : kinds) {
                const std::string name = quirk != nullptr ? quirk->name : "nothing odd";
                if (!among(failed, name) && !passes(alike, true)) failed.push_back(name);
            }
            return true;
        };
        for (const OddInput &odd : kOddInputs) judge_by_kind(cases_of(solution_.workspace, odd.mazes(), odd.what));
        passes_seeds(Words{"--quirks"} + options_.family, judge_by_kind);
        const Cases samples = sample_cases(solution_.workspace, "samples/quirks");
        judge_by_kind(samples);
        report_.say(failed.empty() ? Words{"samples/quirks: " + std::to_string(samples.size()) + " AC"}
                                   : Words{"", "Right on the statement's mazes, but not with " + listed(failed) + "."});
        return failed.empty();
    }

    // Reports the first failure, if there is one. `climbed`: the rules have been tried.
    bool passes(const Cases &cases, bool climbed) {
        std::atomic<std::size_t> count{result_.passed};
        const Outcomes outcomes = trial_.judge(cases, [&] { report_.progress(std::to_string(++count) + " AC"); });
        for (const Outcome &outcome : outcomes) {
            if (outcome.run.seconds >= result_.slowest.run.seconds) result_.slowest = outcome;
            if (outcome.run.megabytes >= result_.largest.run.megabytes) result_.largest = outcome;
            if (!outcome.failed()) result_.passed++;
        }
        if (outcomes.empty() || !outcomes.back().failed()) return true;
        fail(outcomes, climbed);
        return false;
    }

    void fail(const Outcomes &outcomes, bool climbed) {
        const Outcome &first = outcomes.back();
        const bool again = result_.verdict != Verdict::kAC;
        if (again) report_.say({""});
        report_.verdict(first, !climbed);
        const Failure failure = explain(solution_, shared_, outcomes, climbed);
        report_.failure(solution_.program, failure);
        if (again) return;
        result_.verdict = first.verdict;
        if (failure.is_outside_the_search) result_.why = solution_.program.in_brief(failure.fault);
        if (first.test.rule != nullptr) result_.rule = first.test.rule->name;
        if (failure.rule != nullptr) result_.rule = failure.rule->name;
        if (first.test.rule == nullptr) result_.place = first.test.name;
        if (failure.right_reruns > 0 && failure.rule == nullptr) result_.place = kVaries;
    }

    Risks find_risks(const Cases &own_tests) {
        Risks risks;
        const Program &program = solution_.program;
        const bool with_checks = program.checked.folder && !(program.has_passed && own_tests.empty());
        if (with_checks) risks = risks_of_undefined_behaviour(solution_, own_tests.empty() ? ladder() : own_tests);
        if (own_tests.empty() && !options_.has("--quirks"))
            risks = risks_of_odd_input(trial_, with_checks && risks.empty()) + risks;
        if (!options_.has("--sanitize"))
            risks = risks + risks_of_cost(solution_.limits, result_.slowest, result_.largest);
        risks = risks + risks_of_behaviour(solution_.files(), trial_.first_errors());
        return program.has_passed ? risks : risks + risks_of_source(solution_.workspace, program);
    }

    void conclude(const Cases &own_tests) {
        report_.progress("looking for risks");
        const Risks risks = find_risks(own_tests);
        if (own_tests.empty() && !options_.has("--quirks"))
            report_.say({"Not tried: no route, an open border or odd layouts; --quirks adds them."});
        report_.say(solution_.program.notes);
        report_.say({"Slowest case: " + decimal(result_.slowest.run.seconds, 3) + " s, on " +
                     result_.slowest.test.name + ". Peak memory: " + decimal(result_.largest.run.megabytes, 1) +
                     " MB."});
        for (const Risk &risk : risks) {
            report_.risk(risk);
            result_.risks.push_back(risk.tag);
        }
        report_.say({"AC: " + std::to_string(result_.passed) + " of " + std::to_string(result_.passed) + " in " +
                     decimal(seconds_now() - started_, 1) + " s" +
                     (risks.empty() ? "" : ", with " + counted(risks.size(), "risk"))});
    }

    Trial &trial_;
    const Solution &solution_ = trial_.solution();
    SharedCases &shared_;
    const Options &options_;
    Report &report_;
    Result result_;
    double started_ = seconds_now();
};
