// Tells a source's code from its comments and strings.
#pragma once

#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <string>

// A comment or a string. One that a single quote mark opens ends with its line at the latest.
struct Enclosure {
    const char *open, *close;
    bool is_string = false;
    bool has_escapes = false;
};

using Syntax = std::initializer_list<Enclosure>;

inline const Syntax kSyntaxOfC = {{"//", "\n"}, {"/*", "*/"}, {"\"", "\"", true, true}, {"'", "'", true, true}};
inline const Syntax kSyntaxOfPascal = {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}, {"'", "'", true}};
inline const Syntax kSyntaxOfPython = {
    {"#", "\n"}, {R"(""")", R"(""")"}, {"'''", "'''"}, {"\"", "\"", true, true}, {"'", "'", true, true}};

inline bool stands_at(const std::string &text, std::size_t at, const char *part) {
    return text[at] == *part && text.compare(at, std::strlen(part), part) == 0;
}

// The place just after the enclosure that opens at `at`.
inline std::size_t end_of(const Enclosure &enclosure, const std::string &source, std::size_t at) {
    for (at += std::strlen(enclosure.open); at < source.size(); at++) {
        if (stands_at(source, at, enclosure.close)) return at + std::strlen(enclosure.close);
        if (enclosure.is_string && source[at] == '\n') return at;
        if (enclosure.has_escapes && source[at] == '\\') at++;
    }
    return source.size();
}

enum class Strings { kKept, kBlanked };

// The source with blanks in place of its comments. All else keeps its place.
inline std::string code_of(std::string source, const Syntax &syntax, Strings strings) {
    for (std::size_t at = 0; at < source.size();) {
        const Enclosure *opened = syntax.begin();
        while (opened != syntax.end() && !stands_at(source, at, opened->open)) opened++;
        const std::size_t end = opened == syntax.end() ? at + 1 : end_of(*opened, source, at);
        const bool blanked = opened != syntax.end() && (!opened->is_string || strings == Strings::kBlanked);
        for (; at < end; at++)
            if (blanked && source[at] != '\n') source[at] = ' ';
    }
    return source;
}
