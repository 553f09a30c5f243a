// Where mazes come from: the rules, the samples, seeds and a user's tests. The reference answers them all.
#pragma once

#include "rules.h"
#include "workshop.h"

struct Case {
    std::string name;  // follows "WA on"
    std::string path;
    Folder folder = {};  // keeps the file there
    int answer = 0;
    const Rule *rule = nullptr;
    const Drawing *drawing = nullptr;
};

using Cases = std::vector<Case>;

inline Maze maze_of(const Case &test) { return parse_maze(read_file(test.path)); }

// Sets the answers, with one run of brute for many cases.
inline Cases answered(const Workshop &shop, Cases cases, const Words &options = {}) {
    const std::size_t runs = cases.size() < 64 ? 1 : std::max(shop.runners.count(), cases.size() / 500);
    in_parallel(std::min(runs, cases.size()), shop.runners.count(), [&](std::size_t first, std::size_t /*lane*/) {
        Words paths;
        for (std::size_t i = first; i < cases.size(); i += runs) paths.push_back(cases[i].path);
        const Words answers = split(shop.ask(Words{shop.brute} + options + paths));
        if (answers.size() != paths.size()) throw Trouble(std::string("the reference failed; ") + kOurFault);
        for (std::size_t i = 0; i < answers.size(); i++) cases[first + i * runs].answer = std::stoi(answers[i]);
        return true;
    });
    return cases;
}

inline void require_models_agree(const Workshop &shop, const Cases &cases) {
    const Cases second = answered(shop, cases, {"--dijkstra"});
    for (std::size_t i = 0; i < cases.size(); i++)
        if (second[i].answer != cases[i].answer)
            throw Trouble(std::string("the reference's two models disagree; ") + kOurFault + ". The maze:\n" +
                          read_file(cases[i].path).substr(0, 2000));
}

inline Case write_case(const Folder &folder, std::size_t number, const std::string &name, const std::string &text) {
    Case written = {name, folder->path + "/" + std::to_string(number) + ".in", folder};
    write_new_file(written.path, text);
    return written;
}

inline Cases cases_of(const Workshop &shop, const std::vector<Maze> &mazes, const std::string &name = "") {
    const Folder folder = shop.new_folder();
    Cases cases;
    for (const Maze &maze : mazes) cases.push_back(write_case(folder, cases.size(), name, to_text(maze)));
    return answered(shop, cases);
}

template <typename Keep>
Cases those(const Cases &cases, Keep keep) {
    Cases kept;
    for (const Case &one : cases)
        if (keep(one)) kept.push_back(one);
    return kept;
}

// ------------------------------------------------------------------------------------------------------------ Seeds

// Case S is the maze that `gen OPTIONS S` prints.
inline Cases seed_cases(const Workshop &shop, std::uint64_t first, std::size_t count, const Words &options) {
    constexpr std::size_t kBatch = 125;
    Cases cases(count);
    in_parallel((count + kBatch - 1) / kBatch, shop.runners.count(), [&](std::size_t batch, std::size_t /*lane*/) {
        const std::size_t from = batch * kBatch;
        const Folder folder = shop.new_folder();
        shop.ask(Words{shop.gen, "--into", folder->path, "--count", std::to_string(std::min(kBatch, count - from)),
                       std::to_string(first + from)} +
                 options);
        for (const std::string &path : list_folder(folder->path)) {
            const std::uint64_t seed = std::stoull(base_name(path));
            cases.at(seed - first) = {
                "seed " + std::to_string(seed) + (options.empty() ? "" : " (" + joined(options) + ")"), path, folder};
        }
        return true;
    });
    return answered(shop, cases);
}

// ------------------------------------------------------------------------------------------- Samples and users' tests

inline bool has_extension(const std::string &path, const char *extension) {
    return lower_case(extension_of(path)) == extension;
}

inline Words inputs_in(const std::string &folder) {
    Words inputs;
    for (const std::string &path : files_under(folder, false))
        if (has_extension(path, ".in")) inputs.push_back(path);
    if (inputs.empty()) throw Trouble("expected files NAME.in in " + shell_word(folder) + ", found none");
    return inputs;
}

// A NAME.out or NAME.ans beside NAME.in must hold the reference's answer.
inline void require_stored_answer(const std::string &input, int answer) {
    for (const char *const extension : {".out", ".ans", ".OUT", ".ANS"}) {
        const std::string path = stem_of(input) + extension;
        if (path == input || !is_file(path)) continue;
        const std::string stored = joined(split(without_bom(read_file(path, 100)), " \t\r\n\x1A"));
        if (stored != std::to_string(answer))
            throw Trouble(shell_word(path) + " disagrees with the reference: expected " + std::to_string(answer) +
                          ", found " + shell_word(stored.substr(0, 40)));
    }
}

