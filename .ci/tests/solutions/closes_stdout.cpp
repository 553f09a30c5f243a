#include<bits/stdc++.h>
using namespace std;
int n,m,sx,sy;char a[305][305];bool vis[305][305];
int dx[4]={0,0,1,-1},dy[4]={1,-1,0,0};
struct node{int x,y,t;};
void go(int &x,int &y){for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)if(a[i][j]==a[x][y]&&(i!=x||j!=y)){x=i;y=j;return;}}
int main(){
  ios::sync_with_stdio(0);
  cin>>n>>m;
  for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){cin>>a[i][j];if(a[i][j]=='@')sx=i,sy=j;}
  queue<node>q;q.push({sx,sy,0});vis[sx][sy]=1;
  while(!q.empty()){
    node u=q.front();q.pop();
    if(a[u.x][u.y]=='='){cout<<u.t;fclose(stdin);fclose(stdout);return 0;}
    if(isupper(a[u.x][u.y])){go(u.x,u.y);}
    for(int k=0;k<4;k++){int x=u.x+dx[k],y=u.y+dy[k];
      if(x<1||y<1||x>n||y>m||a[x][y]=='#'||vis[x][y])continue;
      vis[x][y]=1;q.push({x,y,u.t+1});}
  }
  return 0;
}
