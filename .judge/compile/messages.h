// All reading of what compilers, sanitizers and languages' runtimes print: one row a form of message.
// Tested as a table by .ci/tests/messages.cpp.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <set>
#include <string>
#include <vector>

#include "../base/files.h"
#include "../base/text.h"

// Something said about the source.
struct Remark {
    std::string text;      // empty if there is none
    std::size_t line = 0;  // 0 if it is not known
};

// The first line of the solution's own file that the text names, or 0. The file has the name of a language's copy.
inline std::size_t own_line_in(const std::string &text) {
    const Words found =
        match(text, R"((submitted\.[a-z]+|Main\.java)(:|\(|", line )([0-9]{1,9})|line ([0-9]{1,9}) of submitted)");
    return found.empty() ? 0 : std::stoul(found[3] + found[4]);
}

// The column that a C or C++ compiler's message names, or 1.
inline std::size_t column_in(const std::string &message) {
    const Words found = match(message, "submitted\\.[a-z]+:[0-9]+:([1-9][0-9]{0,8}):");
    return found.empty() ? 1 : std::stoul(found[1]);
}

struct Form {
    const char *pattern;
    const char *text;         // $1 and so on stand for the pattern's groups
    bool line_first = false;  // the place is named before the message, and not in or after it
};

// By the first form that the messages have.
inline Remark read_remark(const std::string &messages, std::initializer_list<Form> forms) {
    for (const Form &form : forms) {
        const Words found = match(messages, form.pattern);
        if (found.empty()) continue;
        Remark remark = {with_groups(form.text, found)};
        const std::size_t start = messages.rfind('\n', messages.find(found[0])) + 1;
        const std::size_t place = form.line_first ? messages.rfind("submitted.", start) : start;
        if (place != std::string::npos) remark.line = own_line_in(messages.substr(place));
        return remark;
    }
    return {};
}

// -------------------------------------------------------------------------------------------------- Compile errors

constexpr const char *kErrorInC = "^[^ ].*:[0-9]+(:[0-9]+)?: (fatal )?error: (.*)";

inline bool is_in_a_header(const std::string &messages) {
    const Words error = match(messages, kErrorInC);
    return !error.empty() && own_line_in(error[0]) == 0;
}

// An error inside a library's template is put on the line that asked for it.
inline Remark first_error(const std::string &messages) {
    Remark error = read_remark(messages, {{kErrorInC, "$3"},
                                          {R"(^submitted\.pas\([0-9,]+\) (Error|Fatal): (.*))", "$2"},
                                          {"^error(\\[E[0-9]+])?: (.*)\n *--> ", "$2"},
                                          {"^([A-Za-z]+Error: .*)", "$1", true}});
    const Words asked = match(messages, "^.*submitted.*(required from here|requested here)");
    if (!asked.empty() && is_in_a_header(messages)) error.line = own_line_in(asked[0]);
    return error;
}

// The compiler's lines from its first error on, without the warnings.
inline Words from_first_error(const std::string &messages) {
    const std::string error =
        kErrorInC + std::string("|^[^ ]*ld(\\.[a-z]+)?: |^[^ ].*: (in function `|undefined ref)|^Undefined symbols");
    Words lines;
    bool kept = false;
    for (const std::string &line : lines_of(messages)) {
        if (contains(line, ": warning: ")) kept = false;
        if (!kept && !starts_with(line, " ")) kept = matches(line, error);
        if (kept) lines.push_back(line);
    }
    return lines.empty() ? lines_of(messages) : lines;
}

// Why it does not compile, where the compiler's own words would leave a student guessing. Otherwise empty.
inline std::string plain_reason(const std::string &messages) {
    if (matches(messages, "submitted\\.c:") && matches(messages, "fatal error: '?[a-z_]+(: No such file|' file not)"))
        return "It has a C++ header, but is named as C; end its name with .cpp.";
    const std::string errors = joined(from_first_error(messages), "\n");
    const Remark error = first_error(messages);
    return read_remark(
               error.text.empty() ? errors : error.text,
               {{R"(undefined reference to .main.$|undefined symbol: _?main$|"_main", referenced|`main` function not)",
                 "It has no function main."},
                {"relocation truncated|convert GOTPCREL|relocation .* out of range|File size limit|File too large|"
                 "size of .* (exceeds max|too large)|array is too large|Data element too large",
                 "Its arrays are too large to build. A maze has at most 90,000 cells, and the limit is 125 MB."},
                {"undefined (reference to .|symbol: )([^'\n]*)", "It never defines $2, which it declares and uses."},
                {"^'?([^ ']+)(: No such file or directory|' file not found)$",
                 "There is no $1: Luogu runs Linux, and gets only this one file."}})
        .text;
}

