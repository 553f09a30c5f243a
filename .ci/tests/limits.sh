# shellcheck shell=bash
# The stated limits, and what happens when the machine says no. Sanitizers cannot run under these memory caps.

test_judge_sized_mazes_fit_in_16_mb() {
    local family
    for family in open-field wide-frontier tree longest-route; do
        gen --family "$family" 1 >maze.in
        exits 0 capped 16384 main <maze.in
        prints "$(brute maze.in)"
    done
}

# The caps are 2 and 40 bytes a cell, and room for the libraries.
test_the_largest_maze_is_solved() {
    open_field 5000 >maze.in
    exits 0 capped $((2 * 25000 + 4096)) main <maze.in
    prints 9998
    exits 0 capped $((40 * 25000 + 4096)) brute <maze.in
    prints 9998
}

test_a_side_over_the_limit_is_refused_at_once() {
    local program
    for program in main brute; do
        refuses 'line 1: expected the number of rows (1 to 5000), found 5001' \
            capped 16384 "$program" < <(echo 5001 5000 && yes .)
        refuses 'line 1: expected the number of columns (1 to 5000), found 5001' \
            capped 16384 "$program" < <(echo 5000 5001 && yes .)
    done
}

test_endless_junk_is_refused() {
    local program start junk
    for program in main brute; do
        for start in '' '3 ' '3 3\n' '3 3\n#=#\n#@#\n###\n'; do
            for junk in '\0' 7 . A; do
                exits 1 capped 16384 "$program" < <(printf '%b' "$start" && tr '\0' "$junk" </dev/zero)
                says '^line [0-9]+.*: expected .*, found '
            done
        done
    done
}

test_a_failed_allocation_is_reported() {
    open_field 5000 >maze.in
    refuses 'out of memory' capped 16384 main <maze.in
    refuses 'out of memory' capped 16384 brute <maze.in
}

test_a_failed_read_is_reported() {
    refuses 'cannot read the input' main <.
    refuses 'cannot read the input' brute <.
}

with_closed_output() { "$@" >&-; }

test_a_failed_write_is_reported() {
    refuses 'cannot write the answer' with_closed_output main <"$STATEMENT"
    refuses 'cannot write the answer' with_closed_output brute <"$STATEMENT"
    exits 2 with_closed_output gen 1
    says 'cannot write the output'
}
