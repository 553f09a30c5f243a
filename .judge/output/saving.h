// Saves mazes and reports. No file is ever replaced.
#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <mutex>
#include <string>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../mazes/cases.h"
#include "../mazes/maze.h"
#include "../run/scan.h"

// A folder that holds anything else is the user's, and gets no sign.
inline void make_output_folder(const std::string &folder) {
    const std::string parent = parent_of(folder);
    if (!parent.empty() && !is_folder(parent)) make_output_folder(parent);
    make_folders(folder);
    if (list_folder(folder).empty()) overwrite_file(folder + kOutputSign, "");
}

// The name comes from the content, and no other content is replaced. Returns the two files' stem.
inline std::string save_in(const std::string &folder, const Case &test) {
    static std::mutex saving;
    const std::unique_lock<std::mutex> lock(saving);
    const std::string text = read_file(test.path);
    const std::string answer = std::to_string(test.answer) + "\n";
    const std::string name = inside(folder, "maze-" + parse_maze(text).shape() + "-" + checksum(text));
    make_output_folder(folder);
    std::string stem = name;
    for (int copy = 2; !is_free_for(stem + ".in", text) || !is_free_for(stem + ".out", answer); copy++)
        stem = name + "-" + std::to_string(copy);
    keep_file(stem + ".in", text);
    keep_file(stem + ".out", answer);
    return stem;
}

inline std::string spare_folder() {
    return make_unique_folder(inside(variable("TMPDIR", "/tmp"), "cornmaze-failure."));
}

// A new folder each time, so that no earlier report is replaced.
inline std::string make_report_folder(const std::string &out) {
    make_output_folder(out);
    std::string folder = inside(out, "class-1");
    for (int next = 2; mkdir(folder.c_str(), 0777) != 0; next++) {
        if (errno != EEXIST) throw system_failure("cannot write in " + shell_word(out));
        folder = inside(out, "class-" + std::to_string(next));
    }
    make_output_folder(folder);
    return folder;
}

// Returns the name of its file, which does not end as Notepad would end the name of a source.
inline std::string save_report(const std::string &folder, const std::string &solution, const std::string &text) {
    constexpr std::size_t kLongest = 200;
    Words parts = split(readable_path(solution), "/");
    while (parts.size() > 1 && (starts_with(parts[0], ".") || joined(parts).size() > kLongest))
        parts.erase(parts.begin());
    std::string name = printable(joined(parts, "_").substr(0, kLongest));
    for (char &byte : name)
        if (std::strchr("\t\n\"*:<>?\\|", byte) != nullptr) byte = '_';  // which Windows refuses
    const std::string stem = inside(folder, name);
    std::string path = stem + ".report.txt";
    for (int copy = 2; is_file(path); copy++) path = stem + "-" + std::to_string(copy) + ".report.txt";
    write_new_file(path, shown_path(solution) + "\n" + text);
    return base_name(path);
}
