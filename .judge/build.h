// From what the user named to a command that runs it: compiled as a judge would, and as quickly as can be.
#pragma once

#include <sys/statvfs.h>

#include "cache.h"
#include "languages.h"

constexpr std::size_t kMaxSourceBytes = 4 << 20;

// The same C or C++ source, built with the undefined-behaviour sanitizer. It explains, and never gives a verdict.
struct Twin {
    std::string path;
    std::unique_ptr<Task> building;

    // Empty if it could not be built.
    std::string program() const {
        building->wait();
        return is_file(path) ? path : "";
    }
};

struct Program {
    std::string name;  // as the user gave it
    Words command;     // empty if it does not compile
    Words environment;
    bool in_own_folder = true;  // or else it runs in the user's
    const Language *language = nullptr;
    Folder folder;
    std::string source;
    std::string messages;  // the compiler's
    std::string standard;  // if it compiles only under this one
    bool has_pragma = false;
    std::shared_ptr<Twin> twin;

    // Other languages than C are compiled as a copy, whose name would mean nothing to the user.
    std::string with_own_name(const std::string &text) const {
        if (language == nullptr || language->is_c()) return text;
        const std::string copy = language->copy_name();
        return replaced(replaced(text, folder->path + "/" + copy, copy), copy, name);
    }
};

// -------------------------------------------------------------------------------------------------------- C and C++

// One way to compile a C or C++ file.
class CBuild {
public:
    CBuild(const Workshop &shop, const Program &program, const std::string &standard, const Words &extra_flags)
        : shop_(shop),
          compiler_(compiler_of(*program.language) + Words{"-x", lower_case(program.language->name)}),
          flags_(Words{"-x", "none", standard, "-idirafter", shop.home + "/.judge/given"} + program.language->flags +
                 users_flags(*program.language) + extra_flags),
          path_(matches(program.name, "^[-@]") ? "./" + program.name : program.name),
          precompile_(program.language == languages().data() && standard == default_standard(*program.language) &&
                      begins_with_all_headers(program.source)) {}

    bool is_possible(const Words &more = {}) const {
        const std::string source = shop_.home + "/.judge/given/probe.cpp";
        const std::string probe = cached(shop_, source, words(source) + more);
        return !probe.empty() && shop_.runners.run({{probe}, kToolLimits, shop_.work}).succeeded();
    }

    // A failure outside the source may be due to a shortcut, so it is tried again without them.
    Run compile(const std::string &product) const {
        const Words plain = words(path_) + Words{"-o", product};
        const Words shortcuts = linking() + precompiled_header();
        Run run = run_compiler(shop_, plain + shortcuts);
        const bool in_source = matches(printable(run.errors), ":[0-9]+:[0-9]+: (fatal )?error: ");
        return run.succeeded() || shortcuts.empty() || in_source ? run : run_compiler(shop_, plain);
    }

    std::string compile_cached() const { return cached(shop_, path_, words(path_) + linking()); }

    std::string preprocessed() const {
        const Folder folder = shop_.new_folder();
        const std::string path = folder->path + "/preprocessed";
        return run_compiler(shop_, words(path_) + Words{"-E", "-o", path}).succeeded() ? read_file(path) : "";
    }

private:
    // Whether nothing that could change bits/stdc++.h comes before it.
    static bool begins_with_all_headers(const std::string &source) {
        const char *const pattern =
            "^([[:space:]]|//[^\n]*\n|/\\*([^*]|\\*+[^*/])*\\*+/|# *include *<[^>]*>|"
            "# *pragma +GCC +optimize[^\n]*\n)*# *include *[<\"]bits/stdc\\+\\+\\.h";
        return !match(source.substr(0, source.find("bits/stdc++.h") + 13), pattern, 0).empty();
    }

    Words words(const std::string &source) const { return compiler_ + Words{source} + flags_; }

    // Baekjoon links statically too, and it halves the time that a C++ program takes to start.
    Words linking() const { return is_possible({"-static"}) ? Words{"-static"} : Words(); }

    // It takes 100 MB, so only four are kept, and none on a disk that is nearly full.
    Words precompiled_header() const {
        struct statvfs disk = {};
        if (!precompile_ || shop_.cache == shop_.work || statvfs(shop_.cache.c_str(), &disk) != 0 ||
            disk.f_bavail < (1U << 30) / disk.f_frsize)
            return {};
        const std::string source = shop_.home + "/.judge/given/precompiled.h";
        const std::string header =
            cached(shop_, source, compiler_ + Words{"-x", "c++-header", "-c", source} + flags_, ".h.gch");
        prune_cache(shop_, ".gch", 4);
        return header.empty() ? Words() : Words{"-include", stem_of(header)};
    }

