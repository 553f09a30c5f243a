// Files and folders. Whatever goes wrong with them is a CheckerError.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "safe_text.h"
#include "text.h"

namespace fs = std::filesystem;

constexpr const char *kArchives = ".zip .rar .7z .tar .gz .tgz .xz .bz2";

// A usage error, or a failure of the checker or the machine: never a verdict. It ends in exit status 2.
struct CheckerError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline CheckerError system_failure(const std::string &what, int error = errno) {
    return CheckerError{what + ": " + std::strerror(error)};
}

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(const Descriptor &) = delete;
    Descriptor &operator=(const Descriptor &) = delete;
    ~Descriptor() { reset(); }

    int get() const { return number_; }
    void reset(int number = -1) {
        if (number_ >= 0) close(number_);
        number_ = number;
    }

private:
    int number_;
};

// ------------------------------------------------------------------------------------------------------------ Paths

inline std::string base_name(const std::string &path) { return fs::path(path).filename(); }
inline std::string parent_of(const std::string &path) { return fs::path(path).parent_path(); }
inline std::string inside(const std::string &folder, const std::string &name) { return fs::path(folder) / name; }
inline std::string extension_of(const std::string &path) { return fs::path(path).extension(); }
inline std::string without_extension(const std::string &path) { return fs::path(path).replace_extension(); }
inline bool has_extension(const std::string &path, const char *extensions) {
    return among(split(extensions), lower_case(extension_of(path)));
}
inline std::string absolute(const std::string &path) { return fs::absolute(path); }

// All zero if there is no such file. std::filesystem has no change time, which the cache needs.
inline struct stat status_of(const std::string &path) {
    struct stat status = {};
    return stat(path.c_str(), &status) == 0 ? status : decltype(status){};
}

inline bool is_file(const std::string &path) { return S_ISREG(status_of(path).st_mode); }
inline bool is_folder(const std::string &path) { return S_ISDIR(status_of(path).st_mode); }
inline bool is_readable(const std::string &path) { return is_file(path) && access(path.c_str(), R_OK) == 0; }
inline bool is_program(const std::string &path) { return is_file(path) && access(path.c_str(), X_OK) == 0; }

inline bool is_link(const std::string &path) {
    std::error_code absent;
    return fs::is_symlink(path, absent);
}

// When the file or its attributes last changed, in nanoseconds. No program can set this time back.
inline std::int64_t changed_at(const std::string &path) {
#ifdef __APPLE__
    const timespec time = status_of(path).st_ctimespec;
#else
    const timespec time = status_of(path).st_ctim;
#endif
    return std::int64_t{time.tv_sec} * 1000000000 + time.tv_nsec;
}

// A line for each file, which any change to that file changes.
inline std::string fingerprint(const Words &paths) {
    std::string lines;
    for (const std::string &path : paths)
        lines += std::to_string(changed_at(path)) + ":" + std::to_string(status_of(path).st_size) + " " + path + "\n";
    return lines;
}