// A compiler repeats the source, so words that are in the source show nothing.
inline bool blames_the_machine(const std::string &messages, const std::string &source) {
    const Words phrases = split(
        "No space left on device|quota exceeded|out of memory|memory exhausted|Cannot allocate memory|Disk full", "|");
    return std::any_of(phrases.begin(), phrases.end(), [&](const std::string &phrase) {
        return contains(messages, phrase) && !contains(source, phrase);
    });
}

// The compiler is too old for the standard's flag.
inline bool lacks_the_standard(const std::string &messages) {
    return matches(messages, "^error: (argument for .--edition|edition [0-9]+ is unstable)");
}

// As "Python 3.14", if the check of a Python source printed a version after Luogu's. Otherwise empty.
inline std::string newer_python_in(const std::string &printed) {
    const Words found = match(printed, "^Python 3\\.(1[4-9]|[2-9][0-9])$");
    return found.empty() ? "" : found[0];
}

// The line of the messages in which clang refuses a function with no type, or empty.
inline std::string error_of_missing_type(const std::string &messages) {
    return joined(match(messages, "submitted\\.cpp:[0-9:]+ error: .*type specifier .*all declarations"));
}

// Then the student need not wait for the other standards to be tried. Of link errors, C++17 mends only a static
// member's; and no standard declares a name this short, but for a few.
inline bool no_standard_can_mend(const std::string &messages) {
    const std::string error = first_error(messages).text;
    if (error.empty()) return !matches(messages, "undefined (reference|symbol).*::|::.*referenced from");
    return matches(error,
                   "^expected (.,. or )?.[;}]. |stray |extended character|missing terminating|must return .int|"
                   "^.[A-Za-z0-9_]{1,3}. was not declared|undeclared identifier .[A-Za-z0-9_]{1,3}.(;|$)") &&
           !matches(error, "[^a-z](gcd|lcm|any)[^a-z]");
}

// With -H, a compiler lists each header after some dots.
inline Words headers_listed(const std::string &messages) {
    std::set<std::string> headers;
    for (const std::string &line : lines_of(messages))
        if (starts_with(line, ".") && line[std::strspn(line.c_str(), ".")] == ' ')
            headers.insert(absolute(line.substr(line.find(' ') + 1)));
    return {headers.begin(), headers.end()};
}

// The solution's own lines in a preprocessor's output, each in its place.
inline Words own_lines_of(const std::string &preprocessed) {
    Words lines;
    std::size_t next = 0;  // the number of the next line, or 0 within a header
    for (const std::string &line : lines_of(preprocessed)) {
        if (starts_with(line, "# ") && std::isdigit(static_cast<unsigned char>(line[2])) != 0) {
            next = contains(line, "submitted.") ? std::min(std::strtoul(&line[2], nullptr, 10), 1UL << 20) : 0;
        } else if (next > 0) {
            lines.resize(std::max(lines.size(), next));
            lines[next++ - 1] += line;
        }
    }
    return lines;
}

// -------------------------------------------------------------------------------------------------------- Warnings

// Most of -Wall is about taste. These nearly always mean a bug.
constexpr const char *kWarningsOfBugs =
    "\\[-W(return-type|uninitialized|sometimes-uninitialized|array-bounds|format|sequence-point|unsequenced|"
    "aggressive-loop-optimizations|tautological-[a-z-]*compare|overflow|constant-conversion|bool-compare|"
    "infinite-recursion|div-by-zero|division-by-zero|stringop-overflow|memset-[a-z-]*|sizeof-[a-z-]*|unused-value|"
    "unused-comparison|empty-body|multichar|self-assign|logical-not-parentheses)=?]|assignment.*\\[-Wparentheses]";
