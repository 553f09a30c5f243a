// A lean conventional solution (C stdio, array queue, no checks): the stand-in for the fastest public ones.
// Its arrays are fixed, as such solutions' are; -DSIDE=N sizes them for a larger maze.
#include <cstdio>

#ifndef SIDE
#define SIDE 300
#endif

constexpr int kStride = SIDE + 4;
constexpr int kCells = (SIDE + 2) * kStride;
static char cell[kCells];
static int dist[kCells], queue[kCells], ends[26], count[26];

static int search(int start) {
    const int steps[4] = {1, -1, kStride, -kStride};
    int head = 0, tail = 0;
    dist[queue[tail++] = start] = 1;
    while (head < tail) {
        const int at = queue[head++];
        if (cell[at] == '=') return dist[at] - 1;
        for (const int step : steps) {
            int next = at + step;
            if (cell[next] <= '#') continue;
            if (cell[next] >= 'A' && count[cell[next] - 'A'] == 2) next = ends[cell[next] - 'A'] - next;
            if (dist[next] == 0) dist[queue[tail++] = next] = dist[at] + 1;
        }
    }
    return -1;
}

int main() {
    int rows = 0, cols = 0, start = 0;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int first = kStride + 1; first <= rows * kStride + 1; first += kStride) {
        if (std::scanf("%s", cell + first) != 1) return 1;
        for (int at = first; at < first + cols; at++) {
            if (cell[at] == '@') start = at;
            if (cell[at] >= 'A') ends[cell[at] - 'A'] += at, count[cell[at] - 'A']++;
        }
    }
    std::printf("%d\n", search(start));
}
