#include "app/cli/readers.h"

namespace adjutant::cli {
namespace {

/// A refusal stays one line, with the notices in it: one of them may be its cause.
template <class T>
Result<T> withNotices(const Call& call, Result<T> read, const Strings& notices) {
    for (const std::string& notice : notices) {
        if (read) {
            call.tell("notice", notice);
        } else {
            read.error().message += " | " + notice;
        }
    }
    return read;
}

Result<std::pair<std::string, std::string>> halvesOf(std::string_view option, std::string_view form,
                                                     const std::string& typed) {
    const auto sign = typed.find('=');
    const std::string left(trimmed(typed.substr(0, sign)));
    const std::string right(sign == std::string::npos ? "" : trimmed(typed.substr(sign + 1)));
    if (left.empty() || right.empty()) {
        return badInput("write --{} as {}, not {}", option, form, inQuotes(typed));
    }
    return std::pair(left, right);
}

} // namespace

FileChoices fileChoicesFor(const Call& call) {
    return {call.options.has("encoding") ? std::optional(Encoding{call.argument("encoding")})
                                         : std::nullopt,
            call.options.get("tab").value_or("")};
}

Result<ChartSetPtr> readCharts(const Call& call, const RuleSet& rules, const Path& path,
                               const FileChoices& choices) {
    ADJ_TRY(const Bundle bundle, readBundleFor(rules.id(), path, choices));
    Faults faults = bundle.notices;
    ChartSetPtr charts = compileFiles(rules, bundle.files, faults, bundle.author);
    Strings notices;
    for (const Fault& fault : faults) {
        if (fault.severity == Severity::Notice) {
            notices.push_back(fault.text());
        }
    }
    return withNotices(call, firstError(faults).map([&] { return charts; }), notices);
}

Result<ChartSetPtr> chartsFor(const Call& call, const RuleSet& rules, const FileChoices& choices) {
    return call.options.has("charts")
               ? readCharts(call, rules, pathOf(call.argument("charts")), choices)
               : loadCharts(rules);
}

std::vector<OptionSpec> withRosterOptions(std::vector<OptionSpec> others) {
    others.insert(
        others.end(),
        {{"column", "FIELD=HEADING: that column holds this field", OptionKind::Repeatable},
         {"set", "FIELD=VALUE: the value wherever the file gives none", OptionKind::Repeatable},
         {"word", "WORD=ID: what a word of the file means, as in Crack=elite",
          OptionKind::Repeatable},
         {"fill-down", "An empty formation is the one above", OptionKind::Flag}});
    return others;
}

Result<RosterChoices> rosterChoicesFor(const Call& call, const std::vector<RosterField>& fields) {
    RosterChoices choices{.fillDown = call.flag("fill-down"), .file = fileChoicesFor(call)};
    const auto fieldNamed = [&](const std::string& typed) {
        return Labels().pick("field", typed, idsOf(fields)).map([](std::string id) {
            return FieldId{std::move(id)};
        });
    };
    for (const std::string& typed : call.options.all("column")) {
        ADJ_TRY(const auto pair, halvesOf("column", "FIELD=HEADING", typed));
        ADJ_TRY(choices.columns[matchKey(pair.second)], fieldNamed(pair.first));
    }
    for (const std::string& typed : call.options.all("set")) {
        ADJ_TRY(const auto pair, halvesOf("set", "FIELD=VALUE", typed));
        ADJ_TRY(const FieldId field, fieldNamed(pair.first));
        choices.values[field] = pair.second;
    }
    for (const std::string& typed : call.options.all("word")) {
        ADJ_TRY(const auto pair, halvesOf("word", "WORD=ID", typed));
        choices.words[matchKey(pair.first)] = pair.second;
    }
    return choices;
}

Result<> checkColumns(const Call& call, const RosterTable& table) {
    Strings headings;
    for (const auto& column : table.columns) {
        headings.push_back(column.first);
    }
    for (const std::string& typed : call.options.all("column")) {
        const std::string heading = typed.substr(typed.find('=') + 1);
        if (std::ranges::count(headings, matchKey(heading), matchKey) == 0 &&
            (!headings.empty() || table.faults.empty())) {
            return badInput("the file has no column {}; {}", inQuotes(heading),
                            headings.empty() ? "it is an outline"
                                             : "its headings are " + join(headings));
        }
    }
    return {};
}

Result<> accept(const Call& call, const RosterTable& table) {
    ADJ_CHECK(checkColumns(call, table));
    if (table.needsStart && table.faults.empty()) {
        return badInput("the order of battle has times of arrival, but the game has no start time; "
                        "give one with "
                        "'new --start 10:00', or 'scenario GAME --start 10:00'");
    }
    Strings notices = table.notices;
    if (table.offersFillDown) {
        notices.emplace_back("to fill down, add --fill-down");
    }
    return withNotices(call, table.check(), notices);
}

} // namespace adjutant::cli
