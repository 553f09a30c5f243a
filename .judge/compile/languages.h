// One row a language: how a judge compiles and runs it.
#pragma once

#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/text.h"
#include "java.h"

struct Standard {
    const char *name, *flags;
};

// What only some compilers can do. An empty text means that this one cannot.
struct Abilities {
    const char *compiler_variable = "", *flags_variable = "";
    const char *checks = "";      // the flags of the checked build, which finds the line of a fault
    const char *sanitizers = "";  // the flags of --sanitize
    const char *preprocess = "";
    const char *link_statically = "";
    const char *precompile = "";  // bits/stdc++.h
};

struct Language {
    const char *name;
    const char *extensions;  // in any letter case, but that an upper-case one matches only itself
    const char *copy;        // the name under which the source is compiled
    const char *compiler;
    Words arguments;                  // {source}, {folder} and {given} stand for paths
    std::vector<Standard> standards;  // the default is first
    Words (*command)(const std::string &folder, const std::string &printed);
    const char *probe;  // the least program
    Abilities can = {};
    std::string (*adapt)(std::string source) = nullptr;
    std::string (*other_class)(const Words &command) = nullptr;  // if it starts one that a judge would not
};

inline Words native_command(const std::string &folder, const std::string & /*printed*/) {
    return {folder + "/submitted"};
}

// The compile step printed the interpreter's own path. A version manager's wrapper can take longer than Python.
inline Words python_command(const std::string &folder, const std::string &printed) {
    return {required_program("env", "which sets a variable"), "ONLINE_JUDGE=1", lines_of(printed).back(),
            folder + "/submitted.py"};
}

constexpr const char *kChecks = "-O1 -w -fsanitize=undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
constexpr const char *kSanitizers = "-g -fsanitize=address,undefined -fno-sanitize-recover=all";
constexpr const char *kProbeInC = "int main(int count, char **words) { return words[count - 1] == words[count]; }";

inline const Language kLanguages[] = {
    {"C++",
     ".cpp .cc .cxx .c++ .C",
     "submitted.cpp",
     "g++",
     split("{source} -o {folder}/submitted -O2 -DONLINE_JUDGE -Wall -idirafter {given}"),
     {{"C++17", "-std=gnu++17"},
      {"C++14", "-std=gnu++14"},
      {"C++11", "-std=gnu++11"},
      {"C++20", "-std=gnu++20"},
      {"C++23", "-std=gnu++2b"},
      {"C++98", "-std=gnu++98"}},
     native_command,
     kProbeInC,
     {"CXX", "CXXFLAGS", kChecks, kSanitizers, "-E", "-static", "-c -x c++-header"}},
    {"C",
     ".c",
     "submitted.c",
     "gcc",
     split("{source} -o {folder}/submitted -O2 -DONLINE_JUDGE -Wall -lm -idirafter {given}"),
     {{"C11", "-std=gnu11"}, {"C99", "-std=gnu99"}, {"C90", "-std=gnu90"}},
     native_command,
     kProbeInC,
     {"CC", "CFLAGS", kChecks, kSanitizers, "-E", "-static"}},
    {"Python",
     ".py",
     "submitted.py",
     "python3",
     {"-c", "import py_compile, sys; print(sys.executable); sys.exit(not py_compile.compile(sys.argv[1]))", "{source}"},
     {{"Python 3", ""}},
     python_command,
     "pass"},
    {"Java",
     ".java",
     "submitted.java",
     "javac",
     split("-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 -d {folder} {source}"),
     {{"Java", ""}},
     java_command,
     "class Main {}",
     {},
     without_public_classes,
     other_java_class},
    {"Pascal",
     ".pas .pp",
     "submitted.pas",
     "fpc",
     split("-O2 -dONLINE_JUDGE -l- -v0e {source}"),
     {{"Pascal", ""}},
     native_command,
     "begin end."},
    {"Rust",
     ".rs",
     "submitted.rs",
     "rustc",
     split("-O --cfg ONLINE_JUDGE -A warnings {source}"),
     {{"Rust 2021", "--edition=2021"}, {"Rust 2018", "--edition=2018"}, {"Rust 2015", "--edition=2015"}},
     native_command,
     "fn main() {}"},
};

// "C++, C or Rust"
inline std::string language_names() {
    Words names;
    for (const Language &language : kLanguages) names.emplace_back(language.name);
    return listed(names, "or");
}

// The languages that a file may be in. Only NAME.C has two: C++ on Unix, and C from Windows.
inline std::vector<const Language *> languages_of(const std::string &path) {
    std::vector<const Language *> found;
    for (const Language &language : kLanguages) {
        const Words extensions = split(language.extensions);
        if (among(extensions, extension_of(path)) || among(extensions, lower_case(extension_of(path))))
            found.push_back(&language);
    }
    return found;
}

// The compiler's path, and any words that come with it, as in CXX='ccache g++'.
inline Words compiler_of(const Language &language) {
    const std::string setting = language.can.compiler_variable;
    const std::string name = variable(setting.c_str(), language.compiler);
    Words words = find_program(name).empty() ? split(name) : Words();
    if (words.empty()) words = {name};
    words[0] = required_program(
        words[0], std::string("which compiles ") + language.name + (setting.empty() ? "" : "; set " + setting));
    return words;
}

inline Words users_flags(const Language &language) { return split(variable(language.can.flags_variable)); }

// A standard that the user gave is final.
inline std::vector<Standard> standards_of(const Language &language) {
    if (matches(joined(users_flags(language)), "(^| )(--?std[= ]|-ansi)")) return {{language.name, ""}};
    return language.standards;
}
