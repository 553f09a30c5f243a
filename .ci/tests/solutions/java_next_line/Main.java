import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String g = "";
        for (int i = 0; i < n; i++) g += String.format("%-" + m + "s", in.nextLine()).replace(' ', '#');
        int[] d = new int[n * m];
        Deque<Integer> q = new ArrayDeque<>();
        q.add(g.indexOf('@'));
        while (!q.isEmpty()) {
            int at = q.poll();
            if (g.charAt(at) == '=') { System.out.println(d[at]); return; }
            for (int to : new int[] {at - m, at + m, at - 1, at + 1}) {
                if (to >= n * m || g.charAt(to) == '#') continue;
                char c = g.charAt(to);
                if (c >= 'A') to = g.indexOf(c) + g.lastIndexOf(c) - to;
                if (d[to] == 0) { d[to] = d[at] + 1; q.add(to); }
            }
        }
    }
}
