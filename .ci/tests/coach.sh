# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# A class at once, a test pack, and tests of one's own.

# The table, with no figures that vary.
table() { output | sed -E 's/[0-9]\.[0-9]{3} s +[0-9]+ MB/COST/; s/  +/  /g'; }

# small FILE...: each is a C program that prints 1, which is the answer of the one test in `tests`.
small() {
    local file
    mkdir -p tests
    cp "$SMALLEST" tests/1.in
    for file in "$@"; do
        mkdir -p "$(dirname -- "$file")"
        printf '%s\n' '#include <stdio.h>' 'int main(void) { getchar(); puts("1"); return 0; }' >"$file"
    done
}

test_a_class_gets_a_line_each() {
    mkdir -p class/{ann/CMakeFiles,'李 雷',.git}
    cp "$TEXTBOOK" class/ann/2.cpp
    cp "$SOLUTIONS/getchar_crlf.cpp" class/ann/10.cpp
    cp "$SOLUTIONS/both_ends_marked.cpp" 'class/李 雷/maze.cpp'
    cp "$SOLUTIONS/tests_entry_end.cpp" class/$'new\nline\033[2J.cpp'
    echo 'int main() { return 0 }' | tee class/{broken.cpp,.git/hidden.cpp,ann/CMakeFiles/id.c} >class/other.c
    ln -s .. class/loop
    CC=absent exits 1 "$CHECKER" --cases 10 class
    output | sed -E 's/[0-9]\.[0-9]{3} s +[0-9]+ MB/COST/; s| 4[0-9]/50| SOME |' >table
    diff - table <<'END'
File                                Verdict   Mark  Fails                Time  Memory  Risks
class/ann/2.cpp                     AC       50/50                    COST
class/ann/10.cpp                    AC       50/50                    COST  crlf
class/broken.cpp                    CE        0/50
$'class/new\x0aline\x1b\x5b2J.cpp'  WA       SOME   ride-back         COST
class/other.c                       not judged: cannot find absent, which compiles C; set CC
'class/李 雷/maze.cpp'              WA       SOME   ride-back         COST

6 solutions: 2 AC, 2 WA, 1 CE, 1 not judged
Commonest rules failed: 2 ride-back
Reports: failures/class-1
Marks: failures/class-1/marks.csv
END
    grep -q '^Likely mistake: one ride uses up' 'failures/class-1/class_李 雷_maze.cpp.txt'
    same "$(find failures/class-1 -type f -printf .)" .......
}

test_marks_count_every_test_and_go_into_a_safe_spreadsheet() {
    small '=1+1.c' '李,"雷".c' $'gbk\xC3.c' $'two\nlines.c'
    cp "$STATEMENT" tests/2.in
    cp "$SMALLEST" tests/3.in
    echo 'int main(' >+broken.c
    touch @work.zip
    exits 1 "$CHECKER" --tests tests '=1+1.c' '李,"雷".c' $'gbk\xC3.c' $'two\nlines.c' +broken.c @work.zip
    table | grep -Fqx '=1+1.c  WA  2/3  walk  COST'
    sed -E 's/,[0-9]\.[0-9]{3},[0-9]+\.[0-9],/,COST,/' failures/class-1/marks.csv | cmp - <(printf '%b\r\n' \
        '\xEF\xBB\xBFfile,verdict,passed,tests,rule,seconds,megabytes,risks,report' \
        './=1+1.c,WA,2,3,walk,COST,,./=1+1.c.txt' \
        '"李,""雷"".c",WA,2,3,walk,COST,,"李,_雷_.c.txt"' \
        'gbk\\xc3.c,WA,2,3,walk,COST,,gbk_.c.txt' \
        '"two\nlines.c",WA,2,3,walk,COST,,two_lines.c.txt' \
        './+broken.c,CE,0,3,,,,,./+broken.c.txt' \
        './@work.zip,not judged,,3,"an archive; unzip it, and judge the folder",,,,./@work.zip.txt')
}

