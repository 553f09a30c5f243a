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

// A row of a table goes on under its last column that leaves room, and anything else a little further in than it began.
inline std::size_t hanging_indent(const std::string &text, std::size_t width) {
    std::size_t at = text.find_first_not_of(' ');
    std::size_t indent = at + 2;
    while ((at = text.find_first_not_of(' ', text.find("  ", at))) != std::string::npos)
        if (columns_of(text.substr(0, at)) <= width / 2) indent = columns_of(text.substr(0, at));
    return indent;
}

// Breaks one line of printable text between words. A word that is too long stays whole.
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
            line = std::string(hanging_indent(text, width), ' ') + text.substr(word, end - word);
        }
        at = end;
    }
    return done + line;
}