inline std::string variable(const char *name, const std::string &otherwise = "") {
    const char *const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

// The absolute path of the program that a shell would run, or empty.
inline std::string find_program(const std::string &name) {
    if (contains(name, "/")) return is_program(name) ? absolute(name) : "";
    for (const std::string &folder : split(replaced(variable("PATH"), "::", ":.:"), ":"))
        if (is_program(inside(folder, name))) return absolute(inside(folder, name));
    return "";
}

inline std::string required_program(const std::string &name, const std::string &hint) {
    std::string path = find_program(name);
    if (path.empty()) throw CheckerError("cannot find " + shell_word(name) + ", " + hint);
    return path;
}

// ---------------------------------------------------------------------------------------------- Reading and writing
// Descriptors, since a C++17 stream cannot refuse to replace a file, read a part of a pipe, or say why it failed.

// Appends what one read gives. False at the end of the file, or on an error.
inline bool read_some(int descriptor, std::string &text) {
    char block[65536];
    errno = 0;
    const ssize_t size = read(descriptor, block, sizeof block);
    if (size > 0) text.append(block, size);
    return size > 0;
}

// It stops reading once it has more than `most` bytes.
inline std::string read_file(const std::string &path, std::size_t most = SIZE_MAX) {
    const Descriptor file(open(path.c_str(), O_RDONLY));
    std::string text;
    while (file.get() >= 0 && text.size() <= most && read_some(file.get(), text)) continue;
    if (errno != 0) throw system_failure("cannot read " + shell_word(path));
    return text;
}

// The start of a file that can be read, or else nothing.
inline std::string opening_of(const std::string &path) {
    return is_readable(path) ? read_file(path, 0).substr(0, 1000) : "";
}

inline bool is_binary(const std::string &path) { return contains(opening_of(path), {'\0'}); }

inline bool write_all(int descriptor, const std::string &text) {
    for (std::size_t done = 0; done < text.size();) {
        const ssize_t size = write(descriptor, &text[done], text.size() - done);
        if (size < 0 && errno != EINTR) return false;
        if (size > 0) done += size;
    }
    return true;
}

// It never replaces a file, and never leaves half of one.
inline void write_new_file(const std::string &path, const std::string &text) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666));
    if (file.get() >= 0 && write_all(file.get(), text)) return;
    const int error = errno;
    if (file.get() >= 0) unlink(path.c_str());
    throw system_failure("cannot write " + shell_word(path), error);
}

// Only for the checker's scratch files. It cuts the file last, as some file systems hurry an emptied one to the disk.
inline void overwrite_file(const std::string &path, const std::string &text) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT, 0666));
    if (file.get() < 0 || !write_all(file.get(), text) || ftruncate(file.get(), static_cast<off_t>(text.size())) != 0)
        throw system_failure("cannot write " + shell_word(path));
}

inline bool holds(const std::string &path, const std::string &text) {
    return is_file(path) && read_file(path, text.size()) == text;
}

// Whether `keep_file` can put this text there.
inline bool is_free_for(const std::string &path, const std::string &text) {
    return (access(path.c_str(), F_OK) != 0 && !is_link(path)) || holds(path, text);
}

inline void keep_file(const std::string &path, const std::string &text) {
    if (!holds(path, text)) write_new_file(path, text);
}

// ---------------------------------------------------------------------------------------------------------- Folders

// The path of each thing in the folder, in no order.
inline Words list_folder(const std::string &folder) {
    Words paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
        paths.push_back(entry->path());
    if (error) throw system_failure("cannot read " + shell_word(folder), error.value());
    return paths;
}

inline bool is_same(const std::string &a, const std::string &b) {
    std::error_code absent;
    return fs::equivalent(a, b, absent);
}

inline bool can_list(const std::string &folder) { return access(folder.c_str(), R_OK | X_OK) == 0; }

// What Windows and a Mac hide on their own systems, and a zip from there brings along.
inline bool is_litter(const std::string &path) {
    return among({"thumbs.db", "desktop.ini", "__macosx"}, lower_case(base_name(path)));
}

inline bool is_hidden(const std::string &path) { return starts_with(base_name(path), ".") || is_litter(path); }

inline void make_folders(const std::string &folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (!is_folder(folder)) throw system_failure("cannot make the folder " + shell_word(folder), error.value());
}

inline std::string make_unique_folder(const std::string &prefix) {
    std::string path = prefix + "XXXXXX";
    if (mkdtemp(path.data()) == nullptr) throw system_failure("cannot write in " + shell_word(parent_of(prefix)));
    return path;
}

// A copy of the program in the folder, unless programs cannot be run there.
inline std::string copy_of_program(const std::string &path, const std::string &folder) {
    const std::string copy = inside(folder, base_name(path));
    write_new_file(copy, read_file(path));
    chmod(copy.c_str(), 0700);
    return is_program(copy) ? copy : path;
}

// Owns a folder, and removes it with all that it holds.
struct TemporaryFolder {
    const std::string path;

    explicit TemporaryFolder(std::string folder) : path(std::move(folder)) {}
    TemporaryFolder(const TemporaryFolder &) = delete;
    TemporaryFolder &operator=(const TemporaryFolder &) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};