    const Workshop &shop_;
    Words compiler_, flags_;
    std::string path_;
    bool precompile_;
};

inline Words sanitizer_flags(bool sanitize) {
    return sanitize ? split("-g -fsanitize=address,undefined -fno-sanitize-recover=all") : Words();
}

inline void start_twin(const Workshop &shop, Program &program, const std::string &standard) {
    const CBuild build(shop, program, standard,
                       split("-O1 -w -fsanitize=undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"));
    const std::string path = program.folder->path + "/twin" + standard;
    program.twin = std::make_shared<Twin>(Twin{path, std::make_unique<Task>([build, path] {
                                                   if (build.is_possible()) build.compile(path);
                                               })});
}

// After preprocessing, so that one in a comment or under #ifndef ONLINE_JUDGE does not count.
inline bool has_optimisation_pragma(const CBuild &build) {
    const Words lines = lines_of(build.preprocessed());
    return std::any_of(lines.begin(), lines.end(), [](const std::string &line) {
        return contains(line, "optimize") &&
               matches(line, "^ *# *pragma .*optimize|__attribute_* *\\(\\(.*optimize *\\(");
    });
}

// -------------------------------------------------------------------------------------------------------- Compiling

// A judge gets the source as pasted text, with no byte-order mark. In a file that is not UTF-8, such as one in GBK,
// what is not ASCII is in comments and messages, and no compiler needs it.
inline std::string read_source(const std::string &path) {
    std::string source = without_bom(read_file(path, kMaxSourceBytes));
    if (source.size() > kMaxSourceBytes) throw Trouble(shell_word(path) + " is over 4 MB, which no solution is");
    if (std::mbstowcs(nullptr, source.c_str(), 0) == SIZE_MAX)
        std::replace_if(
            source.begin(), source.end(), [](unsigned char byte) { return byte > 127; }, '?');
    return source;
}

// Compiles in a new folder.
inline Run compile(const Workshop &shop, const Program &program, const std::string &standard, bool sanitize,
                   const std::string &folder) {
    const Language &language = *program.language;
    if (language.is_c())
        return CBuild(shop, program, standard, sanitizer_flags(sanitize)).compile(folder + "/submitted");
    const std::string copy = language.copy_name();
    write_new_file(folder + "/" + copy, language.adapt != nullptr ? language.adapt(program.source) : program.source);
    return run_compiler(shop, compiler_of(language) + language.flags + split(standard) + Words{copy}, folder);
}

// A failed compile is the solution's fault only if the machine is well, and the compiler works on other input or
// blames this one.
inline void require_sound_compiler(const Workshop &shop, const Program &program, const Run &run, bool sanitize) {
    const std::string &text = program.messages;
    const Language &language = *program.language;
    const bool machine = matches(text,
                                 "No space left on device|quota exceeded|File too large|File size limit|"
                                 "out of memory|memory exhausted|Cannot allocate memory|Disk full");
    const bool sound = language.is_c()
                           ? CBuild(shop, program, default_standard(language), sanitizer_flags(sanitize)).is_possible()
                           : contains(text, printable(program.name));
    if (machine || !sound)
        throw Trouble("the compiler failed, and not on the solution: " + describe_ending(run) + "\n" +
                      text.substr(0, 2000));
}

// No standard mends these, or declares a name so short, so the student need not wait for the others to be tried.
inline bool is_slip_of_the_pen(const std::string &messages) {
    const Words first_error = match(messages, "error: .*");
    return !first_error.empty() &&
           matches(first_error[0],
                   "expected (.,. or )?.[;}]. |stray |extended character|missing terminating|must return .int|"
                   "^error: .[A-Za-z0-9_]{1,3}. was not declared|undeclared identifier .[A-Za-z0-9_]{1,3}.(;|$)");
}

