#!/usr/bin/env bash
# Judges a Corn Maze solution against brute.cpp, and says why it is wrong. See --help.
#
# This script only builds gen, brute and the judge in .judge/, where they are stale, and starts the judge. It keeps to
# bash 3.2 and BSD tools. Its variables are local or begin with "cornmaze_", so the user's own reach the solution.

die() {
    printf '%s: %s\n' "${0##*/}" "$1" | LC_ALL=C tr '\000-\011\013-\037\177' '?' >&2
    exit 2
}

find_home() {
    local script=${BASH_SOURCE[0]} link
    [[ $script == /* ]] || script=$PWD/${script#./}
    while link=$(readlink "$script"); do
        if [[ $link == /* ]]; then script=$link; else script=${script%/*}/$link; fi
    done
    cornmaze_home=${script%/*}
}

# Until the judge starts. It then removes the work folder itself.
clean_up() {
    local job
    trap '' INT TERM HUP
    for job in $(jobs -p); do kill -KILL -- "-$job"; done
    wait
    rm -rf -- "$cornmaze_work" "$cornmaze_cache"/*."${cornmaze_work##*.}"
} 2>/dev/null

make_folders() {
    cornmaze_work=$(mktemp -d "${TMPDIR:-/tmp}/cornmaze.XXXXXXXX" 2>&1) || die "no temporary folder: $cornmaze_work"
    [[ $cornmaze_work == /* ]] || cornmaze_work=$PWD/$cornmaze_work
    cornmaze_cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/cornmaze
    trap clean_up EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
    [[ $cornmaze_cache == /* && -w $cornmaze_cache ]] ||
        { [[ $cornmaze_cache == /* ]] && mkdir -p "$cornmaze_cache" 2>/dev/null && [[ -w $cornmaze_cache ]]; } ||
        cornmaze_cache=$cornmaze_work
}

# A program's checksum lies beside it, so a damaged one is not run.
is_sound() { [[ -x $1 && -f $1.sum && $(cksum <"$1") == "$(<"$1.sum")" ]]; }

# compile PROGRAM LEVEL SOURCE: the program appears whole or not at all, so that runs can share the cache.
compile() {
    local compiler=("${CXX:-g++}") new=$1.${cornmaze_work##*.}
    type -P "${compiler[0]}" >/dev/null || read -ra compiler <<<"${compiler[0]}"
    type -P "${compiler[0]}" >/dev/null || { echo "cannot find the compiler '${CXX:-g++}'; set CXX" && return 1; }
    TMPDIR=$cornmaze_work "${compiler[@]}" "$3" -std=c++17 "$2" -pipe -pthread -s -w -o "$new" &&
        cksum <"$new" >"$1.sum" && mv -f "$new" "$1"
}

# start_tool LEVEL SOURCE HEADER...: adds the program to `cornmaze_tools`, and starts to build it if it is stale.
start_tool() {
    local name=${2##*/} sum tool
    sum=$({ echo "$MACHTYPE $1" && cat "${@:2}"; } | cksum)
    tool=$cornmaze_cache/${name%.cpp}-${sum//[!0-9]/-}
    cornmaze_tools+=("$tool")
    ! is_sound "$tool" || return 0
    [[ ! -t 1 ]] || printf '\rbuilding the checker, once\033[K'
    set -m # a process group of its own, so that one kill ends a compiler and its children
    compile "$tool" "$1" "$2" >>"$cornmaze_work/log" 2>&1 &
    cornmaze_builds+=" $!"
    set +m
}

# The judge takes longest to build, so the other two are optimised while they wait for it.
build_tools() {
    local job tool
    cornmaze_tools=() cornmaze_builds=''
    start_tool -O0 "$cornmaze_home"/.judge/judge.cpp "$cornmaze_home"/.judge/{.,*,*/*}/*.h
    start_tool -O2 "$cornmaze_home/gen.cpp"
    start_tool -O2 "$cornmaze_home/brute.cpp"
    for job in $cornmaze_builds; do
        wait "$job" ||
            die "cannot build in $cornmaze_cache and ${cornmaze_work%/*}:"$'\n'"$(head -n 20 "$cornmaze_work/log")"
    done
    for tool in "${cornmaze_tools[@]}"; do
        [[ -x $tool ]] || die "cannot run programs in $cornmaze_cache; is it mounted noexec?"
    done
}

find_home
make_folders
cornmaze_tools=("$cornmaze_home"/.judge/bin/{judge,gen,brute}) # an install has them
[[ -x ${cornmaze_tools[0]} ]] || build_tools
exec "${cornmaze_tools[0]}" "${BASH_SOURCE[0]}" "$cornmaze_home" "$cornmaze_work" "$cornmaze_cache" \
    "${cornmaze_tools[@]:1}" "$@"
