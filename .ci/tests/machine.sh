# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# When the machine fails or differs, checker.sh says so, and never blames the solution.

# on_mount OPTIONS COMMAND...: with a file system of its own on the folder `mounted`.
on_mount() { unshare -rm sh -c 'mount -t tmpfs -o "$0" none mounted && exec "$@"' "$@"; }

can_mount() {
    mkdir mounted
    on_mount size=1m true || exit 77
}

test_a_full_or_noexec_temporary_folder_is_named() {
    local size
    can_mount
    exits 0 "$CHECKER" --cases 0
    for size in 4k 300k 1500k 3m; do
        exits 2 on_mount "size=$size" env TMPDIR="$PWD/mounted" "$CHECKER" "$TEXTBOOK"
        says 'No space left on device'
    done
    exits 2 on_mount noexec env TMPDIR="$PWD/mounted" "$CHECKER" "$TEXTBOOK"
    says noexec
}

test_a_full_or_noexec_cache_is_named() {
    local options
    can_mount
    share_builds
    for options in size=8k noexec; do
        exits 0 on_mount "$options" env XDG_CACHE_HOME="$PWD/mounted" "$ROOT/checker.sh" --maze "$SMALLEST" -- main
        says 'cannot keep or run its build in .*mounted'
    done
}

# From now on bits/stdc++.h is small, so that it is quick to precompile. my.cpp uses it, and prints 1.
with_a_small_header() {
    mkdir -p include/bits
    echo '#include <cstdio>' >include/bits/stdc++.h
    printf '%s\n' '#include <bits/stdc++.h>' 'int main() { std::puts("1"); }' >my.cpp
    share_builds
    export XDG_CACHE_HOME=$PWD/cache CPATH=$PWD/include
}

