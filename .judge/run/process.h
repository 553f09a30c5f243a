// Runs one command under limits, and gives back its output, status, time and memory.
//
// Contract: the caller has one thread, leads its own session, and has no other child; see pool.h. When `execute`
// returns, all that the command started has ended.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/text.h"
#include "../base/threads.h"
#include "process_table.h"

extern char **environ;  // NOLINT(readability-redundant-declaration): macOS declares it in no header

constexpr rlim_t kStackBytes = 128 << 20;  // if the system allows it
constexpr int kWaitFactor = 2;             // a command may sleep or wait for this many times its CPU limit

struct Limits {
    double seconds, megabytes;
    std::size_t output_bytes;
    rlim_t file_bytes;
    bool keeps_output = true;  // or else standard output is thrown away, however long
};

struct Command {
    Words words;  // the first is an absolute path
    Limits limits;
    std::string folder, input = "/dev/null";
    Words environment = {};  // NAME=VALUE, over the user's own
};

struct Ending {
    int start_error = 0;  // an errno: it never ran
    int status = 0, signal = 0;
    double seconds = 0, megabytes = 0;  // CPU time and peak resident memory, its children's included
    double waited = 0;                  // seconds in which none of them wanted the CPU
    bool read_input = false;
    rlim_t stack_bytes = 0;  // that it was given
};

struct Run : Ending {
    std::string output, errors;  // of a flood of errors, the start and the end

    bool succeeded() const { return start_error == 0 && status == 0 && signal == 0; }
};

inline bool is_late(const Ending &run, const Limits &limits) {
    return run.seconds > limits.seconds || run.waited > kWaitFactor * limits.seconds;
}

struct Pipe {
    Descriptor reader, writer;

    Pipe() {
        int ends[2];
        if (pipe(ends) != 0) throw system_failure("cannot make a pipe");
        reader.reset(ends[0]);
        writer.reset(ends[1]);
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    }
};

// --------------------------------------------------------------------------------------------------------- Starting

inline rlimit limits_on(decltype(RLIMIT_STACK) resource) {
    rlimit limit = {};
    getrlimit(resource, &limit);
    return limit;
}

inline void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit = limits_on(resource);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

inline std::vector<char *> pointers_to(const Words &words) {
    std::vector<char *> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); i++) pointers[i] = const_cast<char *>(words[i].c_str());
    return pointers;
}

inline Words environment_with(const Words &changes) {
    Words all = changes;
    for (char **entry = environ; *entry != nullptr; entry++) {
        const std::string name(*entry, std::strcspn(*entry, "=") + 1);
        if (!contains("\n" + joined(changes, "\n"), "\n" + name)) all.emplace_back(*entry);
    }
    return all;
}

