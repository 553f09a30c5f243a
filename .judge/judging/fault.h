// Faults that are seen as a solution runs: what a sanitizer finds, or an exception.
#pragma once

#include <cstddef>
#include <string>

#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../compile/compiler.h"
#include "../compile/languages.h"
#include "../compile/messages.h"
#include "../compile/program.h"
#include "../mazes/cases.h"
#include "../run/process.h"
#include "../run/workspace.h"
#include "outcome.h"
#include "solution.h"

struct Fault {
    Remark remark;  // its text is empty if there is none
    Case test = {};

    bool found() const { return !remark.text.empty(); }
};

// g++ 9 prints a container's failed check to standard output.
inline Fault fault_of(const Outcome &outcome) {
    const Run &run = outcome.run;
    if (!outcome.failed()) return {};
    return {fault_in(printable(run.errors + (contains(run.output, "Assertion '") ? run.output : ""))), outcome.test};
}

// A crash, or a check that fails inside the library, has no line until the stack is traced.
inline Fault traced_fault(const Solution &solution, const Case &test) {
    const Program &program = solution.program;
    if (!program.checked.folder || *program.language->can.finds_lines == '\0') return {};
    const Abilities &can = program.language->can;
    const Folder folder = solution.workspace.new_folder();
    const Words flags = with_possible(solution.workspace, *program.language, split(can.checks) + split(can.finds_lines),
                                      can.for_traces);
    const Compiler compiler(solution.workspace, *program.language, program.standard, flags);
    if (!compiler.compile_plainly(program.source.compiled, folder->path).succeeded()) return {};
    Limits limits = solution.limits;
    limits.seconds += 5;
    limits.megabytes += 1000;
    const Outcome outcome = solution.run_with(
        solution.files(), test, limits,
        {required_program("env", "which sets a variable"), "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
         "UBSAN_OPTIONS=print_stacktrace=1", folder->path + "/submitted"});
    const std::size_t report = outcome.run.errors.find("ERROR: AddressSanitizer");
    Fault fault = fault_of(outcome);
    if (fault.remark.line == 0 && report != std::string::npos)
        fault.remark.line = own_line_in(outcome.run.errors.substr(report));
    return fault;
}

// The first that the checked build finds on these cases, within so many seconds each.
inline Fault checked_fault(const Solution &solution, const Cases &cases, double seconds) {
    const std::string checked = solution.program.checked.path();
    if (checked.empty()) return {};
    Limits limits = solution.limits;
    limits.seconds = seconds;
    const Stop stop = [](const Outcome &outcome) {
        return outcome.was_costly() || outcome.symptom == kCrash || fault_of(outcome).found();
    };
    const Outcome last = solution.run_until(cases, stop, limits, {checked}).back();
    Fault fault = fault_of(last);
    if (!fault.found() && last.symptom == kCrash) return traced_fault(solution, last.test);
    if (fault.found() && fault.remark.line == 0) fault.remark.line = traced_fault(solution, fault.test).remark.line;
    return fault;
}
