# shellcheck shell=bash
# main and brute, as their users run them.

# check_sample PATH: all three models give its .out or its .err, and only samples/*.in obey the statement.
check_sample() {
    local stem=$ROOT/${1%.in} model
    for model in main brute 'brute --dijkstra'; do
        read -ra model <<<"$model"
        if [[ $1 == samples/invalid/* ]]; then
            refuses "$(<"$stem.err")" "${model[@]}" <"$stem.in"
        else
            exits 0 "${model[@]}" < <(cat "$stem.in")
            prints "$(<"$stem.out")"
        fi
    done
    if [[ $1 != samples/*/* ]]; then
        exits 0 brute --validate <"$stem.in"
    elif [[ $(output) != -1 ]]; then # the statement does not promise a route
        exits 1 brute --validate <"$stem.in"
    fi
}

test_route_is_drawn_and_listed() {
    exits 0 brute --route <"$STATEMENT"
    prints '3
###=##
#.W*##
#.####
#.@W##
######
start at (4,3)
1. right to (4,4), slide W to (2,3)
2. right to (2,4)
3. up to (1,4), the exit'
    exits 0 brute --route <"$ROOT/samples/quirks/no_route.in"
    says '^no route'
}

test_route_has_colour_only_on_a_terminal() {
    cp "$STATEMENT" maze.in
    exits 0 on_terminal 'brute --route maze.in'
    says $'\033'
    exits 0 on_terminal 'NO_COLOR=1 brute --route maze.in'
    says 'slide W'
    never_says $'\033'
}

# breaches MAZE MESSAGE
breaches() { refuses "$2" brute --validate < <(printf '%b' "$1"); }

test_validate_names_the_first_breach() {
    breaches '1 2\n@=\n' 'line 1: expected the number of rows (2 to 300), found 1'
    breaches '3 301\n' 'line 1: expected the number of columns (2 to 300), found 301'
    breaches '3 3\r\n' 'line 1, column 4: expected a line feed, found a carriage return'
    breaches '3 3\n#=#\n#@.\n#.#\n' "line 3, column 3: expected corn or the exit on the border, found '.'"
    breaches '3 4\n####\n#@=#\n####\n' "line 3, column 3: expected one of # . @ A-Z inside the border, found '='"
    breaches '3 4\n#=##\n#@Z#\n####\n' "line 3, column 3: expected two ends to a slide, found only this 'Z'"
    breaches '3 3\n#=#\n#@#\n###' 'line 4, column 4: expected a line feed, found the end of the input'
}

test_brute_takes_files() {
    exits 0 brute "$STATEMENT" "$ROOT/samples/quirks/no_route.in"
    prints $'3\n-1'
    refuses 'absent.in: No such file or directory' brute absent.in
}

test_brute_explains_its_options() {
    exits 0 brute --help
    says '^Usage: brute'
    exits 2 brute --fast
    says "unknown option '--fast'"
    exits 2 brute --route --validate
}

# The terminal stays open, so a program that waited for the end of the input would never answer.
test_a_typed_maze_is_answered_at_its_last_row() {
    local program
    mkfifo keys
    for program in main:3 brute:3 'brute --validate:valid'; do
        exec 3<>keys
        cat "$STATEMENT" >&3
        exits 0 timeout 60 script -qec "${program%:*}" /dev/null <&3
        says '^Type or paste a maze'
        says "^${program#*:}"$'\r$'
        exec 3<&-
    done
}

test_a_pasted_byte_order_mark_is_skipped() {
    local program
    for program in main brute; do
        exits 0 timeout 60 script -qec "$program" /dev/null <"$ROOT/samples/quirks/bom.in"
        says "^$(<"$ROOT/samples/quirks/bom.out")"$'\r$'
    done
}

test_main_says_how_to_give_it_a_file() {
    refuses 'expected the maze on standard input; put < before its file, as in: ./main < input.txt' \
        main input.txt <"$STATEMENT"
}

test_the_textbook_solution_is_short_and_safe() {
    holds "$(wc -l <"$TEXTBOOK") < 60"
    exits 0 "$CHECKER" --cases 1000 "$TEXTBOOK"
    never_says Risk
}
