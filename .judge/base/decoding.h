// From bytes to text: what is not UTF-8 is GB18030, of which GBK is a part. No other encoding is guessed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "safe_text.h"

#ifdef __APPLE__
#include <iconv.h>
#else
// These are in the C library. A compiler may find GNU libiconv's header first, which renames them, so none is included.
extern "C" {
void *iconv_open(const char *to, const char *from);
std::size_t iconv(void *decoder, char **from, std::size_t *left, char **to, std::size_t *room);
int iconv_close(void *decoder);
}
#endif

constexpr const char *kGbk = "GB18030";

// A byte that does not decode becomes U+FFFD. If this system lacks the encoding, all stay as they are.
inline std::string decoded(std::string bytes, const std::string &encoding) {
    auto *const decoder = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(decoder) == -1) return bytes;
    std::string text(3 * bytes.size(), '\0');
    char *from = bytes.data();
    char *to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (left > 0 && iconv(decoder, &from, &left, &to, &room) == SIZE_MAX && room >= 3) {
        to = std::copy_n("\uFFFD", 3, to);
        room -= 3;
        from++;
        left--;
    }
    iconv_close(decoder);
    return text.substr(0, text.size() - room);
}

inline bool is_utf8(const std::string &bytes) { return decoded(bytes, "UTF-8") == bytes; }

// Part by part, as a zip from Windows may be unpacked in a folder whose name is UTF-8.
inline std::string readable_path(const std::string &path) {
    const std::size_t start = path.rfind('/') + 1;
    const std::string name = path.substr(start);
    const std::string folder = start == 0 ? "" : readable_path(path.substr(0, start - 1)) + "/";
    return folder + (is_utf8(name) ? name : with_bytes_escaped(decoded(name, kGbk)));
}

// For reading, not for pasting.
inline std::string shown_path(const std::string &path) { return shell_word(readable_path(path)); }
