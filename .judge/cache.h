// Keeps what a C++ compiler built from one run to the next.
//
// Beside each product is a stamp: the fingerprint of the product, the compiler and every file that went into it. So
// a changed header or a damaged product is built again. A product appears whole or not at all, so runs can share it.
#pragma once

#include "workshop.h"

inline Run run_compiler(const Workshop &shop, const Words &words, const std::string &folder = absolute(".")) {
    // build.h and source_line.h match its messages, so they must be in English.
    // Rust's option_env! reads ONLINE_JUDGE.
    const Words environment = {std::string("LC_ALL=") + kUtf8Locale, "LANGUAGE=", "TMPDIR=" + shop.work,
                               "ONLINE_JUDGE=1"};
    return shop.runners.run({words, kToolLimits, folder, "/dev/null", environment});
}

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

// With -H, a compiler lists each header after some dots.
inline Words headers_listed(const std::string &messages) {
    Words headers;
    for (const std::string &line : lines_of(messages))
        if (starts_with(line, ".") && line[std::strspn(line.c_str(), ".")] == ' ')
            headers.push_back(absolute(line.substr(line.find(' ') + 1)));
    std::sort(headers.begin(), headers.end());
    headers.erase(std::unique(headers.begin(), headers.end()), headers.end());
    return headers;
}

inline bool build_product(const Workshop &shop, const std::string &product, const std::string &source,
                          const Words &words) {
    const TemporaryFolder folder(make_unique_folder(shop.cache + "/building."));
    const std::int64_t started = changed_at(folder.path);
    const Run run = run_compiler(shop, words + Words{"-H", "-o", folder.path + "/product"});
    if (!run.succeeded() || std::rename((folder.path + "/product").c_str(), product.c_str()) != 0) return false;
    const Words inputs = Words{words[0], source} + headers_listed(run.errors);
    for (const std::string &input : inputs)
        if (!is_file(input) || changed_at(input) > started) return true;  // saved meanwhile: good for this run only
    write_new_file(folder.path + "/stamp", stamp_of(Words{product} + inputs));
    std::rename((folder.path + "/stamp").c_str(), (product + ".stamp").c_str());
    return true;
}

// The path of what this command builds from `source`, or empty if it fails. The path ends in `suffix`.
inline std::string cached(const Workshop &shop, const std::string &source, const Words &words,
                          const char *suffix = "") {
    static std::mutex locks[64];  // so that threads that want the same product build it once
    const std::string key = checksum(joined(words, "\n"));
    const std::string product = shop.cache + "/" + stem_of(base_name(source)) + "-" + key + suffix;
    const std::unique_lock<std::mutex> lock(locks[std::stoul(key, nullptr, 16) % std::size(locks)]);
    return is_fresh(product) || build_product(shop, product, source, words) ? product : "";
}

// Removes all but the newest few products with this extension.
inline void prune_cache(const Workshop &shop, const std::string &extension, std::size_t kept) {
    Words by_age;
    for (const std::string &path : list_folder(shop.cache))
        if (extension_of(path) == extension) by_age.push_back(fingerprint({path}));
    std::sort(by_age.begin(), by_age.end());
    for (std::size_t i = 0; i + kept < by_age.size(); i++) {
        const std::string path = trimmed_right(by_age[i].substr(by_age[i].find(' ') + 1), "\n");
        std::remove(path.c_str());
        std::remove((path + ".stamp").c_str());
    }
}
