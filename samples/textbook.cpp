// Corn Maze by plain breadth-first search (BFS): the solution to read first. It can be submitted as it is.
//
// The queue holds cells in the order of their distance, so when the exit first comes out, its distance is the answer.
// A slide changes only one thing: a step onto a letter lands on the letter's other end.
#include <cstdio>

const int kMaxSide = 300;

// The rows lie end to end, so a cell is one number: row * kWidth + column, both counted from 1.
// The spare cells around the maze stay '\0', so no step needs a bounds test.
const int kWidth = kMaxSide + 2, kCells = kWidth * kWidth;
const int kWays[4] = {-kWidth, kWidth, -1, 1};  // up, down, left, right

char grid[kCells];
int steps[kCells];  // from the start, plus 1, so that 0 means "not reached yet"
int queue[kCells];  // a cell goes in at most once
int ends[26][2];    // the two cells of each letter

// Where you stand after a step onto this cell. A letter with no partner, as in one of Luogu's tests, is grass.
int landing(int cell) {
    const int letter = grid[cell] - 'A';  // negative for '.', '@' and '=', which come before 'A' in ASCII
    if (letter < 0 || ends[letter][1] == 0) return cell;
    return cell == ends[letter][0] ? ends[letter][1] : ends[letter][0];
}

int fewest_steps(int start) {
    int head = 0, tail = 0;
    queue[tail++] = start;
    steps[start] = 1;
    while (head < tail) {
        const int at = queue[head++];
        if (grid[at] == '=') return steps[at] - 1;
        for (int way = 0; way < 4; way++) {
            const int cell = at + kWays[way];
            if (grid[cell] <= '#') continue;  // corn, or '\0' outside the maze: all else comes after '#'
            const int next = landing(cell);   // mark only this end: the best route may ride the slide back
            if (steps[next] != 0) continue;
            steps[next] = steps[at] + 1;
            queue[tail++] = next;
        }
    }
    return -1;
}

int main() {
    int rows = 0, cols = 0, start = 0;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 1; row <= rows; row++) {
        if (std::scanf("%s", &grid[row * kWidth + 1]) != 1) return 1;  // %s skips any line end, CRLF too
        for (int cell = row * kWidth + 1; cell <= row * kWidth + cols; cell++) {
            const int letter = grid[cell] - 'A';
            if (letter >= 0 && ends[letter][0] != 0) ends[letter][1] = cell;
            if (letter >= 0 && ends[letter][0] == 0) ends[letter][0] = cell;
            if (grid[cell] == '@') start = cell;
        }
    }
    std::printf("%d\n", fewest_steps(start));
}
