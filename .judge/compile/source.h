// A source file as a judge gets it, and what can be wrong with it as text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "languages.h"
#include "messages.h"
#include "syntax.h"

constexpr std::size_t kMaxSourceBytes = 4 << 20;

// A judge gets the source as pasted text, with no byte-order mark.
inline std::string read_source(const std::string &path) {
    std::string bytes = without_bom(read_file(path, kMaxSourceBytes));
    if (bytes.size() > kMaxSourceBytes) throw CheckerError(shell_word(path) + " is over 4 MB, which no solution is");
    return bytes;
}

// Why no compiler need be asked, or empty.
inline std::string flaw_of_text(const std::string &bytes) {
    if (split(bytes).empty()) return "The file is empty; was it saved?";
    if (starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF"))
        return "It is saved as UTF-16, which no compiler reads; save it as UTF-8.";
    return "";
}

struct Source {
    std::string text;      // to search and to quote
    std::string compiled;  // the same, unless the compiler reads the file as it was saved
    bool was_read_as_gbk = false;
};

inline Source decode_source(const std::string &bytes, const Language &language) {
    if (is_utf8(bytes)) return {bytes, bytes};
    const std::string own_encoding = language.own_encoding(bytes);
    if (!own_encoding.empty()) return {decoded(bytes, own_encoding), bytes};
    const std::string text = decoded(bytes, kGbk);
    if (!is_utf8(text))
        throw CheckerError(
            "the source is not UTF-8, and this system cannot read GBK; save it as UTF-8, or install glibc's GB18030 "
            "module (glibc-gconv-extra on Red Hat)");
    return {text, text, true};
}

// What comes with code that is pasted from a web page, or typed with a Chinese keyboard.
struct Intruder {
    const char *bytes, *name;
    const char *remedy = "Replace it with a plain space, or delete it";
};

constexpr const char *kRetype = "Type it again with the keyboard set to English";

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
    {"\uFF5B", "a full-width bracket", kRetype},
    {"\uFF5D", "a full-width bracket", kRetype},
    {"\u3010", "a full-width bracket", kRetype},
    {"\u3011", "a full-width bracket", kRetype},
    {"\u300A", "a full-width angle bracket", kRetype},
    {"\u300B", "a full-width angle bracket", kRetype},
    {"\u3002", "a full-width full stop", kRetype},
    {"\u3001", "a full-width comma", kRetype},
    {"\uFF01", "a full-width exclamation mark", kRetype},
    {"\uFF1F", "a full-width question mark", kRetype},
    {"\uFF1D", "a full-width equals sign", kRetype},
    {"\u201D", "a curly quote", kRetype},
    {"\u2019", "a curly quote", kRetype},
    {"\u201C", "a curly quote", kRetype},
    {"\u2018", "a curly quote", kRetype},
};

// The nearest one in the code, on or above the line of an error: a compiler may take one for part of a name, and
// stumble only later. If the compiler gave no line, only a NUL counts.
inline Remark intruder_in(const std::string &source, const Syntax &syntax, std::size_t error_line) {
    const std::size_t nul = source.find('\0');
    const std::size_t nul_line = nul == std::string::npos ? 0 : lines_of(source.substr(0, nul + 1)).size();
    if (nul_line > 0 && (error_line == 0 || error_line == nul_line))
        return {"an invisible character, U+0000 (a NUL). Delete it.", nul_line};
    Remark nearest;
    Words numbers;
    const Words lines = lines_of(code_of(source, syntax, Strings::kBlanked));
    for (std::size_t line = 1; line <= lines.size(); line++) {
        const auto is_there = [&](const Intruder &intruder) { return contains(lines[line - 1], intruder.bytes); };
        const Intruder *const found = std::find_if(std::begin(kIntruders), std::end(kIntruders), is_there);
        if (found == std::end(kIntruders)) continue;
        numbers.push_back(std::to_string(line));
        if (line <= error_line) nearest = {std::string(found->name) + ". " + found->remedy + ".", line};
    }
    if (nearest.line > 0 && numbers.size() > 1)
        nearest.text += numbers.size() > 8 ? " Such characters are on " + counted(numbers.size(), "line") + "."
                                           : " Such characters are on lines " + listed(numbers) + ".";
    return nearest;
}
