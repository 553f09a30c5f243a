// One row a language: how a judge compiles and runs it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/text.h"
#include "java.h"
#include "python.h"
#include "syntax.h"

struct Standard {
    const char *name, *flags;
    const char *sign = "";    // it is tried only if the first error under the default matches this
    const char *remedy = "";  // if Luogu cannot be asked for it
    std::string (*adapt)(std::string source) = nullptr;
};

// What only some compilers can do. An empty text means that this one cannot.
struct Abilities {
    const char *compiler_variable = "", *flags_variable = "";
    const char *checks = "";       // the flags of the checked build, which finds faults
    const char *more_checks = "";  // more, each where the compiler takes it
    const char *finds_lines = "";  // more, for a slower build that finds the line of a crash
    const char *sanitizers = "";   // the flags of --sanitize
    const char *preprocess = "";
    const char *link_statically = "";  // it halves the time that a C++ program takes to start
    const char *precompile = "";       // bits/stdc++.h
    const char *as_gcc = "";           // makes clang only warn where g++ 9 only warns
    const char *for_traces = "";       // for a build that prints its stack, where the compiler takes it
};

struct Language {
    const char *name;
    const char *extensions;  // in any letter case, but that an upper-case one matches only itself
    const char *copy;        // the name under which the source is compiled
    const char *compiler;
    Words arguments;                  // {source}, {folder} and {given} stand for paths
    std::vector<Standard> standards;  // the default is first
    Words (*command)(const std::string &folder, const std::string &printed);  // empty if it has no main
    const char *probe;                                                        // the least program
    const Syntax &syntax;
    std::size_t seeds;  // how many random mazes it gets; fewer if its runtime is slow to start
    // For a source that is not UTF-8: empty to decode it, or else the encoding to quote it in, compiled as saved.
    std::string (*own_encoding)(const std::string &bytes);
    Abilities can = {};
    std::string (*other_class)(const Words &command) = nullptr;  // if it starts one that a judge would not
    const char *as_luogus = "";                                  // makes a newer compiler refuse what Luogu's would
};

inline Words native_command(const std::string &folder, const std::string & /*printed*/) {
    return {folder + "/submitted"};
}

inline std::string needs_utf8(const std::string & /*bytes*/) { return ""; }

// fpc takes any bytes, and decoding could swallow the brace that ends a comment. So GBK is only for quoting a line.
inline std::string takes_any_bytes(const std::string & /*bytes*/) { return kGbk; }

// Luogu's flags, on Luogu's kind of machine. -Wshadow is for the report.
inline const std::string kFlagsOfC =
    "{source} -o {folder}/submitted -O2 -DONLINE_JUDGE -Wall -fno-asm -lm -fsigned-char -Wshadow -Wno-error=shadow "
#ifdef __x86_64__
    "-march=native "
#endif
    "-idirafter {given} ";

// g++ 9 prints a failed check to standard output and aborts, which loses it; an exit does not.
constexpr const char *kChecks =
    "-O1 -w -fsanitize=undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG -D__builtin_abort()=__builtin_exit(134)";
constexpr const char *kZeroLocals = "-ftrivial-auto-var-init=zero";
constexpr const char *kMoreChecks = "-ftrivial-auto-var-init=zero -D_LIBCPP_DEBUG=0 -D_LIBCPP_ENABLE_ASSERTIONS=1";
constexpr const char *kFindsLines = "-O0 -g -fsanitize=address -U__builtin_abort";
constexpr const char *kSanitizers = "-g -fsanitize=address,undefined -fno-sanitize-recover=all";
// g++ 9's sanitizer can crash as it reads the debugging data of a newer libstdc++.so.
constexpr const char *kForTraces = "-static-libstdc++";
constexpr const char *kAsGcc =
    "-Wno-error=c++11-narrowing -Wno-error=reserved-user-defined-literal -Wno-error=register "
    "-Wno-error=non-pod-varargs -Wno-error=parentheses";
constexpr std::size_t kSeeds = 1000, kFewerSeeds = 100;
constexpr const char *kOnlyC99 = "Luogu has only C99";
constexpr const char *kOnlyRust2024 = "Luogu has only edition 2024";