test_a_damaged_cache_is_rebuilt() {
    local file
    with_a_small_header
    exits 0 "$ROOT/checker.sh" --cases 0
    exits 0 "$ROOT/checker.sh" --maze "$SMALLEST" my.cpp
    truncate -s 5000 cache/cornmaze/main-????????
    exits 0 "$ROOT/checker.sh" --cases 0
    for file in cache/cornmaze/*; do
        [[ $file == *.stamp || $file == *.sum ]] || truncate -s 5000 "$file"
    done
    exits 0 "$ROOT/checker.sh" --cases 0
    exits 0 "$ROOT/checker.sh" --maze "$SMALLEST" my.cpp
    same "$(find cache -size 5000c ! -name 'main-*')" '' # that of main.cpp was for the judge before
}

test_two_copies_share_their_precompiled_headers() {
    local before
    with_a_small_header
    exits 0 "$ROOT/checker.sh" --maze "$SMALLEST" my.cpp
    before=$(ls -li cache/cornmaze/*.gch)
    copy_checkout copy
    exits 0 copy/checker.sh --maze "$SMALLEST" my.cpp
    same "$(ls -li cache/cornmaze/*.gch)" "$before"
}

test_old_builds_are_pruned_and_nothing_else() {
    local mine=(cache/cornmaze/{notes,main-{1..3},main-2027010{1..3},gen-1-{1..3}1,judge-old{1..3}{,.sum}})
    mkdir -p cache/cornmaze
    touch "${mine[@]}"
    touch cache/cornmaze/{{judge,brute}-9-{1..9}{,.sum},{probe-000000{10..29},precompiled-0000000{1..9}.h.gch}{,.stamp}}
    share_builds
    XDG_CACHE_HOME=$PWD/cache exits 0 "$ROOT/checker.sh" --maze "$SMALLEST" -- main
    same "$(find cache -name 'judge-[0-9]*' | wc -l) $(find cache -name 'brute-*' | wc -l)" '4 4'
    same "$(find cache -name 'probe-*' | wc -l) $(find cache -name 'precompiled-*' | wc -l)" '24 8'
    XDG_CACHE_HOME=$PWD/cache exits 0 "$ROOT/checker.sh" --maze "$SMALLEST" -- main
    same "$(wc -l <"$SCRATCH/built")" 3
    exits 0 ls "${mine[@]}"
}

test_the_cache_may_be_deleted_during_a_run() {
    with_a_small_header
    exits 1 "$ROOT/checker.sh" -- sh -c 'rm -rf cache; mistakes misses-z'
    says '^Fails rule each-letter'
    printf '%s\n' '#!/bin/sh' "'$CXX' \"\$@\"; status=\$?; rm -rf '$PWD/cache'; exit \$status" >deleting
    chmod +x deleting
    CXX=$PWD/deleting exits 0 "$ROOT/checker.sh" --maze "$SMALLEST" my.cpp
    CXX=$PWD/deleting exits 0 "$ROOT/checker.sh" --maze "$SMALLEST"
}

# With ALL_TESTS, checker.sh really compiles the judge here.
test_no_cache_is_needed() {
    [[ -n ${ALL_TESTS:-} ]] || share_builds
    XDG_CACHE_HOME=/dev/null exits 0 "$ROOT/checker.sh" --cases 0
    same "$(ls -A "$TMPDIR")" ''
}

test_a_reference_out_of_memory_is_named() {
    open_field 5000 >maze.in
    exits 2 capped 400000 "$CHECKER" --maze maze.in -- main
    says 'brute.cpp failed.*: out of memory'
}

test_a_full_output_is_named() {
    exits 2 sh -c '"$CHECKER" --cases 0 >/dev/full'
    says 'cannot write the report: No space left'
    exits 2 sh -c '"$CHECKER" --cases 0 >&-'
    same "$(ls -A "$TMPDIR")" ''
}

test_a_bad_flag_is_no_compile_error() {
    CXXFLAGS=-fno-such-flag exits 2 "$CHECKER" "$TEXTBOOK"
    says no-such-flag
}

# Prints what in a script bash 3.2 lacks. Expansions must be of a known form, and other constructs are looked for.
newer_than_bash_3() {
    local name='[#!]?([A-Za-z_][A-Za-z_0-9]*(\[(@|\*|[0-9]+)\])?|[0-9@*])'
    grep -Eo '\$\{[^}$]*[}$]' "$1" | grep -Ev "^\\\$\\{$name(\\}|[-+=#%/]|:[-+=]|:[0-9]+(:[0-9]+)?\\})" || true
    grep -E 'mapfile|readarray|coproc|(declare|local|typeset) +-[a-zA-Z]*[Aglnu]' "$1" || true
    grep -E 'wait +-|read .*-[a-z]*[itN]|\|&|&>>|;&' "$1" || true
    grep -E '\[ -v |shopt|EPOCH|BASHPID|SRANDOM|\{[a-z_]+\}[<>]|\.\.[0-9]+\.\.|%\(.*\)T|\\u[0-9]|\[-[0-9]' "$1" || true
}

test_the_script_keeps_to_bash_3() {
    local line
    same "$(newer_than_bash_3 "$ROOT/checker.sh")" ''
    exits 1 grep -E '\$\(|^[^#]*`' "$ROOT/checker.sh" # the script's header says why
    for line in '${a^}' '${a,,}' '${a@Q}' '${a[-1]}' '${a:0:-1}' 'declare -rA a' 'local -n a' '[[ -v a ]]' 'wait -n' \
        'exec {fd}<a' 'echo {1..9..2}' 'shopt -s globstar' 'a |& b' 'read -r -t 0.1 a' 'echo $EPOCHREALTIME'; do
        [[ -n $(echo "$line" >line && newer_than_bash_3 line) ]] || fail "expected $line to be found"
    done
}

test_any_sh_starts_the_script() {
    needs dash
    exits 0 dash "$CHECKER" --maze "$SMALLEST" -- echo 1
    POSIXLY_CORRECT=1 exits 0 dash "$CHECKER" --maze "$SMALLEST" -- echo 1
    # A new bash takes <(...) in POSIX mode, and a Mac's does not. So the mode is looked at where the script first has one.
    exits 0 bash --posix -c 'readlink() { [[ :$SHELLOPTS: == *:posix:* ]] || command readlink "$@"; }; . "$0"' \
        "${CHECKER%/share/*}/bin/cornmaze-check" --maze "$SMALLEST" -- echo 1
}

# GNU libiconv's header renames the functions so.
test_gnu_libiconvs_header_does_not_stop_the_build() {
    mkdir include
    printf '#define %s lib%s\n' iconv{,} iconv_open{,} iconv_close{,} >include/iconv.h
    echo '#include_next <iconv.h>' >>include/iconv.h
    printf '%s\n' "#include \"$ROOT/.judge/base/decoding.h\"" 'int main() { return is_utf8("\xFF"); }' >decodes.cpp
    export CPATH=$PWD/include
    exits 0 "${CXX:-g++}" -std=c++17 decodes.cpp -o decodes
    exits 0 ./decodes
    exits 0 cmake -S "$ROOT" -B build -DBUILD_TESTING=OFF
}

# As on a minimal Red Hat, where glibc's other encodings are a package apart.
test_without_gb18030_only_a_source_that_needs_it_is_not_judged() {
    local modules
    needs fpc
    can_mount
    modules=$(find /usr/lib* -maxdepth 3 -name GB18030.so -printf '%h\n' -quit)
    mkdir class
    cp "$TEXTBOOK" class/$'\xD5\xC5.cpp'
    printf '%b\n' 'begin write(1) {\xD5\xC5} end.' >class/any.pas
    printf '%b\n' 'int main() {} // \xD5\xC5' >class/gbk.cpp
    exits 1 unshare -rm sh -c 'mount -t tmpfs none "$0" && exec "$@"' "$modules" "$CHECKER" --maze "$SMALLEST" class
    says '^class/any.pas +AC'
    says '^class/gbk.cpp +not judged: .*save it as UTF-8, or install'
    grep -Fq 'class/\xd5\xc5.cpp,AC,' failures/class-1/marks.csv
    never_says 'read as GBK'
}
