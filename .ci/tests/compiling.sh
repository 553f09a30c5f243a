# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh compiles as Luogu does, and says why a file does not compile.

test_a_compile_error_keeps_its_file_and_line() {
    is_ce 'my.cpp:2.*undeclared' my.cpp 'int main() {' 'return undeclared; }'
    is_ce 'must return' my.cpp '#include <bits/stdc++.h>' '#define int long long' 'int main() {}'
    is_ce '^my.cpp:3: ' my.cpp '#include <algorithm>' 'struct A {} a[2];' 'int main() { std::sort(a, a + 2); }'
    is_ce 'my.py:2: .*NUL' my.py 'a = 1' 'b = \0'
    is_ce 'my.pas\(2,' my.pas 'begin' 'x := 1 end.'
    is_ce 'my.rs:2:' my.rs 'fn main() {' 'let x: i32 = "a"; }'
}

test_the_source_cannot_blame_the_machine() {
    is_ce 'my.c:1:' my.c '#error No space left on device'
    is_ce 'my.py", line 1' my.py 'print("Cannot allocate memory"'
}

test_a_link_error_gives_its_reason_and_tries_no_other_standard() {
    counting
    is_ce '^It has no function main' my.cpp 'int mian() { return 0; }'
    is_ce '^It never defines f\(int\), which' my.cpp 'int f(int); int main() { return f(1); }'
    same "$(grep -Eo -- '-std=[^ ]+' commands | sort -u)" -std=c++14
}

test_a_file_with_no_program_is_told_so() {
    is_ce '^The file is empty' my.cpp ''
    is_ce '^The file is empty' my.py ' '
    is_ce '^It has no class; ' Main.java 'int x; void f() {}'
    is_ce '^It has no class with a method' Main.java 'import java.util.*;'
}

test_a_slip_does_not_wait_for_the_precompiled_header() {
    export XDG_CACHE_HOME=$PWD/cache
    is_ce 'expected' my.cpp '#include <bits/stdc++.h>' 'int main() { return 0 }'
    same "$(find cache -name '*.gch')" ''
}

test_the_flags_are_luogus() {
    gets 0 my.cpp '#include <cstdio>' 'static_assert(__cplusplus == 201402L && char(-1) < 0, "");' \
        'int main() { int unix = ONLINE_JUDGE * __OPTIMIZE__; std::printf("%d", unix); }'
    never_says Risk
    is_ce 'my.c:1:.*puts' my.c 'int main(void) { puts("1"); }'
    judges 0 '[ "$ONLINE_JUDGE" = luogu ] && echo 1'
}

test_the_users_flags_are_added_and_replayed() {
    CXXFLAGS='-DMINE=1 -w' gets 0 my.cpp '#include <cstdio>' 'int main() { std::printf("%d", MINE); }'
    CXXFLAGS=-DMINE=2 exits 1 "$CHECKER" --maze "$SMALLEST" my.cpp
    says '^Replay: .*CXXFLAGS=-DMINE=2 '
}

test_a_header_is_found_only_through_the_users_flag() {
    echo '#include <stdio.h>' >mine.h
    is_ce '^There is no mine.h' my.c '#include "mine.h"' 'int main(void) { puts("1"); }'
    CFLAGS=-I. exits 0 "$CHECKER" --maze "$SMALLEST" my.c
    gets 0 my.c "#include \"$PWD/mine.h\"" 'int main(void) { puts("1"); }'
    says '^Risk: my.c:1: a header from this machine'
}

test_a_standard_that_luogu_lacks_is_a_risk() {
    gets 0 my.c '#include <stdio.h>' 'main() { puts("1"); return 0; }'
    says '^Risk: it does not compile as C99 \(my.c:2: .*Luogu has only C99'
    gets 0 my.cpp '#include <cstdio>' 'int main() { typeof(1) one = 1; std::printf("%d", one); }'
    says '^Risk: .*Luogu has no GNU extensions'
    gets 0 Main.java 'public class Node {}' \
        'public class Main { public static void main(String[] a) { System.out.println(1); } }'
    says '^Risk: .*Main.java:1: class Node is public.*only Main may be public'
}