// The first of the other standards under which it compiles, or empty. That build becomes the program's.
inline std::string compile_under_another_standard(const Workshop &shop, Program &program, bool sanitize) {
    const Words standards = standards_of(*program.language);
    std::vector<Folder> folders(standards.size());
    Words messages(standards.size());
    in_parallel(standards.size() - 1, shop.runners.count(), [&](std::size_t i, std::size_t /*lane*/) {
        const Folder folder = shop.new_folder();
        const Run run = compile(shop, program, standards[i + 1], sanitize, folder->path);
        if (run.succeeded()) folders[i + 1] = folder;
        messages[i + 1] = run.errors;
        return !run.succeeded();
    });
    for (std::size_t i = 1; i < standards.size(); i++) {
        if (!folders[i]) continue;
        program.twin.reset();
        program.folder = folders[i];
        program.messages = printable(messages[i]);
        program.standard = standard_name(*program.language, standards[i]);
        return standards[i];
    }
    return "";
}

inline Program build_source(const Workshop &shop, const std::string &path, const Language &language, bool sanitize) {
    Program program;
    program.name = path;
    program.language = &language;
    program.folder = shop.new_folder();
    program.source = read_source(path);
    if (starts_with(program.source, "??") && contains(program.source, {'\0'})) {
        program.messages = shell_word(path) + " is saved as UTF-16, which no compiler reads; save it as UTF-8";
        return program;
    }
    const bool wants_twin = language.is_c() && !sanitize;
    std::string standard = default_standard(language);
    if (wants_twin) start_twin(shop, program, standard);
    const Run run = compile(shop, program, standard, sanitize, program.folder->path);
    program.messages = printable(program.with_own_name(run.errors.empty() ? run.output : run.errors));
    if (!run.succeeded()) {
        require_sound_compiler(shop, program, run, sanitize);
        standard = is_slip_of_the_pen(program.messages) ? "" : compile_under_another_standard(shop, program, sanitize);
        if (standard.empty()) return program;
        if (wants_twin) start_twin(shop, program, standard);
    }
    program.command = language.command({program.folder->path, run.output});
    program.has_pragma = language.is_c() && contains(program.source, "optimize") &&
                         has_optimisation_pragma(CBuild(shop, program, standard, {}));
    if (sanitize) program.environment = {"ASAN_OPTIONS=detect_leaks=0:" + variable("ASAN_OPTIONS")};  // as a judge
    return program;
}

// ------------------------------------------------------------------------------------------------ What can be judged

// A command runs in the user's folder, unless it names the contest's files, which must not be put there.
inline Program from_command(const Words &words) {
    Program program;
    program.name = words[0];
    program.command = words;
    program.command[0] = find_program(words[0]);
    if (program.command[0].empty()) throw Trouble("cannot run the command " + shell_word(words[0]));
    for (const std::string &word : words) program.source += is_file(word) ? read_file(word, kMaxSourceBytes) : word;
    program.in_own_folder = contains(program.source, "cornmaze.in") || contains(program.source, "cornmaze.out");
    for (std::size_t i = 1; program.in_own_folder && i < words.size(); i++)
        if (is_file(words[i]) || is_folder(words[i])) program.command[i] = absolute(words[i]);
    return program;
}

inline Program from_file(const Workshop &shop, const std::string &path, bool sanitize) {
    if (is_folder(path)) throw Trouble("cannot read the folder " + shell_word(path));
    const std::vector<const Language *> candidates = languages_of(path);
    if (candidates.empty() && is_program(path)) return from_command({contains(path, "/") ? path : "./" + path});
    if (candidates.empty())
        throw Trouble(shell_word(path) +
                      " is not a program, or in a language that we know; name what runs it: -- COMMAND " +
                      shell_word(path));
    Program program = build_source(shop, path, *candidates[0], sanitize && candidates[0]->is_c());
    if (!program.command.empty() || candidates.size() == 1) return program;
    Program other = build_source(shop, path, *candidates[1], sanitize);
    return other.command.empty() ? program : other;
}

// main.cpp: as an install built it, or from the cache.
inline Program our_solution(const Workshop &shop, bool sanitize) {
    Program program;
    program.name = shop.home + "/main.cpp";
    program.language = languages().data();
    std::string built = parent_of(shop.gen) + "/main";
    if (sanitize) return from_file(shop, program.name, sanitize);
    if (!is_program(built) || !users_flags(*program.language).empty())
        built = CBuild(shop, program, default_standard(*program.language), {}).compile_cached();
    program.command = {built};
    return built.empty() ? from_file(shop, program.name, sanitize) : program;
}
