# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# What is printed fits a terminal, and is left alone in a file.

# in_columns STATUS WIDTH COMMAND: what the terminal shows in the end is put in `screen`.
in_columns() {
    exits "$1" on_terminal "stty cols $2; $3"
    output | sed 's/\r$//; s/.*\r\x1B\[K//' >screen
}

test_a_report_wraps_between_words_but_not_its_command() {
    in_columns 1 60 '"$CHECKER" -- mistakes both-ends-marked'
    holds "$(grep -Ev '^(Saved|Replay): ' screen | wc -L) <= 60"
    grep -A 1 '^Likely mistake' screen | tail -n 1 | grep -q '^  [A-Za-z]'
    exits 1 "$CHECKER" -- mistakes both-ends-marked
    says '^Likely mistake: .{100}'
    same "$(tr -s ' \n' ' ' <screen)" "$(output | tr -s ' \n' ' ')"
    same "$(tail -n 1 screen)" "$(output | tail -n 1)"
}

test_an_error_wraps_and_chinese_counts_double() {
    in_columns 2 40 '"$CHECKER" "没有 这个 文件 没有 这个 文件 没有 这个 文件 没有 这个 文件"'
    holds "$(LC_ALL=C.UTF-8 wc -L <screen) <= 40 && $(wc -l <screen) <= 5"
}

test_help_fits_80_columns_and_wraps_in_fewer() {
    local program
    for program in "$CHECKER" gen brute; do holds "$("$program" --help | wc -L) <= 80"; done
    in_columns 0 60 '"$CHECKER" --help'
    holds "$(wc -L <screen) <= 60"
}

test_each_row_of_a_class_is_one_line() {
    local long=class/2027-spring-section-b/li-xiaoming/ longer
    longer=$long$(printf '迷宫%.0s' {1..20})/
    mkdir -p "$longer"
    cp "$SOLUTIONS/getchar_crlf.cpp" "${long}a.cpp"
    cp "$SOLUTIONS/distance_overwritten.cpp" "${long}b.cpp"
    echo 'int main(void) { return a_name_that_is_not_declared_anywhere_in_this_file; }' >"${longer}c.c"
    touch class/work.zip
    in_columns 1 80 '"$CHECKER" --cases 0 class'
    holds "$(LC_ALL=C.UTF-8 wc -L <screen) <= 80"
    sed '/^$/,$d; s/  */ /g; s/line 1: .*\.\.\.$/CUT/' screen | diff - <(printf '%s\n' 'File Verdict Mark Fails, or risks' \
        "${long}a.cpp AC 50/50 crlf" "${long}b.cpp WA 43/50 landing-distance" \
        'class/2027-spring-section-...迷宫迷宫迷宫/c.c CE 0/50 CUT' 'class/work.zip not judged: an archive; unzip ...')
    in_columns 1 200 '"$CHECKER" --maze "$SMALLEST" class'
    grep -q 'Time  Memory  Risks$' screen
}