# A compiler as new as Luogu's refuses it as C99.
test_a_warning_that_is_an_error_on_luogu_is_told() {
    gets 0 my.c '#include <stdio.h>' 'void f(void) { return 1; }' 'int main(void) { f(); puts("1"); return 0; }'
    says "^Risk: .*my.c:2: .*Luogu('s compiler makes that an error| has only C99)"
}

test_a_later_standard_is_named_and_a_given_one_is_final() {
    gets 0 my.cpp '#include <cstdio>' 'constexpr int one(char8_t) { return 1; }' 'int main() { printf("%d", one(0)); }'
    says '^Risk: .*choose C\+\+20 when you submit'
    CXXFLAGS=-std=gnu++17 exits 1 "$CHECKER" my.cpp
    says '^CE'
}

test_rust_is_edition_2024_if_the_compiler_has_it() {
    needs rustc
    if echo 'fn main() {}' | rustc --edition 2024 --emit=metadata - 2>/dev/null; then
        exits 0 "$CHECKER" --maze "$STATEMENT" "$SOLUTIONS/let_chain.rs"
        gets 0 my.rs 'fn main() { let gen = 1; println!("{}", gen); }'
        says '^Risk: .*Luogu has only edition 2024'
    fi
    mkdir old
    printf '%s\n' '#!/bin/sh' \
        'case "$*" in *edition=2024*) echo "error: argument for \`--edition\` must be one of" >&2; exit 1 ;; esac' \
        "exec $(type -P rustc) \"\$@\"" >old/rustc
    chmod +x old/rustc
    PATH=$PWD/old:$PATH gets 0 my.rs 'fn main() { println!("1"); }'
    says '^Not tried: Rust 2024'
    never_says Risk
}

test_java_has_its_default_stack() {
    gets 1 Main.java 'public class Main { static int f(int d) { return d == 0 ? 1 : f(d - 1) * f(0); }' \
        'public static void main(String[] a) { System.out.println(f(200000)); } }'
    says '^Fault: Main.java:1: it throws StackOverflowError'
}

test_a_macro_before_all_headers_still_reaches_them() {
    gets 0 my.cpp '#define _GLIBCXX_DEBUG' '#include <bits/stdc++.h>' \
        'int main() { std::cout << _GLIBCXX_DEBUG_VECTOR; }'
    never_says Risk
}

test_a_java_main_must_be_public_and_static() {
    is_ce '^It has no class with a method public static' Main.java \
        'class Main { long n = 1L << 40; static void main(String[] a) { System.out.println(1); } }' \
        'class Other { public void main(String[] a) {} }'
}

test_a_python_that_prints_nothing_is_named() {
    mkdir bin
    ln -s "$(type -P true)" bin/python3
    echo 'print(1)' >my.py
    PATH=$PWD/bin:$PATH exits 2 "$CHECKER" my.py
    says 'python3 does not work'
}

test_clang_takes_what_gcc_only_warns_of() {
    needs clang++
    CXX=clang++ gets 0 my.cpp '#include <cstdio>' '#define ONE "1"' '#define int long long' 'struct P { short x; };' \
        'main() { int one = std::getchar() > 0; P p = {one}; std::printf("%.0d"ONE, p.x - 1); }'
    says '^Not tried: g\+\+, .*#include'
    never_says Risk
    CXX=clang++ gets 0 my.cpp '#include <cstdio>' 'int main() { char c{256 + 49}; std::putchar(c); }'
    says "^Risk: my.cpp:2: .*Luogu's compiler makes that an error"
    CXX=g++ gets 0 my.cpp '#include <cstdio>' 'int main() { std::puts("1"); }'
    never_says 'Not tried'
}
