// Strings: splitting and matching them, putting numbers into words, and making a user's text safe to show.
#pragma once

#include <regex.h>

#include <algorithm>
#include <cctype>
#include <clocale>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <cwctype>
#include <string>
#include <vector>

using Words = std::vector<std::string>;

#ifdef __APPLE__
constexpr const char *kUtf8Locale = "UTF-8";
#else
constexpr const char *kUtf8Locale = "C.UTF-8";
#endif

template <typename Item>
std::vector<Item> operator+(std::vector<Item> items, const std::vector<Item> &more) {
    for (const Item &item : more) items.push_back(item);
    return items;
}

inline bool contains(const std::string &text, const std::string &part) { return text.find(part) != std::string::npos; }
inline bool starts_with(const std::string &text, const std::string &part) { return text.rfind(part, 0) == 0; }
inline bool among(const Words &words, const std::string &word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

inline std::string trimmed_right(const std::string &text, const char *blanks) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

inline std::string without_bom(const std::string &text) {
    return text.substr(starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

inline std::string lower_case(std::string text) {
    for (char &byte : text)
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    return text;
}

inline std::string replaced(std::string text, const std::string &from, const std::string &to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

// The pieces between separators, without the empty ones.
inline Words split(const std::string &text, const char *separators = " \t\r\n") {
    Words words;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(separators, end);
    }
    return words;
}

inline Words lines_of(const std::string &text) {
    Words lines;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        lines.push_back(trimmed_right(text.substr(at, end - at), "\r"));
    }
    return lines;
}

inline std::string joined(const Words &words, const std::string &glue = " ") {
    std::string text;
    for (const std::string &word : words) text += (&word == words.data() ? "" : glue) + word;
    return text;
}

// The first match of a POSIX extended pattern, then its groups. Empty if there is none.
inline Words match(const std::string &text, const std::string &pattern, int flags = REG_NEWLINE) {
    regex_t compiled;
    if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | flags) != 0) std::abort();  // all patterns are ours
    std::vector<regmatch_t> spans(compiled.re_nsub + 1);
    if (regexec(&compiled, text.c_str(), spans.size(), spans.data(), 0) != 0) spans.clear();
    regfree(&compiled);
    Words groups(spans.size());
    for (std::size_t i = 0; i < spans.size(); i++)
        if (spans[i].rm_so >= 0) groups[i] = text.substr(spans[i].rm_so, spans[i].rm_eo - spans[i].rm_so);
    return groups;
}

inline bool matches(const std::string &text, const std::string &pattern) { return !match(text, pattern).empty(); }

// "a, b and c"
inline std::string listed(Words words) {
    if (words.size() < 2) return joined(words);
    const std::string last = words.back();
    words.pop_back();
    return joined(words, ", ") + " and " + last;
}

inline std::string with_commas(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, ",");
    return digits;
}

inline std::string counted(std::size_t count, const std::string &noun) {
    return with_commas(count) + " " + noun + (count == 1 ? "" : "s");
}

inline std::string decimal(double value, int places) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.*f", places, value);
    return digits;
}

// Puts 2.in before 10.in.
inline void sort_naturally(Words &names) {
    const auto key = [](const std::string &name) {
        std::string padded;
        for (std::size_t at = 0; at < name.size();) {
            const std::size_t digits = std::strspn(&name[at], "0123456789");
            if (digits > 0) padded += {'0', static_cast<char>(digits)};
            padded.append(name, at, std::max<std::size_t>(digits, 1));
            at += std::max<std::size_t>(digits, 1);
        }
        return padded;
    };
    std::sort(names.begin(), names.end(), [&](const std::string &a, const std::string &b) { return key(a) < key(b); });
}

// The checksum that `cksum` prints, in hexadecimal.
inline std::string checksum(std::string text) {
    for (std::size_t length = text.size(); length > 0; length >>= 8) text += static_cast<char>(length & 0xFF);
    std::uint32_t sum = 0;
    for (const unsigned char byte : text) {
        sum ^= static_cast<std::uint32_t>(byte) << 24;
        for (int bit = 0; bit < 8; bit++) sum = (sum << 1) ^ ((sum >> 31) * 0x04C11DB7U);
    }
    char digits[9];
    std::snprintf(digits, sizeof digits, "%08x", ~sum);
    return digits;
}

// Format characters cannot be seen, and some reverse the text around them.
inline bool is_harmless(wchar_t symbol) {
    const bool format = (symbol >= 0x200B && symbol <= 0x200F) || (symbol >= 0x202A && symbol <= 0x202E) ||
                        (symbol >= 0x2060 && symbol <= 0x2069) || symbol == 0xFEFF;
    return symbol == '\t' || symbol == '\n' || (std::iswprint(symbol) != 0 && !format);
}

// The text with '?' for whatever is not UTF-8, or would act on a terminal.
inline std::string printable(const std::string &text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size();) {
        wchar_t symbol = 0;
        std::mbstate_t state = {};
        const auto length = static_cast<int>(std::mbrtowc(&symbol, &text[at], text.size() - at, &state));
        shown += length > 0 && is_harmless(symbol) ? text.substr(at, length) : "?";
        at += std::max(length, 1);
    }
    return shown;
}

// How wide printable text is on a terminal.
inline std::size_t columns_of(const std::string &text) {
    std::vector<wchar_t> symbols(text.size() + 1);
    std::mbstowcs(symbols.data(), text.c_str(), text.size());
    return std::max(wcswidth(symbols.data(), text.size()), 0);
}

// The text as one word of a bash command, on one line.
inline std::string shell_word(const std::string &text) {
    const auto is_safe = [](unsigned char byte) {
        return byte > 127 || std::isalnum(byte) != 0 || std::strchr("_-+=:,./@%", byte) != nullptr;
    };
    if (printable(text) == text && text.find_first_of("\t\n") == std::string::npos)
        return !text.empty() && std::all_of(text.begin(), text.end(), is_safe)
                   ? text
                   : "'" + replaced(text, "'", "'\\''") + "'";
    std::string escaped = "$'";
    for (const unsigned char byte : text) {
        char code[5];
        std::snprintf(code, sizeof code, byte < 128 && is_safe(byte) ? "%c" : "\\x%02x", byte);
        escaped += code;
    }
    return escaped + "'";
}
