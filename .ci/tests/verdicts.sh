# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh gives the right verdict and exit status.

# judges STATUS SCRIPT OPTION...: on a maze that cannot shrink, whose answer is 1.
judges() { exits "$1" "$CHECKER" --maze "$SMALLEST" "${@:3}" -- sh -c "$2"; }

test_main_passes_a_default_run() {
    exits 0 "$CHECKER"
    says '^seeds 1 to 1000: 1000 AC$'
    says '--quirks adds them'
    says '^AC: 1[0-9]{3} of 1[0-9]{3} in [0-9]+\.[0-9] s$'
    never_says $'\r|\033'
    same "$(ls -A . "$TMPDIR")" $'.:\n\n'"$TMPDIR:"
}

test_main_passes_with_quirks() {
    exits 0 "$CHECKER" --quirks
    says '^samples/quirks: [0-9]+ AC$'
    says '^seeds 1 to 1000 \(--quirks\): 1000 AC$'
}

test_a_terminal_shows_progress() {
    exits 0 on_terminal '"$CHECKER" --cases 5'
    says $'\r7 AC\033'
}

test_case_s_is_gen_s() {
    exits 0 "$CHECKER" --seed 998 --cases 3 --family thin -- sh -c 'tee -a seen | main'
    cat "$ROOT"/samples/*.in <(gen --family thin --count 3 998) | sort | cmp - <(sort seen)
}

test_only_quirks_ask_what_a_judge_does_not() {
    exits 0 "$CHECKER" --cases 300 -- sh -c 'main | sed s/-1/0/'
    exits 1 "$CHECKER" --cases 30 --quirks -- sh -c 'main | sed s/-1/0/'
    says '^WA on seed [0-9]+ \(--quirks\)'
    says 'outside what a judge should ask'
}

test_trailing_blanks_and_standard_error_are_ignored() {
    judges 0 'printf "1 \t\r\n\n"; echo debugging >&2'
    judges 0 'printf 1'
}

test_any_other_output_is_wa() {
    local text
    for text in '' 2 10 01 ' 1' '1 1' '1\n1' 'answer: 1' '1\0'; do
        judges 1 "printf '$text'"
        says '^WA on '
    done
}

test_a_crash_is_re_even_after_a_right_answer() {
    judges 1 'echo 1; yes debugging | head -n 99 >&2; echo out of range >&2; exit 3'
    says '^RE on '
    says 'ended with status 3\.'
    says '^  \| out of range$'
    judges 1 'echo 1; kill -s SEGV $$'
    says 'signal SIGSEGV'
    judges 1 'kill 0'
    says 'signal SIGTERM'
}

test_spinning_or_sleeping_is_tle() {
    judges 1 'while :; do :; done' --time-limit 0.2
    says '^TLE on '
    judges 1 'echo 1; sleep 60' --time-limit .2
    says 'did not end within .2 s'
    judges 0 'sleep 1.2; echo 1' --time-limit 30
}

test_waiting_for_the_keyboard_gets_a_verdict() {
    exits 1 on_terminal 'timeout --foreground 60 "$CHECKER" --cases 0 -- sh -c "read -r key </dev/tty"'
    says 'RE on '
}

test_a_time_out_is_tried_once_more() {
    judges 0 '[ -e tried ] || { : >tried; sleep 60; }; echo 1'
    [[ -e tried ]]
}

test_a_flood_is_ole() {
    judges 1 yes
    says '^OLE on '
    holds "$(output | wc -c) < 2000"
}

test_a_compile_error_is_ce() {
    echo 'int main() { return undeclared; }' >my.cpp
    exits 1 "$CHECKER" my.cpp
    says '^CE'
    says 'my.cpp:1.*undeclared'
}

test_sanitize_shows_the_report() {
    printf '%s\n' '#include <cstdio>' 'int a[2];' \
        'int main(int n, char **) { for (int i = 99; i--;) std::perror("debugging"); a[n + 1] = 1; }' >my.cpp
    exits 1 "$CHECKER" --maze "$SMALLEST" --sanitize my.cpp
    says '^RE on '
    says 'my.cpp:3:.*index 2 out of bounds'
    says '^Replay: .* --sanitize '
}

test_a_solution_is_compiled_as_a_judge_would() {
    printf '%s\n' '#include <cstdio>' 'int main() { std::printf("%d", ONLINE_JUDGE * __OPTIMIZE__ * MINE); }' >my.cpp
    CXXFLAGS='-DMINE=1 -w' exits 0 "$CHECKER" --maze "$SMALLEST" my.cpp
    CXXFLAGS=-DMINE=2 exits 1 "$CHECKER" --maze "$SMALLEST" my.cpp
    says '^Replay: .*CXXFLAGS=-DMINE=2 '
}

test_only_a_changed_source_is_built_again() {
    copy_checkout copy
    printf '%s\n' '#!/bin/sh' 'echo "${1##*/}" >>built' "exec ${CXX:-g++} \"\$@\"" >compiler
    chmod +x compiler
    export CXX=./compiler XDG_CACHE_HOME=$PWD/cache
    exits 0 copy/checker.sh --cases 1
    same "$(sort built | xargs)" 'brute.cpp gen.cpp main.cpp mistakes.cpp'
    : >built
    main_off_by_one >copy/main.cpp
    exits 1 copy/checker.sh --cases 1
    same "$(<built)" main.cpp
}

test_a_failure_of_the_reference_is_ours() {
    copy_checkout copy
    sed 's/if (node == target) return cost;/if (node == target) return cost + 1;/' "$ROOT/brute.cpp" >copy/brute.cpp
    exits 2 copy/checker.sh -- mistakes paid-slide
    says "two models disagree; that is our fault"
    [[ ! -e failures ]]
    echo 'int main() { return 1; }' >copy/brute.cpp
    exits 2 copy/checker.sh
    says "the reference failed; that is our fault"
}

test_usage_errors_exit_2() {
    local options
    touch notes.txt
    for options in --fast --cases '--cases x' '--seed -1' '--time-limit 0' '--time-limit 1e3' '--family maize' -- \
        absent.cpp notes.txt '-- absent' 'a.cpp b.cpp' '--sanitize -- main' '--maze absent.in' '--maze notes.txt'; do
        read -ra options <<<"$options"
        exits 2 "$CHECKER" "${options[@]}"
        says '^(checker.sh|gen): '
    done
    exits 0 "$CHECKER" --help
    says '^Usage: checker.sh'
}
