// Strings: splitting and matching them, and putting numbers into words.
#pragma once

#include <regex.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

using Words = std::vector<std::string>;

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

inline std::string trimmed_right(const std::string &text, const std::string &blanks) {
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

// Where the line with this number begins, or else the end of the text.
inline std::size_t start_of_line(const std::string &text, std::size_t line) {
    std::size_t at = 0;
    for (; line > 1 && at < text.size(); line--) at = std::min(text.find('\n', at), text.size() - 1) + 1;
    return at;
}

inline std::string joined(const Words &words, const std::string &glue = " ") {
    std::string text;
    for (const std::string &word : words) text += (&word == words.data() ? "" : glue) + word;
    return text;
}

// The first match of a POSIX extended pattern, then its groups. Empty if there is none.
// std::regex would add seconds to the checker's first build, and overflows the stack on a long line.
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

inline bool is_one_number(const std::string &text) { return !match(text, "^-?[0-9]+[[:space:]]*$", 0).empty(); }

// The text with the groups of a match in place of $1 and so on.
inline std::string with_groups(std::string text, const Words &groups) {
    for (std::size_t at = text.size(); at-- > 1;)
        if (text[at - 1] == '$' && text[at] > '0' && text[at] <= '9')
            text.replace(at - 1, 2, groups.at(text[at] - '0'));
    return text;
}

// "a, b and c"
inline std::string listed(Words words, const std::string &conjunction = "and") {
    if (words.size() < 2) return joined(words);
    const std::string last = words.back();
    words.pop_back();
    return joined(words, ", ") + " " + conjunction + " " + last;
}

// To at most so many bytes, and not within a character.
inline std::string cut_short(const std::string &text, std::size_t most) {
    std::size_t end = std::min(text.size(), most);
    while (end > 0 && (text[end] & 0xC0) == 0x80) end--;
    return text.substr(0, end) + (end < text.size() ? "..." : "");
}

// "it is empty", from "It is empty; was it saved?"
inline std::string first_clause(std::string text) {
    for (const char *const end : {". ", "; ", ": ", ", which"}) text = text.substr(0, text.find(end));
    return lower_case(text.substr(0, 1)) + trimmed_right(text.substr(1), ".");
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
    for (std::string &name : names) name.insert(0, key(name) + '\0');
    std::sort(names.begin(), names.end());
    for (std::string &name : names) name.erase(0, name.find('\0') + 1);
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
