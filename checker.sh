#!/usr/bin/env bash
# Judges a Corn Maze solution against brute.cpp, then shrinks the maze that it fails on and names the mistake.
#
# Contract: see usage below. It keeps to bash 3.2 and BSD tools, and writes only to its cache, to a temporary folder
# and under --out. Cost: one process a case, since mazes are made and solved in batches. Tested by .ci/tests/.

readonly BATCH=250 OUTPUT_BYTES=65536 SHRINK_SECONDS=10 PROBE_SECONDS=5 NEVER=999999999
LC_ALL=C

usage() {
    cat <<END
Usage: ${0##*/} [OPTIONS] [FILE.cpp | PROGRAM | -- COMMAND ARG...]
Judge a solution (default: main.cpp) on the samples and on random mazes.

  --cases N             how many random mazes (default 1000)
  --seed FIRST          the first seed (default 1); case S is the maze that "gen S" prints
  --family NAME         only mazes of this family; a wrong name lists them
  --quirks              then also mazes with no route, a lone letter, an open border or CRLF
  --maze FILE           only this maze
  --time-limit SECONDS  for each maze; fractions are allowed (default 1)
  --sanitize            compile with the address and undefined-behaviour sanitizers
  --out DIR             where a failing maze is saved (default failures)
  --help                show this text

FILE.cpp is compiled by \$CXX (default g++) with -std=gnu++17 -O2 -DONLINE_JUDGE \$CXXFLAGS.
Exit status: 0 AC; 1 WA, RE, TLE, OLE or CE; 2 a usage error or a failure of the checker's own.
END
}

# --------------------------------------------------------------------------------------------------------- Messages

say() {
    if [[ -t 1 ]]; then printf '\r\033[K'; fi
    printf '%s\n' "$@"
}

show_progress() { if [[ -t 1 ]]; then printf '\r%s\033[K' "$1"; fi; }

die() {
    show_progress ''
    printf '%s: %s\n' "${0##*/}" "$1" | tr '\000-\011\013-\037\177' '?' >&2
    exit 2
}

# Prints the first LINES lines of standard input, indented, cut short and with nothing that a terminal acts on.
quote() {
    head -c "$OUTPUT_BYTES" | LC_ALL=C tr -d '\r' | LC_ALL=C tr -c '[:print:]\n\t' '?' | awk -v most="$1" '
        NR <= most { print "    " substr($0, 1, 160) (length($0) > 160 ? "..." : "") }
        NR == most + 1 { print "    ..." }'
}

# ---------------------------------------------------------------------------------------------------------- Options

parse_options() {
    cases=1000 first_seed=1 time_limit=1 out=failures family='' own_maze='' quirks='' sanitize=''
    target=() replay_options=()
    while (($# > 0)) && [[ $1 != -- ]]; do
        case $1 in
            --cases | --seed | --family | --maze | --time-limit | --out) set_option "$1" "$2" && shift ;;
            --quirks) quirks=yes ;;
            --sanitize) sanitize=yes replay_options+=("$1") ;;
            --help) usage && exit ;;
            -*) die "unknown option '$1'; see --help" ;;
            *) target+=("$1") ;;
        esac
        shift
    done
    ((${#target[@]} + ($# > 0) <= 1)) || die "expected one solution; for a command with arguments, put -- before it"
    (($# != 1)) || die "expected a command after --"
    target+=("$@")
    parse_time_limit
}

set_option() {
    [[ -n $2 ]] || die "$1 needs a value"
    case $1 in
        --cases | --seed) [[ $2 != *[!0-9]* && ${#2} -le 18 ]] || die "$1: expected up to 18 digits, found '$2'" ;;
        --time-limit | --out) replay_options+=("$1" "$2") ;;
    esac
    case $1 in
        --cases) cases=$((10#$2)) ;;
        --seed) first_seed=$((10#$2)) ;;
        --family) family=$2 ;;
        --maze) own_maze=$2 ;;
        --time-limit) time_limit=$2 ;;
        --out) out=$2 ;;
    esac
}

parse_time_limit() {
    local pattern='^([0-9]{0,5})(\.([0-9]*))?$' thousandths
    [[ $time_limit =~ $pattern ]] && thousandths=${BASH_REMATCH[3]}000 &&
        ((limit_ms = 10#0${BASH_REMATCH[1]} * 1000 + 10#${thousandths:0:3})) && return
    die "--time-limit: expected seconds from 0.001 to 99999, found '$time_limit'"
}

# -------------------------------------------------------------------------------------------------------- Processes

# Starts a command in a process group of its own, so that one kill ends it and its children.
spawn() {
    set -m
    "$@" &
    set +m
}

# A child can leave its solution's process group, but it keeps the mark of this run in its environment.
end_strays() {
    local pid
    for pid in $(ps axeww -o pid= -o command= | awk -v run="$run_id" 'index($0, "CORNMAZE_RUN=" run) { print $1 }'); do
        kill -KILL "$pid"
    done
}

clean_up() {
    local pid
    trap '' INT TERM HUP
    for pid in $(jobs -p); do kill -KILL -- "-$pid"; done
    end_strays
    wait
    rm -rf -- "$work" "$cache"/*."$run_id"
} 2>/dev/null

make_work_folder() {
    work=$(mktemp -d "${TMPDIR:-/tmp}/cornmaze.XXXXXXXX") || die "cannot make a temporary folder"
    [[ $work == /* ]] || work=$PWD/$work
    run_id=${work##*.} cache=${XDG_CACHE_HOME:-$HOME/.cache}/cornmaze
    trap clean_up EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    { [[ $cache == /* ]] && mkdir -p "$cache" && [[ -w $cache ]]; } 2>/dev/null || cache=$work
    mkdir "$work/scratch" "$work/outputs" && exec 3>>"$work/log"
}

# Follows the log of runs, and ends one that passes the time limit or its deadline. One watcher serves all runs,
# because a timer for each would double the processes. If the checker is killed outright, it tidies up.
watch_runs() {
    local entry number=0 pid=0 until=0 waited=0 pause tick_ms=$((limit_ms < 1000 ? limit_ms / 20 + 1 : 50))
    printf -v pause '0.%03d' "$tick_ms"
    while sleep "$pause" && kill -0 $$; do
        ((waited += tick_ms))
        while read -ra entry; do number=${entry[0]} pid=${entry[1]} until=${entry[2]} waited=0; done
        if ((pid != 0 && (waited >= limit_ms || SECONDS >= until))); then
            : >"$work/outputs/$number.late"
            kill -KILL -- "-$pid"
        fi
    done
    end_strays
    rm -rf -- "$work"
} <"$work/log" >/dev/null 2>&1

# --------------------------------------------------------------------------------------------------------- Building

find_home() {
    local script=$0 link
    [[ $script == /* ]] || script=$PWD/$script
    while link=$(readlink "$script"); do
        if [[ $link == /* ]]; then script=$link; else script=${script%/*}/$link; fi
    done
    home=${script%/*}
}

find_compiler() {
    compiler=("${CXX:-g++}")
    type -P "${compiler[0]}" >/dev/null || read -ra compiler <<<"$CXX"
    type -P "${compiler[0]}" >/dev/null || die "cannot find the compiler '${CXX:-g++}'; set CXX"
    read -ra flags <<<"-std=gnu++17 -O2 -DONLINE_JUDGE $CXXFLAGS"
    [[ -z $sanitize ]] || flags+=(-g '-fsanitize=address,undefined' -fno-sanitize-recover=all)
    export ASAN_OPTIONS=detect_leaks=0:$ASAN_OPTIONS # a judge does not mind leaks
}

# compile SOURCE PROGRAM LOG FLAG...: the program appears whole or not at all, so that runs can share the cache.
compile() {
    LC_ALL=C TMPDIR=$work "${compiler[@]}" "$1" "${@:4}" -o "$2.$run_id" >"$3" 2>&1 && mv -f "$2.$run_id" "$2"
}

# build_cached VARIABLE SOURCE FLAG...: names the program in VARIABLE, and starts to build it unless it is there.
build_cached() {
    local sum
    sum=$({ echo "$MACHTYPE ${compiler[*]} ${*:3}" && cat "$2"; } | cksum)
    printf -v "$1" '%s' "$cache/$1-${sum// /-}"
    [[ -x ${!1} ]] || spawn compile "$2" "${!1}" "$work/$1.log" "${@:3}"
}

# Sets `solution` to the command to judge. A solution that we compile runs in a scratch folder.
start_solution() {
    local path=${target[0]}
    [[ $path == /* || $path == ./* ]] || path=./$path
    solution=("$work/solution") solution_folder=$work/scratch
    if ((${#target[@]} == 0)); then
        build_cached program "$home/main.cpp" "${flags[@]}"
        solution=("$program")
    elif [[ ${target[0]} != -- && ! -f $path ]]; then
        die "there is no file '${target[0]}'; to judge a command, put -- before it"
    elif [[ $path == *.cpp || $path == *.cc || $path == *.cxx || $path == *.C ]]; then
        spawn compile "$path" "${solution[0]}" "$work/program.log" "${flags[@]}"
    elif [[ -n $sanitize ]]; then
        die "--sanitize needs a FILE.cpp to compile"
    elif [[ ${target[0]} == -- ]]; then
        path=$(type -P -- "${target[1]}") && [[ -x $path ]] || die "cannot run the command '${target[1]}'"
        solution=("$path" "${target[@]:2}") solution_folder=$PWD
    else
        [[ -x $path ]] || die "'${target[0]}' is not C++ or a program; name what runs it: -- COMMAND ${target[0]}"
        solution=("$path") solution_folder=$PWD
    fi
}

build() {
    local helper gen_flags=(-std=c++14 -O1) # -O2 takes longer to compile than it saves
    find_compiler
    start_solution
    build_cached gen "$home/gen.cpp" "${gen_flags[@]}"
    build_cached brute "$home/brute.cpp" "${gen_flags[@]}"
    build_cached mistakes "$home/samples/mistakes.cpp" "${gen_flags[@]}"
    show_progress "compiling"
    wait
    for helper in gen brute mistakes; do
        [[ -x ${!helper} ]] || die "cannot compile our own $helper.cpp:"$'\n'"$(quote 20 <"$work/$helper.log")"
    done
    [[ ! -x ${solution[0]} ]] || return 0
    say "CE: the solution does not compile"
    quote 30 <"$work/program.log"
    exit 1
}

# ---------------------------------------------------------------------------------------------------------- Judging

# Gives the solution a judge's deep stack, no core file, and at most 16 MB in any file that it writes.
become_solution() {
    ulimit -c 0 -f 16384
    ulimit -s 131072 2>/dev/null || ulimit -s hard
    cd "$solution_folder" && CORNMAZE_RUN=$run_id exec "${solution[@]}" 3>&-
}

# run_solution MAZE ERRORS: sets `output` to the file that it printed to, and `status`.
run_solution() {
    output=$work/outputs/$((++runs))
    spawn become_solution <"$1" >"$output" 2>"$2"
    echo "$runs $! $deadline" >&3
    wait $!
    status=$?
    echo "0 0 0" >&3
    kill -KILL -- "-$!"
} 2>/dev/null

# judge MAZE EXPECTED: sets `verdict`, and `got` to the output.
judge() {
    run_solution "$1" /dev/null
    verdict=AC
    if IFS= read -r -d '' -n $((OUTPUT_BYTES + 1)) got <"$output"; then # a NUL or too much stopped it
        verdict=WA
        (($(wc -c <"$output") <= OUTPUT_BYTES)) || verdict=OLE
    elif [[ $got != "$2"* || ${got:${#2}} == *[![:space:]]* ]]; then
        verdict=WA
    fi
    if [[ $verdict != OLE && $status != 0 ]]; then
        verdict=RE
        [[ ! -e $output.late ]] || verdict=TLE
    fi
    [[ $status == 0 ]] || [[ ! -e $output.late ]] || end_strays 2>/dev/null
}

# for_each_maze ACTION MAZE...: calls ACTION MAZE EXPECTED on each, and fails as soon as ACTION does.
for_each_maze() {
    local action=$1 answers answer mazes=("${@:2}") i=0
    answers=$("$brute" "${mazes[@]}") || die "the reference failed; that is our fault, not the solution's"
    for answer in $answers; do "$action" "${mazes[i++]}" "$answer" || return; done
    ((i == ${#mazes[@]})) || die "the reference left out an answer; that is our fault, not the solution's"
}

# for_each_seed ACTION FIRST COUNT GEN_OPTION...: the same for generated mazes.
for_each_seed() {
    local seed=$2 left=$3 folder
    for (( ; left > 0; seed += BATCH, left -= BATCH)); do
        folder=$work/mazes/$((++batches))
        mkdir -p "$folder" && "$gen" "${@:4}" --count $((left < BATCH ? left : BATCH)) --into "$folder" "$seed" ||
            die "the generator failed; that is our fault, not the solution's"
        for_each_maze "$1" "$folder"/*.in || return
        [[ $1 == probe ]] || rm -rf -- "$folder" "$work"/outputs/*
    done
}

# Notes MAZE EXPECTED as the failure to report, with what the solution just did.
note_failure() { failed_maze=$1 failed_expected=$2 failed_verdict=$verdict failed_status=$status failed_output=$output; }

check() {
    show_progress "case $((passed + 1))"
    judge "$1" "$2"
    [[ $verdict != TLE ]] || judge "$1" "$2"
    [[ $verdict == AC ]] && ((++passed)) && return
    note_failure "$1" "$2"
    return 1
}

check_sample() {
    local stored
    read -r stored <"${1%.in}.out"
    [[ ${stored%$'\r'} == "$2" ]] || die "the reference gives $2 on $1, but the .out file has '$stored'; our fault"
    check "$1" "$2"
}

# check_samples_and_seeds FOLDER GEN_OPTION...
check_samples_and_seeds() {
    local before=$passed name
    if ! for_each_maze check_sample "$home/$1"/*.in; then
        explain_failure "$1/${failed_maze##*/}"
    fi
    say "$1: $((passed - before)) AC"
    before=$passed
    if ! for_each_seed check "$first_seed" "$cases" "${@:2}"; then
        name=${failed_maze##*/}
        explain_failure "seed $((10#${name%.in}))${2:+ (${*:2})}"
    fi
    ((cases == 0)) || say "seeds $first_seed to $((first_seed + cases - 1))${2:+ (${*:2})}: $cases AC"
}

check_own_maze() {
    local refusal
    [[ -r $own_maze && ! -d $own_maze ]] || die "cannot read '$own_maze'"
    cat <"$own_maze" >"$work/own.in"
    refusal=$("$brute" <"$work/own.in" 2>&1) || die "$own_maze: $refusal"
    for_each_maze check "$work/own.in" || explain_failure "$(printf '%q' "$own_maze")"
}

check_all() {
    local options=()
    [[ -z $family ]] || options=(--family "$family")
    "$gen" "${options[@]}" 1 >/dev/null || exit 2
    if [[ -n $own_maze ]]; then
        check_own_maze
    else
        check_samples_and_seeds samples "${options[@]}"
        [[ -z $quirks ]] || check_samples_and_seeds samples/quirks --quirks "${options[@]}"
    fi
}

# ------------------------------------------------------------------------------------------------------- Explaining

# Sets `rows` and `cols`.
measure() { read -r rows cols < <("$brute" --route "$1" | awk '/^(start|no route)/ { print NR - 2, n; exit } { n = length }'); }

probe() {
    judge "$1" "$2"
    ((SECONDS < deadline)) || return
    evidence+=("$1" "${got:0:20}")
    [[ $verdict != AC ]] || return 0
    read -r rows cols <"$1"
    if [[ $verdict == "$failed_verdict" && -z $own_maze ]] && ((rows * cols < smallest)); then
        smallest=$((rows * cols))
        note_failure "$1" "$2"
    fi
    ((++wrong < 50))
}

# Sets `diagnosis` from the solution's answers on the first seeds. A smaller failure among them replaces the one noted.
diagnose() {
    local evidence=() wrong=0 smallest=$((rows * cols)) deadline=$((SECONDS + PROBE_SECONDS))
    show_progress "comparing with known mistakes"
    for_each_seed probe 1 1000
    diagnosis=$("$mistakes" --diagnose "${evidence[@]}")
}

# Fails, to stop the round, on a maze with the same verdict. A maze with no route would be a false alarm.
try_smaller() {
    [[ $2 != -1 || $failed_expected == -1 ]] || return 0
    judge "$1" "$2"
    ((SECONDS < deadline)) || return
    [[ $verdict == "$failed_verdict" ]] || return 0
    note_failure "$1" "$2"
    return 1
}

shrink() {
    local folder candidates i deadline=$((SECONDS + SHRINK_SECONDS))
    show_progress "shrinking"
    while ((SECONDS < deadline)); do
        folder=$work/mazes/$((++batches))
        mkdir -p "$folder" && "$gen" --shrink --into "$folder" <"$failed_maze" 2>/dev/null || return
        candidates=("$folder"/*.in)
        [[ -e ${candidates[0]} ]] || return
        for ((i = 0; i < ${#candidates[@]}; i += 25)); do
            for_each_maze try_smaller "${candidates[@]:i:25}" || break
        done
        [[ $failed_maze == "$folder"/* ]] || return
        mv "$failed_maze" "$folder.in" && failed_maze=$folder.in && rm -rf -- "$folder"
    done
}

# Shrinks the failure, unless the small maze does not fail twice running.
minimise() {
    local original=("$failed_maze" "$failed_expected" "$failed_status" "$failed_output")
    [[ -n $quirk || $failed_verdict == [TO]LE ]] || diagnose
    shrink
    [[ $failed_maze != "${original[0]}" ]] || return
    judge "$failed_maze" "$failed_expected"
    [[ $verdict != "$failed_verdict" ]] || return
    verdict=$failed_verdict status=${original[2]} output=${original[3]}
    note_failure "${original[0]}" "${original[1]}"
}

# Sets `quirk` to the way in which the failing maze is outside what a judge asks, if it is.
find_quirk() {
    quirk=$("$brute" --validate <"$failed_maze" 2>&1 >/dev/null)
    [[ -n $quirk || $failed_expected != -1 ]] || quirk="it has no route"
}

describe_result() {
    case $failed_verdict in
        WA) echo "Expected $failed_expected, got:" ;;
        TLE) echo "Expected $failed_expected, but it did not end within $time_limit s. It printed:" ;;
        OLE) echo "Expected $failed_expected, but it printed over $OUTPUT_BYTES bytes:" ;;
        RE) echo "Expected $failed_expected, but it ended with $(describe_status). It printed:" ;;
    esac
    if [[ -s $failed_output ]]; then quote 5 <"$failed_output"; else echo "    (nothing)"; fi
    [[ $failed_verdict == RE ]] || return
    run_solution "$failed_maze" "$work/errors"
    [[ ! -s $work/errors ]] || { echo "Its standard error:" && quote 25 <"$work/errors"; }
}

describe_status() {
    local signal
    ((failed_status > 128)) && signal=$(kill -l "$failed_status" 2>/dev/null)
    echo "status $failed_status${signal:+ (signal SIG$signal)}"
}

show_maze() {
    if ((rows > 20 || cols > 76)); then
        echo "The maze is too large to show."
        return
    fi
    quote 21 <"$failed_maze"
    echo "The right route:"
    "$brute" --route "$failed_maze" | tail -n +2 | quote $((rows + 13))
}

is_free_for() { [[ ! -e $2 && ! -L $2 ]] || cmp -s -- "$1" "$2"; }
write_new() { (set -C && cat "$1" >"$2") || cmp -s -- "$1" "$2"; }

# save_in FOLDER: sets `saved` to the files' stem. The name comes from the content, and no other content is replaced.
save_in() {
    local name copy=1
    name=maze-${rows}x$cols-$(cksum <"$failed_maze" | awk '{ printf "%08x", $1 }')
    echo "$failed_expected" >"$work/expected"
    saved=${1%/}/$name
    until is_free_for "$failed_maze" "$saved.in" && is_free_for "$work/expected" "$saved.out"; do
        saved=${1%/}/$name-$((++copy))
    done
    mkdir -p -- "$1" && write_new "$failed_maze" "$saved.in" && write_new "$work/expected" "$saved.out"
} 2>/dev/null

save_failure() {
    local spare
    if ! save_in "$out"; then
        printf 'Cannot write in %q, so the maze goes to a temporary folder.\n' "$out"
        spare=$(mktemp -d "${TMPDIR:-/tmp}/cornmaze-failure.XXXXXXXX") && save_in "$spare" || die "cannot save the maze"
    fi
    printf 'Saved: %q and %q\nReplay: ' "$saved.in" "$saved.out"
    [[ -z $CXX ]] || printf 'CXX=%q ' "$CXX"
    [[ -z $CXXFLAGS ]] || printf 'CXXFLAGS=%q ' "$CXXFLAGS"
    printf '%q' "$0"
    printf ' %q' "${replay_options[@]}" --maze "$saved.in" "${target[@]}"
    echo
}

# explain_failure PLACE
explain_failure() {
    local quirk diagnosis='' rows cols first_size
    measure "$failed_maze" && first_size=${rows}x$cols
    say "$failed_verdict on $1, a $first_size maze"
    find_quirk
    minimise
    [[ $("$brute" --dijkstra "$failed_maze") == "$failed_expected" ]] ||
        die "the reference's two models disagree; that is our fault, not the solution's. The maze:"$'\n'"$(quote 21 <"$failed_maze")"
    measure "$failed_maze" && find_quirk
    say "" "The smallest $failed_verdict found is ${rows}x$cols:"
    show_maze
    describe_result
    [[ -z $quirk ]] || echo "This maze is outside what a judge should ask: $quirk."
    echo
    [[ -z $diagnosis ]] || echo "$diagnosis"
    save_failure
    exit 1
}

main() {
    local TIMEFORMAT=%1R runs=0 batches=0 passed=0 deadline=$NEVER gen brute mistakes program
    parse_options "$@"
    find_home
    make_work_folder
    build
    spawn watch_runs
    { time check_all 2>&4; } 4>&2 2>"$work/time"
    [[ -n $quirks || -n $own_maze ]] || say "Not tried: no route, a lone letter, an open border or CRLF; --quirks adds them."
    say "AC: all $passed cases in $(<"$work/time") s"
}

main "$@"
