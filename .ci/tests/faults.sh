# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh opens a report with what it saw in the program, and on which line.

# has_fault PATTERN FILE LINE...
has_fault() {
    needs "$(compiler_for "$2")"
    printf '%s\n' "${@:3}" >"$2"
    exits 1 "$CHECKER" "$2"
    output | sed -n 3p | grep -Eq "^Fault: $1" || fail "expected the report to open with the fault '$1'"
    never_says 'Likely mistake'
}

READS='#include <cstdio>
int size() { int rows = 0; return std::scanf("%d", &rows) * rows; }'

test_the_source_line_and_standard_error_are_shown() {
    judges_edit \
        "s/ends\[26/ends[10/; s/? ends.letter..1. :/? cell :/; s/^int main() {/& std::fputs(\"my own words\", stderr);/"
    says "^Fault: my.cpp:[0-9]+: index 12 out of bounds for type 'int ?\[10\]\[2\]'"
    says '^  \| if \(letter >= 0 && ends'
    says '^  \| my own words$'
    judges_edit "s/grid\[at\] == '='/grid[at] = '='/"
    says '^    my.cpp:[0-9]+: .*assignment'
}

test_an_overrun_of_a_vector_has_its_line() {
    has_fault 'my.cpp:5: .*vector.* out of (range|bounds)' my.cpp '#include <vector>' "$READS" 'int main() {' \
        'return std::vector<int>(1)[size()] + 7; }'
}

test_the_front_of_an_empty_queue_has_its_line() {
    has_fault 'my.cpp:5: .*empty' my.cpp '#include <queue>' "$READS" \
        'int main() { std::queue<int> q; q.push(size()); q.pop();' 'std::printf("%d", q.front()); }'
}

test_a_crash_or_an_exception_in_cpp_has_its_line() {
    has_fault 'my.cpp:5: it throws std::out_of_range' my.cpp '#include <vector>' "$READS" 'int main() {' \
        'return std::vector<int>(1).at(size()); }'
    has_fault 'my.cpp:3: the stack overflows' my.cpp "$READS" \
        'int f(int d) { volatile char a[9999]; a[0] = d; return f(d + 1) + a[0]; }' 'int main() { return f(size()); }'
}

# g++ 9's sanitizer crashes on about one trace in ten that passes through a newer shared C++ library.
# This program crashes on line 6 if the library is part of it, and on line 7 if it is shared.
test_a_trace_stays_out_of_the_shared_library() {
    has_fault 'my.cpp:6: a read or write at an invalid address' my.cpp '#include <exception>' "$READS" \
        'extern char etext;' 'int main() { int *nowhere = reinterpret_cast<int *>(8L * size());' \
        'if (reinterpret_cast<char *>(&std::terminate) < &etext) *nowhere = 1;' 'else return nowhere[1]; }'
    exits 1 "$CHECKER" --sanitize my.cpp
    says '^Fault: my.cpp:6: '
}

test_a_crash_has_its_line_with_no_static_library() {
    printf '%s\n' '#!/bin/sh' 'case "$*" in *-static*) exit 1 ;; esac' "exec ${CXX:-g++} \"\$@\"" >compiler
    chmod +x compiler
    CXX=./compiler has_fault 'my.cpp:3: a read or write at an invalid address' my.cpp "$READS" \
        'int main() { return *reinterpret_cast<int *>(8L * size()); }'
}

test_other_languages_have_their_line() {
    has_fault 'my.pas:3: an index or a value is out of range' my.pas 'var a: array[1..2] of longint; n: longint;' \
        'begin read(n);' 'writeln(a[n] + 77) end.'
    has_fault 'my.rs:2: it panics: index out of bounds' my.rs \
        'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();' 'vec![1][s.len()]; }'
}

test_only_a_program_that_leaves_its_input_is_said_not_to_read() {
    exits 1 "$CHECKER" -- sh -c 'echo 7'
    says '^Fault: it never read standard input$'
    exits 1 "$CHECKER" -- sh -c 'cat /dev/stdin >/dev/null; echo 7'
    never_says Fault
}

test_what_stops_it_before_it_reads_is_the_fault() {
    has_fault "my.py:1: it throws FileNotFoundError: .*'maze.in'" my.py 'open("maze.in")'
    says 'add --files maze\.$'
    never_says 'never read'
    has_fault 'my.pas:1: it opens a file that is not there' my.pas "begin assign(input, 'in.txt'); reset(input) end."
    has_fault 'my.c:2: .*(null pointer|invalid address)' my.c '#define file(x) freopen(#x ".in", "r", stdin)' \
        'int *volatile p; int main(void) { *p = 1; return 0; }'
    never_says 'never read|Usual'
    has_fault 'it never read standard input' my.c '#include <stdio.h>' \
        'int main(void) { return fgetc(fopen("in.txt", "r")); }'
    exits 1 "$CHECKER" -- sh -c 'no-such-command'
    says '^Fault: it ends with status 127 before it reads$'
}

# no_bounds in edits.txt has a mistake that other runs bear out, and so is named.
test_below_a_fault_with_a_line_nothing_is_guessed() {
    sed 's/qx\[100005\]/qx[1000]/' "$SOLUTIONS/right.c" >my.c
    exits 1 "$CHECKER" my.c
    says '^Fault: my.c:16: index 1000 '
    never_says 'Likely|Usual|Possible'
}

test_a_queue_that_overflows_in_the_letter_pocket_still_gets_the_advice_on_marking() {
    sed 's/  vis\[a\]\[b\] = 1;/  vis[a][b] = !letter(a, b);/; s/    tail++;/assert(++tail < 100000);/
        1i #include <assert.h>' "$SOLUTIONS/right.c" >my.c
    exits 1 "$CHECKER" --cases 0 my.c
    says '^Fault: my.c:18: Assertion'
    says '^Likely mistake: it seems to ride the same slides'
}

test_a_small_stack_is_named_and_no_array_is_blamed() {
    edited 's/^int main() {/int deep(int d) { volatile char a[999]; a[0] = 0; return d ? deep(d - 1) + a[0] : 0; }\n&/
        s/std::printf/deep(20000); &/' >my.cpp
    exits 1 bash -c 'ulimit -s 8192; "$CHECKER" my.cpp'
    says '^The stack here is only 8 MB'
    never_says 'Likely|Usual causes'
}

test_a_guess_is_dropped_when_a_run_contradicts_it() {
    exits 1 "$CHECKER" -- sh -c 'tee maze | grep -Eq "^(4|9) 9$" && echo -1 || main <maze'
    never_says 'N and M|not square'
    exits 1 "$CHECKER" -- sh -c 'tee maze | grep -q "^15 [0-9]*$" && echo -1 || main <maze'
    says '^Fails rule many-slides'
    never_says 'Likely mistake'
    printf '%s\n' '#include <unistd.h>' "$READS" 'int a[2]; int main() { a[size()] = 1; sleep(9); }' >my.cpp
    exits 1 "$CHECKER" --time-limit 0.1 my.cpp
    says '^Fault: my.cpp:4: index'
    never_says 'a sleep or a pause'
}
