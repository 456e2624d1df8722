#include "core/charts/chart_set.h"

#include "core/base/numbers.h"

#include <chrono>

namespace adjutant {

std::optional<ChartRevision> ChartRevision::parse(std::string_view text) {
    const auto number = parseInteger(text);
    // A spreadsheet drops the leading zero of 012725.
    if (!number || *number < 0 || text.size() < 5 || text.size() > 6) {
        return std::nullopt;
    }
    const ChartRevision revision{2000 + *number % 100, *number / 10000, *number / 100 % 100};
    const auto date = std::chrono::year(revision.year) / revision.month / revision.day;
    return date.ok() ? std::optional(revision) : std::nullopt;
}

std::string ChartRevision::digits() const {
    return fmt::format("{:02}{:02}{:02}", month, day, year % 100);
}

std::string ChartRevision::date() const {
    static constexpr auto months =
        nameList("January", "February", "March", "April", "May", "June", "July", "August",
                 "September", "October", "November", "December");
    return fmt::format("{} {} {}", day, months.at(month - 1), year);
}

std::string ChartInfo::strip() const {
    return join({join({title, rulesVersion}, " "), scale,
                 revision ? fmt::format("revision {} ({})", revision->digits(), revision->date())
                          : "no revision date"},
                " · ");
}

void ChartSet::readCommonTables(Pack source, Faults& faults) {
    pack = std::move(source);
    labels = Labels(pack, faults);
    TableReader settings(pack, "settings", faults);
    const auto text = [&](const std::string& id) {
        const auto value =
            settings.table().findRow(id) ? settings.setting(id, anyText()) : Sourced<std::string>{};
        return value.mark(value.value);
    };
    const CellFormat<ChartRevision> date{ChartRevision::parse, &ChartRevision::digits,
                                         "the month, day and year as six digits, such as 012725"};
    info = {text("title"), text("rules-version"), text("scale"), text("notice"),
            settings.setting("revision", orWord(date, "")).value};
}

} // namespace adjutant
