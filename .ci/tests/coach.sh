# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# A class at once: who gets a row, and the marks.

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
    ln -s .. class/ann/loop
    CC=absent exits 1 "$CHECKER" --cases 10 class
    output | sed -E 's/[0-9]\.[0-9]{3} s +[0-9]+ MB/COST/; s| [34][0-9]/50| SOME |; s/(expected) .*/\1/' >table
    diff - table <<'END'
File                                Verdict   Mark  Fails                Time  Memory  Risks
class/ann/2.cpp                     AC       50/50                    COST
class/ann/10.cpp                    AC       50/50                    COST  crlf
class/broken.cpp                    CE        0/50  line 1: expected
$'class/new\x0aline\x1b\x5b2J.cpp'  WA       SOME   ride-back         COST
class/other.c                       not judged: cannot find absent, which compiles C; set CC
'class/李 雷/maze.cpp'              WA       SOME   ride-back         COST

6 solutions: 2 AC, 2 WA, 1 CE, 1 not judged
Commonest rules failed: 2 ride-back
Passed over: 3 files or folders, listed in failures/class-1/passed-over.txt
Reports: failures/class-1
Marks: failures/class-1/marks.csv
END
    grep -q '^Fails rule ride-back' 'failures/class-1/class_李 雷_maze.cpp.report.txt'
    same "$(xargs <failures/class-1/passed-over.txt)" 'class/.git/ class/ann/CMakeFiles/ class/ann/loop/'
    same "$(find failures/class-1/* -printf .)" ........
}

# The last column of marks.csv.
students() { tail -n +2 failures/class-1/marks.csv | tr -d '\r' | sed 's/.*,//' | paste -sd ' '; }

test_marks_count_every_test_and_go_into_a_safe_spreadsheet() {
    small '=1+1.c' '李,"雷".c' $'班/\xC0\xEE.c' $'two\nlines\033.c'
    cp "$STATEMENT" tests/2.in
    cp "$SMALLEST" tests/3.in
    echo 'int mian(void) { return 0; }' >+broken.c
    printf '%s\n' '#include <stdio.h>' 'int main(void) { return puts("1") < 0; }' >deaf.c
    touch @work.zip
    exits 1 "$CHECKER" --tests tests '=1+1.c' '李,"雷".c' $'班/\xC0\xEE.c' $'two\nlines\033.c' +broken.c deaf.c @work.zip
    table | grep -Fqx '班/李.c  WA  2/3  walk  COST'
    table | grep -Fqx '+broken.c  CE  0/3  it has no function main'
    table | grep -Fqx 'deaf.c  WA  2/3  it never read standard input'
    sed -E 's/,[0-9]\.[0-9]{3},[0-9]+\.[0-9],/,COST,/' failures/class-1/marks.csv | diff - <(printf '%b\r\n' \
        '\xEF\xBB\xBFfile,verdict,passed,tests,rule,seconds,megabytes,risks,report,student' \
        './=1+1.c,WA,2,3,walk,COST,,./=1+1.c.report.txt,./=1+1.c' \
        '"李,""雷"".c",WA,2,3,walk,COST,,"李,_雷_.c.report.txt","李,""雷"".c"' \
        '班/李.c,WA,2,3,walk,COST,,班_李.c.report.txt,李.c' \
        'two?lines?.c,WA,2,3,walk,COST,,two_lines_.c.report.txt,two?lines?.c' \
        './+broken.c,CE,0,3,it has no function main,,,,./+broken.c.report.txt,./+broken.c' \
        'deaf.c,WA,2,3,it never read standard input,COST,,deaf.c.report.txt,deaf.c' \
        './@work.zip,not judged,,3,"an archive; unzip it, and judge the folder",,,,./@work.zip.report.txt,./@work.zip')
}

