// Signals: hearing of those that reach the judge, and naming the one that ended a run.
#pragma once

#include <fcntl.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <initializer_list>
#include <string>

#include "process.h"

inline std::atomic<int> stopping_signal{0};  // what told the judge to stop, if anything has
inline std::atomic<int> handler_pipe{-1};    // a handler's only way to act is to write to a pipe

inline void poke_pipe(int signal) {
    const int error = errno;
    if (signal != SIGCHLD) stopping_signal = signal;
    if (write(handler_pipe, "", 1) < 0) errno = error;
}

// From now on, each of these signals makes the pipe readable.
inline void forward_signals(std::initializer_list<int> signals, const Pipe &pipe, int flags) {
    handler_pipe = pipe.writer.get();
    fcntl(handler_pipe, F_SETFL, O_NONBLOCK);
    for (const int signal : signals) {
        struct sigaction action = {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN && signal != SIGCHLD) continue;  // as under nohup
        action.sa_handler = poke_pipe;
        action.sa_flags = flags;
        sigaction(signal, &action, nullptr);
    }
}

// For work that runs no command, and so would not hear of a signal.
inline void stop_if_told_to() {
    if (stopping_signal != 0) throw CheckerError("stopped");
}

// As after `| head`: the judge ends as if by the signal, with no message.
inline void stop_for_closed_output() { stopping_signal = SIGPIPE; }

// "status 3" or "signal 11 (Segmentation fault)"
inline std::string describe_ending(const Ending &run) {
    if (run.signal == 0) return "status " + std::to_string(run.status);
    return "signal " + std::to_string(run.signal) + " (" + strsignal(run.signal) + ")";
}
