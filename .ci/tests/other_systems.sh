# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# Stand-ins for Windows and macOS, and newer languages. Only CI installs their tools, so they wait for ALL_TESTS.

test_windows_builds_agree() {
    local program sample stem
    needs x86_64-w64-mingw32-g++ wine
    for program in main brute gen; do
        x86_64-w64-mingw32-g++ -O2 -Wall -Wextra -Werror -static "$ROOT/$program.cpp" -o "$program.exe"
    done
    export WINEPREFIX=$PWD/wine WINEDEBUG=-all
    trap 'wineserver -k; wineserver -w; rm -rf "$SCRATCH"' EXIT # this prefix's own server
    wine gen.exe --quirks --count 1000 1 | cmp - <(gen --quirks --count 1000 1)
    wine gen.exe --into . 7
    gen 7 | cmp - 7.in
    exits 2 wine gen.exe --into . 7
    for sample in "$ROOT"/samples/{statement,quirks/{crlf,bom,final_ctrl_z,cr_only}}.in; do
        stem=${sample%.in}
        wine main.exe <"$sample" | tr -d '\r' | cmp - "$stem.out"
        wine brute.exe --route <"$sample" | cmp - <(brute --route <"$sample")
    done
    exits 1 wine brute.exe --validate <"$ROOT/samples/quirks/crlf.in"
    says 'found a carriage return'
}

# on_mac STATUS ARG...: it ends so, with nothing on standard error.
on_mac() {
    exits "$1" env -u CXX BASH_COMPAT=32 XDG_CACHE_HOME="$PWD/cache" PATH="$PWD/tools" "$ROOT/checker.sh" "${@:2}"
    same "$(<"$SCRATCH/stderr")" ''
}

# The judge as it is built for systems that have no /proc, with only tools that macOS ships.
test_the_tools_of_macos_are_enough() {
    local tool
    mkdir tools
    for tool in as bash cat cksum cp head ld mkdir mv readlink rm sh sleep tr; do
        ln -s "$(type -P "$tool")" tools
    done
    printf '%s\n' '#!/bin/sh' "exec $(type -P "${CXX:-g++}") -U__linux__ \"\$@\"" >tools/g++
    chmod +x tools/g++
    on_mac 1 -- "$(type -P mistakes)" paid-slide
    says '^Likely mistake: .*one step too long'
    never_says 'not found'
    on_mac 0 --maze "$SMALLEST" "$TEXTBOOK"
    on_mac 1 --maze "$SMALLEST" --time-limit 30 -- sh -c "$(type -P actor) grow 1000 >grown"
    says '^MLE on '
    holds "$(tail -n 1 grown) < 900"
    on_mac 0 --maze "$SMALLEST" -- bash -c 'set -m; sleep 600 & echo $! >stray; echo 1'
    [[ $(ps -o stat= -p "$(<stray)") != [RS]* ]]
}

test_bits_stdc_is_supplied_where_it_is_missing() {
    needs clang++
    echo '#include <vector>' | clang++ -x c++ -stdlib=libc++ -fsyntax-only - || needs libc++
    CXX=clang++ CXXFLAGS=-stdlib=libc++ exits 1 "$CHECKER" "$SOLUTIONS/both_ends_marked.cpp"
    says '^Fails rule ride-back'
}

# zig brings a recent libc++, as a Mac has.
test_libcxx_checks_its_containers() {
    needs zig
    printf '%s\n' '#include <cstdio>' '#include <queue>' 'int main() { std::queue<int> q; q.push(std::getchar());' \
        'q.pop(); std::printf("%d", q.front()); }' >queue.cpp
    CXX='zig c++' exits 1 "$CHECKER" --maze "$SMALLEST" queue.cpp
    says '^Fault: .*empty'
    printf '%s\n' '#include <cstdio>' '#include <vector>' \
        'int main() { std::printf("%d", std::vector<int>(1)[std::getchar()] + 7); }' >vector.cpp
    CXX='zig c++' exits 1 "$CHECKER" --maze "$SMALLEST" vector.cpp
    says '^Fault: .*out of bounds'
    CXX=clang++ CXXFLAGS=-stdlib=libc++ exits 1 "$CHECKER" --maze "$SMALLEST" vector.cpp
    says '^Fault: vector.cpp:3: .*out of bounds'
}

# .ci/run puts a JDK and a Python that are newer than Luogu's in these folders.
test_what_only_a_newer_java_takes_is_a_risk() {
    export PATH=$NEW_JAVA:$PATH
    gets 0 Main.java 'public class Main { public static void main(String[] a) {' 'IO.println(1); } }'
    says "^Risk: Luogu's Java is older, .*Main.java:2: cannot find symbol"
    gets 0 Main.java 'public class Main { public static void main(String[] a) {' \
        'System.out.println(java.util.List.of(1).getFirst()); } }'
    never_says Risk
}

test_a_newer_python_keeps_its_traceback_plain() {
    export PATH=$NEW_PYTHON:$PATH FORCE_COLOR=1
    gets 1 my.py 'input()' 'print([][0])'
    says '^Fault: my.py:2: it throws IndexError: list index out of range$'
    gets 0 my.py 'def f(q: Deque): pass' 'print(1)'
    says '^Not tried: Python 3.13'
}