// Starts the command in a process group of its own, on these three streams. Returns 0 or an errno.
inline int start(const Command &command, const int (&streams)[3], pid_t &child) {
    if (streams[0] < 0 || chdir(command.folder.c_str()) != 0) return errno;
    set_limit(RLIMIT_FSIZE, command.limits.file_bytes);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; stream++) posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const Words changed = command.environment.empty() ? Words() : environment_with(command.environment);
    const int error =
        posix_spawn(&child, command.words[0].c_str(), &actions, &attributes, pointers_to(command.words).data(),
                    changed.empty() ? environ : pointers_to(changed).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// --------------------------------------------------------------------------------------------------------- Watching

// Keeps a running command's figures up to date, so that it can be stopped. A run of a few milliseconds costs nothing.
class Meter {
public:
    static constexpr int kMilliseconds = 20;

    void update(Ending &run) {
        const double now = seconds_now();
        if (now - looked_ < kMilliseconds / 1000.0) return;
        double seconds = 0;
        double total = 0;
        bool busy = false;
        for (const Process &process : offspring()) {
            seconds += process.seconds;
            total += process.megabytes;
            run.megabytes = std::max(run.megabytes, process.megabytes);
            busy = busy || wants_cpu(process);
        }
        // A child that is just starting shares its parent's memory, so a total counts only when seen twice.
        run.megabytes = std::max(run.megabytes, std::min(total, last_total_));
        run.seconds = seconds;
        if (!busy) run.waited += std::min(now - looked_, 0.25);  // a longer gap is the machine's own sleep
        looked_ = now;
        last_total_ = total;
    }

private:
    double looked_ = seconds_now(), last_total_ = 0;
};

inline bool has_ended(pid_t child) {
    siginfo_t info = {};
    return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == child;
}

// Reads what is waiting in one of the command's two pipes. False if nothing was.
inline bool collect(const Pipe &pipe, std::string &text, const Limits &limits, bool keep_end) {
    const bool got = read_some(pipe.reader.get(), text);
    if (keep_end && text.size() > 2 * limits.output_bytes)
        text.erase(limits.output_bytes / 2, text.size() - limits.output_bytes * 3 / 2);
    return got && (keep_end || text.size() <= limits.output_bytes);
}

// ----------------------------------------------------------------------------------------------------------- Ending

// Waits for a child as `wait4` does, and adds what it used.
inline pid_t reap(pid_t child, int options, int &status, Ending &run) {
#ifdef __APPLE__
    constexpr double kPerMegabyte = 1 << 20;
#else
    constexpr double kPerMegabyte = 1 << 10;
#endif
    rusage usage = {};
    const pid_t reaped = wait4(child, &status, options, &usage);
    for (const timeval &time : {usage.ru_utime, usage.ru_stime})
        run.seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    run.megabytes = std::max(run.megabytes, static_cast<double>(usage.ru_maxrss) / kPerMegabyte);
    return reaped;
}

// Ends the processes that outlived their parent. It gives up on one that it has no right to end.
inline void end_strays(Ending &run) {
    for (int round = 0, status = 0; round < 1000; round++) {
        while (reap(-1, WNOHANG, status, run) > 0) continue;
        const std::vector<Process> strays = offspring();
        if (strays.empty()) return;
        for (const Process &stray : strays) kill(stray.id, SIGKILL);
        poll(nullptr, 0, 1);
    }
}

inline void finish(pid_t child, Ending &run) {
    const double seen = run.seconds;
    int status = 0;
    run.seconds = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);  // it may have left its group
    reap(child, 0, status, run);
    run.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    run.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (reap(-1, WNOHANG, status, run) >= 0) end_strays(run);
    run.seconds = std::max(run.seconds, seen);
}

// A byte comes on `child_ended` for each SIGCHLD. When `lifeline` can be read, the command is ended and this throws.
inline Run execute(const Command &command, int child_ended, int lifeline) {
    const Limits &limits = command.limits;
    const Pipe output;
    const Pipe errors;
    const Descriptor input(open(command.input.c_str(), O_RDONLY | O_CLOEXEC));
    const Descriptor nowhere(limits.keeps_output ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC));
    const Descriptor &printed = limits.keeps_output ? output.writer : nowhere;
    Run run;
    pid_t child = 0;
    run.start_error = start(command, {input.get(), printed.get(), errors.writer.get()}, child);
    static_cast<void>(chdir("/") == 0);  // the command's folder will be removed, and `sh` complains in such a one
    if (run.start_error != 0) return run;
    pollfd events[] = {{output.reader.get(), POLLIN, 0},
                       {errors.reader.get(), POLLIN, 0},
                       {child_ended, POLLIN, 0},
                       {lifeline, POLLIN, 0}};
    std::string bytes;
    for (Meter meter; events[3].revents == 0 && !has_ended(child); meter.update(run)) {
        if (is_late(run, limits) || run.megabytes > limits.megabytes || run.output.size() > limits.output_bytes) break;
        if (poll(events, 4, Meter::kMilliseconds) <= 0) continue;
        if (events[0].revents != 0) collect(output, run.output, limits, false);
        if (events[1].revents != 0) collect(errors, run.errors, limits, true);
        if (events[2].revents != 0) read_some(child_ended, bytes);
    }
    finish(child, run);
    if (events[3].revents != 0) throw CheckerError("stopped");
    while (collect(output, run.output, limits, false)) continue;
    collect(errors, run.errors, limits, true);
    run.read_input = lseek(input.get(), 0, SEEK_CUR) > 0;
    run.stack_bytes = limits_on(RLIMIT_STACK).rlim_cur;
    return run;
}
