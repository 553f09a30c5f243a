# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh warns of what can cost points after AC, and with --quirks fails it.

# has_risk SED_SCRIPT PATTERN: the textbook solution has this one risk after the edit.
has_risk() {
    edited "$1" >my.cpp
    exits 0 "$CHECKER" --cases 0 my.cpp
    says "^Risk: .*$2"
    output | tail -n 1 | grep -q '^AC: .*, with 1 risk$'
}

test_odd_input_is_a_risk_with_a_saved_maze() {
    has_risk 's/ || ends\[letter\]\[1\] == 0) return cell;/) return cell; if (!ends[letter][1]) __builtin_trap();/' \
        'RE on a lone letter off the route'
    replays
    says "Luogu's test 4"
    exits 0 "$CHECKER" --cases 0 -- sh -c 'while read -r row; do echo "$row"; done | main'
    says '^Risk: RE on input with no final newline'
}

test_odd_input_is_tried_on_the_checked_build() {
    has_risk 's/^    if (letter < 0/if (letter >= 0) { volatile int unused = steps[ends[letter][1] - 1]; } &/' \
        'on a lone letter off the route it is right by luck: my.cpp:22: index -1'
}

test_undefined_behaviour_with_right_answers_is_a_risk() {
    has_risk 's/^int main() {/& volatile int large = 2147483647; large = large + 1;/' \
        'my.cpp:[0-9]+: signed integer overflow'
}

test_undefined_behaviour_in_the_letter_pocket_is_a_risk() {
    has_risk 's/^    for (int row = 1/volatile int large = 2147483647; large = large + (rows == 4 \&\& cols == 44);\n&/' \
        'my.cpp:[0-9]+: signed integer overflow'
}

test_only_a_live_pragma_is_a_risk() {
    has_risk '1i #pragma GCC optimize("O3")' 'my.cpp:1: an optimisation pragma'
    has_risk 's/^int landing/[[gnu::optimize("O3")]] &/' 'my.cpp:20: an optimisation pragma or attribute'
    edited '1i // #pragma GCC optimize(2)\n#ifndef ONLINE_JUDGE\n#pragma GCC optimize(3)\n#endif
        1i #pragma G++ optimize(2)\n#pragma gcc optimize(2)\n__attribute__((noinline)) void optimize(int) {}' >my.cpp
    exits 0 "$CHECKER" --cases 0 my.cpp
    never_says Risk
}

test_quirks_are_reported_by_kind() {
    exits 1 "$CHECKER" --quirks --cases 100 "$SOLUTIONS/lone_letter.cpp"
    says '^This maze has a letter with no partner'
    says '^This maze is outside what a judge should ask: it has no route'
    output | tail -n 1 | grep -q '^Right on .* not with a lone letter, no route, an open border and an odd layout\.$'
    exits 1 "$CHECKER" --quirks --cases 0 -- sh -c 'tee maze | grep -q "$(printf "\r")" && echo 77 || main <maze'
    says '^This maze has CRLF line ends'
    grep -q $'\r' failures/maze-[34]x[34]-*.in
}
