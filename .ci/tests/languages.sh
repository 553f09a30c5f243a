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

# On each maze of 12x11, which only the seeds have, it sleeps. Together that is over 4 s.
test_a_slow_solution_gets_all_of_its_seeds() {
    local slow='tee "$0$$" | awk "END { if (NR == 13 && length == 11) system(\"sleep 1\") }"; main <"$0$$"'
    exits 0 "$CHECKER" -- sh -c "$slow" "$SCRATCH/"
    says '^seeds 1 to 1000: 1000 AC$'
}

# a.py hands the maze to `main`. The seeds are made once for a class, yet neither may get the other's count.
test_python_gets_100_seeds_and_its_classmates_1000() {
    needs python3
    mkdir class
    echo 'import os; os.execvp("main", ["main"])' >class/a.py
    cp "$TEXTBOOK" class/b.cpp
    exits 0 "$CHECKER" class
    grep -qx 'seeds 1 to 100: 100 AC' failures/class-1/class_a.py.report.txt
    same "$(awk '/^AC: / { more = $2 - more } END { print more }' failures/class-1/class_{a.py,b.cpp}.report.txt)" 900
}

# posing_as STATEMENTS: from now on, each start of Python runs these first.
posing_as() {
    mkdir -p site
    echo "import sys; $1" >site/sitecustomize.py
    export PYTHONPATH=$PWD/site PYTHONDONTWRITEBYTECODE=1
}

test_a_solution_that_imports_a_missing_numpy_is_not_judged() {
    local line
    posing_as 'sys.path[:] = [p for p in sys.path if "-packages" not in p]'
    for line in 'import numpy as np' 'from numpy.linalg import det' 'import os, numpy' 'if 1:\n\timport os; import numpy'; do
        gets 2 my.py "$line" 'print(1)'
        says 'NumPy is not installed.*pip install numpy'
    done
    gets 0 my.py '# import numpy' '"""' 'import numpy' '"""' 'numpy = "; import numpy"' 'print(1)'
    gets 1 my.py 'import numpyy'
    says '^RE on'
    touch site/numpy.py
    gets 0 my.py 'import numpy' 'print(1)'
}

test_a_python_newer_than_luogus_is_named() {
    posing_as 'sys.version_info = (3, 14, 0)'
    gets 0 my.py 'print(1)'
    says '^Not tried: Python 3.13, which Luogu uses.*Python 3.14'
    posing_as 'sys.version_info = (3, 13, 9)'
    gets 0 my.py 'print(1)'
    never_says 'Not tried'
}

test_forced_colour_does_not_reach_a_solution() {
    FORCE_COLOR=1 PYTHON_COLORS=1 judges 0 'echo "1${FORCE_COLOR:-}${PYTHON_COLORS:-}"'
}
