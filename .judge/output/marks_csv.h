// A class's marks as RFC 4180 CSV, in UTF-8 with a byte-order mark so that Excel shows Chinese.
#pragma once

#include <string>

#include "../base/decoding.h"
#include "../base/files.h"
#include "../base/safe_text.h"
#include "../base/text.h"
#include "../judging/result.h"
#include "class_table.h"

inline std::string csv_field(const std::string &text) {
    const std::string shown = replaced(replaced(printable(text), "\t", "?"), "\n", "?");
    return shown.find_first_of(",;\"") == std::string::npos ? shown : "\"" + replaced(shown, "\"", "\"\"") + "\"";
}

// As 007, 1e5, 3-4, May 5 and TRUE do, in a spreadsheet.
inline bool reads_as_a_value(const std::string &name) {
    const std::string digit = "[0-9０１２３４５６７８９]";
    const std::string month =
        "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|"
        "july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?";
    const std::string parts =
        "^(" + digit + "|" + month + "|[^[:alpha:]]|" + digit + " *([etz]|[ap]m?)|年|月|日|时|分|秒)*$";
    return among({"true", "false"}, lower_case(name)) || (matches(name, digit) && matches(lower_case(name), parts));
}

// With ./ before it, a name that a spreadsheet would take for a formula or a value is still the same file.
inline std::string inert(const std::string &name) {
    if (name.empty() || matches(name, "^\\.{0,2}/")) return name;
    const bool begins_as_text = !match(name, "^[[:alnum:]_]", 0).empty();
    return begins_as_text && !reads_as_a_value(printable(name)) ? name : "./" + name;
}

inline Words csv_row(const Entry &entry) {
    const Result &result = entry.result;
    const auto if_so = [](bool holds, const std::string &text) { return holds ? text : ""; };
    const std::string &why = entry.was_judged() ? result.why : entry.submission.obstacle;
    return {inert(readable_path(entry.submission.path)),
            entry.verdict(),
            if_so(entry.was_judged(), std::to_string(entry.mark)),
            std::to_string(entry.tests),
            why.empty() ? result.rule : inert(readable_path(why)),
            if_so(entry.has_run(), decimal(result.slowest.run.seconds, 3)),
            if_so(entry.has_run(), decimal(result.largest.run.megabytes, 1)),
            joined(result.risks),
            inert(entry.report),
            inert(base_name(readable_path(entry.submission.student)))};
}

inline std::string marks_csv(const Entries &entries) {
    std::string text =
        "\xEF\xBB\xBF"
        "file,verdict,passed,tests,rule,seconds,megabytes,risks,report,student\r\n";
    for (const Entry &entry : entries) {
        Words fields = csv_row(entry);
        for (std::string &field : fields) field = csv_field(field);
        text += joined(fields, ",") + "\r\n";
    }
    return text;
}
