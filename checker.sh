#!/usr/bin/env bash
# Judges a Corn Maze solution against brute.cpp, then shrinks the maze that it fails on and names the mistake.
#
# Contract: see usage below. It keeps to bash 3.2 and BSD tools, and writes only to its cache, to a temporary folder
# and under --out. Cost: one process a case, since mazes are made and solved in batches. Tested by .ci/tests/.
# To read it, start at `main`, at the end. Every run of the solution goes through `judge_each`.

readonly BATCH=250 OUTPUT_BYTES=65536 SHRINK_SECONDS=10 PROBE_SECONDS=5 NEVER=999999999
readonly OUR_FAULT="that is our fault, not the solution's"
LC_ALL=C

usage() {
    cat <<END
Usage: ${0##*/} [OPTIONS] [FILE.cpp | PROGRAM | -- COMMAND ARG...]
Judge a solution (default: main.cpp) on the samples and on random mazes.

  --cases N             how many random mazes (default 1000)
  --seed FIRST          the first seed (default 1); case S is the maze that "gen S" prints
  --family NAME         only mazes of this family; a wrong name lists them
  --quirks              then also mazes with no route, a lone letter, an open border or CRLF, and last
                        the odd layouts in samples/quirks/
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

show_progress() { if [[ -t 1 ]]; then printf '\r%s\033[K' "$1"; fi; }

say() {
    show_progress ''
    printf '%s\n' "$@"
}

die() {
    show_progress ''
    printf '%s: %s\n' "${0##*/}" "$1" | tr '\000-\011\013-\037\177' '?' >&2
    exit 2
}

# quote LINES [MARGIN]: prints the start of standard input, cut short and with nothing that a terminal acts on.
quote() {
    head -c "$OUTPUT_BYTES" | LC_ALL=C tr -d '\r' | LC_ALL=C tr -c ' -~\n\t' '?' |
        awk -v most="$1" -v margin="${2:-    }" '
            NR <= most { print margin substr($0, 1, 160) (length($0) > 160 ? "..." : "") }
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
    limit_ms=0
    if [[ $time_limit =~ $pattern ]]; then
        thousandths=${BASH_REMATCH[3]}000
        limit_ms=$((10#0${BASH_REMATCH[1]} * 1000 + 10#${thousandths:0:3}))
    fi
    ((limit_ms > 0)) || die "--time-limit: expected seconds from 0.001 to 99999, found '$time_limit'"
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
} 2>/dev/null

clean_up() {
    local pid
    trap '' INT TERM HUP
    for pid in $(jobs -p) $runner; do kill -KILL -- "-$pid"; done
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
    mkdir "$work/scratch" "$work/outputs"
}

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
        path=$(type -P -- "${target[1]}")
        [[ -x $path ]] || die "cannot run the command '${target[1]}'"
        solution=("$path" "${target[@]:2}") solution_folder=$PWD
    else
        [[ -x $path ]] || die "'${target[0]}' is not C++ or a program; name what runs it: -- COMMAND ${target[0]}"
        solution=("$path") solution_folder=$PWD
    fi
}

build() {
    local helper own_flags=(-std=c++14 -O1) # -O2 takes longer to compile than it saves
    find_compiler
    start_solution
    build_cached gen "$home/gen.cpp" "${own_flags[@]}"
    build_cached brute "$home/brute.cpp" "${own_flags[@]}"
    build_cached mistakes "$home/samples/mistakes.cpp" "${own_flags[@]}"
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

# The runner feeds the solution each maze named on its input, and prints each exit status. It is sh, which starts a
# program in half the time that bash takes. Its clock prints "tick", since bash 3.2 cannot wait a fraction of a
# second, and ends the whole group if the checker is gone.
# shellcheck disable=SC2016 # sh expands it
readonly RUNNER='
    mazes=$1 outputs=$2 errors=$3 tick=$4; shift 4
    trap "" TTIN TTOU # or a solution that touches the terminal would stop the clock too
    (trap "" PIPE; while sleep "$tick" && echo tick; do :; done; kill -s KILL -- -$$) &
    while IFS= read -r name; do "$@" <"$mazes/$name" >"$outputs$name" 2>"$errors"; echo $?; done'

# The solution gets a judge's deep stack, no core file, and at most 16 MB in any file that it writes.
become_runner() {
    ulimit -c 0 -f 16384
    ulimit -s 131072 || ulimit -s hard
    cd "$solution_folder" && CORNMAZE_RUN=$run_id exec sh -c "$RUNNER" sh "$@" "${solution[@]}"
} >"${outputs}events" <"${outputs}names" 2>/dev/null 3<&-

# start_runner MAZE...: all in one folder. What the runner prints comes in on descriptor 3.
start_runner() {
    local tick
    tick_ms=$((limit_ms < 1000 ? limit_ms / 20 + 1 : 50))
    printf -v tick '0.%03d' "$tick_ms"
    outputs=$work/outputs/$((++batches))-
    printf '%s\n' "${@##*/}" >"${outputs}names"
    mkfifo "${outputs}events" || die "cannot write in $work"
    spawn become_runner "${1%/*}" "$outputs" "$errors" "$tick"
    runner=$!
    exec 3<"${outputs}events"
}

stop_runner() {
    [[ -n $runner ]] || return 0
    kill -KILL -- "-$runner"
    wait "$runner"
    runner_status=$? runner=''
} 2>/dev/null

# Sets `status` for the run under way: a number, or "late". Fails at the deadline.
await_status() {
    local waited=0
    while read -r status <&3; do
        [[ $status == tick ]] || return 0
        ((SECONDS < deadline)) || return
        ((waited < limit_ms)) || break
        ((waited += tick_ms))
    done
    stop_runner
    case $status in
        tick) status=late ;;
        *) status=$runner_status ;; # the solution ended its whole process group
    esac
    end_strays
    : >>"$output" # in case it never started
}

# Sets `verdict`, and `got` to the output.
decide_verdict() {
    verdict=AC
    if IFS= read -r -d '' -n $((OUTPUT_BYTES + 1)) got <"$output"; then # a NUL or too much stopped it
        verdict=WA
        (($(wc -c <"$output") <= OUTPUT_BYTES)) || verdict=OLE
        [[ $verdict != OLE ]] || printf '%s' "$got" >"$output" # or a run of floods would fill the disk
    elif [[ $got != "$expected"* || ${got:${#expected}} == *[![:space:]]* ]]; then
        verdict=WA
    fi
    case $verdict,$status in
        OLE,* | *,0) ;;
        *,late) verdict=TLE ;;
        *) verdict=RE ;;
    esac
}

# judge_each ACTION MAZE...: calls ACTION after each run, with `maze`, `expected`, `output`, `got`, `status` and
# `verdict` set. Fails as soon as ACTION does. A check's time-out is tried again, in case the machine was busy.
judge_each() {
    local action=$1 mazes=("${@:2}") answers i=0 retried=-1
    answers=$("$brute" "${mazes[@]}") && IFS=$'\n' read -r -d . -a answers <<<"$answers."
    (($? == 0 && ${#answers[@]} == ${#mazes[@]})) || die "the reference failed; $OUR_FAULT"
    while ((i < ${#mazes[@]})); do
        [[ -n $runner ]] || start_runner "${mazes[@]:i}"
        maze=${mazes[i]} expected=${answers[i]} output=$outputs${mazes[i]##*/}
        await_status || break
        decide_verdict
        if [[ $verdict == TLE && $action == check* && $retried != "$i" ]]; then
            retried=$i
        else
            "$action" || break
            ((++i))
        fi
    done
    stop_runner
    ((i == ${#mazes[@]}))
}

# make_mazes GEN_OPTION...: has gen write in a new `folder`.
make_mazes() {
    folder=$work/mazes/$((++batches))
    mkdir -p "$folder" && "$gen" --into "$folder" "$@"
}

# judge_seeds ACTION FIRST COUNT GEN_OPTION...
judge_seeds() {
    local seed=$2 left=$3 folder
    for (( ; left > 0; seed += BATCH, left -= BATCH)); do
        make_mazes "${@:4}" --count $((left < BATCH ? left : BATCH)) "$seed" || die "the generator failed; $OUR_FAULT"
        judge_each "$1" "$folder"/*.in || return
        [[ $1 == probe ]] || rm -rf -- "$folder" "$work"/outputs/*
    done
}

# Notes the last run as the failure to report. Fails, to stop the judging.
note_failure() {
    failed_maze=$maze failed_expected=$expected failed_verdict=$verdict failed_status=$status failed_output=$output
    return 1
}

check() {
    [[ $verdict == AC ]] || note_failure || return
    show_progress "$((++passed)) AC"
}

check_sample() {
    local stored
    read -r stored <"${maze%.in}.out"
    [[ ${stored%$'\r'} == "$expected" ]] || die "the reference gives $expected on $maze, not '$stored'; $OUR_FAULT"
    check
}

# check_samples FOLDER
check_samples() {
    local before=$passed
    judge_each check_sample "$home/$1"/*.in || explain_failure "$1/${failed_maze##*/}"
    say "$1: $((passed - before)) AC"
}

# check_seeds GEN_OPTION...
check_seeds() {
    local name
    if ! judge_seeds check "$first_seed" "$cases" "$@"; then
        name=${failed_maze##*/}
        explain_failure "seed $((10#${name%.in}))${1:+ ($*)}"
    fi
    ((cases == 0)) || say "seeds $first_seed to $((first_seed + cases - 1))${1:+ ($*)}: $cases AC"
}

check_own_maze() {
    local refusal
    [[ -r $own_maze && ! -d $own_maze ]] || die "cannot read '$own_maze'"
    cat <"$own_maze" >"$work/own.in"
    refusal=$("$brute" <"$work/own.in" 2>&1) || die "$own_maze: $refusal"
    judge_each check "$work/own.in" || explain_failure "$(printf '%q' "$own_maze")"
}

check_all() {
    local options=()
    [[ -z $family ]] || options=(--family "$family")
    "$gen" "${options[@]}" 1 >/dev/null || exit 2
    if [[ -n $own_maze ]]; then
        check_own_maze
        return
    fi
    check_samples samples
    check_seeds "${options[@]}"
    [[ -n $quirks ]] || return
    check_seeds --quirks "${options[@]}"
    check_samples samples/quirks # last, because few solutions take all of these layouts, and no judge asks them to
}

# ------------------------------------------------------------------------------------------------------- Explaining

# Writes the failing maze in the plain layout, as brute draws it, to `tidy`. Sets `rows` and `cols`.
tidy_up() {
    tidy=$work/tidy-$((++batches)).in
    "$brute" --route "$failed_maze" | tr '*' . | awk '
        / / { print NR - 2, length(row[2]); for (i = 2; i < NR; i++) print row[i]; exit }
        { row[NR] = $0 }' >"$tidy"
    read -r rows cols <"$tidy"
}

probe() {
    evidence+=("$maze" "${got:0:20}")
    [[ $verdict != AC ]] || return 0
    read -r rows cols <"$maze"
    if [[ $verdict == "$failed_verdict" && -z $own_maze ]] && ((rows * cols < smallest)); then
        smallest=$((rows * cols))
        note_failure
    fi
    ((++wrong < (${#evidence[@]} < 2 * BATCH ? 50 : 15))) # the later seeds take longer
}

# Sets `diagnosis` from the solution's answers on the first seeds. A smaller failure among them replaces the one noted.
diagnose() {
    local evidence=() wrong=0 smallest=$((rows * cols)) deadline=$((SECONDS + PROBE_SECONDS))
    show_progress "comparing with known mistakes"
    judge_seeds probe 1 1000
    diagnosis=$("$mistakes" --diagnose "${evidence[@]}")
}

try_smaller() { [[ $verdict != "$failed_verdict" ]] || note_failure; }

# Sets `candidates` to those of the mazes that are no false alarm: they have a route, if the failing maze has.
keep_fair() {
    local answer i=0
    candidates=()
    for answer in $("$brute" "$@"); do
        ((++i))
        [[ $answer == -1 && $failed_expected != -1 ]] || candidates+=("${!i}")
    done
    ((${#candidates[@]} > 0))
}

shrink() {
    local folder smaller candidates i
    show_progress "shrinking"
    while make_mazes --shrink <"$failed_maze" 2>/dev/null; do
        smaller=("$folder"/*.in)
        [[ -e ${smaller[0]} ]] || return
        for ((i = 0; i < ${#smaller[@]} && SECONDS < deadline; i += 25)); do
            keep_fair "${smaller[@]:i:25}" || continue
            judge_each try_smaller "${candidates[@]}" || break
        done
        [[ $failed_maze == "$folder"/* ]] || return
        mv "$failed_maze" "$folder.in" && failed_maze=$folder.in && rm -rf -- "$folder"
    done
}

# shrink_and_confirm LIMIT_MS DEADLINE: goes back, and fails, unless the small maze fails a normal run too.
shrink_and_confirm() {
    local original=("$failed_maze" "$failed_expected" "$failed_status" "$failed_output")
    limit_ms=$1 deadline=$2 shrink
    [[ $failed_maze != "${original[0]}" ]] && ! judge_each try_smaller "$failed_maze" && return
    failed_maze=${original[0]} failed_expected=${original[1]} failed_status=${original[2]} failed_output=${original[3]}
    return 1
}

# An endless loop shrinks faster under a short limit. A slow solution needs a long one, or the result would sit on
# the edge of the real limit.
minimise() {
    local until=$((SECONDS + SHRINK_SECONDS))
    cmp -s "$tidy" "$failed_maze" || judge_each try_smaller "$tidy"
    [[ $failed_verdict == [TO]LE ]] || diagnose
    if [[ $failed_verdict != TLE ]]; then
        shrink_and_confirm "$limit_ms" "$until"
    else
        shrink_and_confirm $((limit_ms / 10)) $((until - SHRINK_SECONDS / 2)) ||
            shrink_and_confirm $((limit_ms * 2)) "$until"
    fi
}

describe_result() {
    case $failed_verdict in
        WA) echo "Expected $failed_expected, got:" ;;
        TLE) echo "Expected $failed_expected, but it did not end within $time_limit s. It printed:" ;;
        OLE) echo "Expected $failed_expected, but it printed over $OUTPUT_BYTES bytes:" ;;
        RE) echo "Expected $failed_expected, but it ended with $(describe_status). It printed:" ;;
    esac
    if [[ -s $failed_output ]]; then quote 5 '  | ' <"$failed_output"; else echo "    (nothing)"; fi
}

# Shows a sanitizer's report, or else the last lines, since debugging output comes before a crash.
show_errors() {
    errors=$work/errors judge_each true "$failed_maze"
    [[ -s $work/errors ]] || return
    echo "Its standard error:"
    { grep -aE -m 1 -A 20 'runtime error: |ERROR: .*Sanitizer' "$work/errors" || tail -n 20 "$work/errors"; } |
        quote 20 '  | '
}

describe_quirk() {
    local quirk
    quirk=$("$brute" --validate <"$failed_maze" 2>&1 >/dev/null)
    [[ -n $quirk || $failed_expected != -1 ]] || quirk="it has no route"
    [[ -z $quirk ]] || echo "This maze is outside what a judge should ask: $quirk."
}

give_advice() {
    if [[ -n $diagnosis ]]; then
        echo "$diagnosis"
    elif [[ $failed_verdict == RE && -z $sanitize && ${solution[0]} == "$work"/* ]]; then
        echo "--sanitize may show the line at fault."
    elif [[ $failed_verdict == WA && $failed_expected == 1 && ! -s $failed_output ]]; then
        echo "A solution must read standard input and print to standard output, so it must not use freopen."
    fi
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
    local sum name copy=1
    sum=$(cksum <"$failed_maze")
    printf -v name 'maze-%dx%d-%08x' "$rows" "$cols" "${sum%%[[:space:]]*}"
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
        spare=$(mktemp -d "${TMPDIR:-/tmp}/cornmaze-failure.XXXXXXXX") || die "cannot save the maze"
        save_in "$spare" || die "cannot save the maze"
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
    local diagnosis='' tidy rows cols
    tidy_up
    say "$failed_verdict on $1, a ${rows}x$cols maze"
    minimise
    [[ $("$brute" --dijkstra "$failed_maze") == "$failed_expected" ]] ||
        die "the reference's two models disagree; $OUR_FAULT. The maze:"$'\n'"$(quote 21 <"$failed_maze")"
    tidy_up
    say "" "The smallest $failed_verdict found is ${rows}x$cols:"
    show_maze
    describe_result
    [[ $failed_verdict != RE ]] || show_errors
    describe_quirk
    echo
    give_advice
    save_failure
    exit 1
}

# Bash before 5.0 counts only whole seconds.
tenths_now() {
    local now=${EPOCHREALTIME:-$SECONDS.000000}
    echo $((10#${now/./} / 100000))
}

main() {
    local batches=0 passed=0 deadline=$NEVER errors=/dev/null runner='' gen brute mistakes program started tenths
    parse_options "$@"
    find_home
    make_work_folder
    build
    started=$(tenths_now)
    check_all
    tenths=$(($(tenths_now) - started))
    [[ -n $quirks$own_maze ]] || say "Not tried: no route, a lone letter, an open border or CRLF; --quirks adds them."
    say "AC: $passed of $passed in $((tenths / 10)).$((tenths % 10)) s"
}

main "$@"