constexpr const char *kHidesAGlobal = "shadows a (global declaration|variable in the global)";
constexpr const char *kUsedWithNoValue = "is (used uninitialized|uninitialized when used)";
// Warnings from clang or an older GCC, which are errors on Luogu's.
constexpr const char *kErrorsOnLuogu =
    "Unicode character as whitespace|.return. with (no|a) value, in function|constant expression .* cannot be narrowed";

// Those on the solution's own lines that match, each once.
inline std::vector<Remark> warnings_like(const std::string &messages, const char *kinds) {
    std::vector<Remark> warnings;
    std::set<std::string> seen;
    for (const std::string &line : lines_of(messages)) {
        if (!contains(line, "submitted.") || !contains(line, " warning: ") || !matches(line, kinds)) continue;
        const Remark warning = read_remark(line, {{"submitted[^:]*:[0-9]+:[0-9]+: warning: (.*) \\[-W", "$1"},
                                                  {"submitted[^:]*:[0-9]+:[0-9]+: warning: (.*)", "$1"}});
        if (warning.line > 0 && seen.insert(std::to_string(warning.line) + warning.text).second)
            warnings.push_back(warning);
    }
    return warnings;
}

// ------------------------------------------------------------------------------------------------ Standard error

constexpr const char *kStackOverflow = "the stack overflows, by a recursion too deep or a local array too large";

// What a sanitizer or a container's own check found, or the exception that ended the program or one of its threads.
inline Remark fault_in(const std::string &errors) {
    const std::size_t traceback = errors.rfind("Traceback (most recent call last):");
    if (traceback != std::string::npos)
        return read_remark(errors.substr(traceback), {{"^([A-Za-z_][A-Za-z0-9_.]*(: .*)?)$", "it throws $1", true}});
    Remark fault = read_remark(
        errors, {{"runtime error: (.*valid value for type 'bool')", "$1: it was never set, or was overwritten"},
                 {"runtime error: (.*)", "$1"},
                 {R"(include/.*: [^:]*std::(__[a-z0-9]+::)?([a-z_]+)<.*::([][a-z_]+)\(.*Assertion '.*empty.*' failed)",
                  "$3 of a $2: it is empty"},
                 {R"(include/.*: [^:]*std::(__[a-z0-9]+::)?([a-z_]+)<.*::([][a-z_]+)\(.*Assertion '.*' failed)",
                  "$3 of a $2: the index is out of range"},
                 {"(_LIBCPP_ASSERT|assertion) .* failed[.:] (.*)", "$2"},
                 {"submitted.*: (Assertion .* failed)", "$1"},
                 {"(after throwing an instance of '|uncaught exception of type )([A-Za-z_:]*[a-z])", "it throws $2"},
                 {"AddressSanitizer: stack-overflow", kStackOverflow},
                 {"AddressSanitizer: ([a-z-]*(over|under)flow)", "a read or write outside an array ($1)"},
                 {"AddressSanitizer: ([a-z]*-use-after-[a-z]*)", "memory is used after it is gone ($1)"},
                 {"AddressSanitizer: (SEGV|BUS)", "a read or write at an invalid address"},
                 {"^Exception in thread \"[^\"]*\" (java\\.[a-z]+\\.)?(.*)", "it throws $2"},
                 {"panicked at '(.*)', [^ ]+:[0-9]+", "it panics: $1"},
                 {"panicked at .*:\n(.*)", "it panics: $1"},
                 {"^(Runtime error 201 |ERangeError: )", "an index or a value is out of range"},
                 {"^Runtime error 2 at", "it opens a file that is not there (runtime error 2)"},
                 {"^Runtime error ([0-9]+) at", "it stops with runtime error $1"},
                 {"^(E[A-Z][A-Za-z]+: .*)\n  \\$", "it throws $1"}});
    for (Words address; !(address = match(fault.text, " 0x[0-9a-f]+")).empty();)
        fault.text = replaced(fault.text, address[0], "");  // it differs from run to run
    return fault;
}

// What a shell says of system("pause") or system("cls"), in any locale. Empty if it says nothing.
inline std::string windows_command_in(const std::string &errors) {
    const Words found = match(errors, "sh: (.*: )?(pause|cls)[^a-z]", REG_NEWLINE | REG_ICASE);
    return found.empty() ? "" : found[2];
}
