// judge_properties NAME: checks one property of the judge's own mazes and tables. With --advice, lists all advice.
#include <set>

#include "../../.judge/explain/advice.h"
#include "../../.judge/mazes/quirks.h"
#include "../../.judge/mazes/smaller.h"
#include "../../.judge/rules/ladder.h"
#include "models.h"

namespace {

int fair_answer(const Maze &maze) {
    const std::string text = to_text(maze);
    require(obeys_statement(text), "the maze obeys the statement", text);
    const int answer = std::stoi(agreed_result(text));
    require(answer > 0 && quirk_of(text, answer) == nullptr, "the maze has a route, and no quirk", text);
    return answer;
}

void rules_are_fair_at_every_size() {
    for (const Rule &rule : kRules) {
        for (const Drawing &drawing : rule.mazes.draw()) {
            fair_answer(drawing.maze);
            for (int size = 7; size <= drawing.size; size += 1 + size / 2) fair_answer(drawing.resized(size));
        }
    }
}

// A fact that is drawn from an unfair maze would be false of a solution that relies on the statement.
void probes_are_fair() {
    for (const Draw draw : {spirals, fields, ends_in_line, ends_on_the_diagonal, entries_from_each_side, long_corridor})
        for (const Drawing &drawing : draw()) fair_answer(drawing.maze);
}

// Whether it holds of some letter and a cell beside it.
template <typename Holds>
bool has_neighbours(const Maze &maze, Holds holds) {
    for (int cell = 0; cell < maze.size(); cell++)
        for (const int step : {-1, 1, -maze.cols, maze.cols})
            if (is_letter(maze.cells[cell]) && holds(maze.cells[cell], maze.cells[cell + step])) return true;
    return false;
}

bool has_ends_in_line(const Maze &maze) {
    const int gap = maze.find_last('M') - maze.find('M');
    return gap > 0 && (gap % maze.cols == 0 || maze.find('M') / maze.cols == maze.find_last('M') / maze.cols);
}

bool has_a_far_end(const Maze &maze) {
    for (int cell = 0; cell < maze.size(); cell++)
        if (is_letter(maze.cells[cell]) && std::max(cell / maze.cols, cell % maze.cols) >= 9) return true;
    return false;
}

struct Subject {
    std::string rule;
    Trait is_in;
};

const Subject kSubjects[] = {
    {"wide", [](const Maze &maze) { return maze.cols > maze.rows; }},
    {"tall", [](const Maze &maze) { return maze.rows > maze.cols; }},
    {"slide", [](const Maze &maze) { return maze.letters_with(2) > 0; }},
    {"slide-in-line", has_ends_in_line},
    {"slide-next-door",
     [](const Maze &maze) { return has_neighbours(maze, [](char, char next) { return next == '@' || next == '='; }); }},
    {"slide-further-in", has_a_far_end},
    {"each-letter", [](const Maze &maze) { return maze.cells.find_first_not_of("#.@=M") != std::string::npos; }},
    {"two-slides", [](const Maze &maze) { return maze.letters_with(2) > 1; }},
    {"slide-off-square", [](const Maze &maze) { return maze.letters_with(2) > 0 && maze.rows != maze.cols; }},
    {"letter-to-letter",
     [](const Maze &maze) { return has_neighbours(maze, [](char, char next) { return is_letter(next); }); }},
    {"touching-ends",
     [](const Maze &maze) { return has_neighbours(maze, [](char end, char next) { return next == end; }); }},
    {"many-slides", [](const Maze &maze) { return maze.letters_with(2) > 2; }},
    {"300-columns", [](const Maze &maze) { return maze.cols > 24; }},
    {"300-rows", [](const Maze &maze) { return maze.rows > 24; }},
    {"full-size", [](const Maze &maze) { return maze.size() > 1000; }},
    {"far-slide", [](const Maze &maze) { return maze.letters_with(2) > 0 && maze.size() > 1000; }},
    {"hundreds-of-steps", [](const Maze &maze) { return fair_answer(maze) > 99; }},
    {"open-field", [](const Maze &maze) { return std::count(maze.cells.begin(), maze.cells.end(), '.') > 1000; }},
    {"long-route", [](const Maze &maze) { return fair_answer(maze) > 600; }},
};

// Or a solution would be blamed for one rule, when it breaks a later one.
void no_rule_needs_the_subject_of_a_later_one() {
    std::set<std::string> met;
    for (const Rule &rule : kRules) {
        met.insert(rule.name);
        for (const Drawing &drawing : rule.mazes.draw())
            for (const Subject &subject : kSubjects)
                require(met.count(subject.rule) > 0 || !subject.is_in(drawing.maze), "a rule needs no later one",
                        rule.name + (" needs " + subject.rule));
    }
    for (const Subject &subject : kSubjects)
        require(met.count(subject.rule) > 0, "a subject has its rule", subject.rule);
}

void a_snake_is_as_long_as_asked() {
    for (int steps = 2; steps <= 44000; steps += 1 + steps / 20) {
        require(fair_answer(snake(steps)) == steps, "a snake has its length", std::to_string(steps));
        for (const int ride : {1, steps - 1})
            require(fair_answer(snake(steps, {ride})) == steps, "a slide keeps the length", std::to_string(steps));
    }
}

void the_eight_turns_differ_and_keep_the_answer() {
    const Maze maze = sketched("###=## #.W.## #.#### #.@W## ######");
    std::set<std::string> turns;
    for (int turn = 0; turn < 8; turn++) {
        require(fair_answer(turned(maze, turn)) == 3, "a turn keeps the answer", to_text(turned(maze, turn)));
        turns.insert(to_text(turned(maze, turn)));
    }
    require(turns.size() == 8, "the turns differ", "");
}

// Shrinking ends because this falls with every step.
std::vector<long> weight(const Maze &maze) {
    return {maze.size(), maze.size() - std::count(maze.cells.begin(), maze.cells.end(), '#'), maze.letters_with(2)};
}

void shrunk_mazes_are_valid_and_smaller() {
    gen::Random random(1);
    for (int seed = 3; seed <= 300; seed += 3) {  // the last is full size
        Maze maze = parse_maze(to_text(gen::generate(seed, {})));
        for (Mazes smaller = smaller_than(maze); !smaller.empty(); smaller = smaller_than(maze)) {
            for (const Maze &candidate : smaller) {
                require(obeys_statement(to_text(candidate)), "a shrunk maze obeys the statement", to_text(candidate));
                require(weight(candidate) < weight(maze), "a shrunk maze is smaller", to_text(candidate));
            }
            maze = smaller[random.below(std::min(static_cast<int>(smaller.size()), 10))];
        }
        require(std::max(maze.rows, maze.cols) <= 4, "shrinking leaves only the lines of the start and the exit",
                to_text(maze));
    }
}

std::set<std::string> all_advice() {
    std::set<std::string> texts;
    const auto add = [&](const auto &rows) {
        for (const auto &row : rows) texts.insert(row.text);
    };
    add(kHabits);
    add(kMistakesUnderAnyRule);
    add(kCauses);
    for (const Rule &rule : kRules) add(rule.mistakes);
    return texts;
}

void advice_is_two_short_sentences() {
    for (const std::string &text : all_advice()) {
        const Words sentences = lines_of(replaced(text, ". ", "\n"));
        require(sentences.size() <= 2 && text.size() <= 180, "advice is two short sentences at most", text);
    }
}

}  // namespace

int main(int argc, char **argv) {
    const std::map<std::string, void (*)()> properties = {
        {"rules_are_fair_at_every_size", rules_are_fair_at_every_size},
        {"probes_are_fair", probes_are_fair},
        {"no_rule_needs_the_subject_of_a_later_one", no_rule_needs_the_subject_of_a_later_one},
        {"a_snake_is_as_long_as_asked", a_snake_is_as_long_as_asked},
        {"the_eight_turns_differ_and_keep_the_answer", the_eight_turns_differ_and_keep_the_answer},
        {"shrunk_mazes_are_valid_and_smaller", shrunk_mazes_are_valid_and_smaller},
        {"advice_is_two_short_sentences", advice_is_two_short_sentences},
    };
    if (argc == 2 && argv[1] == std::string("--advice")) {
        for (const std::string &text : all_advice()) std::puts(text.c_str());
        return 0;
    }
    return run_named(argc, argv, properties);
}
