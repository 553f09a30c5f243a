// Finds all that is under a folder. A signal stops it, since a user may name a huge one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "signals.h"

constexpr std::size_t kMaxNesting = 100;

using Enter = std::function<bool(const std::string &folder)>;

inline std::string real_folder(const std::string &folder) { return inside(fs::canonical(folder), ""); }

// Whether the folder is, or holds, one of those that lead to it. The standard iterator would follow that for ever.
inline bool leads_back(const std::string &folder, const Words &above) {
    const std::string real = real_folder(folder);
    return std::any_of(above.begin(), above.end(),
                       [&](const std::string &passed) { return starts_with(passed, real); });
}

inline void scan(const std::string &folder, const Enter &enter, Words above, std::size_t depth, Words &paths) {
    if (depth > kMaxNesting)
        throw CheckerError("folders are nested over " + std::to_string(kMaxNesting) + " deep, in " +
                           shell_word(folder.substr(0, 60)) + "...");
    above.push_back(real_folder(folder));
    for (const std::string &path : list_folder(folder)) {
        stop_if_told_to();
        if (is_folder(path) && enter(path) && can_list(path) && !leads_back(path, above)) {
            scan(path, enter, above, depth + 1, paths);
        } else {
            paths.push_back(path);
        }
    }
}

// In natural order: each file, through links too, and each folder that was not entered. No link is followed back to
// the real folders `above`.
inline Words all_under(const std::string &folder, const Enter &enter, const Words &above = {}) {
    Words paths;
    if (!is_folder(folder)) throw CheckerError("there is no folder " + shell_word(folder));
    scan(folder, enter, above, 0, paths);
    sort_naturally(paths);
    return paths;
}

// The checker leaves an empty file of this name in each folder that it makes for mazes or reports.
constexpr const char *kOutputSign = "/.cornmaze", *kDefaultOut = "failures";

// What is in such a folder is neither a test nor a student, unless that folder itself is named.
inline bool is_for_output(const std::string &folder, const std::string &out) {
    return base_name(folder) == kDefaultOut || is_same(folder, out) || is_file(folder + kOutputSign);
}
