# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh catches, shrinks and names mistakes.

# A mistake under any other rule must be shown on a tiny maze.
RULES_OF_SIZE='^(300-columns|open-field|long-route|wide-frontier|letter-pocket)$'

# catches NAME VERDICT RULE ADVICE: a default run says all that, and saves a fair maze that shows the mistake.
catches() {
    exits 1 "$CHECKER" --out "$1" -- mistakes "$1"
    says "^$2 on rule $3, "
    says "^Fails rule $3: "
    says "^Likely mistake: .*$4"
    never_says '^    .{200}'
    holds "$(output | wc -l) <= 40"
    brute --validate "$1"/*.in >/dev/null
    brute "$1"/*.in | cmp - "$1"/*.out
    holds "$(cat "$1"/*.out) > 0"
    [[ $3 =~ $RULES_OF_SIZE ]] || holds "$(head -n 1 "$1"/*.in | tr ' ' '*') <= 30"
    [[ $(cat "$1"/*.in | mistakes "$1") != "$(cat "$1"/*.out)" ]]
}

test_known_mistakes_are_caught_shrunk_and_named() {
    local name verdict rule advice
    while read -r name verdict rule advice; do
        catches "$name" "$verdict" "$rule" "$advice"
    done < <(mistakes --list)
    says '^The smallest WA found is 3x300, too large to show. It has no slide, and its answer is [12]\.$'
}

test_the_manual_shows_a_real_report() {
    cp "$SOLUTIONS/both_ends_marked.cpp" my.cpp
    ln -s "$CHECKER" checker.sh
    exits 1 env -u CXX -u CC ./checker.sh my.cpp
    sed -n '/^WA on rule/,/^Replay: /p' "$ROOT/README.md" | diff - <(output)
}

test_large_mazes_are_met_whatever_the_cases() {
    edited 's/kMaxSide = 300/kMaxSide = 50/' >my.cpp
    exits 1 "$CHECKER" --cases 0 my.cpp
    says '^Fails rule 300-columns'
}

test_mistakes_are_named_in_another_style() {
    judges_edit 's/steps\[next\] = /steps[cell] = &/'
    says '^Likely mistake: .* forbids the ride back'
    judges_edit 's/&rows, &cols/\&cols, \&rows/'
    says '^Likely mistake: N and M'
    judges_edit 's/-1, 1}/1, 1}/'
    says '^    It fails only leftwards\.$'
    says '^Likely mistake: .* one of the four directions'
}

test_typos_are_told_apart_by_facts() {
    judges_edit 's/start = cell;/start = row * kWidth + row;/'
    says "^    In open fields it is right wherever the start's row equals its column"
    judges_edit 's/queue\[tail++\] = next;/queue[tail++] = grid[next] == 61 ? next : at;/'
    says '^    It is right where the exit is one step away'
    judges_edit "s/grid\[cell\] <= '#'/grid[cell] == '.' || !grid[cell]/"
    says '^    It is right when corn and grass are swapped'
    judges_edit 's|= landing(cell);|= landing(cell) == cell ? cell : landing(cell) / kWidth * (kWidth + 1);|'
    says "^    It is right where each end's row equals its column"
}

test_an_answer_that_depends_on_the_build_gets_no_guess() {
    judges_edit 's/^int main() {/&\n#ifndef _GLIBCXX_ASSERTIONS\nreturn std::getchar() == 0;\n#endif\n/'
    says '^    Built with other flags, it is right'
    says '^    a local array or variable with no first value'
    never_says 'Likely mistake'
}

test_only_causes_that_the_language_allows_are_listed() {
    needs python3
    echo 'input(); print(-1)' >my.py
    exits 1 "$CHECKER" my.py
    says '^Usual causes:'
    never_says 'no first value|char|void main'
}

# marks_wrongly STYLE...: the arguments of `marking`.
marks_wrongly() {
    exits 1 "$CHECKER" --cases 0 -- marking "$@"
    says '^Likely mistake: .*Test and mark the same end, and no other: the end stepped onto if you test visited before'
    says 'or else the landing.* if the distance is the mark, move the slide to just before the test, and use the'
}

test_the_advice_on_marking_works_in_every_style() {
    local tested marked slides
    for slides in entering leaving; do
        for tested in entry landing; do
            for marked in entry landing both neither; do
                [[ $marked == "$tested" ]] || marks_wrongly "$tested" "$marked" "$slides" queue
            done
            exits 0 "$CHECKER" --cases 200 -- marking "$tested" "$tested" "$slides" queue
            marks_wrongly "$tested" both "$slides" mark
        done
    done
    marks_wrongly entry landing entering mark
    exits 0 "$CHECKER" --cases 200 -- marking landing landing entering mark
}

test_an_unknown_mistake_is_shrunk_but_not_guessed_at() {
    judges_edit 's/letter < 0 ||/& cell % 3 == 0 ||/'
    holds "$(head -n 1 failures/*.in | tr ' ' '*') <= 30"
    says '^Usual causes:'
    never_says 'Likely mistake'
}

test_a_bad_end_after_the_right_answer_is_told_so() {
    judges_edit 's/fewest_steps(start));/& return 1;/'
    says '^    It prints the right answer first'
    says '^Likely mistake: it ends with a status other than 0'
}

test_a_count_of_zero_is_not_taken_for_no_route() {
    judges_edit 's/steps\[at\] + 1/steps[at] + (way != 2)/'
    says 'fails only leftwards'
    never_says 'no route|no headway'
}

test_a_small_infinity_at_a_slide_is_caught() {
    judges_edit 's/if (steps\[next\] != 0/& || (next != cell \&\& steps[at] == 999)/'
    says '^Fails rule long-then-slide'
}

test_a_mistake_that_passes_the_rules_is_still_shrunk() {
    exits 1 "$CHECKER" -- sh -c 'tee maze | grep -q "^6 4$" && echo 77 || main <maze'
    says '^WA on seed 1, '
    says '^It passes the rules'
    never_says 'Fails rule'
}

test_one_solution_gets_one_report() {
    exits 1 "$CHECKER" "$SOLUTIONS/tests_entry_end.cpp"
    output >first
    exits 1 taskset -c "$(taskset -cp $$ | grep -Eo '[0-9]+$')" "$CHECKER" "$SOLUTIONS/tests_entry_end.cpp"
    output | diff first -
}

test_a_compiler_without_sanitizers_still_judges() {
    printf '%s\n' '#!/bin/sh' 'case "$*" in *-fsanitize*) exit 1 ;; esac' "exec ${CXX:-g++} \"\$@\"" >compiler
    chmod +x compiler
    CXX=./compiler exits 0 "$CHECKER" --cases 0 "$TEXTBOOK"
    CXX=./compiler judges_edit 's/- 1;/- 2;/'
    says '^Likely mistake: every answer is off by one'
    CXX=./compiler exits 2 "$CHECKER" --sanitize "$TEXTBOOK"
}

# The rules must catch every mutant that the seeds would.
test_one_token_edits_are_caught_and_explained() {
    local edit wrong=0
    mutate "$TEXTBOOK" 40 1 edit
    for edit in edit*.cpp; do
        "$CHECKER" --seed 5001 --time-limit 0.2 "$edit" >report || true
        ! grep -Eq '^(AC|CE):' report || continue
        exits 0 cat report
        says '^(WA|RE|TLE|MLE|OLE) on rule '
        says '^(Fails rule|It does not always repeat)'
        ((++wrong))
    done
    holds "$wrong >= 20"
}

test_no_answer_is_not_blamed_on_a_known_mistake() {
    local script
    for script in 'echo -1' 'echo 0' 'echo 3' 'exit 1' 'main | sed "s/.*/-1/"' 'main | sed "s/.*/no way/"' \
        'tee maze | grep -q "[A-Z]" && exit 1; main <maze' true; do
        exits 1 "$CHECKER" -- sh -c "$script"
        never_says 'Likely mistake'
    done
    never_says freopen
}

