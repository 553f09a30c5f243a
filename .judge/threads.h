// Doing several things at once. An exception in a thread comes out in the thread that waits for it.
#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

inline double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Work that goes on in the background.
class Task {
public:
    explicit Task(std::function<void()> work) : work_(std::move(work)), thread_([this] { run(); }) {}
    Task(const Task &) = delete;
    Task &operator=(const Task &) = delete;
    ~Task() {
        if (thread_.joinable()) thread_.join();
    }

    void wait() {
        if (thread_.joinable()) thread_.join();
        if (error_) std::rethrow_exception(error_);
    }

private:
    void run() {
        try {
            work_();
        } catch (...) {
            error_ = std::current_exception();
        }
    }

    std::function<void()> work_;
    std::exception_ptr error_;
    std::thread thread_;
};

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
    std::list<Task> others;
    for (std::size_t lane = 1; lane < lanes && lane < count; lane++) others.emplace_back([&work, lane] { work(lane); });
    work(0);
    for (Task &task : others) task.wait();
}
