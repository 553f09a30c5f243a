# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# A test pack, and tests of one's own.

test_a_pack_is_valid_and_always_the_same() {
    local count number
    exits 0 "$CHECKER" --pack new/pack
    count=$(output | grep -c '\.in ')
    same "$count" 50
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

# solutions.sh does the same for the solutions in students' styles.
test_the_pack_fails_every_known_mistake() {
    local name input
    exits 0 "$CHECKER" --pack pack
    for name in $(mistakes --list | cut -d ' ' -f 1); do
        for input in pack/{1..50}.in; do
            [[ $(mistakes "$name" <"$input") == "$(<"${input%.in}.out")" ]] || continue 2
        done
        fail "expected the pack to fail $name"
    done
    exits 0 "$CHECKER" --tests pack "$TEXTBOOK"
    says '^AC: 50 of 50 '
}

test_own_tests_go_in_natural_order_as_they_were_shipped() {
    local file
    mkdir tests
    cp "$ROOT/samples/quirks/crlf.in" tests/2.in
    printf '7\r\n' >tests/2.out
    cp "$ROOT/samples/quirks/no_final_newline.in" tests/10.in
    cp "$ROOT/samples/quirks/lone_letter_off_path.in" tests/9.in
    exits 0 "$CHECKER" --tests tests -- sh -c 'tee "seen$$" | main'
    same "$(for file in seen*; do cksum <"$file"; done | sort)" "$(for file in tests/*.in; do cksum <"$file"; done | sort)"
    exits 1 "$CHECKER" --tests tests -- echo 77
    says '^WA on tests/2.in'
    exits 1 "$CHECKER" --tests tests -- sh -c 'cmp -s - tests/2.in && main <tests/2.in'
    says '^RE on tests/9.in'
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

test_tests_are_read_in_every_layout_and_none_is_skipped_in_silence() {
    local pair
    mkdir -p tests/{data/secret,Test01}
    for pair in 1.IN:1.Out I.2:o.2 data/secret/3.in:data/secret/3.ANS maze_Input4.txt:maze_output4.TXT \
        Test01/MAZE.INP:Test01/MAZE.OUT 07:07.a $'\xB2\xE2.in:\xB2\xE2.out'; do
        cp "$STATEMENT" "tests/${pair%:*}"
        echo 4 >"tests/${pair#*:}"
    done
    exits 2 "$CHECKER" --tests tests
    same "$(grep -c 'disagrees with the reference' "$SCRATCH/stderr")" 7
    says 'tests/测.out disagrees'
    find tests -type f -size -3c -exec sed -i s/4/3/ {} +
    cp "$STATEMENT" tests/five.dat
    touch tests/{6.out,more.zip,problem.yaml}
    exits 0 "$CHECKER" --tests tests
    says '^AC: 7 of 7 '
    same "$(output | grep -Eo '^Skipped [^:]*' | xargs)" \
        'Skipped tests/6.out Skipped tests/five.dat Skipped tests/more.zip'
}

test_tests_that_differ_in_letter_case_keep_their_own_answers() {
    local stem
    mkdir -p tests/{A,a}
    for stem in A/1 B; do cp "$STATEMENT" "tests/$stem.in" && echo 3 >"tests/$stem.out"; done
    for stem in a/1 b; do cp "$SMALLEST" "tests/$stem.in" && echo 1 >"tests/$stem.out"; done
    exits 0 "$CHECKER" --tests tests
    says '^AC: 4 of 4 '
    never_says Skipped
}

test_what_the_checker_wrote_is_a_test_only_if_its_folder_is_named() {
    cp "$STATEMENT" 1.in
    mkdir old elsewhere
    touch old/notes
    exits 1 "$CHECKER" -- mistakes off-by-one
    exits 1 "$CHECKER" --out elsewhere -- mistakes paid-slide
    exits 1 "$CHECKER" --out old -- mistakes free-step
    rm failures/.cornmaze # as a release without that file left it
    exits 0 "$CHECKER" --tests . --out old -- main
    says '^AC: 1 of 1 '
    says '^Skipped ./elsewhere: the checker writes there'
    exits 0 "$CHECKER" --tests failures --tests elsewhere -- main
    says '^AC: 2 of 2 '
}
