#include<bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
const int N=1010;
int n,m;
int g[N][N];
int d[N][N][26];
int col[N][N];
vector<pair<int,int> >ps[N];
int dx[4]={-1,0,1,0},dy[4]={0,1,0,-1};
void solve(){
    cin>>n>>m;
    memset(d,-1,sizeof d);
    queue<pair<int,int> >q;
    for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++){
            char c;cin>>c;g[i][j]=c;
            if(c=='@')q.push({i,j}),d[i][j][0]=0;
            if(isupper(c))col[i][j]=c,ps[c].push_back({i,j});
        }
    while(q.size()){
        int x=q.front().first,y=q.front().second;q.pop();
        if(g[x][y]=='='){cout<<d[x][y][0]<<endl;return;}
        for(int i=0;i<4;i++){
            int a=x+dx[i],b=y+dy[i];
            if(g[a][b]=='#')continue;
            if(col[a][b]){
                for(auto p:ps[col[a][b]])
                    if(p.first!=a||p.second!=b){a=p.first,b=p.second;break;}
            }
            if(~d[a][b][0])continue;
            d[a][b][0]=d[x][y][0]+1;
            q.push({a,b});
        }
    }
}
signed main(){
    ios::sync_with_stdio(0);cin.tie(0);
    int T=1;
    //cin>>T;
    while(T--)solve();
}
