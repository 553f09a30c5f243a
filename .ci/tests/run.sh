#!/usr/bin/env bash
# run.sh BUILD_DIR SUITE FUNCTION ARG...: runs one test from SUITE.sh in an empty folder, with these helpers.
# The built programs are on the PATH. Any command that fails ends the test. CHECKER is that build's install.
set -Eeu

ROOT=$(cd "$(dirname "$0")/../.." && pwd)
SCRATCH=$(mktemp -d)
export ROOT CHECKER=$1/tests/installed/share/cornmaze/checker.sh PATH=$1:$1/tests:$PATH
export XDG_CACHE_HOME=$1/tests/cache TMPDIR=$SCRATCH/tmp SOLUTIONS=$ROOT/.ci/tests/solutions
export STATEMENT=$ROOT/samples/statement.in SMALLEST=$ROOT/samples/smallest.in TEXTBOOK=$ROOT/samples/textbook.cpp
unset CXXFLAGS CFLAGS NO_COLOR ONLINE_JUDGE
trap 'chmod -R u+w "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
trap 'echo "failed at ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR

list_tests() { compgen -A function test_; }

# CTest shows the test as skipped. CI installs every tool, so there a missing one is a failure.
needs() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null && continue
        echo "needs $tool"
        [[ -z ${NO_SKIPS:-} ]] || exit 1
        exit 77
    done
}

fail() {
    printf 'failed at line %s: %s\n' "${BASH_LINENO[1]}" "$1" >&2
    (cd "$SCRATCH" && head -n 60 stdout stderr >&2)
    exit 1
}

# exits STATUS COMMAND...: runs it, and keeps what it prints for the helpers below.
exits() {
    local status=0
    "${@:2}" >"$SCRATCH/stdout" 2>"$SCRATCH/stderr" || status=$?
    ((status == $1)) || fail "expected status $1 from '${*:2}', found $status"
}

output() { cat "$SCRATCH/stdout"; }
prints() { printf '%s\n' "$1" | cmp -s - "$SCRATCH/stdout" || fail "expected the output '$1'"; }
# grep's status is 1 for no match, and 2 for a malformed pattern, which fails both.
grep_status() { grep -Eqa -- "$1" "$SCRATCH"/std{out,err} && echo 0 || echo $?; }
says() { (($(grep_status "$1") == 0)) || fail "expected a line like '$1'"; }
never_says() { (($(grep_status "$1") == 1)) || fail "expected no line like '$1'"; }
same() { [[ $1 == "$2" ]] || fail "expected '$2', found '$1'"; }
holds() { (($1)) || fail "expected $1"; }

# refuses MESSAGE COMMAND...: status 1, no output, and only that line on standard error.
refuses() {
    exits 1 "${@:2}"
    [[ ! -s $SCRATCH/stdout ]] || fail "expected no output"
    printf '%s\n' "$1" | cmp -s - "$SCRATCH/stderr" || fail "expected the message '$1'"
}

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    local tries=600
    until "$@"; do
        holds "$((--tries)) > 0"
        sleep 0.1
    done
}

# on_terminal COMMAND: runs the shell command with a terminal as its output.
on_terminal() { script -qec "$1" /dev/null </dev/null; }

# Runs the command that the last report gave for replaying its failure.
replays() { exits 1 bash -c "$(output | sed -n 's/^ *Replay: //p')"; }

compiler_for() {
    case ${1##*.} in
        [pP][yY]) echo python3 ;;
        java | JAVA) echo javac ;;
        pas | PAS) echo fpc ;;
        rs | RS) echo rustc ;;
        *) echo gcc ;;
    esac
}

# judges STATUS SCRIPT OPTION...: an sh script, on a maze that cannot shrink, whose answer is 1.
judges() { exits "$1" "$CHECKER" --maze "$SMALLEST" "${@:3}" -- sh -c "$2"; }

# gets STATUS FILE LINE...: writes the file, and judges it on a maze whose answer is 1.
gets() {
    needs "$(compiler_for "$2")"
    printf '%b\n' "${@:3}" >"$2"
    exits "$1" "$CHECKER" --maze "$SMALLEST" "$2"
}

# is_ce PATTERN FILE LINE...
is_ce() {
    gets 1 "${@:2}"
    says '^CE: '
    says "$1"
}

# edited SED_SCRIPT: prints the textbook solution after this edit, which must change it.
edited() {
    sed "$1" "$TEXTBOOK" >"$SCRATCH/edited"
    ! cmp -s "$SCRATCH/edited" "$TEXTBOOK" || fail "expected '$1' to change the textbook solution"
    cat "$SCRATCH/edited"
}

# judges_edit SED_SCRIPT: the textbook solution fails after this edit.
judges_edit() {
    edited "$1" >my.cpp
    exits 1 "$CHECKER" my.cpp
}

# From now on the compiler notes each of the checker's own programs in `built`. One that is as in this checkout is not
# compiled again, but copied from CMake's build.
share_builds() {
    cat >"$SCRATCH/compiler" <<END
#!/usr/bin/env bash
case \$1 in */judge.cpp | */gen.cpp | */brute.cpp) ;; *) exec ${CXX:-g++} "\$@" ;; esac
basename "\$1" >>"$SCRATCH/built"
case \$1 in */judge.cpp) diff -r "\${1%/*}" "$ROOT/.judge" ;; *) cmp "\$1" "$ROOT/\${1##*/}" ;; esac >/dev/null &&
    exec cp "\$(type -P "\$(basename "\$1" .cpp)")" "\${!#}"
exec ${CXX:-g++} "\$@"
END
    chmod +x "$SCRATCH/compiler"
    export CXX=$SCRATCH/compiler
}

# counting: from now on, the C++ compiler's commands are listed in `commands`.
counting() {
    printf '%s\n' '#!/bin/sh' "echo \"\$*\" >>'$PWD/commands'" "exec ${CXX:-g++} \"\$@\"" >compiler
    chmod +x compiler
    export CXX=./compiler
}

# open_field SIDE: from one corner to the other is 2 * (SIDE - 1) steps.
open_field() {
    local grass
    grass=$(printf "%$(($1 - 1))s" '' | tr ' ' .)
    printf '%s\n' "$1 $1" "@$grass"
    yes ".$grass" | head -n $(($1 - 2))
    echo "$grass="
}

# capped KILOBYTES COMMAND...
capped() { (ulimit -v "$1" && exec "${@:2}"); }

main_off_by_one() { sed 's/size > 0 ? steps/& + 1/' "$ROOT/main.cpp"; }

copy_checkout() { mkdir -p "$1" && cp -R "$ROOT"/{*.cpp,checker.sh,.judge,samples,CMakeLists.txt,README.md} "$1"; }

mkdir "$TMPDIR" "$SCRATCH/here"
touch "$SCRATCH"/std{out,err}
cd "$SCRATCH/here"
# shellcheck source=/dev/null
source "$ROOT/.ci/tests/$2.sh"
"${@:3}"
