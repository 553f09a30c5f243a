# shellcheck shell=bash disable=SC2016 # the solutions are sh scripts, in single quotes
# checker.sh catches, shrinks and names mistakes.

# These show only on large mazes.
SIZE_MISTAKES='^(8-bit-distance|16-bit-distance|ends-unmarked|short-queue|small-ring|array-one-short) '

# catches NAME VERDICT ADVICE: a default run saves a fair maze that shows the mistake, and blames no other.
catches() {
    exits 1 "$CHECKER" --out "$1" -- mistakes "$1"
    says "^$2 on "
    ! output | grep '^Likely mistake: ' | grep -vF "$3" || fail "expected no other mistake to be named"
    brute --validate "$1"/*.in >/dev/null
    brute "$1"/*.in | cmp - "$1"/*.out
    holds "$(cat "$1"/*.out) > 0"
    [[ $(cat "$1"/*.in | mistakes "$1") != "$(cat "$1"/*.out)" ]]
}

test_logic_mistakes_are_caught_shrunk_and_named() {
    local name verdict advice count=0
    while read -r name verdict advice; do
        catches "$name" "$verdict" "$advice"
        says '^Likely mistake: '
        holds "$(head -n 1 "$name"/*.in | tr ' ' '*') <= 30"
        ((++count))
    done < <(mistakes --list | grep -Ev "$SIZE_MISTAKES")
    holds "$count >= 20"
}

test_size_mistakes_are_caught() {
    local name verdict advice count=0
    while read -r name verdict advice; do
        catches "$name" "$verdict" "$advice"
        never_says '^    .{200}'
        holds "$(output | wc -l) < 50"
        ((++count))
    done < <(mistakes --list | grep -E "$SIZE_MISTAKES")
    says 'too large to show'
    holds "$count == 6"
}

# It shares nothing with mistakes.cpp: it counts from 1, and slides when a cell leaves the queue.
write_textbook_solution() {
    cat >my.cpp <<'END'
#include <cstdio>
char a[302][302], seen[302][302];
int n, m, head, tail, X[90000], Y[90000], D[90000], dx[] = {0, 1, 0, -1};
void slide(int &x, int &y) {
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] == a[x][y] && (i != x || j != y)) { x = i, y = j; return; }
}
int main() {
    std::scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (std::scanf(" %c", &a[i][j]) && a[i][j] == '@') X[0] = i, Y[0] = j, seen[i][j] = tail = 1;
    for (; head < tail; head++) {
        int x = X[head], y = Y[head];
        if (a[x][y] == '=') return std::printf("%d\n", D[head]), 0;
        if (a[x][y] >= 'A') { slide(x, y); }
        for (int k = 0; k < 4; k++) {
            int i = x + dx[k], j = y + dx[3 - k];
            if (a[i][j] > '#' && !seen[i][j]) seen[i][j] = 1, X[tail] = i, Y[tail] = j, D[tail++] = D[head] + 1;
        }
    }
}
END
}

# judges_edit SED_SCRIPT: the textbook solution fails after this edit.
judges_edit() {
    sed "$1" my.cpp >edited.cpp
    exits 1 "$CHECKER" edited.cpp
}

test_mistakes_are_named_in_another_style() {
    write_textbook_solution
    exits 0 "$CHECKER" my.cpp
    judges_edit 's/slide(x, y);/& seen[x][y] = 1;/'
    says '^Likely mistake: .* forbids the ride back'
    judges_edit 's/i != x || j != y/i != x \&\& j != y/'
    says '^Likely mistake: a partner in the same row or column'
    judges_edit 's/&n, &m/\&m, \&n/'
    says '^Likely mistake: N and M'
}

test_an_unknown_mistake_is_shrunk_but_not_guessed_at() {
    write_textbook_solution
    judges_edit "s/>= 'A') {/>= 'A' \\&\\& (x + y) % 3 != 0) {/"
    holds "$(head -n 1 failures/*.in | tr ' ' '*') <= 30"
    never_says 'Likely mistake'
}

test_no_answer_is_not_blamed_on_a_known_mistake() {
    local script
    for script in 'echo -1' 'echo 0' 'echo 3' 'exit 1' 'echo at 2 2; main' 'main | sed "s/^/Answer: /"' \
        'tee maze | grep -q "[A-Z]" && exit 1; main <maze' true; do
        exits 1 "$CHECKER" -- sh -c "$script"
        never_says 'Likely mistake'
    done
    says 'must not use freopen'
}

test_a_typed_maze_is_shrunk_and_diagnosed() {
    local layout
    for layout in no_final_newline bom blanks_between_cells; do
        exits 1 "$CHECKER" --maze "$ROOT/samples/quirks/$layout.in" -- sh -c 'echo $(($(main) + 1))'
        says '^The smallest WA found is 3x3'
        says '^Likely mistake: every answer is off by one'
        never_says 'outside what a judge'
    done
}

test_an_endless_loop_is_shrunk() {
    exits 1 "$CHECKER" -- sh -c 'read -r rows cols; [ $((rows * cols)) -lt 15 ] || sleep 600'
    says '^The smallest TLE found is (3x5|5x3|4x4)'
}

# Each row takes 0.1 s, so a maze of ten rows would be on the edge of the limit.
test_a_slow_solution_is_not_shrunk_to_the_edge_of_the_limit() {
    gen --rows 40 --cols 3 1 >maze.in
    exits 1 "$CHECKER" --maze maze.in -- sh -c 'while read -r row; do sleep 0.1; done'
    says '^The smallest TLE found is (1[3-9]|[2-4][0-9])x3'
}

test_the_report_shows_the_route_and_replays() {
    exits 1 "$CHECKER" -- mistakes off-by-one
    says '^    1\. (up|down|left|right) to \(.,.\), the exit$'
    says '^Expected 1, got:$'
    says '^  \| 2$'
    replays
    says '^WA on failures/maze-3x3-[0-9a-f]{8}\.in'
}

test_a_failure_that_does_not_repeat_keeps_its_maze() {
    exits 1 "$CHECKER" --maze "$STATEMENT" -- sh -c '[ -e tried ] && exec main; : >tried; echo 7'
    says '^  \| 7$'
    cmp failures/*.in "$STATEMENT"
}
