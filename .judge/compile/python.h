// What is particular to Python: its check, its encodings, and NumPy.
#pragma once

#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "syntax.h"

// It stands in for a compiler, and first prints what there is to know of this Python.
constexpr const char *kPythonCheck = R"(
import importlib.util, sys
print('Python %d.%d' % sys.version_info[:2])
print('with NumPy' if importlib.util.find_spec('numpy') else 'without NumPy')
print(sys.executable)
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'))";

// The one that a comment on the first or second line declares, as in PEP 263, unless that is UTF-8.
inline std::string declared_encoding(const std::string &bytes) {
    const Words found = match(with_bytes_escaped(bytes.substr(0, start_of_line(bytes, 3))),
                              "^([ \t\r]*(#[^\n]*)?\n)?[ \t]*#[^\n]*coding[:=][ \t]*([-_.A-Za-z0-9]+)", 0);
    return found.empty() || matches(lower_case(found[3]), "^utf[-_]?8") ? "" : found[3];
}

inline bool imports_numpy(const std::string &script) {
    const std::string code = with_bytes_escaped(code_of(read_file(script), kSyntaxOfPython, Strings::kBlanked));
    return matches(code, "(^|[;:])[ \t]*(from|import|import [^;]*,)[ \t]*numpy([^A-Za-z0-9_]|$)");
}

// The interpreter is started by its own path, as a version manager's wrapper can take longer than Python.
inline Words python_command(const std::string &folder, const std::string &printed) {
    const Words lines = split(printed, "\r\n");
    const std::string script = folder + "/submitted.py";
    if (lines.empty() || !is_program(lines.back()))
        throw CheckerError("python3 does not work: it did not print its own path. Check how Python is installed");
    if (among(lines, "without NumPy") && imports_numpy(script))
        throw CheckerError(
            "NumPy is not installed. The solution imports it, and Luogu has it; run: python3 -m pip install numpy");
    return {lines.back(), script};
}
