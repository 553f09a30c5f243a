// The real code of the three programs, each in a namespace, for drivers that run it in their own process.
// A program's `main` is then an ordinary function. Every header that one of them includes must be included first.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <memory>
#include <new>
#include <queue>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// NOLINTBEGIN(bugprone-suspicious-include)
namespace gen {
#include "../gen.cpp"
}

namespace brute {
#include "../brute.cpp"
}

// main.cpp has no test hook. These names hide the library's from it, so that it reads from memory and comes back
// from a refusal.
namespace solver {
struct Exit {};
static std::FILE *stdin, *stderr;
static std::unique_ptr<void, void (*)(void *)> grid(nullptr, std::free);  // owned here, or a refusal would leak it

namespace std {
using namespace ::std;
[[noreturn]] inline void exit(int /*status*/) { throw Exit(); }
inline void *calloc(size_t count, size_t size) {
    grid.reset(::std::calloc(count, size));
    return grid.get();
}
}  // namespace std

#include "../main.cpp"
}  // namespace solver
// NOLINTEND(bugprone-suspicious-include)
