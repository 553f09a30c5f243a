// Doing several things at once. An exception in a thread comes out in the thread that waits for it.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

inline double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Its last copy waits for the work to end.
using Background = std::shared_future<void>;

// Each type of function given to std::async adds to the checker's first build, so all go through this one.
inline Background in_background(const std::function<void()> &work, std::launch when = std::launch::async) {
    return std::async(when, work);
}

// Calls `step(index, lane)` for each index below `count`, on up to `lanes` threads, and starts no more once one has
// returned false. Indexes start in order, so every one below that has been done.
inline void in_parallel(std::size_t count, std::size_t lanes,
                        const std::function<bool(std::size_t, std::size_t)> &step) {
    std::atomic<std::size_t> next{0};
    const auto work = [&](std::size_t lane) {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                if (!step(index, lane)) next = count;
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<Background> others;
    for (std::size_t lane = 1; lane < lanes && lane < count; lane++)
        others.push_back(in_background([&work, lane] { work(lane); }));
    work(0);
    for (const Background &other : others) other.get();
}
