// If this builds and runs with some flags, the compiler has what they need.
int main(int count, char **words) { return words[count - 1] == words[count]; }
