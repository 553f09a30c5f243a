// All printing. Whatever came from a user goes through `printable`.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../run/signals.h"

inline void print(const std::string &text) {
    if (write_all(STDOUT_FILENO, text)) return;
    if (errno == EPIPE) stop_for_closed_output();
    throw system_failure("cannot write the report");
}

inline void show_progress(const std::string &text) {
    static const bool terminal = isatty(STDOUT_FILENO) != 0;
    if (terminal) write_all(STDOUT_FILENO, "\r" + text + "\033[K");
}

inline void print_line(const std::string &line) {
    show_progress("");
    print(printable(line) + "\n");
}

inline void print_error(const std::string &script, const std::string &message) {
    show_progress("");
    write_all(STDERR_FILENO, printable(base_name(script) + ": " + message) + "\n");
}
