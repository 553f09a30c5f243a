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

inline bool is_utf8(const std::string &bytes) { return decoded(bytes, "UTF-8") == bytes; }
inline std::string as_text(const std::string &bytes) { return is_utf8(bytes) ? bytes : decoded(bytes, "GB18030"); }

// Some short names in GBK are UTF-8 as well, by chance: two-byte characters alone, with no letter next to them. Such a
// name is GBK if another in its folder can only be that.
inline bool is_gbk_by_its_folder(const std::string &path) {
    std::string shape = base_name(path);  // with * for each byte that is in range for both, and ! for one that is not
    for (char &symbol : shape) {
        const auto byte = static_cast<unsigned char>(symbol);
        if (byte > 127) symbol = byte > 0xA0 && byte < 0xE0 ? '*' : '!';
    }
    if (!contains(shape, "**") || matches(shape, "!|[A-Za-z]\\*|\\*[A-Za-z]")) return false;
    const std::string folder = parent_of(absolute(path));
    const Words others = can_list(folder) ? list_folder(folder) : Words();
    return std::any_of(others.begin(), others.end(),
                       [](const std::string &other) { return !is_utf8(base_name(other)); });
}

// Part by part, as a zip from Windows may be unpacked in a folder whose name is UTF-8.
inline std::string readable_path(const std::string &path) {
    const std::size_t start = path.rfind('/') + 1;
    const std::string name = path.substr(start);
    return (start == 0 ? "" : readable_path(path.substr(0, start - 1)) + "/") +
           (is_gbk_by_its_folder(path) ? decoded(name, "GB18030") : as_text(name));
}

// For reading, not for pasting.
inline std::string shown_path(const std::string &path) { return shell_word(readable_path(path)); }