// Each is copied, since it may be a pipe, and goes to the solution byte for byte.
inline Cases users_cases(const Workshop &shop, const Words &paths) {
    constexpr std::size_t kMaxBytes = 64 << 20;  // 5000x5000 with blanks between the cells is 50 MB
    const Folder folder = shop.new_folder();
    Cases cases;
    for (const std::string &path : paths) {
        const std::string text = read_file(path, kMaxBytes);
        if (text.size() > kMaxBytes) throw Trouble(shell_word(path) + " is over 64 MB, which no maze is");
        Case test = write_case(folder, cases.size(), shell_word(path), text);
        const Run run = shop.runners.run({{shop.brute}, kToolLimits, shop.work, test.path});
        if (starts_with(run.errors, "line ")) throw Trouble(test.name + ": " + trimmed_right(run.errors, "\n"));
        test.answer = std::stoi(Workshop::output_of(run, "the reference"));
        require_stored_answer(path, test.answer);
        cases.push_back(test);
    }
    return cases;
}

// A sample that a rule borrows is judged there.
inline Cases sample_cases(const Workshop &shop, const std::string &folder) {
    Cases cases;
    for (const std::string &path : inputs_in(shop.home + "/" + folder)) {
        const std::string name = folder + "/" + base_name(path);
        if (name != rule_named(kLastRule).borrowed) cases.push_back({name, path});
    }
    cases = answered(shop, cases);
    for (const Case &sample : cases) require_stored_answer(sample.path, sample.answer);
    return cases;
}

// ------------------------------------------------------------------------------------------------------------ Rules

// The smallest come first.
inline Drawings drawings_of(const Workshop &shop, const Rule &rule) {
    Drawings drawings = rule.draw();
    for (const std::string &source : split(rule.borrowed, ";")) {
        const std::string text =
            starts_with(source, "--") ? shop.ask(Words{shop.gen} + split(source)) : read_file(shop.home + "/" + source);
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = text.find_first_of("0123456789", text.find('\n', at));
            const Drawing drawing = {parse_maze(text.substr(at, end - at))};
            const auto is_larger = [&](const Drawing &other) { return other.maze.size() > drawing.maze.size(); };
            drawings.insert(std::find_if(drawings.begin(), drawings.end(), is_larger), drawing);
            at = end;
        }
    }
    return drawings;
}

// The cases that every solution meets. Each set is made once, when the first solution gets that far.
class Syllabus {
public:
    explicit Syllabus(const Workshop &shop) : shop_(shop), drawings_(std::size(kRules)) {}

    Cases rule(const std::string &name) {
        return those(all_rules(), [&](const Case &one) { return one.rule->name == name; });
    }

    // All rules but the last.
    Cases ladder() {
        return those(all_rules(), [](const Case &one) { return std::strcmp(one.rule->name, kLastRule) != 0; });
    }

    // Only the first batch that is asked for is kept, so that a long run does not fill the disk.
    Cases seeds(std::uint64_t first, std::size_t count, const Words &options) {
        const std::unique_lock<std::mutex> lock(mutex_);
        const std::string key = std::to_string(first) + joined(options);
        if (seeds_.empty()) {
            seeds_ = seed_cases(shop_, first, count, options);
            seeds_key_ = key;
        }
        return key == seeds_key_ ? seeds_ : seed_cases(shop_, first, count, options);
    }

private:
    const Cases &all_rules() {
        const std::unique_lock<std::mutex> lock(mutex_);
        if (!rules_.empty()) return rules_;
        std::vector<Cases> by_rule(drawings_.size());
        in_parallel(by_rule.size(), shop_.runners.count(), [&](std::size_t i, std::size_t /*lane*/) {
            by_rule[i] = write_rule(i);
            return true;
        });
        Cases all;
        for (const Cases &cases : by_rule) all = std::move(all) + cases;
        return rules_ = answered(shop_, all);
    }

    Cases write_rule(std::size_t index) {
        const Rule &rule = kRules[index];
        const Folder folder = shop_.new_folder();
        drawings_[index] = drawings_of(shop_, rule);
        Cases cases;
        for (const Drawing &drawing : drawings_[index]) {
            cases.push_back(write_case(folder, cases.size(), std::string("rule ") + rule.name, to_text(drawing.maze)));
            cases.back().rule = &rule;
            cases.back().drawing = &drawing;
        }
        return cases;
    }

    const Workshop &shop_;
    std::mutex mutex_;
    std::vector<Drawings> drawings_;
    Cases rules_, seeds_;
    std::string seeds_key_;
};
