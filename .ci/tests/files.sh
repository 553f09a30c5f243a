# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# The folder in which a solution runs, and the files that it reads and writes there.

# opening STATEMENTS: the textbook solution, with these first in main.
opening() { edited "s|^int main() {|&\\n$1\\n|"; }

test_the_contests_files_are_served() {
    echo mine | tee cornmaze.in >cornmaze.out
    opening 'freopen("cornmaze.in", "r", stdin);' >my.cpp
    exits 0 "$CHECKER" --cases 0 my.cpp
    says '^Risk: it reads cornmaze.in, but'
    opening 'freopen("cornmaze.out", "w", stdout);' | sed 's/- 1;/- 2;/' >my.cpp
    exits 1 "$CHECKER" my.cpp
    says '^Likely mistake: every answer is off by the same amount'
    exits 0 "$CHECKER" --cases 0 -- sh -c 'main <cornmaze.in >cornmaze.out'
    opening 'if (fopen("cornmaze.in", "r")) freopen("cornmaze.in", "r", stdin);' >my.cpp
    exits 0 "$CHECKER" --cases 0 my.cpp
    never_says Risk
    same "$(cat cornmaze.*)" $'mine\nmine'
}

test_only_a_failure_for_another_file_is_told_so() {
    opening 'freopen("D:/in.txt", "r", stdin);' >my.cpp
    exits 1 "$CHECKER" my.cpp
    says '^Fault: it never read standard input'
    says '^    my.cpp:[0-9]+: a freopen of stdin'
    opening 'freopen("out.txt", "w", stdout);' >my.cpp
    exits 1 "$CHECKER" my.cpp
    says '^Fault: it writes its answer to out.txt, '
    never_says --files
    opening \
        '#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\nreturn 3; // fopen("a.in")' >my.cpp
    exits 1 "$CHECKER" my.cpp
    never_says 'freopen|Likely'
}

test_a_run_finds_no_file_of_an_earlier_run() {
    opening 'if (!fopen("debug.log", "wx") + !fopen("../debug.log", "wx")) return 7;' >my.cpp
    exits 0 "$CHECKER" --cases 0 my.cpp
    "${CXX:-g++}" my.cpp -o compiled
    exits 0 "$CHECKER" --maze "$SMALLEST" --maze "$STATEMENT" --maze "$SMALLEST" compiled
    same "$(echo ./*)" './compiled ./my.cpp'
}

test_files_of_any_name_can_be_required() {
    exits 0 "$CHECKER" --files maze --cases 0 -- sh -c 'main <maze.in >maze.out'
    never_says Risk
    exits 1 "$CHECKER" --files maze -- sh -c 'mistakes off-by-one <maze.in >maze.out'
    never_says Fault
    says '^Replay: .* --files maze '
    replays
    says '^Expected [0-9], got'
    exits 2 "$CHECKER" --files maze.in -- main
    says 'expected a name alone'
}

# lacks_files SCRIPT FAULT
lacks_files() {
    exits 1 "$CHECKER" --files maze -- sh -c "$1"
    says "^Fault: $2\$"
}

test_a_solution_without_the_required_files_is_told_why() {
    lacks_files main 'it reads standard input, and not maze.in'
    lacks_files 'main >maze.out' 'it reads standard input, and not maze.in'
    lacks_files 'main <maze.in' 'it writes to standard output, and not to maze.out'
    lacks_files 'main <maze.in >maze.ans' 'it writes its answer to maze.ans, and not to maze.out'
    lacks_files 'main <maze.in >/dev/null' 'it writes no maze.out'
    lacks_files 'main <D:/maze.in >maze.out' 'it names D:/maze.in, and not maze.in'
    lacks_files 'main <corn.in >maze.out' 'it names corn.in, and not maze.in'
}

test_a_report_on_another_name_mentions_the_option() {
    opening 'freopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout);' >my.cpp
    exits 1 "$CHECKER" my.cpp
    says 'add --files maze\.$'
    opening 'freopen("corn.out", "w", stdout);' >my.cpp
    exits 1 "$CHECKER" my.cpp
    says 'add --files corn\.$'
}

test_a_freopen_that_is_required_is_not_blamed() {
    opening 'freopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout);' | sed 's/std::printf/(void)/' >my.cpp
    exits 1 "$CHECKER" --files maze my.cpp
    says '^    its output: no print'
    says '^    Only what is in maze.out counts as printed'
    never_says freopen
}

test_with_files_online_judge_is_not_defined() {
    opening '#ifndef ONLINE_JUDGE\nfreopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout);\n#endif' >my.cpp
    exits 0 "$CHECKER" --files maze --maze "$STATEMENT" my.cpp
    exits 0 "$CHECKER" --maze "$STATEMENT" my.cpp
    ONLINE_JUDGE=1 judges 0 'echo "1${ONLINE_JUDGE:-}" >maze.out' --files maze
    needs fpc javac
    echo "begin {\$ifndef ONLINE_JUDGE} assign(output, 'maze.out'); rewrite(output); {\$endif} write(1) end." >my.pas
    echo 'class Main { public static void main(String[] a) throws Exception {
        new java.io.FileOutputStream("maze.out").write(System.getProperty("ONLINE_JUDGE") == null ? 49 : 0); } }' >Main.java
    exits 0 "$CHECKER" --files maze --maze "$SMALLEST" my.pas Main.java
}

test_beside_an_answer_in_a_file_standard_output_is_ignored() {
    judges 0 'seq 100000; echo 1 >maze.out' --files maze
    judges 1 'echo 1; echo 2 >maze.out' --files maze
    says '^  \| 2$'
}

test_the_contests_name_in_a_comment_changes_nothing() {
    opening 'freopen("maze.in", "r", stdin);' | sed '1s|.*|// USACO|' >my.cpp
    exits 1 "$CHECKER" my.cpp
    output >plain
    sed -i '1s|.*|// USACO cornmaze, "cornmaze.in"|' my.cpp
    exits 1 "$CHECKER" my.cpp
    output | diff plain -
    opening '#define TASK "cornmaze"\nfreopen(TASK ".in", "r", stdin);' >my.cpp
    exits 0 "$CHECKER" --maze "$STATEMENT" my.cpp
    printf '%s\n' '#!/bin/sh' '# at USACO this read cornmaze.in' './helper' >script
    ln -s "$(type -P main)" helper
    chmod +x script
    exits 0 "$CHECKER" --maze "$STATEMENT" script
}

# The compiler leaves no such string in the program, only the letters of the name.
test_a_compiled_program_may_put_the_contests_name_together() {
    opening 'freopen((std::string("cornmaze") + ".in").c_str(), "r", stdin);' | sed '1i #include <string>' >my.cpp
    "${CXX:-g++}" -O2 my.cpp -o compiled
    exits 0 "$CHECKER" --maze "$STATEMENT" compiled
}
