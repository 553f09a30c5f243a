// From a run to its verdict, and to the symptom that says how it went wrong. Pure functions.
#pragma once

#include "process.h"

enum class Verdict { kAC, kWA, kRE, kTLE, kMLE, kOLE, kCE };

inline std::string name_of(Verdict verdict) {
    const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"};
    return names[static_cast<int>(verdict)];
}

// As on Luogu, trailing spaces and line ends are ignored, and a trailing tab or a leading blank is not.
inline Verdict verdict_of(const Run &run, int answer, const Limits &limits) {
    if (run.output.size() > limits.output_bytes) return Verdict::kOLE;
    if (run.megabytes > limits.megabytes) return Verdict::kMLE;
    if (is_late(run, limits)) return Verdict::kTLE;
    if (!run.succeeded()) return Verdict::kRE;
    return trimmed_right(run.output, " \r\n") == std::to_string(answer) ? Verdict::kAC : Verdict::kWA;
}

// One bit each, so that a set of them is a number.
enum Symptom : unsigned {
    kRight = 0,
    kStrayBlank = 1 << 0,
    kOtherText = 1 << 1,
    kNoNumber = 1 << 2,
    kNoRoute = 1 << 3,
    kOneTooMany = 1 << 4,
    kOneTooFew = 1 << 5,
    kTooMany = 1 << 6,
    kTooFew = 1 << 7,
    kWraps8Bits = 1 << 8,
    kWraps16Bits = 1 << 9,
    kCrash = 1 << 10,
    kStatus = 1 << 11,
    kSlow = 1 << 12,
    kWaits = 1 << 13,
    kMemory = 1 << 14,
    kFlood = 1 << 15,
};

constexpr unsigned kMore = kOneTooMany | kTooMany, kFewer = kOneTooFew | kTooFew;
constexpr unsigned kWrongNumber = kMore | kFewer | kWraps8Bits | kWraps16Bits, kWrongWay = kWrongNumber | kNoRoute;
constexpr unsigned kStops = kCrash | kStatus, kRunsAway = kSlow | kMemory;

// A solution that finds no route prints nothing, -1, 0 or its infinity.
inline Symptom symptom_of_number(long long got, int answer) {
    if (got == answer) return kOtherText;  // as in 03
    if (got == answer + 1) return kOneTooMany;
    if (got == answer - 1) return kOneTooFew;
    if (got == -1 || got == 0 || got < -32768 || got > std::max(90000, 2 * answer)) return kNoRoute;
    if (got == static_cast<std::int16_t>(answer)) return kWraps16Bits;
    if (got == static_cast<std::int8_t>(answer) || got == static_cast<std::uint8_t>(answer)) return kWraps8Bits;
    return got > answer ? kTooMany : kTooFew;
}

inline Symptom symptom_of_output(const std::string &output, int answer) {
    const Words words = split(output);
    const std::string right = std::to_string(answer);
    if (words.empty() || among(split("none null inf no impossible"), lower_case(joined(words)))) return kNoRoute;
    if (words == Words{right}) return kStrayBlank;
    char *rest = nullptr;
    const long long number = std::strtoll(words[0].c_str(), &rest, 10);
    if (words.size() == 1 && rest == words[0].data() + words[0].size()) return symptom_of_number(number, answer);
    std::string digits = output;
    for (char &byte : digits)
        if (byte != '-' && (byte < '0' || byte > '9')) byte = ' ';
    const Words numbers = split(digits);
    return !numbers.empty() && (numbers.front() == right || numbers.back() == right) ? kOtherText : kNoNumber;
}

inline Symptom symptom_of(const Run &run, int answer, const Limits &limits) {
    switch (verdict_of(run, answer, limits)) {
        case Verdict::kWA: return symptom_of_output(run.output, answer);
        case Verdict::kRE: return run.signal != 0 ? kCrash : kStatus;
        case Verdict::kTLE: return run.seconds > limits.seconds ? kSlow : kWaits;
        case Verdict::kMLE: return kMemory;
        case Verdict::kOLE: return kFlood;
        default: return kRight;
    }
}

inline std::string signal_name(int signal) {
    const std::pair<int, const char *> names[] = {
        {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
        {SIGBUS, "SIGBUS"},   {SIGTRAP, "SIGTRAP"}, {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"},
        {SIGINT, "SIGINT"},   {SIGPIPE, "SIGPIPE"}, {SIGXFSZ, "SIGXFSZ"}, {SIGHUP, "SIGHUP"},
    };
    for (const auto &[number, name] : names)
        if (number == signal) return name;
    return std::to_string(signal);
}

// "status 3" or "signal SIGSEGV"
inline std::string describe_ending(const Ending &run) {
    return run.signal != 0 ? "signal " + signal_name(run.signal) : "status " + std::to_string(run.status);
}
