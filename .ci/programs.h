// The real code of the three programs, each in a namespace, for drivers that run it in their own process.
// A program's `main` is then an ordinary function. Every header that one of them includes must be included first.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cerrno>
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

namespace gen {
#include "../gen.cpp"
}
