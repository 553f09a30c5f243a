#!/usr/bin/env bash
# Judges a Corn Maze solution against brute.cpp, and says why it is wrong. See --help.
#
# This script only builds gen, brute and the judge in .judge/, where they are stale, and starts the judge. It keeps to
# bash 3.2 and BSD tools. Its variables are local or begin with "cornmaze_", so the user's own reach the solution.
#
# It has no command substitution, in which bash can lose a Ctrl-C or garble a trap: `read` takes a program's output.
# Unless it must build, it makes no folder, so a signal has nothing to clean up.

# As `sh checker.sh`, this may be dash, or a Mac's bash in POSIX mode, which lacks `<(...)`.
[ -n "${BASH_VERSION:-}" ] || exec bash -- "$0" "$@"
set +o posix

warn() { printf '%s: %s\n' "${0##*/}" "$1" | LC_ALL=C tr '\000-\011\013-\037\177' '?' >&2; }

die() {
    warn "$1"
    exit 2
}

find_home() {
    local script=${BASH_SOURCE[0]} link
    [[ $script == /* ]] || script=$PWD/${script#./}
    while [[ -L $script ]] && IFS= read -r link < <(readlink "$script"); do
        if [[ $link == /* ]]; then script=$link; else script=${script%/*}/$link; fi
    done
    cornmaze_home=${script%/*}
}

# name_tool LEVEL SOURCE HEADER...: adds the name of its build, which any change to those changes, to `cornmaze_names`.
name_tool() {
    local name=${2##*/} sum
    IFS= read -r sum < <({ echo "$MACHTYPE $1" && cat "${@:2}"; } | cksum)
    cornmaze_names+=("${name%.cpp}-${sum//[!0-9]/-}")
}

# A program's checksum lies beside it, so a damaged one is not run.
is_sound() {
    local stored found
    [[ -x $1 ]] && read -r stored <"$1.sum" && read -r found < <(cksum <"$1") && [[ $found == "$stored" ]]
} 2>/dev/null

# Starts the judge from the cache, if all three programs are there.
start_from_cache() {
    local name tools=()
    for name in "${cornmaze_names[@]}"; do
        is_sound "$cornmaze_cache/$name" || return 0
        tools+=("$cornmaze_cache/$name")
    done
    [[ -z $cornmaze_work ]] || rm -rf -- "$cornmaze_work"
    trap - EXIT HUP INT TERM
    [[ -x ${tools[0]} ]] || die 'the cache was deleted as the checker started; run it again'
    exec "${tools[0]}" "${BASH_SOURCE[0]}" "$cornmaze_home" "$cornmaze_cache" "${tools[@]:1}" "$@"
}

clean_up() {
    local job
    trap '' HUP INT QUIT TERM
    while read -r job; do
        if [[ -n $cornmaze_judging ]]; then kill "$job"; else kill -KILL -- "-$job"; fi
    done < <(jobs -p)
    wait
    [[ -z $cornmaze_work ]] || rm -rf -- "$cornmaze_work" "$cornmaze_cache"/*."${cornmaze_work##*.}"
} 2>/dev/null

# The folder is named before it is made, so that it is removed whenever a signal comes.
make_work_folder() {
    cornmaze_work=${TMPDIR:-/tmp}/cornmaze.$$-$RANDOM-$RANDOM
    [[ $cornmaze_work == /* ]] || cornmaze_work=$PWD/$cornmaze_work
    trap clean_up EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    mkdir -m 700 "$cornmaze_work" && return
    cornmaze_work=''
    die "cannot write in ${TMPDIR:-/tmp}; set TMPDIR"
}

# compile NAME LEVEL SOURCE
compile() {
    local compiler=("${CXX:-g++}") libraries=(-pthread)
    [[ $OSTYPE != darwin* ]] || libraries+=(-liconv)
    type -P "${compiler[0]}" >/dev/null || read -ra compiler <<<"${compiler[0]}"
    type -P "${compiler[0]}" >/dev/null || { echo "cannot find the compiler '${CXX:-g++}'; set CXX" && return 1; }
    TMPDIR=$cornmaze_work "${compiler[@]}" "$3" -std=c++17 "$2" -pipe "${libraries[@]}" -s -w -o "$cornmaze_work/$1"
}

# keep NAME: the program appears in the cache whole or not at all, so that runs can share it.
keep() {
    local new=$cornmaze_cache/$1.${cornmaze_work##*.}
    mkdir -p "$cornmaze_cache" && cp "$cornmaze_work/$1" "$new" && cksum <"$new" >"$cornmaze_cache/$1.sum" &&
        mv -f "$new" "$cornmaze_cache/$1" && return
    rm -f "$new"
}

# build_tool NAME LEVEL SOURCE: puts the program in the work folder, and in the cache if it can.
build_tool() {
    is_sound "$cornmaze_cache/$1" && cp "$cornmaze_cache/$1" "$cornmaze_work" && return
    compile "$@" && { keep "$1" || true; }
}

build_judge() { build_tool "${cornmaze_names[0]}" -O0 "$cornmaze_home/.judge/judge.cpp"; }

# The judge takes longest to build, so these two are optimised in the meantime, and leave it a whole core.
build_gen_and_brute() {
    build_tool "${cornmaze_names[1]}" -O2 "$cornmaze_home/gen.cpp" &&
        build_tool "${cornmaze_names[2]}" -O2 "$cornmaze_home/brute.cpp"
}

build_tools() {
    local job jobs log
    [[ ! -t 1 ]] || printf '\rbuilding the checker, once\033[K'
    set -m # a process group for each, so that one kill ends a compiler and its children
    build_judge >>"$cornmaze_work/log" 2>&1 &
    jobs=$!
    build_gen_and_brute >>"$cornmaze_work/log" 2>&1 &
    jobs+=" $!"
    set +m
    for job in $jobs; do
        wait "$job" && continue
        read -rd '' log < <(head -n 20 "$cornmaze_work/log")
        die "cannot build in ${cornmaze_work%/*}:"$'\n'"$log"
    done
}

# With no cache, the script stays to remove the programs.
run_from_work_folder() {
    local name tools=()
    for name in "${cornmaze_names[@]}"; do tools+=("$cornmaze_work/$name"); done
    [[ -x ${tools[0]} ]] || die "cannot run programs in ${cornmaze_work%/*}; is it mounted noexec?"
    [[ ! -t 1 ]] || printf '\r\033[K'
    warn "cannot keep or run its build in $cornmaze_cache, so it builds each time"
    cornmaze_judging=yes
    "${tools[0]}" "${BASH_SOURCE[0]}" "$cornmaze_home" '' "${tools[@]:1}" "$@" <&0 &
    wait $!
}

main() {
    trap 'exit 131' QUIT # which bash would ignore
    cornmaze_names=() cornmaze_work='' cornmaze_judging=''
    cornmaze_cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/cornmaze
    [[ $cornmaze_cache == /* ]] || cornmaze_cache=${HOME:-}/.cache/cornmaze # as the XDG specification asks
    find_home
    [[ ! -x $cornmaze_home/.judge/bin/judge ]] || exec "$cornmaze_home/.judge/bin/judge" "${BASH_SOURCE[0]}" \
        "$cornmaze_home" "$cornmaze_cache" "$cornmaze_home"/.judge/bin/{gen,brute} "$@" # an install
    name_tool -O0 "$cornmaze_home"/.judge/judge.cpp "$cornmaze_home"/.judge/{.,*,*/*}/*.h
    name_tool -O2 "$cornmaze_home/gen.cpp"
    name_tool -O2 "$cornmaze_home/brute.cpp"
    start_from_cache "$@"
    make_work_folder
    build_tools
    start_from_cache "$@"
    run_from_work_folder "$@"
}

main "$@"
