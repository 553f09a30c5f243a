// race ROUNDS (PROGRAM file|pipe INPUT)...: times whole processes, each entry once a round.
// Prints a line an entry: the median in microseconds, and the peak memory in kilobytes as Linux counts it.
// Each round has a new order, because a program is slower after one that emptied the caches.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <numeric>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

struct Entry {
    char *program;
    const char *path;
    std::string piped_text;  // empty: the file itself is the standard input
    std::vector<double> microseconds;
    long peak_kilobytes;
};

void require(bool holds, const Entry &entry) {
    if (holds) return;
    std::fprintf(stderr, "race: %s failed on %s\n", entry.program, entry.path);
    std::exit(1);
}

std::string read_file(const char *path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

void time_once(Entry &entry) {
    const std::string &text = entry.piped_text;
    int ends[2] = {-1, -1};
    posix_spawn_file_actions_t io;
    posix_spawn_file_actions_init(&io);
    posix_spawn_file_actions_addopen(&io, 1, "/dev/null", O_WRONLY, 0);
    if (text.empty()) {
        posix_spawn_file_actions_addopen(&io, 0, entry.path, O_RDONLY, 0);
    } else {
        require(pipe(ends) == 0, entry);
        posix_spawn_file_actions_adddup2(&io, ends[0], 0);
        posix_spawn_file_actions_addclose(&io, ends[1]);
    }
    char *args[] = {entry.program, nullptr};
    char *environment[] = {nullptr};
    pid_t child = 0;
    int status = 0;
    rusage usage = {};

    const auto start = std::chrono::steady_clock::now();
    require(posix_spawn(&child, entry.program, &io, nullptr, args, environment) == 0, entry);
    if (!text.empty()) {
        close(ends[0]);
        require(write(ends[1], text.data(), text.size()) == static_cast<ssize_t>(text.size()), entry);
        close(ends[1]);
    }
    require(wait4(child, &status, 0, &usage) == child && status == 0, entry);
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - start;

    entry.microseconds.push_back(took.count());
    entry.peak_kilobytes = std::max(entry.peak_kilobytes, usage.ru_maxrss);
    posix_spawn_file_actions_destroy(&io);
}

}  // namespace

int main(int argc, char **argv) {
    if (argc < 5 || argc % 3 != 2) return 2;
    std::vector<Entry> entries;
    for (int i = 2; i < argc; i += 3)
        entries.push_back(
            {argv[i], argv[i + 2], std::string(argv[i + 1]) == "pipe" ? read_file(argv[i + 2]) : "", {}, 0});
    std::vector<int> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::mt19937 random;
    for (int round = std::atoi(argv[1]); round > 0; round--) {
        std::shuffle(order.begin(), order.end(), random);
        for (const int i : order) time_once(entries[i]);
    }
    for (Entry &entry : entries) {
        std::sort(entry.microseconds.begin(), entry.microseconds.end());
        std::printf("%.0f %ld\n", entry.microseconds[entry.microseconds.size() / 2], entry.peak_kilobytes);
    }
}
