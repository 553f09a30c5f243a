// All reading of what compilers and sanitizers print. Tested as a table by .ci/tests/judge_properties.cpp.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"

// With -H, a compiler lists each header after some dots.
inline Words headers_listed(const std::string &messages) {
    Words headers;
    for (const std::string &line : lines_of(messages))
        if (starts_with(line, ".") && line[std::strspn(line.c_str(), ".")] == ' ')
            headers.push_back(absolute(line.substr(line.find(' ') + 1)));
    std::sort(headers.begin(), headers.end());
    headers.erase(std::unique(headers.begin(), headers.end()), headers.end());
    return headers;
}

inline bool has_error_in_source(const std::string &messages) {
    return matches(printable(messages), ":[0-9]+(:[0-9]+)?: (fatal )?error: ");
}

inline bool blames_the_machine(const std::string &messages) {
    return matches(messages,
                   "No space left on device|quota exceeded|File too large|File size limit|"
                   "out of memory|memory exhausted|Cannot allocate memory|Disk full");
}

// No standard mends these, or declares a name so short, so the student need not wait for the others to be tried.
inline bool is_slip_of_the_pen(const std::string &messages) {
    const Words first_error = match(messages, "error: .*");
    return !first_error.empty() &&
           matches(first_error[0],
                   "expected (.,. or )?.[;}]. |stray |extended character|missing terminating|must return .int|"
                   "^error: .[A-Za-z0-9_]{1,3}. was not declared|undeclared identifier .[A-Za-z0-9_]{1,3}.(;|$)");
}

// Past the warnings.
inline Words from_first_error(const std::string &messages) {
    Words lines;
    for (const std::string &line : lines_of(messages))
        if (!lines.empty() || matches(line, " error: |ld: |Undefined symbols")) lines.push_back(line);
    return lines.empty() ? lines_of(messages) : lines;
}

// Most of -Wall is about taste. These warnings nearly always mean a bug.
inline Words warnings_of_bugs(const std::string &messages, const std::string &name) {
    const char *const kinds =
        "\\[-W(return-type|uninitialized|sometimes-uninitialized|array-bounds|format|sequence-point|"
        "unsequenced|aggressive-loop-optimizations|tautological-[a-z-]*compare|overflow|constant-conversion|bool-"
        "compare|"
        "infinite-recursion|div-by-zero|division-by-zero|stringop-overflow|memset-[a-z-]*|sizeof-[a-z-]*|unused-value|"
        "unused-comparison|empty-body|multichar|self-assign|logical-not-parentheses)=?]|assignment.*\\[-Wparentheses]";
    Words warnings;
    for (const std::string &line : lines_of(messages)) {
        if (!contains(line, name + ":") || !contains(line, " warning: ") || !matches(line, kinds)) continue;
        const Words parts = match(line, "^(.*:[0-9]+):[0-9]+: warning: (.*) \\[-W");
        if (!parts.empty() && !among(warnings, parts[1] + ": " + parts[2]))
            warnings.push_back(parts[1] + ": " + parts[2]);
    }
    return warnings;
}

inline bool begins_a_crash_report(const std::string &line) {
    return contains(line, "runtime error: ") || contains(line, "ERROR: AddressSanitizer") ||
           starts_with(line, "Exception in thread");
}

struct Remark {
    std::string text;      // empty if there is none
    std::size_t line = 0;  // of the source, if known
};

// What a checked build of the file `name` objected to.
inline Remark sanitizer_remark(std::string errors, const std::string &name) {
    for (Words address; !(address = match(errors, " 0x[0-9a-f]+")).empty();)
        errors = replaced(errors, address[0], "");  // it differs from run to run
    errors = replaced(errors, "valid value for type 'bool'", "valid value for type 'bool', so it was never given one");
    const Words found = match(errors, "^(.*):([0-9]+):[0-9]+: runtime error: (.*)$");
    if (!found.empty() && contains(found[1], name))
        return {name + ":" + found[2] + ": " + found[3], std::stoul(found[2])};
    if (!found.empty()) return {"in " + base_name(found[1]) + ": " + found[3]};
    const Words check =
        match(errors, "include/.*: [^:]*std::_?_?([a-z0-9]+::)?([a-z_]+)<.*::([][a-z_]+)\\(.*Assertion '(.*)' failed");
    if (check.empty()) return {};
    return {check[3] + " of a " + check[2] + ": " +
            (contains(check[4], "empty") ? "it is empty" : "the index is out of range")};
}
