// What the judge reads in messages. Each is as a real tool printed it, cut short.
#include "../../.judge/compile/messages.h"

namespace {

struct Row {
    const char *messages, *read;
};

std::string shown(const Remark &remark) {
    return remark.text.empty() ? "" : std::to_string(remark.line) + ": " + remark.text;
}

const Row kFirstErrors[] = {
    {"submitted.cpp:3:1: warning: unused\n    3 | puts(\"a.cpp:1:1: error: x\");\nsubmitted.cpp:32:39: error: expected "
     "';' before 'for'",
     "32: expected ';' before 'for'"},
    {"submitted.cpp:2:10: fatal error: debug.h: No such file or directory", "2: debug.h: No such file or directory"},
    {"submitted.cpp:12:11:   required from here\n/usr/include/c++/12/bits/stl_function.h:408:20: error: no match for "
     "'operator<'",
     "12: no match for 'operator<'"},
    {"Main.java:7: error: ';' expected\n", "7: ';' expected"},
    {"submitted.pas(4,7) Error: Identifier not found \"x\"\nsubmitted.pas(9) Fatal: There were 1 errors",
     "4: Identifier not found \"x\""},
    {"error[E0308]: mismatched types\n --> submitted.rs:5:22\n", "5: mismatched types"},
    {"  File \"submitted.py\", line 3\n    for row in field: print(row\nSyntaxError: '(' was never closed",
     "3: SyntaxError: '(' was never closed"},
    {"SyntaxError: source code string cannot contain null bytes",
     "0: SyntaxError: source code string cannot contain null bytes"},
    {"collect2: error: ld returned 1 exit status", ""},
};

constexpr const char *kTooLarge =
    "Its arrays are too large to build. A maze has at most 90,000 cells, and the limit is 125 MB.";

const Row kReasons[] = {
    {"/usr/bin/ld: Scrt1.o: in function `_start':\n(.text+0x17): undefined reference to `main'",
     "It has no function main."},
    {"Undefined symbols for architecture arm64:\n  \"_main\", referenced from:", "It has no function main."},
    {"error[E0601]: `main` function not found in crate `submitted`\n --> submitted.rs:1:9", "It has no function main."},
    {"a.o: in function `main':\nsubmitted.cpp:(.text+0x6): undefined reference to `f(int)'",
     "It never defines f(int), which it declares and uses."},
    {"a.o: in function `main':\nsubmitted.cpp:(.text+0x12): failed to convert GOTPCREL relocation against 'm'",
     kTooLarge},
    {"a.o: in function `main':\n(.text+0x109): relocation truncated to fit: R_X86_64_PC32", kTooLarge},
    {"submitted.cpp:1:7: error: array is too large (900005 elements)", kTooLarge},
    {"submitted.cpp:2:10: fatal error: 'debug.h' file not found",
     "There is no debug.h: Luogu runs Linux, and gets only this one file."},
    {"submitted.c:1:10: fatal error: cstdio: No such file or directory",
     "It has a C++ header, but is named as C; end its name with .cpp."},
    {"submitted.cpp:1:9: error: expected ';'\n    1 | puts(\"relocation truncated\")", ""},
};

const Row kFaults[] = {
    {"submitted.cpp:9:5: runtime error: index 300 out of bounds for type 'char [300]'",
     "9: index 300 out of bounds for type 'char [300]'"},
    {"submitted.c:15:1: runtime error: store to address 0x55dd7d with insufficient space",
     "15: store to address with insufficient space"},
    {"/include/c++/12/bits/stl_vector.h:1123: std::vector<_Tp, _Alloc>::reference std::vector<_Tp, "
     "_Alloc>::operator[](size_type) [with _Tp = int]: Assertion '__n < this->size()' failed.",
     "0: operator[] of a vector: the index is out of range"},
    {"/include/c++/9.5.0/bits/stl_queue.h:294: void std::queue<_Tp, _Sequence>::pop() [with _Tp = int]: Assertion "
     "'__builtin_expect(!this->empty(), true)' failed.",
     "0: pop of a queue: it is empty"},
    {"/include/c++/v1/vector:1440: _LIBCPP_ASSERT '__n < size()' failed. vector[] index out of bounds",
     "0: vector[] index out of bounds"},
    {"/include/deque:1565: assertion !empty() failed: deque::front called on an empty deque",
     "0: deque::front called on an empty deque"},
    {"terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector",
     "0: it throws std::out_of_range"},
    {"libc++abi: terminating with uncaught exception of type std::out_of_range: vector",
     "0: it throws std::out_of_range"},
    {"==28==ERROR: AddressSanitizer: global-buffer-overflow on address\n    #3 0x55 in main /tmp/submitted.cpp:14",
     "14: a read or write outside an array (global-buffer-overflow)"},
    {"Exception in thread Thread-1:\nTraceback (most recent call last):\n  File \"/tmp/submitted.py\", line 28, in "
     "<module>\n  File \"/tmp/submitted.py\", line 14, in main\n  File \"/usr/lib/heapq.py\", line 3\nIndexError: "
     "index out of range",
     "14: it throws IndexError: index out of range"},
    {"Exception in thread \"main\" java.util.NoSuchElementException\n\tat "
     "java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat Main.main(Main.java:7)",
     "7: it throws NoSuchElementException"},
    {"thread 'main' (3331) panicked at submitted.rs:2:16:\nindex out of bounds: the len is 1",
     "2: it panics: index out of bounds: the len is 1"},
    {"thread 'main' panicked at 'attempt to divide by zero', submitted.rs:4:5",
     "4: it panics: attempt to divide by zero"},
    {"Runtime error 201 at $00000000004010F1\n  $00000000004010F1  main,  line 3 of submitted.pas",
     "3: an index or a value is out of range"},
    {"at 3 4\nError: no route\n", ""},
};

template <std::size_t kRows>
bool all_read(const Row (&rows)[kRows], std::string (*read)(const std::string &)) {
    bool right = true;
    for (const Row &row : rows) {
        if (read(row.messages) == row.read) continue;
        std::printf("in:\n%s\nexpected '%s', found '%s'\n", row.messages, row.read, read(row.messages).c_str());
        right = false;
    }
    return right;
}

}  // namespace

int main() {
    const bool errors = all_read(kFirstErrors, [](const std::string &text) { return shown(first_error(text)); });
    const bool reasons = all_read(kReasons, plain_reason);
    const bool faults = all_read(kFaults, [](const std::string &text) { return shown(fault_in(text)); });
    return errors && reasons && faults ? 0 : 1;
}
