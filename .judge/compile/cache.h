// Keeps what a C++ compiler built from one run to the next.
//
// Beside each product is a stamp: the fingerprint of the product, the compiler and every file that went into it. So
// a changed header or a damaged product is built again. A product appears whole or not at all, so runs can share it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <system_error>

#include "../base/files.h"
#include "../base/text.h"
#include "../run/workspace.h"

inline std::string stamp_of(const Words &paths) {
    const std::string lines = fingerprint(paths);
    return lines + std::to_string(paths.size()) + "\n";
}

inline bool is_fresh(const std::string &product) {
    if (!is_file(product + ".stamp")) return false;
    const std::string stamp = read_file(product + ".stamp");
    Words paths;
    for (const std::string &line : lines_of(stamp))
        if (contains(line, " ")) paths.push_back(line.substr(line.find(' ') + 1));
    return !paths.empty() && paths[0] == product && stamp == stamp_of(paths);
}

// Builds a product in the folder that it is given. Returns that file and then all that went into it, or nothing.
using Builder = std::function<Words(const std::string &folder)>;

inline bool build_product(const Workspace &workspace, const std::string &product, const Builder &build) {
    const TemporaryFolder folder(make_unique_folder(workspace.cache + "/building."));
    const std::int64_t started = changed_at(folder.path);
    Words files = build(folder.path);
    if (files.empty() || std::rename(files[0].c_str(), product.c_str()) != 0) return false;
    files.erase(files.begin());
    for (const std::string &input : files)
        if (!is_file(input) || changed_at(input) > started) return true;  // saved meanwhile: good for this run only
    write_new_file(folder.path + "/stamp", stamp_of(Words{product} + files));
    std::rename((folder.path + "/stamp").c_str(), (product + ".stamp").c_str());
    return true;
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

// Removes all but the newest few products of a kind. Half-built ones have another extension, and are left alone.
inline void prune_products(const Workspace &workspace, const Words &paths, const std::string &kind, std::size_t kept) {
    Words products;
    for (const std::string &path : paths)
        if (starts_with(path, workspace.cache + "/" + kind + "-") && among({"", ".gch"}, extension_of(path)))
            products.push_back(path);
    if (products.size() <= kept) return;
    for (std::string &path : products) path = fingerprint({path});
    std::sort(products.begin(), products.end());  // by the time, which comes first
    products.resize(products.size() - kept);
    for (const std::string &line : products) {
        const std::string path = trimmed_right(line.substr(line.find(' ') + 1), "\n");
        for (const char *const suffix : {"", ".stamp", ".sum"}) std::remove((path + suffix).c_str());
    }
}

// So that they count as the newest, and no other run prunes them.
inline void mark_tools_in_use(const Workspace &workspace) {
    std::error_code ignored;
    for (const std::string &tool : {workspace.gen, workspace.brute})
        if (parent_of(tool) == workspace.cache) fs::last_write_time(tool, fs::file_time_type::clock::now(), ignored);
}

// checker.sh's own builds too.
inline void prune_cache(const Workspace &workspace) {
    const Words paths = is_folder(workspace.cache) ? list_folder(workspace.cache) : Words();
    for (const char *const kind : {"judge", "gen", "brute", "main"}) prune_products(workspace, paths, kind, 2);
    prune_products(workspace, paths, "probe", 12);
    prune_products(workspace, paths, "precompiled", 4);
}
