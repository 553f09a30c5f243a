# shellcheck shell=bash
# checker.sh says of each solution in students' styles what expected.txt does.

rows() { grep -v '^#' "$SOLUTIONS/expected.txt" | grep -Ev "${ALL_TESTS:+^never};slow$"; }
list_solutions() { rows | cut -d ';' -f 1; }

fill_the_cache() { exits 0 "$CHECKER" --maze "$STATEMENT" "$SOLUTIONS/global_named_data.cpp"; }

check_solution() {
    local file verdict rule has lacks sample options=(--cases 100)
    IFS=';' read -r file verdict rule has lacks sample < <(rows | grep "^$1;")
    needs "$(compiler_for "$file")"
    [[ $sample != *.in ]] || options=(--maze "$ROOT/samples/$sample")
    [[ $verdict != TLE && $verdict != *]LE ]] || options+=(--time-limit 0.3)
    exits "$([[ $verdict == AC ]] && echo 0 || echo 1)" "$CHECKER" "${options[@]}" "$SOLUTIONS/$file"
    says "^$verdict(:| on) "
    says "$has"
    [[ -z $rule ]] || says "^Fails rule $rule: "
    [[ -z $lacks ]] || never_says "$lacks"
    holds "$(output | wc -l) <= 40"
}
