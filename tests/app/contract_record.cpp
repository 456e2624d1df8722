#include "tests/app/contract_record.h"

#include "core/base/files/csv.h"
#include "tests/support/suite.h"

#include <cmath>
#include <set>

namespace adjutant::test {
namespace {

constexpr auto anyText = "…";

bool isSentence(const std::string& key) {
    static const std::set<std::string> keys{"text",     "time",     "moment",
                                            "footnote", "standing", "advice"};
    return keys.contains(key);
}

bool isSentences(const std::string& key) {
    static const std::set<std::string> keys{"steps", "reasons", "warnings", "differences",
                                            "notices"};
    return keys.contains(key);
}

/// What a phone only draws. That it is there is promised, and its shape is the page's own affair.
bool isDrawn(const std::string& key) {
    static const std::set<std::string> keys{"result", "score",  "fields", "faces",
                                            "title",  "detail", "prompt"};
    return keys.contains(key);
}

Json promisedAt(const std::string& key, Json value, Speaker speaker) {
    // Whether a phone is told anything at all of a unit or a check is no matter of wording.
    const bool toldToPhone =
        speaker == Speaker::Phone && (key == "kind" || key == "state" || key == "owed");
    if (value.is_string() &&
        (isSentence(key) || (toldToPhone && !value.get<std::string>().empty()))) {
        return anyText;
    }
    if (speaker == Speaker::Phone && isDrawn(key) && !value.is_null()) {
        return anyText;
    }
    if (value.is_array() && isSentences(key) && std::ranges::all_of(value, &Json::is_string)) {
        return Json::array({anyText});
    }
    if (value.is_number() && (key == "tables" || key == "stand_ins")) {
        return "a count";
    }
    if (value.is_structured()) {
        for (const auto& [name, member] : value.items()) {
            member = promisedAt(value.is_object() ? name : key, member, speaker);
        }
    }
    return value;
}

} // namespace

Json promisedOf(Json output, Speaker speaker) {
    return promisedAt("", std::move(output), speaker);
}

Json promisedOfCsv(const std::string& csv) {
    Strings notices;
    const auto rows = need(readCsv(csv, {}, {1000, 100}, Author::Adjutant, notices));
    const Strings& headings = rows.front().cells;
    Json records = Json::array();
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
        Json& record = records.emplace_back();
        for (std::size_t column = 0; column < headings.size(); ++column) {
            const std::string& heading = headings[column];
            const std::string cell = column < row->cells.size() ? row->cells[column] : "";
            record[fmt::format("{} {}", column + 1, heading)] =
                isSentence(heading) || isSentences(heading) ? anyText : cell;
        }
    }
    return records;
}

Strings breaches(const Json& recorded, const Json& now, const std::string& where) {
    const bool sameShape = recorded.is_structured() && recorded.type() == now.type() &&
                           (recorded.is_object() || recorded.size() == now.size());
    if (sameShape) {
        Strings found;
        std::size_t index = 0;
        for (const auto& [key, member] : recorded.items()) {
            const std::string place = fmt::format("{}/{}", where, key);
            if (now.is_object() && !now.contains(key)) {
                found.push_back(place + " is gone");
                continue;
            }
            std::ranges::move(breaches(member, now.is_object() ? now[key] : now[index++], place),
                              std::back_inserter(found));
        }
        return found;
    }
    // Odds may be summed in another order.
    const bool same = recorded.is_number_float() && now.is_number()
                          ? std::abs(recorded.get<double>() - now.get<double>()) < 1e-9
                          : recorded == now;
    if (same) {
        return {};
    }
    constexpr std::size_t longestShown = 300;
    return {fmt::format("{} was {}, and is {}", where, jsonText(recorded).substr(0, longestShown),
                        jsonText(now).substr(0, longestShown))};
}

} // namespace adjutant::test
