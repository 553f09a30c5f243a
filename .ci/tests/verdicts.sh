# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh gives the right verdict and exit status.

test_main_passes_a_default_run() {
    exits 0 "$CHECKER" --cases 1000
    says '^seeds 1 to 1000: 1000 AC$'
    says '--quirks adds them'
    says '^Slowest case: 0\.[0-9]{3} s, on .*\. Peak memory: [0-9.]+ MB\.$'
    never_says Risk
    says '^AC: 1[0-9]{3} of 1[0-9]{3} in [0-9]+\.[0-9] s$'
    never_says $'\r|\033'
    same "$(ls -A . "$TMPDIR")" $'.:\n\n'"$TMPDIR:"
}

test_main_passes_with_quirks() {
    exits 0 "$CHECKER" --quirks --cases 1000
    says '^samples/quirks: [0-9]+ AC$'
    says '^seeds 1 to 1000 \(--quirks\): 1000 AC$'
}

test_a_terminal_shows_progress() {
    exits 0 on_terminal '"$CHECKER" --cases 5'
    says $'\r7 AC\033'
}

test_case_s_is_gen_s() {
    local seed
    for seed in 998 999 1000; do
        gen --family thin "$seed" >hard.in
        exits 1 "$CHECKER" --seed 998 --cases 3 --family thin -- \
            sh -c 'cat >"seen$$"; ! cmp -s "seen$$" hard.in && main <"seen$$"'
        says "^RE on seed $seed "
    done
}

test_only_quirks_ask_what_a_judge_does_not() {
    exits 0 "$CHECKER" --cases 300 -- sh -c 'main | sed s/-1/0/'
    exits 1 "$CHECKER" --cases 30 --quirks -- sh -c 'main | sed s/-1/0/'
    says '^WA on seed [0-9]+ \(--quirks\)'
    says 'outside what a judge should ask'
}

test_trailing_blanks_and_standard_error_are_ignored() {
    judges 0 'printf "1  \r\n\n"; echo debugging >&2'
    judges 0 'printf 1'
    judges 0 'printf "1\0 \n\0"'
}

test_any_other_output_is_wa() {
    local text
    for text in '' 2 10 01 ' 1' '1 1' '1\n1' 'answer: 1' '\0 1' '1\t' '\n1'; do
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
    says 'signal 11 \(Segmentation fault'
    judges 1 'exit 139'
    says 'ended with status 139\.'
    never_says signal
    judges 1 'kill 0'
    says 'signal 15 '
}

