# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh never harms its user.

# The start of a solution with two children, one of which leaves the process group. All three note their ids.
PARENT='sleep 600 & echo $! >>pids; bash -c "set -m; sleep 600 & echo \$! >>escaped"; echo $$ >>pids;'

is_running() { ps -o stat= -p "$1" | grep -qv Z; }

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    local tries=600
    until "$@"; do
        holds "$((--tries)) > 0"
        sleep 0.1
    done
}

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
    eventually have_ended pids
    kill "$(<escaped)"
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

# Each run notes how much the earlier ones have left on the disk.
test_floods_do_not_pile_up() {
    exits 1 "$CHECKER" -- sh -c 'sleep 0.2; du -sk "$TMPDIR" >>sizes; yes'
    holds "$(wc -l <sizes) >= 4"
    holds "$(sort -n sizes | tail -n 1 | cut -f 1) < 2 * 16384"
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
    same "$(brute "$TMPDIR"/cornmaze-failure.*/*.in)" 1
}

test_a_compiled_solution_writes_only_in_scratch() {
    echo mine >notes.txt
    printf '%s\n' '#include <cstdio>' 'int main() { std::fopen("notes.txt", "w"); std::puts("1"); }' >my.cpp
    exits 0 "$CHECKER" --maze "$SMALLEST" my.cpp
    same "$(echo ./*) $(<notes.txt)" './my.cpp ./notes.txt mine'
}

test_runs_at_once_do_not_disturb_each_other() {
    local right wrong
    export XDG_CACHE_HOME=$PWD/cache
    "$CHECKER" --cases 300 >right.log &
    right=$!
    "$CHECKER" -- mistakes free-step >wrong.log &
    wrong=$!
    exits 1 "$CHECKER" -- mistakes paid-slide
    says '^Likely mistake: the slide costs a step'
    exits 0 wait "$right"
    exits 1 wait "$wrong"
    grep -q '^Likely mistake: the step onto a letter is free' wrong.log
}

test_a_read_only_checkout_and_odd_paths_work() {
    local odd=$PWD/$'a b\'c"d $HOME $(touch hacked) `touch hacked` *\\n' before
    copy_checkout "$odd/checkout"
    chmod -R a-w "$odd/checkout"
    before=$(ls -lR "$odd/checkout")
    mkdir "$odd/tmp"
    main_off_by_one >"$odd/my \$1.cpp"
    export TMPDIR=$odd/tmp XDG_CACHE_HOME=$odd/cache
    exits 1 "$odd/checkout/checker.sh" --out "$odd/out" "$odd/my \$1.cpp"
    says '^Likely mistake: every answer is off by one'
    replays
    says '^WA on .*/out/maze-3x3'
    same "$(ls -lR "$odd/checkout")" "$before"
    same "$(find "$SCRATCH" -name hacked)" ''
}

test_output_is_shown_short_and_harmless() {
    exits 1 "$CHECKER" --maze "$SMALLEST" -- awk 'BEGIN { printf "\033[2J\007%%s$HOME%9000s\n", "x" }'
    says '^  \| \?\[2J\?%s\$HOME +\.\.\.$'
    never_says $'\033|\007|.{400}'
}

# This stands in for macOS: bash's own 3.2 mode, and only tools that macOS ships.
test_the_tools_of_macos_are_enough() {
    local tool
    exits 0 "$CHECKER" --cases 0
    mkdir tools
    for tool in awk bash cat cksum cmp head mkdir mkfifo mktemp mv ps readlink rm sh sleep tail tr wc "${CXX:-g++}"; do
        ln -s "$(type -P "$tool")" tools
    done
    exits 1 env BASH_COMPAT=32 PATH="$PWD/tools" "$CHECKER" -- "$(type -P mistakes)" paid-slide
    says '^Likely mistake: the slide costs a step'
    never_says 'not found'
    exits 1 grep -nE 'mapfile|readarray|coproc|(declare|local) -[Agn]|wait -n|read .*-[tN]|\|&|&>>|;&|,,\}|\^\^\}' \
        "$CHECKER"
}
