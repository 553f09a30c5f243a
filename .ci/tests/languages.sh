# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh judges a solution as its author saved it.

# accepts FILE LINE...: the lines print 1, as Notepad saves them and with a comment in GBK. An error names FILE.
accepts() {
    needs "$(compiler_for "$1")"
    { printf '\xEF\xBB\xBF' && printf '%s\r\n' "${@:2}"; } >"$1"
    exits 0 "$CHECKER" --maze "$SMALLEST" "./$1"
    printf '%b\n' "${@:2}" "$COMMENT \xC3\xD4\xB9\xAC" >"$1"
    exits 0 "$CHECKER" --maze "$SMALLEST" "./$1"
    same "$(ls -A)" "$1"
    echo 'this is wrong (' >"$1"
    exits 1 "$CHECKER" "./$1"
    says '^CE'
    output | grep -qF -- "$1"
    never_says submitted
    rm -- "$1"
}

COMMENT=//

test_c_and_cpp() {
    accepts 'my maze.Cpp' '#include <iostream>' 'int main() { std::cout << ONLINE_JUDGE; }'
    accepts -a.c '#include <stdio.h>' 'int main(void) { int new = ONLINE_JUDGE; printf("%d", new); }'
    accepts A.C '#include <iostream>' 'int main() { std::cout << 1; }'
    accepts B.C '#include <stdio.h>' 'int main(void) { int new = 1; printf("%d", new); }'
}

test_python() {
    COMMENT='#' accepts queue.PY 'import os, queue' 'queue.Queue(); print(int("ONLINE_JUDGE" in os.environ))'
}

test_java() {
    accepts '玉米 1.JAVA' 'package my.homework;' 'class Helper { public class Node {} }' 'public final class Maze {' \
        'public static void main(String... a) {' \
        'System.out.println(System.getProperty("ONLINE_JUDGE") != null ? 1 : 0); }}'
    echo 'class A { public static void main(String[] a) { System.out.println(1); } }' >Main.java
    exits 0 "$CHECKER" --maze "$SMALLEST" Main.java
    says '^Risk: its class is A,'
}

test_pascal() { accepts 'my maze.PAS' 'begin {$ifdef ONLINE_JUDGE} writeln(1) {$endif} end.'; }

test_rust() {
    accepts 'p1825 (1).RS' 'fn main() { println!("{}", std::env::var("ONLINE_JUDGE").is_ok() as i32); }'
}

test_a_jvms_garbage_is_not_memory() {
    needs javac
    echo 'class Main { static int[] a; public static void main(String[] z) {
        for (int i = 0; i < 500000; i++) a = new int[250]; System.out.println(1); } }' >Main.java
    exits 0 "$CHECKER" --maze "$SMALLEST" --time-limit 5 Main.java
    never_says Risk
}

test_a_missing_compiler_is_named() {
    echo "int main() {}" >my.c
    CC=no-such-cc exits 2 "$CHECKER" my.c
    says 'cannot find no-such-cc, which compiles C'
}

test_a_slow_starter_gets_fewer_seeds_unless_asked() {
    local slow='tee "$0$$" | awk "END { if (NR == 13 && length == 11) system(\"sleep 1\") }"; main <"$0$$"'
    exits 0 "$CHECKER" -- sh -c "$slow" "$SCRATCH/"
    says '^seeds 1 to [0-9]{2,3}: [0-9]+ AC in the time allowed'
    says '^letter-pocket: 2 AC'
    exits 0 "$CHECKER" --cases 700 -- sh -c "$slow" "$SCRATCH/"
    says '^seeds 1 to 700: 700 AC$'
}
