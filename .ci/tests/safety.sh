# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh never harms its user.

# The start of a solution with two children, one of which leaves the session. All three note their ids.
PARENT='sleep 600 & echo $! >>pids; bash -c "setsid sleep 600 & echo \$! >>escaped"; echo $$ >>pids;'

is_running() { ps -o stat= -p "$1" | grep -qv Z; }

have_ended() {
    local pid
    while read -r pid; do ! is_running "$pid" || return; done < <(cat "$@")
}

nothing_is_left() {
    holds "$(wc -l <pids) >= 2"
    eventually have_ended pids escaped
    same "$(ls -A "$TMPDIR")" ''
    rm pids escaped
}

test_nothing_outlives_a_verdict() {
    exits 0 "$CHECKER" --maze "$SMALLEST" -- sh -c "$PARENT echo 1"
    nothing_is_left
    exits 1 "$CHECKER" --maze "$SMALLEST" -- sh -c "$PARENT trap '' TERM INT; wait"
    nothing_is_left
    exits 1 "$CHECKER" --maze "$SMALLEST" -- sh -c "$PARENT yes"
    nothing_is_left
}

has_started() { [[ -s escaped && $(wc -l <pids) -ge 2 ]]; }

# Starts a run that waits, as a job with its own process group, like one typed at a prompt.
start_waiting_run() {
    set -m
    "$CHECKER" --time-limit 600 -- sh -c "$PARENT wait" &
    set +m
    eventually has_started
}

test_nothing_outlives_ctrl_c() {
    local signal
    for signal in INT:130 TERM:143 HUP:129; do
        start_waiting_run
        kill -s "${signal%:*}" -- "-$!"
        exits "${signal#*:}" wait $!
        nothing_is_left
    done
}

test_a_killed_checker_takes_the_solution_with_it() {
    start_waiting_run
    kill -s KILL $!
    eventually have_ended pids escaped
}

test_limits_hold_after_ctrl_z() {
    local run
    set -m
    "$CHECKER" --maze "$SMALLEST" -- sh -c "$PARENT while :; do :; done" &
    set +m
    run=$!
    eventually has_started
    kill -s TSTP -- "-$run"
    eventually have_ended pids escaped
    ps -o stat= -p "$run" | grep -q T
    kill -s CONT -- "-$run"
    exits 1 wait -f "$run"
}

test_ctrl_c_during_the_first_build_leaves_nothing() {
    export XDG_CACHE_HOME=$PWD/cache
    set -m
    "$ROOT/checker.sh" &
    set +m
    eventually compgen -G "$TMPDIR/*/log"
    kill -s INT -- "-$!"
    exits 130 wait $!
    same "$(ls -A "$TMPDIR")" ''
    same "$(pgrep -f "$PWD/cache" || true)" ''
}

# bash itself loses a SIGINT in the microseconds before an exec, so one try may go on to its true verdict.
test_an_early_ctrl_c_passes_nothing_and_leaves_nothing() {
    local delay status lost=0
    share_builds
    export XDG_CACHE_HOME=$PWD/cache
    exits 0 "$ROOT/checker.sh" --maze "$SMALLEST"
    for delay in 0.0{0..4}{0..9}{0,5}; do
        set -m
        sh -c ': >"$0"; exec "$@"' "$delay" "$ROOT/checker.sh" --maze "$SMALLEST" -- sleep 600 >report 2>&1 &
        set +m
        until [[ -e $delay ]]; do :; done # or the signal could reach a fork of this script, and run its trap
        sleep "$delay"
        kill -s INT -- "-$!"
        wait $! && status=0 || status=$?
        same "$(ls -A "$TMPDIR")" ''
        ((status == 130)) || same "$status $((++lost))" '1 1'
    done
}

test_other_processes_are_left_alone() {
    local other_run
    start_waiting_run
    other_run=$!
    exits 1 "$CHECKER" --maze "$SMALLEST" --time-limit 0.1 -- sleep 600
    is_running "$(<escaped)"
    is_running "$(head -n 1 pids)"
    kill "$other_run"
    exits 143 wait "$other_run"
}

