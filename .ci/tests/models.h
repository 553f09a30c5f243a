// Asks the real main.cpp and brute.cpp about a maze held in memory.
#pragma once

#include "../programs.h"

using File = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

// The file reads from `text`, which must outlive it.
inline File open_text(const std::string &text) {
    return {fmemopen(const_cast<char *>(text.data()), text.size(), "r"), std::fclose};
}

inline void require(bool holds, const std::string &what, const std::string &maze) {
    if (holds) return;
    std::fprintf(stderr, "failed: %s\n%s\n", what.c_str(), maze.substr(0, 2000).c_str());
    std::abort();
}

// The answer, or the line with which main.cpp refuses the text.
inline std::string ask_main(const std::string &text) {
    static char message[256];
    static const File errors(fmemopen(message, sizeof message, "w"), std::fclose);
    const File input = open_text(text);
    solver::stdin = input.get();
    solver::stderr = errors.get();
    try {
        solver::Maze maze = solver::read_maze(false);
        return std::to_string(solver::fewest_steps(maze));
    } catch (const solver::Exit &) {
        const long length = std::ftell(errors.get());
        std::rewind(errors.get());
        return {message, message + length - 1};
    }
}

inline brute::Maze read_with_brute(const std::string &text) {
    const File file = open_text(text);
    brute::Input input(file.get());
    return brute::read_maze(input);
}

// The answer or the refusal, on which all three models must agree.
inline std::string agreed_result(const std::string &text) {
    std::string result;
    try {
        const brute::Maze maze = read_with_brute(text);
        const int steps = brute::steps_in(brute::shortest_route(maze));
        require(steps == brute::split_node_answer(maze), "brute's two models agree", text);
        result = std::to_string(steps);
    } catch (const brute::Refusal &refusal) {
        result = refusal.what();
    }
    const std::string from_main = ask_main(text);
    if (from_main != result) require(false, "main says '" + from_main + "', and brute '" + result + "'", text);
    return result;
}

inline bool obeys_statement(const std::string &text) {
    const File file = open_text(text);
    brute::Input input(file.get());
    try {
        brute::validate(input);
        return true;
    } catch (const brute::Refusal &) {
        return false;
    }
}

// A driver's main: runs the test that is named, or with no argument lists them all.
inline int run_named(int argc, char **argv, const std::map<std::string, void (*)()> &tests) {
    if (argc == 2) {
        tests.at(argv[1])();
    } else {
        for (const auto &test : tests) std::puts(test.first.c_str());
    }
    return 0;
}
