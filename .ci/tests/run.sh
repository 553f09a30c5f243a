#!/usr/bin/env bash
# run.sh BUILD_DIR SUITE FUNCTION ARG...: runs one test from SUITE.sh in an empty folder, with these helpers.
# The built programs are on the PATH. Any command that fails ends the test.
set -Eeu

ROOT=$(cd "$(dirname "$0")/../.." && pwd)
SCRATCH=$(mktemp -d)
export ROOT CHECKER=$ROOT/checker.sh PATH=$1:$1/tests:$PATH XDG_CACHE_HOME=$1/tests/cache TMPDIR=$SCRATCH/tmp
export STATEMENT=$ROOT/samples/statement.in SMALLEST=$ROOT/samples/smallest.in
unset CXXFLAGS NO_COLOR
trap 'chmod -R u+w "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
trap 'echo "failed at ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR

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
says() { cat "$SCRATCH"/std{out,err} | grep -Eq -- "$1" || fail "expected a line like '$1'"; }
never_says() { ! cat "$SCRATCH"/std{out,err} | grep -Eq -- "$1" || fail "expected no line like '$1'"; }
same() { [[ $1 == "$2" ]] || fail "expected '$2', found '$1'"; }
holds() { (($1)) || fail "expected $1"; }

# refuses MESSAGE COMMAND...: status 1, no output, and only that line on standard error.
refuses() {
    exits 1 "${@:2}"
    [[ ! -s $SCRATCH/stdout ]] || fail "expected no output"
    printf '%s\n' "$1" | cmp -s - "$SCRATCH/stderr" || fail "expected the message '$1'"
}

# on_terminal COMMAND: runs the shell command with a terminal as its output.
on_terminal() { script -qec "$1" /dev/null </dev/null; }

# Runs the command that the last report gave for replaying its failure.
replays() { exits 1 bash -c "$(output | sed -n 's/^Replay: //p')"; }

main_off_by_one() { sed 's/size > 0 ? steps/size > 0 ? steps + 1/' "$ROOT/main.cpp"; }

copy_checkout() { mkdir -p "$1" && cp -R "$ROOT"/{*.cpp,checker.sh,samples,CMakeLists.txt,README.md} "$1"; }

mkdir "$TMPDIR" "$SCRATCH/here"
touch "$SCRATCH"/std{out,err}
cd "$SCRATCH/here"
# shellcheck source=/dev/null
source "$ROOT/.ci/tests/$2.sh"
"${@:3}"
