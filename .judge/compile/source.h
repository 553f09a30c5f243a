// A source file as a judge gets it, and what can be wrong with it as text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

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
struct Intruder {
    const char *bytes, *name;
    const char *remedy = "Replace each with a plain space, or delete it";
};

constexpr const char *kRetype = "Type each again with the keyboard set to English";

constexpr Intruder kIntruders[] = {
    {"\u00A0", "an invisible character, U+00A0 (a no-break space)"},
    {"\u3000", "an invisible character, U+3000 (a full-width space)"},
    {"\u200B", "an invisible character, U+200B (a zero-width space)"},
    {"\uFEFF", "an invisible character, U+FEFF (a byte-order mark)"},
    {"\u2002", "an invisible character, U+2002 (an en space)"},
    {"\u2003", "an invisible character, U+2003 (an em space)"},
    {"\u2009", "an invisible character, U+2009 (a thin space)"},
    {"\u202F", "an invisible character, U+202F (a narrow space)"},
    {"\u200C", "an invisible character, U+200C (a non-joiner)"},
    {"\u200D", "an invisible character, U+200D (a joiner)"},
    {"\u200E", "an invisible character, U+200E (a direction mark)"},
    {"\u2060", "an invisible character, U+2060 (a word joiner)"},
    {"\u00AD", "an invisible character, U+00AD (a soft hyphen)"},
    {"\uFF1B", "a full-width semicolon", kRetype},
    {"\uFF0C", "a full-width comma", kRetype},
    {"\uFF1A", "a full-width colon", kRetype},
    {"\uFF08", "a full-width bracket", kRetype},
    {"\uFF09", "a full-width bracket", kRetype},
    {"\u201C", "a curly quote", kRetype},
    {"\u2018", "a curly quote", kRetype},
};

// The line without its strings and comments.
inline std::string code_in(std::string line) {
    for (Words found; !(found = match(line, R"("[^"]*"|'[^']*'|/\*.*\*/|//.*| # .*)")).empty();)
        line = replaced(line, found[0], "");
    return line;
}

// One that is in the code on the line of an error. If the compiler gave no line, only a NUL counts.
inline Remark intruder_in(const std::string &source, std::size_t error_line) {
    const Words lines = lines_of(source);
    const std::size_t nul = source.find('\0');
    const std::size_t nul_line = nul == std::string::npos ? 0 : lines_of(source.substr(0, nul + 1)).size();
    if (nul_line > 0 && (error_line == 0 || error_line == nul_line))
        return {"an invisible character, U+0000 (a NUL). Delete it.", nul_line};
    const std::string code = error_line > 0 && error_line <= lines.size() ? code_in(lines[error_line - 1]) : "";
    for (const Intruder &intruder : kIntruders) {
        if (!contains(code, intruder.bytes)) continue;
        std::size_t count = 0;
        for (const std::string &line : lines)
            count += contains(line, intruder.bytes) && contains(code_in(line), intruder.bytes) ? 1 : 0;
        return {intruder.name + (", which is on " + counted(count, "line")) + " in all. " + intruder.remedy + ".",
                error_line};
    }
    return {};
}
