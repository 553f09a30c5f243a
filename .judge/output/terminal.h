// All printing. Whatever came from a user goes through `printable`.
#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../run/signals.h"
#include "lines.h"

inline void print(const std::string &text) {
    if (write_all(STDOUT_FILENO, text)) return;
    if (errno == EPIPE) stop_for_closed_output();
    throw system_failure("cannot write the report");
}

inline void show_progress(const std::string &text) {
    static const bool terminal = isatty(STDOUT_FILENO) != 0;
    if (terminal) write_all(STDOUT_FILENO, "\r" + text + "\033[K");
}

// In columns. A file or a pipe takes lines of any length.
inline std::size_t width_of(int stream) {
    winsize size = {};
    if (ioctl(stream, TIOCGWINSZ, &size) != 0) return SIZE_MAX;
    return size.ws_col > 0 ? size.ws_col : 80;
}

inline std::string fitted(const std::string &text, int stream) {
    std::string lines;
    for (const std::string &line : lines_of(printable(text) + "\n")) lines += wrapped(line, width_of(stream)) + "\n";
    return lines;
}

inline void print_line(const std::string &text, bool wraps = true) {
    show_progress("");
    print(wraps ? fitted(text, STDOUT_FILENO) : printable(text) + "\n");
}

inline void print_error(const std::string &script, const std::string &message) {
    show_progress("");
    write_all(STDERR_FILENO, fitted(base_name(script) + ": " + message, STDERR_FILENO));
}
