// Finds the processes that this one has started, and what they use while they run. POSIX has no call for that, so
// Linux is asked through /proc, and other systems through `ps`.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/text.h"

struct Process {
    pid_t id, parent;
    bool wants_cpu;
    double seconds, megabytes;
};

#ifdef __linux__

// The fields of a /proc stat file from the state on, as proc(5) lists them. Empty if the process is gone.
inline std::string stat_fields(const std::string &folder) {
    const Descriptor file(open((folder + "/stat").c_str(), O_RDONLY));
    std::string text;
    return read_some(file.get(), text) ? text.substr(text.rfind(')') + 2) : "";
}

inline std::vector<Process> all_processes() {
    std::vector<Process> all;
    for (const std::string &folder : list_folder("/proc")) {
        const pid_t id = std::atoi(base_name(folder).c_str());
        char state = 0;
        int parent = 0;
        double ticks[4] = {};  // its own and its ended children's, in user and in system mode
        double pages = 0;
        if (id > 0 &&
            std::sscanf(stat_fields(folder).c_str(),
                        "%c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf %*s %*s %*s %*s %*s %*s %lf", &state,
                        &parent, &ticks[0], &ticks[1], &ticks[2], &ticks[3], &pages) == 7)
            all.push_back({id, parent, state == 'R',
                           (ticks[0] + ticks[1] + ticks[2] + ticks[3]) / static_cast<double>(sysconf(_SC_CLK_TCK)),
                           pages * getpagesize() / (1 << 20)});
    }
    return all;
}

// A process's own state is that of its first thread, which in a JVM only waits for the others.
inline bool wants_cpu(const Process &process) try {
    const Words threads = list_folder("/proc/" + std::to_string(process.id) + "/task");
    return process.wants_cpu || std::any_of(threads.begin(), threads.end(), [](const std::string &thread) {
               return starts_with(stat_fields(thread), "R");
           });
} catch (const CheckerError &) {
    return false;  // it has just ended
}

#else

inline std::vector<Process> all_processes() {
    std::vector<Process> all;
    std::FILE *const table = popen("exec /bin/ps -A -o pid= -o ppid= -o state= -o rss= -o time=", "r");
    if (table == nullptr) throw system_failure("cannot run ps");
    Process process = {};
    for (char state[16], time[32]; std::fscanf(table, "%d %d %15s %lf %31s", &process.id, &process.parent, state,
                                               &process.megabytes, time) == 5;) {
        process.wants_cpu = state[0] == 'R';
        process.megabytes /= 1024;
        process.seconds = 0;
        for (const std::string &part : split(time, ":"))
            process.seconds = 60 * process.seconds + std::atof(part.c_str());
        all.push_back(process);
    }
    pclose(table);
    return all;
}

inline bool wants_cpu(const Process &process) { return process.wants_cpu; }

#endif

// Every process that descends from this one, or is in the session that it leads.
inline std::vector<Process> offspring() {
    const std::vector<Process> all = all_processes();
    const pid_t self = getpid();
    std::vector<Process> found;
    for (const Process &process : all) {
        const pid_t session = getsid(process.id);
        if (process.id != self && session >= 0 && (session == self || process.parent == self)) found.push_back(process);
    }
    for (std::size_t i = 0; i < found.size(); i++)
        for (const Process &process : all)
            if (process.parent == found[i].id && getsid(process.id) != self) found.push_back(process);
    return found;
}
