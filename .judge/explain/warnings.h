// The compiler's warnings that may explain a failure.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../compile/syntax.h"

// Where the name that is declared at `at` goes out of scope. A parameter or a loop's counter lasts through its body.
inline std::size_t end_of_scope(const std::string &code, std::size_t at) {
    bool in_a_header = false;
    for (int parentheses = 0, braces = 0; at < code.size(); at++) {
        const char symbol = code[at];
        if (symbol == '(') parentheses++;
        if (symbol == ')' && parentheses == 0) in_a_header = true;
        if (symbol == ')' && parentheses > 0) parentheses--;
        if (symbol == '{') braces++;
        if (symbol == '}') braces--;
        if (braces < 0 || (in_a_header && braces == 0 && parentheses == 0 && (symbol == '}' || symbol == ';'))) break;
    }
    return at;
}

// What stands in the bodies of functions, as against the declarations around them.
inline std::string function_bodies(const std::string &code) {
    std::string bodies;
    for (std::size_t at = code.find('{'); at < code.size(); at = code.find('{', at + 1)) {
        const std::size_t before = code.find_last_not_of(" \t\r\n", at - 1);
        if (before == std::string::npos || code[before] != ')') continue;
        const std::size_t end = end_of_scope(code, at + 1);
        bodies += code.substr(at, end - at);
        at = end;
    }
    return bodies;
}

struct Local {
    Remark warning;
    std::string name;
    std::size_t at;  // in the source
};

// g++ gives the name, and clang only its column.
inline std::vector<Local> locals_hiding_globals(const Program &program) {
    std::vector<Local> locals;
    for (const std::string &line : lines_of(program.messages)) {
        const std::vector<Remark> warnings = warnings_like(line, kHidesAGlobal);
        if (warnings.empty()) continue;
        const std::size_t start = start_of_line(program.source, warnings[0].line);
        const std::string text = " " + program.source.substr(start, program.source.find('\n', start) - start) + " ";
        const std::size_t column = std::min(column_in(line), text.size());
        const Words quoted = match(warnings[0].text, "(‘|')([A-Za-z0-9_]+)(’|')");
        const std::string name = quoted.empty() ? joined(match(text.substr(column), "^[A-Za-z0-9_]+")) : quoted[2];
        const std::size_t at = text.rfind(name, column);  // g++ counts a tab as up to eight columns
        if (!name.empty() && at != std::string::npos) locals.push_back({warnings[0], name, start + at - 1});
    }
    return locals;
}

// A local that hides a global can be the cause only if some function uses the global, and none gives it a value.
inline bool leaves_the_global_unset(const Program &program, const std::string &name, const std::vector<Local> &locals) {
    std::string code = code_of(program.source, program.language->syntax, Strings::kBlanked);
    for (const Local &local : locals) {
        if (local.name != name) continue;
        const std::size_t end = end_of_scope(code, local.at);
        for (std::size_t use = local.at; use < end; use = code.find(name, use + 1)) code[use] = '_';
    }
    const std::string bodies = printable(joined(split(function_bodies(code))));
    const std::string use = "[^A-Za-z0-9_.]" + name + " ?(\\[[^;=]*])?";
    const std::string set = use + " ?([-+*|]?=[^=]|\\+\\+|--)|(>>|[^&]&|\\+\\+|--) ?" + name + "[^A-Za-z0-9_]";
    return matches(bodies, use + "[^A-Za-z0-9_]") && !matches(bodies, set);
}

// Likely bugs first, and one for each line.
inline std::vector<Remark> telling_warnings(const Program &program) {
    constexpr std::size_t kShown = 3;
    std::vector<Remark> warnings = warnings_like(program.messages, kWarningsOfBugs);
    const std::vector<Local> locals = locals_hiding_globals(program);
    for (const Local &local : locals)
        if (leaves_the_global_unset(program, local.name, locals)) warnings.push_back(local.warning);
    std::vector<Remark> shown;
    for (const Remark &warning : warnings)
        if (shown.size() < kShown && (shown.empty() || shown.back().line != warning.line)) shown.push_back(warning);
    return shown;
}
