// mutate SOURCE COUNT SEED PREFIX: writes PREFIX1.c and so on, each with one token of SOURCE changed, and prints
// the changes. Comments and #include lines are left alone.
#include <algorithm>
#include <cctype>
#include <cstring>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

// A token may become any other of its group.
const std::vector<std::vector<std::string>> kGroups = {
    {"<", "<=", ">"},
    {">", ">="},
    {"==", "!="},
    {"&&", "||"},
    {"+", "-"},
    {"++", "--"},
    {"0", "1"},
    {"1", "2"},
    {"4", "3"},
    {"n", "m"},
    {"i", "j"},
    {"x", "y"},
    {"dx", "dy"},
    {"nx", "ny"},
    {"sx", "sy"},
    {"'A'", "'B'"},
    {"'Z'", "'Y'"},
    {"'#'", "'.'"},
    {"rows", "cols"},
    {"head", "tail"},
    {"at", "cell", "next"},
    {"true", "false"},
    {"first", "second"},
    {"front", "back"},
    {"continue", "break"},
    {"int", "short", "char"},
    {"26", "25"},
    {"300", "298", "200"},
    {"305", "300", "105"},
    {"310", "300", "110"},
};

struct Edit {
    std::size_t at;
    std::string from, to;
};

std::size_t token_length(const std::string &source, std::size_t at) {
    const std::string pair = source.substr(at, 2);
    if (pair == "//" || pair == "#i") return source.find('\n', at) - at;
    if (pair[0] == '"' || pair[0] == '\'') return source.find(pair[0], at + 2) + 1 - at;
    std::size_t end = at;
    while (std::isalnum(static_cast<unsigned char>(source[end])) != 0 || source[end] == '_') end++;
    if (end > at) return end - at;
    return std::string(" <= >= == != && || ++ -- << >> -> += ").find(" " + pair + " ") != std::string::npos ? 2 : 1;
}

std::vector<Edit> all_edits(const std::string &source) {
    std::vector<Edit> edits;
    for (std::size_t at = 0; at < source.size(); at += token_length(source, at)) {
        const std::string token = source.substr(at, token_length(source, at));
        for (const std::vector<std::string> &group : kGroups)
            for (const std::string &other : group)
                if (other != token && std::count(group.begin(), group.end(), token) > 0)
                    edits.push_back({at, token, other});
    }
    return edits;
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    std::ostringstream text;
    text << std::ifstream(argv[1]).rdbuf();
    const std::string source = text.str();
    std::vector<Edit> edits = all_edits(source);
    std::mt19937 random(std::stoul(argv[3]));
    for (int number = 1; number <= std::stoi(argv[2]) && !edits.empty(); number++) {
        std::swap(edits[random() % edits.size()], edits.back());
        const Edit &edit = edits.back();
        const std::string path = argv[4] + std::to_string(number) + std::strrchr(argv[1], '.');
        std::ofstream(path) << std::string(source).replace(edit.at, edit.from.size(), edit.to);
        std::cout << path << ":" << 1 + std::count(source.data(), &source[edit.at], '\n') << ": " << edit.from << " to "
                  << edit.to << "\n";
        edits.pop_back();
    }
}
