// Makes a user's text safe to show on a terminal, or to paste into a shell.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <cwctype>
#include <string>
#include <utility>
#include <vector>

#include "text.h"

#ifdef __APPLE__
constexpr const char *kUtf8Locale = "UTF-8";
#else
constexpr const char *kUtf8Locale = "C.UTF-8";
#endif

// Format characters cannot be seen, and some reverse the text around them.
inline bool is_harmless(wchar_t symbol) {
    const bool format = (symbol >= 0x200B && symbol <= 0x200F) || (symbol >= 0x202A && symbol <= 0x202E) ||
                        (symbol >= 0x2060 && symbol <= 0x2069) || symbol == 0xFEFF;
    return symbol == '\t' || symbol == '\n' || (std::iswprint(symbol) != 0 && !format);
}

// The character at this place, and its length in bytes, which is not above 0 if the bytes are no character.
inline std::pair<wchar_t, int> next_symbol(const std::string &text, std::size_t at) {
    wchar_t symbol = 0;
    std::mbstate_t state = {};
    const auto length = static_cast<int>(std::mbrtowc(&symbol, &text[at], text.size() - at, &state));
    return {symbol, length};
}

inline std::string escaped_byte(unsigned char byte) {
    char code[5];
    std::snprintf(code, sizeof code, "\\x%02x", byte);
    return code;
}

// The text with '?' for whatever is not UTF-8, or would act on a terminal.
inline std::string printable(const std::string &text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size();) {
        const auto [symbol, length] = next_symbol(text, at);
        shown += length > 0 && is_harmless(symbol) ? text.substr(at, length) : "?";
        at += std::max(length, 1);
    }
    return shown;
}

// The text as it is, but with \xNN for each byte that is not UTF-8.
inline std::string with_bytes_escaped(const std::string &text) {
    std::string valid;
    for (std::size_t at = 0; at < text.size();) {
        const int length = next_symbol(text, at).second;
        valid += length > 0 ? text.substr(at, length) : escaped_byte(text[at]);
        at += std::max(length, 1);
    }
    return valid;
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
    for (const unsigned char byte : text)
        escaped += byte < 128 && is_safe(byte) ? std::string(1, static_cast<char>(byte)) : escaped_byte(byte);
    return escaped + "'";
}
