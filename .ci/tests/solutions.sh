# shellcheck shell=bash
# checker.sh says of each solution in students' styles what expected.txt does.

rows() { grep -v '^#' "$SOLUTIONS/expected.txt" | grep -Ev "${ALL_TESTS:+^never};slow$"; }
list_solutions() { rows | cut -d ';' -f 1; }

# All but those that are judged on one sample.
judge_as_a_class() {
    local file files=()
    for file in $(rows | grep -v '\.in$' | cut -d ';' -f 1); do
        ! command -v "$(compiler_for "$file")" >/dev/null || files+=("$file")
    done
    rm -rf "$CLASS"
    cd "$SOLUTIONS" || return
    exits 1 "$CHECKER" --cases 100 --out "$CLASS" "${files[@]}"
}

# A wrong solution must fail the pack too, and a right one pass it.
check_solution() {
    local file verdict rule has lacks sample
    IFS=';' read -r file verdict rule has lacks sample < <(rows | grep "^$1;")
    needs "$(compiler_for "$file")"
    if [[ $sample == *.in ]]; then
        exits 0 "$CHECKER" --maze "$ROOT/samples/$sample" "$SOLUTIONS/$file"
    else
        exits 0 grep "^$file," "$CLASS/class-1/marks.csv"
        [[ -z $rule ]] || says ",$verdict,[1-4]?[0-9],50,($rule|it never read standard input),"
        [[ $verdict != AC ]] || says ,AC,50,50,
        exits 0 tail -n +2 "$CLASS/class-1/${file//\//_}.report.txt"
    fi
    says "^$verdict(:| on) "
    says "$has"
    [[ -z $rule ]] || says "^Fails rule $rule: "
    [[ -z $lacks ]] || never_says "$lacks"
    holds "$(output | wc -l) <= 40"
}
