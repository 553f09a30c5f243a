// What is particular to Java: which class to start, and how.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "../run/scan.h"

// Only a public class must be in a file of its own name.
inline std::string without_public_classes(std::string source) {
    const char *const pattern =
        "public([[:space:]]+((final|abstract)[[:space:]]+)*(class|interface|enum|record)[[:space:]])";
    for (Words found; !(found = match(source, pattern)).empty();)
        source = replaced(source, found[0], "      " + found[1]);
    return source;
}

// By chapter 4 of the JVM specification: a method is its flags, then the indexes of its name and type in the pool.
inline bool has_public_static_main(const std::string &class_file) {
    constexpr std::size_t kSizeByTag[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    constexpr std::size_t kText = 1, kLong = 5, kDouble = 6, kPublicStatic = 0x9;
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(class_file.at(at)); };
    const auto pair = [&](std::size_t at) { return byte(at) << 8 | byte(at + 1); };
    std::size_t name = 0;
    std::size_t type = 0;
    std::size_t at = 10;
    for (std::size_t index = 1; index < pair(8); index++) {
        const std::size_t tag = byte(at);
        const std::string text = tag == kText ? class_file.substr(at + 3, pair(at + 1)) : "";
        if (text == "main") name = index;
        if (text == "([Ljava/lang/String;)V") type = index;
        if (tag == kLong || tag == kDouble) index++;
        at += 1 + (tag < std::size(kSizeByTag) ? kSizeByTag[tag] : 0) + text.size();
    }
    for (; name > 0 && type > 0 && at + 6 <= class_file.size(); at++)
        if ((pair(at) & kPublicStatic) == kPublicStatic && pair(at + 2) == name && pair(at + 4) == type) return true;
    return false;
}

// Main, or else the first class that has the main which Luogu's Java starts. Empty if there is none.
inline std::string java_main_class(const std::string &folder) {
    Words classes;
    for (const std::string &path : all_under(folder, can_list))
        if (extension_of(path) == ".class" && has_public_static_main(read_file(path)))
            classes.push_back(replaced(without_extension(path).substr(folder.size() + 1), "/", "."));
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
