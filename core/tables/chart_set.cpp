#include "core/tables/chart_set.h"

#include "core/base/clock.h"
#include "core/base/numbers.h"
#include "core/tables/own_tables.h"

#include <chrono>

namespace adjutant {

namespace {

CellFormat<std::vector<ChartId>> chartListCell(const Strings& known) {
    using ChartIds = std::vector<ChartId>;
    return {[known](std::string_view text) -> std::optional<ChartIds> {
                ChartIds charts;
                for (const auto& name : split(isDash(text) ? "" : text, " ,;")) {
                    const auto chart = std::ranges::find(known, matchKey(name), matchKey);
                    if (chart == known.end()) {
                        return std::nullopt;
                    }
                    charts.push_back({*chart});
                }
                return charts;
            },
            [](const ChartIds& charts) {
                Strings names;
                for (const ChartId& chart : charts) {
                    names.push_back(chart.text);
                }
                return join(names, " ");
            },
            "charts with spaces between them, from " + join(known)};
}

} // namespace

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
    if (settings.table().findRow("minutes-a-turn")) {
        minutesATurn = settings.setting("minutes-a-turn", wholeNumber(1, minutesADay)).value;
    }
}

void ChartSet::readTurnSequence(Strings chartIds, Faults& faults) {
    std::ranges::move(ownChartIds(pack), std::back_inserter(chartIds));
    TableReader table(pack, "turn-sequence", faults);
    table.requireRows();
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        phases.push_back({{table.rowId(row)},
                          table.at(row, "when", enumCell<PhaseTime>()).value,
                          table.at(row, "charts", chartListCell(chartIds)).value,
                          table.table().rows[row][0].standIn});
    }
    std::ranges::stable_sort(phases, {}, &Phase::when);
}

int ChartSet::standIns() const {
    return pack.standIns() -
           static_cast<int>(std::ranges::count_if(unread, [this](const CellRef& ref) {
               const Cell* cell = pack.find(ref);
               return cell != nullptr && cell->standIn;
           }));
}

} // namespace adjutant
