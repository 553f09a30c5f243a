#include <stdio.h>
#include <string.h>
char g[305][305];
int vis[305][305], n, m, sx, sy, ex, ey;
int px[26][2], py[26][2], cnt[26];
int qx[100005], qy[100005], qd[100005], head, tail;
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int letter(int x, int y) { return g[x][y] >= 'A' && g[x][y] <= 'Z'; }
void slide(int *x, int *y) {
    int c = g[*x][*y] - 'A';
    int o = px[c][0] == *x && py[c][0] == *y;
    *x = px[c][o];
    *y = py[c][o];
}
void push(int x, int y, int d) {
    qx[tail] = x, qy[tail] = y, qd[tail] = d;
    tail++;
}
int bfs(void) {
    vis[sx][sy] = 1;
    push(sx, sy, 0);
    while (head != tail) {
        int x = qx[head], y = qy[head], d = qd[head];
        head++;
        if (x == ex && y == ey) return d;
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 1 || b < 1 || a > n || b > m) continue;
            if (g[a][b] == '#') continue;
            if (letter(a, b)) slide(&a, &b);
            if (vis[a][b]) continue;
            vis[a][b] = 1;
            push(a, b, d + 1);
        }
    }
    return -1;
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        scanf("%s", g[i] + 1);
        for (int j = 1; j <= m; j++) {
            int c = g[i][j] - 'A';
            if (g[i][j] == '@') sx = i, sy = j;
            if (g[i][j] == '=') ex = i, ey = j;
            if (letter(i, j)) px[c][cnt[c]] = i, py[c][cnt[c]++] = j;
        }
    }
    printf("%d\n", bfs());
    return 0;
}