// clang-format off
inline const Language kLanguages[] = {
    {"C++", ".cpp .cc .cxx .c++ .C", "submitted.cpp", "g++", split(kFlagsOfC + "-fPIC"),
     {{"C++14", "-std=c++14"},
      {"C++17", "-std=c++17"},
      {"C++20", "-std=c++2a"},  // as g++ 9 spells it
      {"C++11", "-std=c++11", "gets|ambiguous|redeclared|redefinition|conflict"},
      {"C++98", "-std=c++98", "ambiguous|redeclared|redefinition|conflict|narrow|literal|unqualified-id|make_pair"},
      {"C++23", "-std=c++2b", "print[^f]|[(]this |views|ranges|contains|_range|span|flat_|underlying|unreach|[0-9]u?z"},
      {"GNU C++17", "-std=gnu++17 -fasm", "typeof|__int128|__float128|literal", "Luogu has no GNU extensions"}},
     native_command, "#include <vector>\nint main() {}\n", kSyntaxOfC, kSeeds, needs_utf8,
     {"CXX", "CXXFLAGS", kChecks, kMoreChecks, kFindsLines, kSanitizers, "-E -dI -dD", "-static", "-c -x c++-header",
      kAsGcc, kForTraces}},

    // What Luogu's GCC 15 refuses, older compilers only warn of.
    {"C", ".c", "submitted.c", "gcc",
     split(kFlagsOfC + "-Werror=implicit-function-declaration -Werror=int-conversion "
                       "-Werror=incompatible-pointer-types"),
     {{"C99", "-std=c99 -Werror=implicit-int"},
      {"GNU C11", "-std=gnu11 -fasm -Werror=implicit-int", "", kOnlyC99},
      {"C90", "-std=gnu90", "", kOnlyC99}},
     native_command, "int main(void) { return 0; }\n", kSyntaxOfC, kSeeds, needs_utf8,
     {"CC", "CFLAGS", kChecks, kZeroLocals, kFindsLines, kSanitizers, "-E -dI", "-static"}},

    {"Python", ".py", "submitted.py", "python3", {"-c", kPythonCheck, "{source}"},
     {{"Python 3", ""}},
     python_command, "pass\n", kSyntaxOfPython, kFewerSeeds, declared_encoding},

    {"Java", ".java", "Main.java", "javac",
     split("-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 "
           "-d {folder} {source}"),
     {{"Main.java", ""},
      {"a file with no public class", "", "is public", "on Luogu only Main may be public", without_public_classes}},
     java_command, "class Main {}\n", kSyntaxOfC, kFewerSeeds, needs_utf8, {}, other_java_class, "--release 21"},

    {"Pascal", ".pas .pp", "submitted.pas", "fpc", split("-O2 -dONLINE_JUDGE -l- -v0e {source}"),
     {{"Pascal", ""}},
     native_command, "begin end.\n", kSyntaxOfPascal, kSeeds, takes_any_bytes, {"", "", "-Cr -gl"}},

    {"Rust", ".rs", "submitted.rs", "rustc", split("-C opt-level=2 -A warnings {source}"),
     {{"Rust 2024", "--edition=2024"},
      {"Rust 2021", "--edition=2021", "", kOnlyRust2024},
      {"Rust 2018", "--edition=2018", "", kOnlyRust2024},
      {"Rust 2015", "--edition=2015", "", kOnlyRust2024}},
     native_command, "fn main() {}\n", kSyntaxOfC, kSeeds, needs_utf8},
};
// clang-format on

inline const Language &kCpp = kLanguages[0];

// "C++, C or Rust"
inline std::string language_names() {
    Words names;
    for (const Language &language : kLanguages) names.emplace_back(language.name);
    return listed(names, "or");
}

// Notepad adds .txt to a source's name, and Hydro's export its own name for the compiler.
inline std::string without_added_suffix(const std::string &path) {
    const char *const added = "^\\.(txt|cc[0-9]+(o2)?|c[0-9]*o2|c[0-9]+|(py)?py3|java[0-9]+)$";
    return matches(lower_case(extension_of(path)), added) ? without_extension(path) : path;
}

// The languages that a file may be in. Only NAME.C has two: C++ on Unix, and C from Windows.
inline std::vector<const Language *> languages_of(const std::string &path) {
    const std::string extension = extension_of(without_added_suffix(path));
    std::vector<const Language *> found;
    for (const Language &language : kLanguages) {
        const Words extensions = split(language.extensions);
        if (among(extensions, extension) || among(extensions, lower_case(extension))) found.push_back(&language);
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
