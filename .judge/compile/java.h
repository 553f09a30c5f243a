// What is particular to Java: which class to start, and how.
#pragma once

#include <string>

#include "../base/files.h"
#include "../base/text.h"

// Only a public class must be in a file of its own name.
inline std::string without_public_classes(std::string source) {
    const char *const pattern =
        "public([[:space:]]+((final|abstract)[[:space:]]+)*(class|interface|enum|record)[[:space:]])";
    for (Words found; !(found = match(source, pattern)).empty();)
        source = replaced(source, found[0], "      " + found[1]);
    return source;
}

// Main, or else the first class whose file names a method main(String[]). Empty if there is none.
inline std::string java_main_class(const std::string &folder) {
    Words classes;
    for (const std::string &path : all_under(folder)) {
        const std::string bytes = extension_of(path) == ".class" ? read_file(path) : "";
        if (contains(bytes, "\4main") && contains(bytes, "([Ljava/lang/String;)V"))
            classes.push_back(replaced(without_extension(path).substr(folder.size() + 1), "/", "."));
    }
    if (classes.empty()) return "";
    return among(classes, "Main") ? "Main" : classes[0];
}

// A small heap to start with, so that garbage is collected before it counts as memory.
inline Words java_command(const std::string &folder, const std::string & /*printed*/) {
    const std::string main_class = java_main_class(folder);
    if (main_class.empty()) return {};
    return Words{required_program("java", "which runs Java")} +
           split("-DONLINE_JUDGE -Dfile.encoding=UTF-8 -Xms16m -XX:+UseSerialGC -XX:-UsePerfData -cp") +
           Words{folder, main_class};
}

inline std::string other_java_class(const Words &command) { return command.back() == "Main" ? "" : command.back(); }
