// The lines of a report, and how they wrap on a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "../base/safe_text.h"
#include "../base/text.h"

struct Line {
    std::string text;
    bool wraps = true;  // a command to paste, a drawing or a quotation does not
};

using Lines = std::vector<Line>;

inline Lines prose(const Words &texts) {
    Lines lines;
    for (const std::string &text : texts) lines.push_back({text});
    return lines;
}

inline Lines verbatim(const Words &texts) {
    Lines lines = prose(texts);
    for (Line &line : lines) line.wraps = false;
    return lines;
}

// Printable text in at most so many columns. "..." stands for what is cut, which is before its last `ending` bytes.
inline std::string shortened(const std::string &text, std::size_t width, std::size_t ending = 0) {
    if (columns_of(text) <= width) return text;
    std::size_t end = text.size() - ending;
    while ((text[end] & 0xC0) == 0x80) end++;
    std::size_t kept = end - 1;
    while (kept > 0 && columns_of(cut_short(text, kept) + text.substr(end)) > width) kept--;
    return cut_short(text, kept) + text.substr(end);
}

// Breaks one line of printable text between words, and goes on a little further in. A word that is too long stays
// whole.
inline std::string wrapped(const std::string &text, std::size_t width) {
    if (columns_of(text) <= width) return text;
    std::string done;
    std::string line;
    for (std::size_t at = 0, word = 0; (word = text.find_first_not_of(' ', at)) != std::string::npos;) {
        const std::size_t end = text.find(' ', word);
        const std::string next = text.substr(at, end - at);
        if (at == 0 || columns_of(line + next) <= width) {
            line += next;
        } else {
            done += line + "\n";
            line = std::string(text.find_first_not_of(' ') + 2, ' ') + text.substr(word, end - word);
        }
        at = end;
    }
    return done + line;
}
