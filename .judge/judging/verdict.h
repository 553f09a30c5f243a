// From a run to its verdict.
#pragma once

#include <string>

#include "../base/text.h"
#include "../run/process.h"

enum class Verdict { kAC, kWA, kRE, kTLE, kMLE, kOLE, kCE };

inline std::string name_of(Verdict verdict) {
    const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"};
    return names[static_cast<int>(verdict)];
}

// As on Luogu, trailing spaces, NULs and line ends are ignored, and a trailing tab or a leading blank is not.
inline std::string answer_of(const Run &run) { return trimmed_right(run.output, {' ', '\0', '\r', '\n'}); }

inline Verdict verdict_of(const Run &run, int answer, const Limits &limits) {
    if (run.output.size() > limits.output_bytes) return Verdict::kOLE;
    if (run.megabytes > limits.megabytes) return Verdict::kMLE;
    if (is_late(run, limits)) return Verdict::kTLE;
    if (!run.succeeded()) return Verdict::kRE;
    return answer_of(run) == std::to_string(answer) ? Verdict::kAC : Verdict::kWA;
}