test_a_typed_maze_is_shrunk_and_diagnosed() {
    local layout
    for layout in no_final_newline bom blanks_between_cells; do
        exits 1 "$CHECKER" --maze "$ROOT/samples/quirks/$layout.in" -- sh -c 'echo $(($(main) + 1))'
        says '^The smallest WA found is 3x3'
        says '^Likely mistake: every answer is off by one'
        never_says 'outside what a judge'
    done
}

test_an_endless_loop_is_shrunk() {
    exits 1 "$CHECKER" --time-limit 0.5 -- sh -c 'read -r rows cols; [ $((rows * cols)) -lt 15 ] || sleep 600'
    says '^The smallest TLE found is (3x5|5x3|4x4)'
}

# Each row takes 0.1 s, so a maze of ten rows would be on the edge of the limit.
test_a_slow_solution_is_not_shrunk_to_the_edge_of_the_limit() {
    gen --rows 40 --cols 3 1 >maze.in
    exits 1 "$CHECKER" --maze maze.in --time-limit 0.5 -- sh -c 'while read -r row; do sleep 0.1; done'
    says '^The smallest TLE found is (1[3-9]|2[0-9])x3'
}

test_the_report_shows_the_route_and_replays() {
    exits 1 "$CHECKER" -- mistakes off-by-one
    says '^    ...    1\. (up|down|left|right) to \(.,.\), the exit$'
    says '^Expected 1, got:$'
    says '^  \| 2$'
    replays
    says '^WA on failures/maze-3x3-[0-9a-f]{8}\.in'
}

test_a_failure_that_does_not_repeat_keeps_its_maze() {
    exits 1 "$CHECKER" --maze "$STATEMENT" -- sh -c '[ -e tried ] && exec main; : >tried; echo 7'
    says '^  \| 7$'
    says '^It does not always repeat'
    cmp failures/*.in "$STATEMENT"
}