test_a_name_is_decoded_like_a_source() {
    mkdir -p class/{José,иван}
    exits 1 "$CHECKER" class
    never_says GBK
    rm -r failures
    mkdir class/$'\xD5\xC5\xCE\xB0'
    exits 1 "$CHECKER" class
    same "$(output | grep -Eo '^class/[^ ]+' | xargs)" "$(echo class/{José,иван,张伟})"
    same "$(students)" 'José иван 张伟'
    says '^Some names are not UTF-8, and were read as GBK.*unzip'
}

test_no_name_reads_as_a_number_or_a_date() {
    local values=(007 1e5 3-4 May5 2-Mar TRUE 1月2日 .5 '3:30pm') names=(May Mark1 a1 7b 2027李)
    mkdir "${values[@]}" "${names[@]}"
    exits 1 "$CHECKER" "${values[@]}" "${names[@]}"
    same "$(students)" "${values[*]/#/./} ${names[*]}"
}

test_a_rule_counts_only_if_all_of_its_mazes_pass() {
    local input
    exits 0 "$CHECKER" --pack pack
    mkdir class
    {
        echo '#include <stdio.h>'
        echo 'int main(void) { long sum = 0; for (int c; (c = getchar()) != EOF;) sum = (sum * 131 + c) % 1000003;'
        for input in pack/*.in; do
            od -An -v -tu1 "$input" | awk -v answer="$(<"${input%.in}.out")" '
                { for (i = 1; i <= NF; i++) sum = (sum * 131 + $i) % 1000003 }
                END { print "if (sum == " sum ") return !puts(\"" answer "\");" }'
        done
        echo '}'
    } >class/table.c
    edited 's/kMaxSide = 300/kMaxSide = 400/; s/steps\[at\] - 1;/(short)&/' >class/short.cpp
    exits 1 "$CHECKER" class
    says '^class/table.c +WA +[0-9]/50 +walk'
    says '^class/short.cpp +WA +42/50 +long-route' # and long-then-slide, and uneven-routes
    exits 1 "$CHECKER" --tests pack class
    says '^class/table.c +AC +50/50'
}

# Each row's file, and its verdict or the first words of why it has none.
rows() { table | sed -n '2,/^$/s/;.*//; s/  1\/1  COST//; 2,/^$/p'; }

test_each_file_or_folder_is_a_student() {
    small class/{notepad.c.txt,U2_P1_R01_S1@100.cc.cc14o2,li.wei.c} elsewhere/linked.c
    mkdir class/{empty,li.wei.dSYM}
    touch class/{li.wei{,.exe,.c.bak,.zip},li.na.exe,bob.dev,Dan.class,1.in,.hidden.c}
    cp "$STATEMENT" class/input.txt
    printf '%s\n' '#!/bin/sh' ": >'$PWD/ran'" >class/tidy.sh
    chmod +x class/tidy.sh
    mkfifo class/pipe.c
    ln -s ../elsewhere class/link
    ln -s . class/loop
    ln -s gone.c class/dangling.c
    exits 1 timeout 60 "$CHECKER" --tests tests class
    rows | diff - <(printf 'class/%s\n' \
        'Dan.class  not judged: not a source that we can judge' \
        'U2_P1_R01_S1@100.cc.cc14o2  AC' \
        'bob.dev  not judged: not a source that we can judge' \
        'dangling.c  not judged: a link to no file' \
        'empty  not judged: a folder with no source file' \
        'li.na.exe  not judged: not a source that we can judge' \
        'li.wei.c  AC' \
        'li.wei.zip  not judged: an archive' \
        'link/linked.c  AC' \
        'loop  not judged: a folder with no source file' \
        'notepad.c.txt  AC' \
        'pipe.c  not judged: not a plain file' \
        'tidy.sh  not judged: not a source that we can judge' && echo)
    same "$(xargs <failures/class-1/passed-over.txt)" "$(echo class/{.hidden.c,1.in,input.txt,li.wei{,.c.bak,.dSYM/,.exe}})"
    rows | sort >as_a_folder
    exits 1 "$CHECKER" --tests tests class/*
    rows | sort | diff as_a_folder -
    [[ ! -e ran ]]
    exits 2 "$CHECKER" class/li.wei.zip
    says 'unzip it'
}

test_in_a_students_folder_only_sources_and_archives_have_rows() {
    small class/{ann/{a.c,src/b.c},bo/b.c}
    mkdir -p class/ann/x64/Debug
    touch class/ann/{README.md,module-info.java,x64/Debug/a.exe}
    exits 0 "$CHECKER" --tests tests class
    same "$(students)" 'ann ann bo'
    says '^Passed over: 3 files'
    touch class/bo/old.rar
    exits 1 "$CHECKER" --tests tests class
    says '^class/bo/old.rar +not judged: an archive'
}

test_sections_given_as_one_class_show_in_what_is_passed_over() {
    small class/{A/ann.c,B/eve/e.c}
    touch class/A/bo.exe
    exits 0 "$CHECKER" --tests tests class
    same "$(<failures/class-1/passed-over.txt)" class/A/bo.exe
    rm -r failures
    exits 1 "$CHECKER" --tests tests class/*/*
    same "$(students)" 'ann.c bo.exe eve'
}

test_a_class_in_a_wrapping_folder_is_pointed_out() {
    small unzipped/7b/{ann,bo}.c
    exits 0 "$CHECKER" --tests tests unzipped
    says 'If that folder is the class, name it: unzipped/7b$'
    exits 0 "$CHECKER" --tests tests unzipped/7b
    never_says 'is the class'
    exits 1 "$CHECKER" --tests tests --files ann unzipped
    says 'If that folder is the class'
}

test_an_exception_before_the_reading_is_shown_as_itself() {
    local options
    needs python3
    small class/a.c
    echo 'from collections import dequeue' >class/b.py
    printf '%s\n' 'import no_such_module' 'open("cornmaze.in")' >class/c.py
    exits 1 "$CHECKER" --tests tests class
    says '^class/c.py +RE +0/1 +line 1: it throws ModuleNotFoundError'
    for options in '--time-limit 1' '--files maze'; do
        read -ra options <<<"$options"
        rm -rf failures
        exits 1 "$CHECKER" --tests tests "${options[@]}" class
        says "^class/b.py +RE +0/1 +line 1: it throws ImportError: cannot import name 'dequeue'"
        grep -q '^class/b.py,RE,0,1,line 1: it throws ImportError' failures/class-1/marks.csv
        exits 1 grep -E 'never read|Likely|Usual' failures/class-1/class_b.py.report.txt
    done
}

test_a_folder_of_tests_with_a_source_is_a_student() {
    small class/{ann/a.c,bo.c}
    mv tests/1.in class/ann
    exits 0 "$CHECKER" --tests class/ann class
    same "$(students)" 'ann bo.c'
}

test_a_class_may_be_required_to_use_files() {
    small class/streams.c
    sed 's/{/{ freopen("m.in", "r", stdin); freopen("m.out", "w", stdout);/' class/streams.c >class/files.c
    exits 1 "$CHECKER" --tests tests --files m class
    table | grep -qx 'class/files.c  AC  1/1  COST'
    table | grep -qx 'class/streams.c  WA  0/1  it reads standard input, and not m.in'
}

test_with_files_a_student_is_judged_on_that_problem_alone() {
    small class/{ann/{maze.c,tree.c},bo/{maze/MAZE.c.txt,tree/tree.c},cy/work.c}
    touch class/ann/all.zip
    exits 1 "$CHECKER" --tests tests --files maze class
    same "$(output | grep -Eo '^class/[^ ]+' | xargs)" "$(echo class/{ann/maze.c,bo/maze/MAZE.c.txt,cy/work.c})"
    same "$(xargs <failures/class-1/passed-over.txt)" "$(echo class/{ann/{all.zip,tree.c},bo/tree/tree.c})"
}

test_a_solution_that_empties_its_input_fails_alone() {
    small class/{a,b,c}.c
    sed -i 's/getchar();/freopen(NULL, "wb", stdin); return 0;/' class/a.c
    sed -i 's/getchar();/if (getchar() == EOF) return 1;/' class/{b,c}.c
    exits 1 "$CHECKER" --tests tests class
    says '^3 solutions: 2 AC, 1 WA$'
}

# stalls FILE TIMES: the textbook solution, but it hangs on its first so many mazes with over 99 rows, and is wrong on
# the first rule. It counts those mazes in FILE.log.
stalls() {
    edited "1i #include <unistd.h>
        s|^    for (int row = 1|if (rows == 7 \\&\\& cols == 7) return 1;\\
        if (rows > 99) { FILE *log = fopen(\"$PWD/$1.log\", \"a\"); fputc(10, log);\\
        const bool hangs = ftell(log) <= $2; fclose(log); if (hangs) sleep(600); }\\n&|" >"$1"
}

test_a_time_out_is_tried_again_for_a_mark_until_one_is_confirmed() {
    local seed
    mkdir tests
    stalls never.cpp 0
    stalls once.cpp 1
    stalls always.cpp 9999
    exits 1 "$CHECKER" --time-limit 0.1 never.cpp once.cpp
    same "$(cut -d , -f 3 failures/class-1/marks.csv | tail -n +2 | uniq | wc -l)" 1
    rm ./*.log
    cp "$SMALLEST" tests/1.in
    gen --rows 7 --cols 7 1 >tests/2.in
    for seed in 3 4 5; do gen --rows 100 --cols 100 "$seed" >"tests/$seed.in"; done
    exits 1 "$CHECKER" --time-limit 0.1 --tests tests once.cpp always.cpp
    says '^once.cpp +RE +4/5'
    says '^always.cpp +RE +1/5'
    same "$(wc -l <always.cpp.log)" 4
}

test_an_interrupted_class_keeps_its_rows() {
    local slow
    small class/a.c
    for slow in b c; do printf '%s\n' '#include <unistd.h>' 'int main(void) { sleep(600); }' >"class/$slow.c"; done
    set -m
    "$CHECKER" --tests tests --time-limit 600 class >shown &
    set +m
    eventually grep -q ' AC ' shown
    kill -s INT -- "-$!"
    exits 130 wait $!
    same "$(grep -c '^class/[bc].c *not judged: the run was interrupted' shown)" 2
    same "$(cut -d , -f 2,3 failures/class-1/marks.csv | tail -n +2 | xargs)" 'AC,1 not judged, not judged,'
}

# Two links on each of 40 levels make a million million paths.
test_a_signal_stops_the_scan_of_a_huge_folder() {
    local level
    mkdir class level{0..40}
    for level in {1..40}; do
        ln -s "../level$level" "level$((level - 1))/a"
        ln -s "../level$level" "level$((level - 1))/b"
    done
    ln -s ../level0 class/ann
    exits 143 timeout --preserve-status -k 30 0.5 "$CHECKER" class
    exits 143 timeout --preserve-status -k 30 0.5 "$CHECKER" --tests class
}

test_deep_nesting_is_refused() {
    small "class/ann$(printf '/d%.0s' {1..101})/a.c"
    exits 2 "$CHECKER" class
    says 'nested over 100 deep'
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
    exits 0 "$CHECKER" --tests tests --out results/week-1 .
    exits 0 "$CHECKER" --tests tests --out . .
    exits 0 "$CHECKER" --tests tests .
    says '^1 solution: 1 AC$'
}

test_a_section_may_be_called_class_1_and_keep_its_marks() {
    small school/class-1/ann.c
    touch school/class-1/marks.csv
    exits 0 "$CHECKER" --tests tests school
    says '^school/class-1/ann.c +AC'
}

test_what_windows_and_a_mac_hide_is_hidden() {
    small class/{ann.c,bo/b.c,__MACOSX/c.c}
    touch class/{Thumbs.db,desktop.ini}
    exits 0 "$CHECKER" --tests tests class
    same "$(students)" 'ann.c bo'
    exits 0 "$CHECKER" --tests tests class/*
    says '^2 solutions: 2 AC'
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
    same "$(echo reports/*/*)" "$(echo reports/class-{1,2}/{{a,b}.cpp.report.txt,marks.csv})"
}