test_nobody_goes_missing() {
    small class/{notepad.c.txt,U2_P1_R01_S1@100.cc.cc14o2,ann/a.c,eve/src/e.c,top.c} elsewhere/linked.c
    mkdir -p class/{bin,empty,ann/data,eve/Debug}
    touch class/{bin/a.exe,work.zip,alone.exe,top.exe,top.in} class/ann/{p.exe,a.out,module-info.java,data/1.in} \
        class/eve/Debug/e.exe
    cp "$STATEMENT" class/ann/input.txt
    cp class/top.c class/plain.txt
    ln -s ../elsewhere class/link
    ln -s gone.c class/dangling.c
    exits 1 "$CHECKER" --tests tests class
    table | sed -n '2,/^$/s/;.*//; 2,/^$/p' | diff - <(printf '%s\n' \
        'class/U2_P1_R01_S1@100.cc.cc14o2  AC  1/1  COST' \
        'class/alone.exe  not judged: a compiled program' \
        'class/ann/a.c  AC  1/1  COST' \
        'class/bin  not judged: a folder with no source file' \
        'class/dangling.c  not judged: a link to no file' \
        'class/empty  not judged: a folder with no source file' \
        'class/eve/src/e.c  AC  1/1  COST' \
        'class/link/linked.c  AC  1/1  COST' \
        'class/notepad.c.txt  AC  1/1  COST' \
        'class/plain.txt  not judged: not named as C++, C, Python, Java, Pascal or Rust' \
        'class/top.c  AC  1/1  COST' \
        'class/work.zip  not judged: an archive' '')
    table | grep ^class | sort >as_a_folder
    exits 1 "$CHECKER" --tests tests class/*
    table | grep ^class | sort | diff as_a_folder -
    exits 2 "$CHECKER" class/work.zip
    says 'unzip it'
}

test_nobody_goes_missing_in_a_section() {
    small class/A/{ann.c,eve/e.c}
    mkdir -p class/A/{lu,mo,eve/x64/Debug/e.tlog}
    touch class/A/{bo.exe,he.cpp.bak,ann.c.bak,lu/a.exe,eve/x64/Debug/e.tlog/CL.read.1.tlog}
    mkfifo class/A/pipe.c
    exits 1 timeout 60 "$CHECKER" --tests tests class
    same "$(output | awk '/not judged:/ { print $1 }' | xargs)" "$(echo class/A/{bo.exe,he.cpp.bak,lu,mo,pipe.c})"
}

test_a_test_counts_once_and_an_odd_one_is_pointed_out() {
    small class/a.c
    { printf '\xEF\xBB\xBF' && cat "$SMALLEST"; } >tests/2.in
    exits 0 "$CHECKER" --tests tests --tests ./tests/ class
    says ' AC +2/2 '
    says '^The first test with an odd layout is tests/2.in'
}

test_a_class_does_not_judge_its_own_reports_or_tests() {
    small a.c
    exits 0 "$CHECKER" --tests tests .
    exits 0 "$CHECKER" --tests tests --out failures/more .
    says '^1 solution: 1 AC$'
}

test_a_class_falls_back_to_a_temporary_folder() {
    small class/a.c
    exits 0 "$CHECKER" --tests tests --out /proc/failures class
    says '^Cannot write in /proc/failures'
    grep -q '^class/a.c,AC,1,1,' "$(output | sed -n 's/^Marks: //p')"
}

test_a_class_of_right_solutions_passes_and_shows_progress() {
    cp "$TEXTBOOK" a.cpp
    cp "$TEXTBOOK" b.cpp
    exits 0 on_terminal '"$CHECKER" --cases 0 --out reports a.cpp b.cpp'
    says $'\r1 of 2 judged\033'
    says '2 solutions: 2 AC'
    exits 0 "$CHECKER" --cases 0 --out reports a.cpp b.cpp
    same "$(echo reports/*/*)" "$(echo reports/class-{1,2}/{a.cpp.txt,b.cpp.txt,marks.csv})"
}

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

test_tests_are_read_in_every_layout_and_none_is_skipped_in_silence() {
    local pair
    mkdir -p tests/data/secret
    for pair in 1.IN:1.Out I.2:o.2 data/secret/3.in:data/secret/3.ANS maze_Input4.txt:maze_output4.TXT; do
        cp "$STATEMENT" "tests/${pair%:*}"
        echo 4 >"tests/${pair#*:}"
    done
    exits 2 "$CHECKER" --tests tests
    same "$(grep -c 'disagrees with the reference' "$SCRATCH/stderr")" 4
    find tests -type f -size -3c -exec sed -i s/4/3/ {} +
    cp "$STATEMENT" tests/five.dat
    touch tests/{6.out,more.zip,problem.yaml}
    exits 0 "$CHECKER" --tests tests
    says '^AC: 4 of 4 '
    same "$(output | grep -Eo '^Skipped [^:]*' | xargs)" \
        'Skipped tests/6.out Skipped tests/five.dat Skipped tests/more.zip'
}
