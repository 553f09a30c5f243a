// Keeps what a C++ compiler built from one run to the next.
//
// Beside each product is a stamp: the fingerprint of the product, the compiler and every file that went into it. So
// a changed header or a damaged product is built again. A product appears whole or not at all, so runs can share it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "../base/files.h"
#include "../base/text.h"
#include "../run/signals.h"
#include "../run/workspace.h"

inline std::string stamp_of(const Words &paths) {
    const std::string lines = fingerprint(paths);
    return lines + std::to_string(paths.size()) + "\n";
}

inline bool is_fresh(const std::string &product) try {
    const std::string stamp = read_file(product + ".stamp");
    Words paths;
    for (const std::string &line : lines_of(stamp))
        if (contains(line, " ")) paths.push_back(line.substr(line.find(' ') + 1));
    return !paths.empty() && paths[0] == product && stamp == stamp_of(paths);
} catch (const CheckerError &) {
    return false;
}

// Builds a product in the folder that it is given. Returns that file and then all that went into it, or nothing.
using Builder = std::function<Words(const std::string &folder)>;

inline bool build_product(const Workspace &workspace, const std::string &product, const Builder &build) try {
    make_folders(workspace.cache);
    const TemporaryFolder folder(make_unique_folder(workspace.cache + "/building."));
    const std::int64_t started = changed_at(folder.path);
    Words files = build(folder.path);
    if (files.empty() || std::rename(files[0].c_str(), product.c_str()) != 0) return false;
    files.erase(files.begin());
    const auto saved_meanwhile = [&](const std::string &input) {
        return !is_file(input) || changed_at(input) > started;
    };
    const bool lasts = std::none_of(files.begin(), files.end(), saved_meanwhile);  // or is good for this run only
    write_new_file(folder.path + "/stamp", lasts ? stamp_of(Words{product} + files) : "");
    std::rename((folder.path + "/stamp").c_str(), (product + ".stamp").c_str());
    return true;
} catch (const CheckerError &) {  // the cache is full, or has just been deleted: the work goes on without it
    stop_if_told_to();
    return false;
}

// The path of the product with this name, or empty if it cannot be built.
inline std::string cached(const Workspace &workspace, const std::string &name, const Builder &build) {
    static std::mutex guard;
    static std::map<std::string, std::mutex> locks;  // so that threads that want the same product build it once
    const std::string product = workspace.cache + "/" + name;
    std::unique_lock<std::mutex> finding(guard);
    std::mutex &own = locks[name];
    finding.unlock();
    const std::unique_lock<std::mutex> building(own);
    return is_fresh(product) || build_product(workspace, product, build) ? product : "";
}

// A kind of product, checker.sh's own builds included. Only a file with such a name, and with its record, is ours.
struct ProductKind {
    const char *name, *record;
    std::size_t kept;
};

constexpr ProductKind kProductKinds[] = {
    {"^judge-[0-9]+-[0-9]+$", ".sum", 2},  {"^gen-[0-9]+-[0-9]+$", ".sum", 2},
    {"^brute-[0-9]+-[0-9]+$", ".sum", 2},  {"^main-[0-9a-f]{8}$", ".stamp", 2},
    {"^probe-[0-9a-f]{8}$", ".stamp", 12}, {"^precompiled-[0-9a-f]{8}\\.h\\.gch$", ".stamp", 4},
};

// Removes all but the newest few products of each kind.
inline void prune_cache(const Workspace &workspace) try {
    const Words paths = list_folder(workspace.cache);
    for (const ProductKind &kind : kProductKinds) {
        std::multimap<std::int64_t, std::string> products;
        for (const std::string &path : paths)
            if (is_file(path + kind.record) && is_file(path) && matches(base_name(path), kind.name))
                products.emplace(changed_at(path), path);
        while (products.size() > kind.kept) {
            const auto oldest = products.begin();
            for (const char *const suffix : {"", kind.record}) std::remove((oldest->second + suffix).c_str());
            products.erase(oldest);
        }
    }
} catch (const CheckerError &) {  // it has been deleted
}
