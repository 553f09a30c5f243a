// A source file as a judge gets it, and what can be wrong with it as text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "messages.h"

constexpr std::size_t kMaxSourceBytes = 4 << 20;

// A judge gets the source as pasted text, with no byte-order mark. In a file that is not UTF-8, such as one in GBK,
// what is not ASCII is in comments and messages, and no compiler needs it.
inline std::string read_source(const std::string &path) {
    std::string source = without_bom(read_file(path, kMaxSourceBytes));
    if (source.size() > kMaxSourceBytes) throw CheckerError(shell_word(path) + " is over 4 MB, which no solution is");
    if (std::mbstowcs(nullptr, source.c_str(), 0) == SIZE_MAX)
        std::replace_if(
            source.begin(), source.end(), [](unsigned char byte) { return byte > 127; }, '?');
    return source;
}

// Why no compiler need be asked, or empty.
inline std::string flaw_of_text(const std::string &source) {
    if (split(source).empty()) return "The file is empty; was it saved?";
    if (starts_with(source, "??") && contains(source, {'\0'}))
        return "It is saved as UTF-16, which no compiler reads; save it as UTF-8.";
    return "";
}

// What comes with code that is pasted from a web page, or typed with a Chinese keyboard.
inline const std::pair<std::string, const char *> kInvisibles[] = {
    {"\u00A0", "U+00A0 (a no-break space)"},   {"\u3000", "U+3000 (a full-width space)"},
    {"\u200B", "U+200B (a zero-width space)"}, {"\uFEFF", "U+FEFF (a byte-order mark)"},
    {"\u2002", "U+2002 (an en space)"},        {"\u2003", "U+2003 (an em space)"},
    {"\u2009", "U+2009 (a thin space)"},       {"\u202F", "U+202F (a narrow space)"},
    {"\u200C", "U+200C (a non-joiner)"},       {"\u200D", "U+200D (a joiner)"},
    {"\u200E", "U+200E (a direction mark)"},   {"\u2060", "U+2060 (a word joiner)"},
    {"\u00AD", "U+00AD (a soft hyphen)"},      {{'\0'}, "U+0000 (a NUL)"},
};

// An invisible character on the line of an error, ahead of any comment. If the compiler gave no line, only a NUL
// counts.
inline Remark invisible_character(const std::string &source, std::size_t error_line) {
    const Words lines = lines_of(source);
    const std::size_t nul = source.find('\0');
    const std::size_t line =
        error_line > 0 || nul == std::string::npos ? error_line : lines_of(source.substr(0, nul + 1)).size();
    if (line == 0 || line > lines.size()) return {};
    const std::string code =
        lines[line - 1].substr(0, std::min(lines[line - 1].find("//"), lines[line - 1].find(" # ")));
    for (const auto &[bytes, name] : kInvisibles) {
        if (!contains(code, bytes)) continue;
        std::size_t count = 0;
        for (const std::string &other : lines) count += contains(other, bytes) ? 1 : 0;
        return {std::string("an invisible character, ") + name + ", which is on " + counted(count, "line") +
                    " in all. Replace each with a plain space, or delete it.",
                line};
    }
    return {};
}