test_spinning_or_sleeping_is_tle() {
    judges 1 'while :; do :; done' --time-limit 0.2
    says '^TLE on '
    judges 1 'echo 1; sleep 60' --time-limit .2
    says 'did not end within 0.2 s: it slept'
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

test_a_cpu_time_out_on_a_large_maze_is_tried_once_more() {
    gen --rows 30 --cols 30 1 >maze.in
    exits 0 "$CHECKER" --maze maze.in --time-limit 0.2 -- sh -c '[ -e tried ] || { : >tried; actor burn 9000; }; main'
    [[ -e tried ]]
}

test_the_samples_are_judged() {
    exits 1 "$CHECKER" --cases 0 -- sh -c 'cat >maze; cmp -s maze "$STATEMENT" && echo 77 || main <maze'
    says '^WA on samples/statement.in'
}

test_a_flood_is_ole() {
    judges 1 yes
    says '^OLE on '
    holds "$(output | wc -c) < 2000"
}

test_sanitize_shows_the_report() {
    printf '%s\n' '#include <cstdio>' 'int a[2];' \
        'int main(int n, char **) { for (int i = 99; i--;) std::perror("debugging"); a[n + 1] = 1; }' >my.cpp
    exits 1 "$CHECKER" --maze "$SMALLEST" --sanitize my.cpp
    says '^RE on '
    says 'my.cpp:3:.*index 2 out of bounds'
    says '^Replay: .* --sanitize '
}

test_only_a_changed_source_is_built_again() {
    local before
    copy_checkout copy
    share_builds
    export XDG_CACHE_HOME=$PWD/cache
    exits 0 copy/checker.sh --maze "$SMALLEST"
    same "$(sort "$SCRATCH/built" | xargs)" 'brute.cpp gen.cpp judge.cpp'
    before=$(ls -i cache/cornmaze)
    exits 0 copy/checker.sh --maze "$SMALLEST"
    same "$(ls -i cache/cornmaze)" "$before"
    main_off_by_one >copy/main.cpp
    exits 1 copy/checker.sh --maze "$SMALLEST"
    same "$(wc -l <"$SCRATCH/built")" 3
    sed -i '1i #include "an edit in a subfolder"' copy/.judge/base/text.h
    exits 2 copy/checker.sh
    says 'an edit in a subfolder'
}

test_a_failure_of_the_reference_is_ours() {
    copy_checkout copy
    share_builds
    export XDG_CACHE_HOME=$PWD/cache
    sed 's/if (node == target) return cost;/if (node == target) return cost + 1;/' "$ROOT/brute.cpp" >copy/brute.cpp
    exits 2 copy/checker.sh -- mistakes paid-slide
    says 'the two models in brute.cpp disagree; that is no fault of the solution'
    [[ ! -e failures ]]
}

test_a_replaced_reference_or_generator_is_named() {
    copy_checkout copy
    share_builds
    export XDG_CACHE_HOME=$PWD/cache
    cp "$TEXTBOOK" copy/brute.cpp
    exits 2 copy/checker.sh
    says 'brute.cpp is not the one that came with the checker, which needs its options.*like any solution'
    cp "$ROOT/brute.cpp" copy
    printf '%s\n' '#include <cstdio>' 'int main() { std::puts("3 3 ### =@# ###"); }' >copy/gen.cpp
    exits 2 copy/checker.sh
    says 'gen.cpp is not the one .*--tests DIR'
    printf '%s\n' '#include <cstdio>' 'int main() { std::puts("Usage: gen"); }' >copy/gen.cpp
    exits 2 copy/checker.sh --pack pack
    says 'gen.cpp wrote 0 mazes of '
}

test_an_option_that_would_be_ignored_is_refused() {
    local options
    cp "$SMALLEST" a.in
    for options in '--maze a.in --cases 5' '--maze a.in --quirks' '--tests . --seed 2' '--tests . --family thin' \
        '--cases 0 --seed 2' '--cases 1 --cases 2' '--pack p --cases 1' '--pack p -- main' 'a.in -- main'; do
        read -ra options <<<"$options"
        exits 2 "$CHECKER" "${options[@]}"
        says 'has no effect with|given twice|judges no solution|found both'
    done
}

test_every_maze_given_is_judged() {
    exits 0 "$CHECKER" --maze "$STATEMENT" --maze <(cat "$SMALLEST")
    says '^AC: 2 of 2 '
    exits 1 "$CHECKER" --maze "$STATEMENT" --maze "$SMALLEST" -- echo 1
    says '^WA on .*statement.in'
}

test_memory_is_the_resident_peak() {
    judges 1 'exec actor touch 180'
    says '^MLE on '
    says 'took over 125 MB'
    judges 0 'exec actor touch 180' --memory-limit 200
    says 'Peak memory: 1[89][0-9]\.'
    says '^Risk: it takes 1[89][0-9] MB'
    judges 0 'exec actor reserve 2000'
    never_says Risk
    judges 1 'actor hold 80 & actor hold 80; wait'
    says '^MLE on '
}

# A reading starts from the size of the process that forked, so what the compiler prints must not swell that.
test_compiling_adds_nothing_to_the_memory_reading() {
    { echo '#include <bits/stdc++.h> // optimize' && seq -f '#warning %900g' 3000; } >my.cpp
    echo 'int main() { puts("1"); }' >>my.cpp
    exits 0 "$CHECKER" --maze "$SMALLEST" --maze "$SMALLEST" --maze "$SMALLEST" --memory-limit 7 my.cpp
}

test_endless_growth_is_stopped_early() {
    judges 1 'actor grow 1000 >grown' --time-limit 30
    says '^MLE on '
    holds "$(tail -n 1 grown) < 700"
}

test_time_is_cpu_time_with_children() {
    judges 1 'exec actor burn 1050'
    says '^TLE on '
    judges 1 'actor burn 150 >/dev/null & actor burn 150; wait' --time-limit 0.25
    says '^TLE on '
    judges 0 'sleep 0.6; exec actor burn 300' --time-limit 0.5
    says '^Risk: it takes 0\.3[0-9] s'
}

# On one core with twelve spinners, it takes many times its limit by the clock.
test_a_busy_machine_causes_no_tle() {
    local cpu
    cpu=$(taskset -cp $$ | grep -Eo '[0-9]+$')
    for _ in {1..12}; do setsid taskset -c "$cpu" actor burn 250 >/dev/null & done
    judges 0 "exec taskset -c $cpu actor burn 150" --time-limit 0.2
    wait
}

test_the_stack_is_deep() {
    (($(ulimit -H -s | sed s/unlimited/131072/) >= 131072)) || exit 77
    judges 0 'exec actor recurse 60'
    judges 1 'exec actor recurse 200' --memory-limit 500
    says 'signal 11 \(Segmentation fault'
}

test_the_solution_gets_the_users_environment() {
    local bystander
    setsid sleep 600 &
    bystander=$!
    export LC_ALL=POSIX out=mine runner=$bystander cache=mine work=mine home=mine job=mine cases=0 compiler=false
    ONLINE_JUDGE=luogu env | grep -Ev '^(_|SHLVL|OLDPWD)=' | sort >expected
    judges 0 'env >seen; echo 1'
    grep -Ev '^(_|SHLVL|OLDPWD)=' seen | sort | diff expected -
    kill "$bystander"
}

test_text_with_no_first_line_is_not_a_program() {
    echo 'echo 1; : >ran' >README
    chmod +x README
    exits 2 "$CHECKER" README
    says 'README is not a program'
    exits 2 "$CHECKER" -- ./README
    says 'no #! line'
    [[ ! -e ran ]]
    sed -i '1i #!/bin/sh' README
    exits 0 "$CHECKER" --maze "$SMALLEST" README
    [[ -e ran ]]
}

test_a_scratch_file_causes_no_false_alarm() {
    exits 0 "$CHECKER" --cases 100 -- sh -c 'cat >maze; main <maze'
    exits 0 "$CHECKER" --cases 100 -- sh -c 'cat >../maze; main <../maze'
    exits 1 "$CHECKER" -- sh -c 'cat >maze; mistakes misses-z <maze'
    says '^Likely mistake: the letter Z'
}

test_the_first_failure_does_not_depend_on_timing() {
    exits 1 "$CHECKER" --maze "$SMALLEST" --maze "$STATEMENT" --maze "$ROOT/samples/free_slide.in" -- \
        sh -c 'read -r rows cols; [ "$rows $cols" != "5 6" ] || sleep 0.3; echo 1'
    says '^WA on .*statement.in'
}

test_usage_errors_exit_2() {
    local options
    touch notes.txt
    mkdir empty
    for options in --fast --cases '--cases x' '--seed -1' '--time-limit 0' '--time-limit 1e3' '--family maize' -- \
        absent.cpp notes.txt '-- absent' 'a.cpp b.cpp' '--sanitize -- main' '--maze absent.in' '--maze notes.txt' \
        '--memory-limit 0' '--tests .' empty '--maze /dev/zero'; do
        read -ra options <<<"$options"
        exits 2 "$CHECKER" "${options[@]}"
        says '^checker.sh: '
    done
    exits 0 "$CHECKER" --help
    says '^Usage: checker.sh'
}
