# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh catches, shrinks and names mistakes.

# A mistake under any other rule must be shown on a maze that is drawn.
RULES_OF_SIZE='^(300-columns|hundreds-of-steps|open-field|long-route|wide-frontier|letter-pocket)$'

# catches NAME VERDICT RULE ADVICE: a default run says all that, and saves a fair maze that shows the mistake.
catches() {
    exits 1 "$CHECKER" --out "$1" -- mistakes "$1"
    says "^$2 on rule $3, "
    says "^Fails rule $3: "
    says "^Likely mistake: .*$4"
    holds "$(output | wc -l) <= 32"
    brute --validate "$1"/*.in >/dev/null
    brute "$1"/*.in | cmp - "$1"/*.out
    holds "$(cat "$1"/*.out) > 0"
    [[ $3 =~ $RULES_OF_SIZE ]] || says '^The smallest .*; \* is grass on the right route:$'
    [[ $(cat "$1"/*.in | mistakes "$1") != "$(cat "$1"/*.out)" ]]
}

test_known_mistakes_are_caught_shrunk_and_named() {
    local name verdict rule advice
    while read -r name verdict rule advice; do
        catches "$name" "$verdict" "$rule" "$advice"
    done < <(mistakes --list)
    says '^The smallest WA found is 3x300: 1 cell of grass and no slide, with the start at \(2,298\) and the exit at'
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

test_the_maze_shown_passes_once_the_named_mistake_is_mended() {
    cp "$SOLUTIONS/two_faults.cpp" my.cpp
    exits 1 "$CHECKER" my.cpp
    says 'the letter A'
    sed -i "s/>'A'/>='A'/" my.cpp
    exits 0 bash -c "$(output | sed -n 's/^Replay: //p')"
    exits 1 "$CHECKER" my.cpp
    says 'N \(rows\) in place of M'
}

test_a_fact_agrees_with_the_maze_that_is_drawn() {
    judges_edit 's/-1, 1}/1, 1}/'
    says '^    Of those mazes, it fails only leftwards\.$'
    says '1\. left to'
    never_says '\. (up|down|right) to|first rule'
    exits 1 "$CHECKER" -- sh -c 'tee maze | sed -n "1,2p" | tr -d "\n" | grep -q "^9 4.*=" && echo 77 || main <maze'
    says '^    Of those mazes, it fails only with the exit at the top\.$'
}

test_a_guess_is_dropped_when_the_verdict_contradicts_it() {
    edited 's/if (steps\[next\] != 0) continue;/& while (next < cell) steps[0] = std::getchar();/' >my.cpp
    exits 1 "$CHECKER" --time-limit 0.2 my.cpp
    says '^TLE on rule slide'
    never_says 'only one of its ends|stored, found or assigned'
}

test_a_search_that_runs_away_after_answering_is_blamed_on_the_search() {
    exits 1 "$CHECKER" --time-limit 0.2 -- sh -c 'cat >maze; main <maze; ! grep -q "^24 24" maze || actor burn 9000 >&2'
    says '^    It prints the right answer first'
    says '^Likely mistake: it seems to search from each cell many times'
}

test_next_line_is_blamed_only_if_the_line_was_not_finished() {
    needs javac
    sed 's/^\( *\)\(int n = .*\)/\1\2\n\t\tin.nextLine();/; /^ *in.nextLine();/d; s/== .=./== 69/' \
        "$SOLUTIONS/java_unflushed/Main.java" | sed 's/out.println/System.&/' >Main.java
    exits 1 "$CHECKER" Main.java
    says '^Fault: Main.java'
    never_says 'after nextInt'
}

test_a_hidden_global_is_shown_only_if_the_first_rule_fails() {
    sed 's/^int main(void) {/& int sx = 0, sy = 0;/' "$SOLUTIONS/right.c" >my.c
    exits 1 "$CHECKER" my.c
    says '^    my.c:38: .*shadows'
    sed 's/^int main(void) {/& int px[26][2];/' "$SOLUTIONS/right.c" >my.c
    exits 1 "$CHECKER" my.c
    says '^Fails rule slide: '
    never_says shadows
}

test_an_empty_field_is_described() {
    exits 1 "$CHECKER" -- sh -c 'tee maze | grep -q "^24 24" && echo 77 || main <maze'
    says '^The smallest WA found is 24x24: an empty field, with the start at \([0-9,]+\) and the exit at'
    never_says '\.{9}'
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

# marks_wrongly STYLE...: the arguments of `marking`. The step that it is shown is the style "landing landing entering".
marks_wrongly() {
    exits 1 "$CHECKER" --cases 0 -- marking "$@"
    says '^Likely mistake: [^.]*\. Test and mark the same end.*like this:$'
    output | grep -A 4 '^    for each of the four neighbours' | sed 's/^ *//' | diff - <(printf '%s\n' \
        'for each of the four neighbours, call it next:' 'if next is corn: skip it' \
        'if next is a letter: next = its partner' 'if next is marked: skip it' 'mark next, and queue it with steps + 1')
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

test_a_count_of_zero_is_not_taken_for_no_route() {
    judges_edit 's/steps\[at\] + 1/steps[at] + (way != 2)/'
    says 'fails only leftwards'
    never_says 'no route|cannot take a step'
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
    says '^Likely mistake: every answer is off by the same amount'
    CXX=./compiler exits 2 "$CHECKER" --sanitize "$TEXTBOOK"
}

# The rules must catch every mutant that the seeds would.
test_one_token_edits_are_caught_and_explained() {
    local edit wrong=0 count=10
    [[ -z ${ALL_TESTS:-} ]] || count=40
    mutate "$SOLUTIONS/right.c" "$count" 1 edit
    for edit in edit*.c; do
        "$CHECKER" --seed 5001 --time-limit 0.1 "$edit" >report || true
        ! grep -Eq '^(AC|CE):' report || continue
        exits 0 cat report
        says '^(WA|RE|TLE|MLE|OLE) on rule '
        says '^(Fails rule|It does not always repeat)'
        ((++wrong))
    done
    holds "$wrong >= $count / 2"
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

test_a_typed_maze_is_diagnosed_on_a_plain_one() {
    local layout
    for layout in no_final_newline bom blanks_between_cells; do
        exits 1 "$CHECKER" --maze "$ROOT/samples/quirks/$layout.in" -- sh -c 'echo $(($(main) + 1))'
        says '^The smallest WA found is 5x5'
        says '^Likely mistake: every answer is off by the same'
        never_says 'outside what a judge'
    done
}

# No rule has a maze of 13 rows.
test_a_time_out_keeps_its_maze() {
    gen --rows 13 --cols 23 1 >maze.in
    exits 1 "$CHECKER" --maze maze.in --time-limit 0.2 -- \
        sh -c 'cat >maze; head -n 1 maze | grep -q "^13 " && sleep 600; main <maze'
    cmp failures/*.in maze.in
}

test_a_failure_on_the_users_own_test_is_told_before_any_other_maze() {
    gen --rows 9 --cols 12 --family labyrinth 1 >mine.in
    exits 1 "$CHECKER" --maze mine.in -- mistakes off-by-one
    same "$(output | sed -n 2,3p)" "Expected $(brute mine.in), got:"$'\n'"  | $(($(brute mine.in) + 1))"
    says '^The smallest WA found is 5x5'
}

test_the_report_shows_the_route_and_replays() {
    exits 1 "$CHECKER" -- mistakes off-by-one
    says '^    #####    3\. left to \(3,1\), the exit$'
    says '^Expected 3, got:$'
    says '^  \| 4$'
    replays
    says '^WA on failures/maze-5x5-[0-9a-f]{8}\.in'
}

test_a_failure_that_does_not_repeat_keeps_its_maze() {
    exits 1 "$CHECKER" --maze "$STATEMENT" -- sh -c '[ -e tried ] && exec main; : >tried; echo 7'
    says '^  \| 7$'
    says '^It does not always repeat'
    cmp failures/*.in "$STATEMENT"
}
