// What is precompiled for a solution that begins with this line.
#include <bits/stdc++.h>
