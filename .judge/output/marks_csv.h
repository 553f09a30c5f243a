// A class's marks as RFC 4180 CSV, in UTF-8 with a byte-order mark so that Excel shows Chinese.
#pragma once

#include <string>

#include "../base/safe_text.h"
#include "../base/text.h"
#include "../judging/result.h"
#include "class_table.h"

inline std::string csv_field(const std::string &text) {
    const std::string valid = as_utf8(text);
    return valid.find_first_of(",;\"\t\r\n") == std::string::npos ? valid : "\"" + replaced(valid, "\"", "\"\"") + "\"";
}

// With ./ before it, a name that a spreadsheet would take for a formula or a number is still the same file.
inline std::string inert_path(const std::string &path) {
    const bool is_inert = !match(as_utf8(path), "^[[:alpha:]./_]|^[0-9].*[[:alpha:]]", 0).empty();
    return is_inert ? path : "./" + path;
}

inline Words csv_row(const Entry &entry) {
    const Result &result = entry.result;
    const auto if_so = [](bool holds, const std::string &text) { return holds ? text : ""; };
    return {inert_path(entry.submission.path),
            entry.verdict(),
            if_so(entry.was_judged(), std::to_string(entry.mark)),
            std::to_string(entry.tests),
            entry.was_judged() ? result.rule : inert_path(entry.submission.obstacle),
            if_so(entry.has_run(), decimal(result.slowest.run.seconds, 3)),
            if_so(entry.has_run(), decimal(result.largest.run.megabytes, 1)),
            joined(result.risks),
            inert_path(entry.report)};
}

inline std::string marks_csv(const Entries &entries) {
    std::string text =
        "\xEF\xBB\xBF"
        "file,verdict,passed,tests,rule,seconds,megabytes,risks,report\r\n";
    for (const Entry &entry : entries) {
        Words fields = csv_row(entry);
        for (std::string &field : fields) field = csv_field(field);
        text += joined(fields, ",") + "\r\n";
    }
    return text;
}
