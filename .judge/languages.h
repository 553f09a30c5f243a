// One row a language: how a judge compiles and runs it.
#pragma once

#include "files.h"

// What a compiler leaves behind.
struct Compiled {
    std::string folder, printed;
};

struct Language {
    const char *name;
    const char *extensions;  // in any letter case, but that an upper-case one matches only itself
    const char *compiler;
    Words flags;            // a C compiler also gets the source and -o; any other works on a copy
    const char *standards;  // the flag for each that the judges offer; the default is first
    Words (*command)(const Compiled &);
    const char *compiler_variable = nullptr, *flags_variable = nullptr;  // only a C compiler has them
    std::string (*adapt)(std::string source) = nullptr;

    bool is_c() const { return compiler_variable != nullptr; }
    std::string copy_name() const { return "submitted" + split(extensions)[0]; }
};

inline std::string required_program(const std::string &name, const std::string &hint) {
    std::string path = find_program(name);
    if (path.empty()) throw Trouble("cannot find " + shell_word(name) + ", " + hint);
    return path;
}

inline Words native_command(const Compiled &compiled) { return {compiled.folder + "/submitted"}; }

// The compile step printed the interpreter's own path. A version manager's wrapper can take longer than Python.
inline Words python_command(const Compiled &compiled) {
    return {required_program("env", "which sets a variable"), "ONLINE_JUDGE=1", lines_of(compiled.printed).back(),
            compiled.folder + "/submitted.py"};
}

// Only a public class must be in a file of its own name.
inline std::string without_public_classes(std::string source) {
    const char *const pattern =
        "public([[:space:]]+((final|abstract)[[:space:]]+)*(class|interface|enum|record)[[:space:]])";
    for (Words found; !(found = match(source, pattern)).empty();)
        source = replaced(source, found[0], "      " + found[1]);
    return source;
}

// Main, or else the first class whose file names a method main(String[]).
inline std::string java_main_class(const std::string &folder) {
    Words classes;
    for (const std::string &path : files_under(folder, true)) {
        const std::string bytes = read_file(path);
        if (extension_of(path) == ".class" && contains(bytes, "\4main") && contains(bytes, "([Ljava/lang/String;)V"))
            classes.push_back(replaced(stem_of(path).substr(folder.size() + 1), "/", "."));
    }
    return classes.empty() || among(classes, "Main") ? "Main" : classes[0];
}

// A small heap to start with, so that garbage is collected before it counts as memory.
inline Words java_command(const Compiled &compiled) {
    return Words{required_program("java", "which runs Java")} +
           split("-DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Xss64m -Xms16m -XX:+UseSerialGC -XX:-UsePerfData -cp") +
           Words{compiled.folder, java_main_class(compiled.folder)};
}

inline const std::vector<Language> &languages() {
    static const std::vector<Language> table = {
        {"C++", ".cpp .cc .cxx .c++ .C", "g++", split("-O2 -DONLINE_JUDGE -Wall"),
         "-std=gnu++17 -std=gnu++14 -std=gnu++11 -std=gnu++20 -std=gnu++2b -std=gnu++98", native_command, "CXX",
         "CXXFLAGS"},
        {"C", ".c", "gcc", split("-O2 -DONLINE_JUDGE -Wall -lm"), "-std=gnu11 -std=gnu99 -std=gnu90", native_command,
         "CC", "CFLAGS"},
        {"Python",
         ".py",
         "python3",
         {"-c", "import py_compile, sys; print(sys.executable); sys.exit(not py_compile.compile(sys.argv[1]))"},
         "",
         python_command},
        {"Java", ".java", "javac",
         split("-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 -d ."), "",
         java_command, nullptr, nullptr, without_public_classes},
        {"Pascal", ".pas .pp", "fpc", split("-O2 -dONLINE_JUDGE -l- -v0e"), "", native_command},
        {"Rust", ".rs", "rustc", split("-O --cfg ONLINE_JUDGE -A warnings"),
         "--edition=2021 --edition=2018 --edition=2015", native_command},
    };
    return table;
}

// The languages that a file may be in. Only NAME.C has two: C++ on Unix, and C from Windows.
inline std::vector<const Language *> languages_of(const std::string &path) {
    std::vector<const Language *> found;
    for (const Language &language : languages()) {
        const Words extensions = split(language.extensions);
        if (among(extensions, extension_of(path)) || among(extensions, lower_case(extension_of(path))))
            found.push_back(&language);
    }
    return found;
}

// The compiler's path, and any words that come with it, as in CXX='ccache g++'.
inline Words compiler_of(const Language &language) {
    const std::string name =
        language.is_c() ? variable(language.compiler_variable, language.compiler) : language.compiler;
    Words words = find_program(name).empty() ? split(name) : Words();
    if (words.empty()) words = {name};
    words[0] =
        required_program(words[0], std::string("which compiles ") + language.name +
                                       (language.is_c() ? std::string("; set ") + language.compiler_variable : ""));
    return words;
}

inline Words users_flags(const Language &language) {
    return language.is_c() ? split(variable(language.flags_variable)) : Words();
}

// The flags to try, in order. A standard that the user gave is final.
inline Words standards_of(const Language &language) {
    Words standards = split(language.standards);
    if (standards.empty() || matches(joined(users_flags(language)), "(^| )(--?std[= ]|-ansi)")) standards.resize(1);
    return standards;
}

inline std::string default_standard(const Language &language) { return standards_of(language)[0]; }

// "C++14" for -std=gnu++14
inline std::string standard_name(const Language &language, const std::string &flag) {
    const std::string year = replaced(flag.substr(flag.find_first_of("0123456789")), "2b", "23");
    return language.name + std::string(language.is_c() ? "" : " ") + year;
}
