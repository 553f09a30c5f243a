# shellcheck shell=bash
# With no file named: which main.cpp is judged, and what may be skipped for one that has passed.

# The last report, without the line that names the file and the figures that vary.
steady() { output | grep -Ev '^(Judging|Slowest)' | sed -E 's/ in [0-9.]+ s//'; }

# How often a solution has been compiled since the last call.
builds() {
    grep -e -O2 commands | grep -c -v -e ' -M ' || true
    : >commands
}

test_the_main_cpp_in_this_folder_is_judged() {
    edited 's/- 1;/- 2;/' >main.cpp
    exits 1 "$CHECKER"
    says '^Judging main.cpp, in this folder'
    steady >unnamed
    exits 1 "$CHECKER" main.cpp
    steady | diff unnamed -
    rm main.cpp
    exits 0 "$CHECKER" --maze "$SMALLEST"
    says "^This folder has no main.cpp. Judging the checker's own"
}

test_a_main_cpp_that_is_right_by_luck_has_its_risk_each_time() {
    edited 's/^int landing(int cell) {/char rides[25], spare[8];\n& if (grid[cell] == 90) rides[grid[cell] - 65]++;/' >main.cpp
    exits 0 "$CHECKER" --maze "$STATEMENT"
    for _ in 1 2; do
        exits 0 "$CHECKER" --cases 0
        says '^Risk: the answers are right, but by luck: main.cpp:[0-9]+: index 25'
    done
}

# It has no maze of 13x14 to meet, until it is given one.
test_only_work_that_this_source_has_passed_is_skipped() {
    export XDG_CACHE_HOME=$PWD/cache
    counting
    edited 's/^    for (int row = 1/    volatile int large = 2147483647;\nif (rows == 13 \&\& cols >= 14) large = large + 1;\n&/
        s/fewest_steps(start));/fewest_steps(start) + (rows == 13 \&\& cols == 15));/' >main.cpp
    exits 0 "$CHECKER" --cases 0
    steady >first
    holds "$(builds) >= 2"
    exits 0 "$CHECKER" --cases 0
    steady | diff first -
    same "$(builds)" 0
    gen --rows 13 --cols 14 1 >new.in
    exits 0 "$CHECKER" --maze new.in
    says '^Risk: .*signed integer overflow'
    gen --rows 13 --cols 15 1 >new.in
    exits 1 "$CHECKER" --maze new.in
    says '^Fault: main.cpp:[0-9]+: signed integer overflow'
    sed -i 's/rows == 13 && cols >= 14/rows > 3/' main.cpp
    exits 0 "$CHECKER" --cases 0
    says '^Risk: .*signed integer overflow'
}

test_a_changed_header_is_noticed() {
    export XDG_CACHE_HOME=$PWD/cache CPATH=$PWD
    echo '#define LESS 1' >less.h
    edited 's/- 1;/- LESS;/; 1i #include <less.h>' >main.cpp
    exits 0 "$CHECKER" --cases 0
    compgen -G 'cache/cornmaze/main-*'
    echo '#define LESS 2' >less.h
    exits 1 "$CHECKER" --cases 0
}
