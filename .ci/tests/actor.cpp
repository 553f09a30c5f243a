// actor DEED AMOUNT: uses time or memory as a solution might, then prints 1.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

namespace {

constexpr long kMegabyte = 1 << 20;

void allocate(long megabytes, long touched) {
    static volatile char *volatile memory;
    memory = static_cast<char *>(std::malloc(megabytes * kMegabyte));
    for (long at = 0; at < touched * kMegabyte; at += 4096) memory[at] = 1;
}

int recurse(long kilobytes) {
    volatile char frame[1000];
    frame[0] = 0;
    return kilobytes == 0 ? 0 : recurse(kilobytes - 1) + frame[0];
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    const std::string deed = argv[1];
    const long amount = std::atol(argv[2]);
    if (deed == "touch" || deed == "hold") allocate(amount, amount);
    if (deed == "hold") sleep(1);
    if (deed == "reserve") allocate(amount, 1);
    if (deed == "recurse" && recurse(amount * 1024) != 0) return 1;
    while (deed == "burn" && std::clock() < amount * CLOCKS_PER_SEC / 1000) continue;
    for (long size = 10; deed == "grow" && size <= amount; size += 10) {
        allocate(10, 10);
        dprintf(STDOUT_FILENO, "%ld\n", size);
    }
    if (deed != "grow") std::puts("1");
}
