// How a run went wrong, more finely than its verdict, and the words for that.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../run/process.h"
#include "../run/signals.h"
#include "verdict.h"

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
    kError = 1 << 16,  // an exception or the like, whatever the status
};

constexpr unsigned kMore = kOneTooMany | kTooMany, kFewer = kOneTooFew | kTooFew;
constexpr unsigned kWrongNumber = kMore | kFewer | kWraps8Bits | kWraps16Bits, kWrongWay = kWrongNumber | kNoRoute;
constexpr unsigned kStops = kCrash | kStatus | kError, kRunsAway = kSlow | kMemory;
constexpr unsigned kLost = kNoRoute | kNoNumber | kStops;  // it never gets to the exit
constexpr unsigned kAny = ~0U, kEnds = ~(kRunsAway | kWaits | kFlood);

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
    const auto reports_an_error = [&] { return !run.errors.empty() && !fault_in(printable(run.errors)).text.empty(); };
    switch (verdict_of(run, answer, limits)) {
        case Verdict::kWA: return reports_an_error() ? kError : symptom_of_output(answer_of(run), answer);
        case Verdict::kRE:
            if (run.signal != 0) return kCrash;
            return reports_an_error() ? kError : kStatus;
        case Verdict::kTLE: return run.seconds > limits.seconds ? kSlow : kWaits;
        case Verdict::kMLE: return kMemory;
        case Verdict::kOLE: return kFlood;
        default: return kRight;
    }
}

inline std::string describe_symptom(Symptom symptom, const Run &run) {
    const std::string printed = joined(split(answer_of(run)));
    switch (symptom) {
        case kStrayBlank: return "The number is right, but there is a tab, or a blank before it";
        case kOtherText: return "The number is right, but there is other text";
        case kNoNumber: return "It prints text that is not the answer";
        case kNoRoute:
            return "It prints " +
                   (printed.empty() ? "nothing" : cut_short(printed, 20) + ", as if there were no route");
        case kOneTooMany: return "The answer is one too many";
        case kOneTooFew: return "The answer is one too few";
        case kTooMany: return "The answer is too large";
        case kTooFew: return "The answer is too small";
        case kWraps8Bits: return "The answer is off by a multiple of 256";
        case kWraps16Bits: return "The answer is off by 65,536";
        case kSlow: return "It runs out of time";
        case kWaits: return "It sleeps or waits";
        case kMemory: return "It runs out of memory";
        case kFlood: return "It prints without end";
        case kError: return "It stops with an error";
        default: return "It ends with " + describe_ending(run);
    }
}

// What follows "but it". Empty for a wrong answer.
inline std::string describe_breach(Symptom symptom, const Run &run, const Limits &limits) {
    const std::string late = "did not end within " + trimmed_right(trimmed_right(decimal(limits.seconds, 3), "0"), ".");
    switch (symptom) {
        case kSlow: return late + " s of CPU time";
        case kWaits: return late + " s: it slept or waited for twice that";
        case kMemory: return "took over " + decimal(limits.megabytes, 0) + " MB";
        case kFlood: return "printed over " + std::to_string(limits.output_bytes) + " bytes";
        default: return run.succeeded() ? "" : "ended with " + describe_ending(run);
    }
}