test_a_file_cannot_fill_the_disk() {
    judges 1 'exec yes >flood'
    says 'File size limit exceeded'
    same "$(wc -c <flood)" $((16 << 20))
}

test_a_saved_file_is_never_replaced() {
    local saved
    exits 1 "$CHECKER" -- mistakes off-by-one
    exits 1 "$CHECKER" -- mistakes off-by-one
    saved=(failures/*)
    same "${#saved[@]}" 2
    echo mine >"${saved[1]}"
    exits 1 "$CHECKER" -- mistakes off-by-one
    same "$(<"${saved[1]}")" mine
    cmp "${saved[0]}" "${saved[0]%.in}-2.in"
}

test_a_failure_is_kept_when_out_cannot_be_written() {
    touch file
    exits 1 "$CHECKER" --out file/failures -- mistakes off-by-one
    says '^Cannot write in file/failures'
    same "$(brute "$TMPDIR"/cornmaze-failure.*/*.in)" 3
}

test_a_compiled_solution_writes_only_in_scratch() {
    echo mine >notes.txt
    printf '%s\n' '#include <cstdio>' 'int main() { std::fopen("notes.txt", "w"); std::puts("1"); }' >my.cpp
    exits 0 "$CHECKER" --maze "$SMALLEST" my.cpp
    same "$(echo ./*) $(<notes.txt)" './my.cpp ./notes.txt mine'
}

test_runs_at_once_do_not_disturb_each_other() {
    local right wrong
    share_builds
    export XDG_CACHE_HOME=$PWD/cache
    CHECKER=$ROOT/checker.sh
    "$CHECKER" --cases 300 >right.log &
    right=$!
    "$CHECKER" -- mistakes free-step >wrong.log &
    wrong=$!
    exits 1 "$CHECKER" -- mistakes paid-slide
    says '^Likely mistake: .*one step too long'
    exits 0 wait "$right"
    exits 1 wait "$wrong"
    grep -q '^Likely mistake: .*one step too short' wrong.log
}

test_a_read_only_checkout_and_odd_paths_work() {
    local odd=$PWD/$'a b\'c"d $HOME $(touch hacked) `touch hacked` *\\n' before
    copy_checkout "$odd/checkout"
    chmod -R a-w "$odd/checkout"
    before=$(ls -lR "$odd/checkout")
    mkdir "$odd/tmp"
    main_off_by_one >"$odd/my \$1.cpp"
    share_builds
    export TMPDIR=$odd/tmp XDG_CACHE_HOME=$odd/cache
    exits 1 "$odd/checkout/checker.sh" --out "$odd/out" "$odd/my \$1.cpp"
    says '^Likely mistake: every answer is off by the same amount'
    replays
    says '^WA on .*/out/maze-5x5'
    same "$(ls -lR "$odd/checkout")" "$before"
    same "$(find "$SCRATCH" -name hacked)" ''
}

test_output_is_shown_short_and_harmless() {
    exits 1 "$CHECKER" --maze "$SMALLEST" -- awk 'BEGIN { printf "\033[2J\007%%s$HOME%9000s\n", "x" }'
    says '^  \| \?\[2J\?%s\$HOME +\.\.\.$'
    never_says $'\033|\007|.{400}'
}

test_chinese_is_shown() {
    mkdir 作业
    edited 's/"%d\\n"/"步数：%d\\xC2\\x9B\\xE2\\x80\\xAE"/' >作业/迷宫.cpp
    LC_ALL=C exits 1 "$CHECKER" --out 作业 作业/迷宫.cpp
    says '^  \| 步数：3\?\?$'
    says '^Replay: .* --maze 作业/maze-.* 作业/迷宫.cpp$'
    echo 'int main() { return 0； }' >作业/迷宫.cpp
    exits 1 "$CHECKER" 作业/迷宫.cpp
    says '迷宫.cpp:1: a full-width semicolon'
}

test_a_run_through_bash_replays() {
    copy_checkout copy
    share_builds
    cd copy || return
    exits 1 bash checker.sh -- mistakes off-by-one
    replays
    chmod -x checker.sh
    exits 1 bash checker.sh -- mistakes off-by-one
    replays
    says '^WA on failures/'
}
