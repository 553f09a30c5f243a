# shellcheck shell=bash
# Each row of advice has a wrong solution of its own, and is given to it.

edits() { grep '^[a-z]' "$SOLUTIONS/edits.txt"; }
list_edits() { edits | cut -d ' ' -f 1; }

check_edit() {
    local name rule words
    read -r name rule words < <(edits | grep "^$1 ")
    sed "$(grep -A 1 "^$name " "$SOLUTIONS/edits.txt" | tail -n 1)" "$SOLUTIONS/right.c" >my.c
    [[ $name != compiled_* ]] || gcc -w my.c -o my
    exits 1 "$CHECKER" --cases 0 --time-limit 0.2 "$([[ -e my ]] && echo my || echo my.c)"
    says "^Fails rule $rule: "
    output | grep -qF -- "$words" || fail "expected the advice '$words'"
}

# The words that some test expects of a wrong solution's report.
expected_words() {
    edits | cut -d ' ' -f 3-
    mistakes --list | cut -d ' ' -f 4-
    grep -v '^#' "$SOLUTIONS/expected.txt" | cut -d ';' -f 4 | sed 's/.*\.\*//'
}

test_every_row_is_given_to_a_solution_of_its_own() {
    local words
    judge_properties --advice >rows
    while IFS= read -r words; do
        [[ $(grep -cF -- "$words" rows) != 1 ]] || grep -F -- "$words" rows
    done < <(expected_words) >given
    exits 1 grep -vxFf given rows
}
