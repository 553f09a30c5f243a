// From bytes to text: what is not UTF-8 is GB18030, of which GBK is a part. No other encoding is guessed.
#pragma once

#include <iconv.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "files.h"
#include "safe_text.h"
#include "text.h"

constexpr const char *kUndecoded = "\uFFFD";

// A byte that does not decode becomes kUndecoded, and decoding goes on with the next.
inline std::string decoded(std::string bytes, const char *encoding) {
    iconv_t decoder = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(decoder) == -1) throw system_failure(std::string("cannot decode ") + encoding);
    std::string text(3 * bytes.size(), '\0');
    char *from = bytes.data();
    char *to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (left > 0 && iconv(decoder, &from, &left, &to, &room) == SIZE_MAX) {
        to = std::copy_n(kUndecoded, 3, to);
        room -= 3;
        from++;
        left--;
    }
    iconv_close(decoder);
    return text.substr(0, text.size() - room);
}

inline std::string as_text(const std::string &bytes) {
    return decoded(bytes, "UTF-8") == bytes ? bytes : decoded(bytes, "GB18030");
}

// Part by part, as a zip from Windows may be unpacked in a folder whose name is UTF-8.
inline std::string readable_path(const std::string &path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string::npos) return as_text(path);
    return readable_path(path.substr(0, slash)) + "/" + as_text(path.substr(slash + 1));
}

// For reading, not for pasting.
inline std::string shown_path(const std::string &path) { return shell_word(readable_path(path)); }
