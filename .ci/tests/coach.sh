# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# A class at once, a test pack, and tests of one's own.

test_a_class_gets_a_line_each() {
    mkdir -p class/{ann/CMakeFiles,'李 雷',.git}
    cp "$TEXTBOOK" class/ann/2.cpp
    cp "$SOLUTIONS/getchar_crlf.cpp" class/ann/10.cpp
    cp "$SOLUTIONS/both_ends_marked.cpp" 'class/李 雷/maze.cpp'
    cp "$SOLUTIONS/tests_entry_end.cpp" class/$'new\nline\033[2J.cpp'
    echo 'int main( {' | tee class/{broken.cpp,.git/hidden.cpp,ann/CMakeFiles/id.c,notes.txt} >class/other.c
    ln -s .. class/loop
    CC=absent exits 1 "$CHECKER" --cases 10 class
    output | sed -E 's/[0-9]\.[0-9]{3} s +[0-9]+ MB/COST/' >table
    diff - table <<'END'
File                                Verdict  Fails                Time  Memory  Risks
class/ann/2.cpp                     AC                         COST
class/ann/10.cpp                    AC                         COST  crlf
class/broken.cpp                    CE
$'class/new\x0aline\x1b\x5b2J.cpp'  WA       ride-back         COST
class/other.c                       -        not judged: cannot find absent, which compiles C; set CC
'class/李 雷/maze.cpp'              WA       ride-back         COST

6 solutions: 2 AC, 2 WA, 1 CE, 1 not judged
Commonest rules failed: 2 ride-back
Reports: failures/class-1
Left out, as in no language that we know: class/notes.txt
END
    grep -q '^Likely mistake: a ride marks' 'failures/class-1/class_李 雷_maze.cpp.txt'
    same "$(find failures/class-1 -type f -printf .)" ......
}

test_a_class_of_right_solutions_passes_and_shows_progress() {
    cp "$TEXTBOOK" a.cpp
    cp "$TEXTBOOK" b.cpp
    exits 0 on_terminal '"$CHECKER" --cases 0 --out reports a.cpp b.cpp'
    says $'\r1 of 2 judged\033'
    says '2 solutions: 2 AC'
    exits 0 "$CHECKER" --cases 0 --out reports a.cpp b.cpp
    same "$(echo reports/*/*)" "$(echo reports/class-{1,2}/{a,b}.cpp.txt)"
}

test_a_pack_is_valid_and_always_the_same() {
    local count number
    exits 0 "$CHECKER" --pack new/pack
    count=$(output | grep -c '\.in ')
    holds "$count >= 40 && $count <= 50"
    says '^ 1\.in +[0-9x]+ +walk '
    same "$(find new/pack -mindepth 1 | wc -l)" $((2 * count))
    for ((number = 1; number <= count; number++)); do
        brute --validate "new/pack/$number.in" >/dev/null
        main <"new/pack/$number.in" | cmp - "new/pack/$number.out"
        holds "$(<"new/pack/$number.out") > 0"
    done
    exits 0 "$CHECKER" --pack again
    diff -r new/pack again
}

test_a_pack_replaces_no_file() {
    mkdir pack
    echo mine >pack/7.out
    exits 2 "$CHECKER" --pack pack
    says 'pack/7.out is in the way'
    same "$(echo pack/*) $(<pack/7.out)" 'pack/7.out mine'
}

test_the_pack_fails_every_wrong_solution() {
    local name wrong=()
    exits 0 "$CHECKER" --pack pack
    for name in $(mistakes --list | cut -d ' ' -f 1); do
        exits 1 "$CHECKER" --tests pack -- mistakes "$name"
    done
    while read -r name; do
        ! command -v "$(compiler_for "$name")" >/dev/null || wrong+=("$SOLUTIONS/$name")
    done < <(awk -F ';' '/^[^#]/ && $3 != "" { print $1 }' "$SOLUTIONS/expected.txt")
    exits 1 "$CHECKER" --tests pack "${wrong[@]}" "$TEXTBOOK"
    same "$(output | grep -cE ' (WA|RE|TLE|MLE) .* MB')" "${#wrong[@]}"
    says 'textbook.cpp +AC '
}

test_own_tests_go_in_natural_order_as_they_were_shipped() {
    mkdir tests
    cp "$ROOT/samples/quirks/crlf.in" tests/2.in
    printf '7\r\n' >tests/2.out
    cp "$ROOT/samples/quirks/no_final_newline.in" tests/10.in
    cp "$ROOT/samples/quirks/lone_letter_off_path.in" tests/9.in
    exits 0 "$CHECKER" --tests tests -- sh -c 'tee -a seen | main'
    cat tests/{2,9,10}.in | cmp - seen
    exits 1 "$CHECKER" --tests tests "$SOLUTIONS/getchar_crlf.cpp"
    says '^WA on tests/2.in'
    says '^This maze has CRLF'
}

test_a_stored_answer_must_agree() {
    local extension
    cp "$STATEMENT" a.in
    for extension in out ans; do
        echo 4 >"a.$extension"
        exits 2 "$CHECKER" --tests .
        says "a.$extension disagrees with the reference: expected 3, found 4"
        exits 2 "$CHECKER" --maze a.in
        rm "a.$extension"
    done
    echo '3 3' >b.in
    exits 2 "$CHECKER" --tests .
    says 'b.in: line 2: expected 3 rows'
}
