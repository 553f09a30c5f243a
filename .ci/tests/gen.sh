# shellcheck shell=bash
# gen, as its users run it. What holds of all its mazes is in properties.cpp.

test_seeds_give_pinned_mazes() {
    exits 0 gen 1
    prints '6 4
####
#..#
=UA#
#U.#
#@A#
####'
    same "$(gen --count 1000 1 | cksum)" '104168555 2302907'
    same "$(gen --quirks --count 1000 1 | cksum)" '430935370 2307877'
    same "$(gen 18446744073709551615 | cksum)" '1801489043 60'
}

test_a_batch_holds_each_seeds_maze() {
    gen --count 3 --into . 9
    same "$(echo ./*)" './09.in ./10.in ./11.in'
    gen 10 | cmp - 10.in
    exits 2 gen --into . 10
    says 'cannot write ./10.in: File exists'
}

# exposes FAMILY MISTAKE: it is wrong on one of the family's first 20 mazes.
exposes() {
    local seed
    echo "$1" >>exposed
    for seed in {1..20}; do
        gen --family "$1" "$seed" >maze.in
        [[ $(mistakes "$2" <maze.in) == "$(brute maze.in)" ]] || return 0
    done
    fail "expected $1 to expose $2"
}

test_each_family_exposes_its_mistake() {
    exposes scatter paid-slide
    exposes dense-slides no-letter-to-letter
    exposes forced-bounce both-ends-marked
    exposes touching-ends partner-in-line
    exposes blocked-corridor optional-slide
    exposes walled-in-end fires-twice
    exposes thin sizes-swapped
    exposes exit-sides tight-bounds
    exposes all-letters misses-z
    exposes slide-chain free-step
    exposes labyrinth depth-first
    exposes open-field short-queue
    exposes wide-frontier small-ring
    exposes tree small-ring
    exposes longest-route 16-bit-distance
    same "$(gen --list | cut -d ' ' -f 1 | sort)" "$(sort exposed)"
}

test_sizes_can_be_chosen() {
    exits 0 gen --rows 7 --cols 300 5
    says '^7 300$'
}

test_impossible_requests_are_refused() {
    exits 2 gen --family all-letters --rows 4 --cols 4 1
    says 'all-letters needs .* 53 cells'
    exits 2 gen --rows 301 1
    says "expected a number from 3 to 300, found '301'"
    exits 2 gen --family maize 1
    says "expected one of scatter, .* found 'maize'"
    exits 2 gen 18446744073709551616
    exits 2 gen
}

test_gen_explains_its_options() {
    exits 0 gen --help
    says '^Usage: gen'
    exits 2 gen --fast 1
    says "unknown option '--fast'"
}
