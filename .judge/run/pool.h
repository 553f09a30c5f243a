// One small process for each core runs the commands, because the judge cannot do that itself:
// - a child's peak memory starts from the size of its parent;
// - in a session of its own, a runner holds a solution to its limits while Ctrl-Z stops the judge;
// - it ends the solution however the judge dies.
// Contract: one Pool in a program, made before any thread. Then any thread may call `run`.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "process.h"
#include "signals.h"

#ifdef __linux__
#include <sys/prctl.h>
#endif

// --------------------------------------------------------------------------------------------------------- Messages
// A message is its length, then a list of strings, each after its own length.

template <typename Plain>
std::string bytes_of(const Plain &value) {
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

template <typename Plain>
Plain from_bytes(const char *bytes) {
    Plain value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

inline void send_message(int line, const Words &parts) {
    std::string body;
    for (const std::string &part : parts) body.append(bytes_of(part.size())).append(part);
    if (!write_all(line, bytes_of(body.size()) + body)) throw CheckerError("a runner has ended");
}

inline Words receive_message(int line) {
    constexpr std::size_t kLength = sizeof(std::size_t);
    std::string bytes;
    while (bytes.size() < kLength || bytes.size() < kLength + from_bytes<std::size_t>(bytes.data()))
        if (!read_some(line, bytes) && errno != EINTR) throw CheckerError("a runner has ended");
    Words parts;
    for (std::size_t at = kLength; at < bytes.size(); at += kLength + parts.back().size())
        parts.push_back(bytes.substr(at + kLength, from_bytes<std::size_t>(&bytes[at])));
    return parts;
}

inline Words to_message(const Command &command) {
    return Words{bytes_of(command.limits), command.folder, command.input, bytes_of(command.words.size())} +
           command.words + command.environment;
}

inline Command to_command(const Words &parts) {
    const auto words_end = parts.begin() + 4 + from_bytes<std::ptrdiff_t>(parts[3].data());
    return {{parts.begin() + 4, words_end},
            from_bytes<Limits>(parts[0].data()),
            parts[1],
            parts[2],
            {words_end, parts.end()}};
}

// ------------------------------------------------------------------------------------------------------------- Pool

// A runner's whole life. A command gets a judge's deep stack, and leaves no core file.
[[noreturn]] inline void serve(int line, int lifeline) {
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that no descendant can leave
#endif
    set_limit(RLIMIT_STACK, kStackBytes);
    set_limit(RLIMIT_CORE, 0);
    try {
        const Pipe child_ended;
        forward_signals({SIGCHLD}, child_ended, SA_RESTART);
        for (;;) {
            const Run run = execute(to_command(receive_message(line)), child_ended.reader.get(), lifeline);
            send_message(line, {bytes_of<Ending>(run), run.output, run.errors});
        }
    } catch (const std::exception &) {  // the judge is done, or will see that this runner is
    }
#ifndef __linux__
    Ending unused;
    end_strays(unused);  // here an orphan is not our child, so `finish` did not notice it
#endif
    _exit(0);
}

class Pool {
public:
    Pool() {
        std::signal(SIGPIPE, SIG_IGN);
        std::signal(SIGXFSZ, SIG_IGN);
        for (unsigned core = 0; core < std::clamp(std::thread::hardware_concurrency(), 1U, 16U); core++) add_runner();
        forward_signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT}, lifeline_, 0);
    }
    Pool(const Pool &) = delete;
    Pool &operator=(const Pool &) = delete;
    ~Pool() {
        for (const int line : idle_) shutdown(line, SHUT_RDWR);
        for (const pid_t runner : ids_)
            while (waitpid(runner, nullptr, 0) < 0 && errno == EINTR) continue;
    }

    std::size_t count() const { return ids_.size(); }

    // Waits for a free runner. It throws if the command cannot start, or once the judge has been told to stop.
    Run run(const Command &command) {
        const Loan loan(*this);
        send_message(loan.line, to_message(command));
        const Words reply = receive_message(loan.line);
        Run run = {from_bytes<Ending>(reply[0].data()), reply[1], reply[2]};
        if (run.start_error == 0) return run;
        const char *const hint = run.start_error == EACCES ? " (is its folder mounted noexec?)" : "";
        throw system_failure("cannot run " + shell_word(command.words[0]) + hint, run.start_error);
    }

private:
    struct Loan {
        Pool &owner;
        int line = -1;

        explicit Loan(Pool &pool) : owner(pool) {
            std::unique_lock<std::mutex> lock(owner.mutex_);
            while (owner.idle_.empty()) owner.freed_.wait(lock);
            line = owner.idle_.back();
            owner.idle_.pop_back();
        }
        ~Loan() {
            const std::unique_lock<std::mutex> lock(owner.mutex_);
            owner.idle_.push_back(line);
            owner.freed_.notify_one();
        }
    };

    void add_runner() {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) throw system_failure("cannot make a socket");
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        idle_.push_back(ends[0]);
        const pid_t runner = fork();
        if (runner < 0) throw system_failure("cannot start a runner");
        if (runner == 0) {
            for (const int line : idle_) close(line);
            lifeline_.writer.reset();
            serve(ends[1], lifeline_.reader.get());
        }
        close(ends[1]);
        ids_.push_back(runner);
    }

    Pipe lifeline_;  // readable once the judge is told to stop, or is gone
    std::vector<pid_t> ids_;
    std::vector<int> idle_;  // the lines to the runners that are free
    std::mutex mutex_;
    std::condition_variable freed_;
};
