#include "core/tables/editing/pack_compare.h"

#include "core/tables/own_tables.h"

namespace adjutant {
namespace {

Strings columnIds(const Table& table) {
    Strings ids;
    for (const Cell& heading : table.headings) {
        ids.push_back(heading.text);
    }
    return ids;
}

void compareLines(const Pack& pack, const std::string& table, std::string_view noun, Strings was,
                  Strings now, Strings& lines) {
    const auto dropMissing = [&](Strings& ids, const Strings& others, std::string_view verb) {
        std::erase_if(ids, [&](const std::string& id) {
            const bool missing = std::ranges::count(others, id) == 0;
            if (missing) {
                lines.push_back(
                    fmt::format("{}: {} {} is {}", table, noun, labelIn(pack, id), verb));
            }
            return missing;
        });
    };
    dropMissing(now, was, "new");
    dropMissing(was, now, "gone");
    if (was != now) {
        lines.push_back(fmt::format("{}: the {}s are in another order", table, noun));
    }
}

} // namespace

Strings differences(const Pack& was, const Pack& now) {
    Strings lines;
    const auto compare = [&](const CellRef& ref, const Cell& cell) {
        const Cell* old = was.find(ref);
        const auto shown = [](const Cell& value) {
            return value.marked().empty() ? "(empty)" : value.marked();
        };
        if (old != nullptr && *old != cell) {
            lines.push_back(
                fmt::format("{}: {} → {}",
                            placeOf(now.tables.at(ref.table).verbatim
                                        ? CellRef{tableTitle(now, ref.table), ref.row, ref.column}
                                        : labelled(now, ref)),
                            shown(*old), shown(cell)));
        }
    };
    for (const auto& [name, table] : was.tables) {
        if (!now.tables.contains(name)) {
            lines.push_back(fmt::format("the table {} is gone", inQuotes(tableTitle(was, name))));
        }
    }
    for (const auto& [name, table] : now.tables) {
        if (!was.tables.contains(name)) {
            lines.push_back(fmt::format("the table {} is new", inQuotes(tableTitle(now, name))));
            continue;
        }
        const Table& old = was.tables.at(name);
        if (old == table) {
            continue;
        }
        compareLines(now, name, "row", old.rowIds(), table.rowIds(), lines);
        compareLines(now, name, "column", columnIds(old), columnIds(table), lines);
        for (std::size_t column = 0; column < table.headings.size(); ++column) {
            compare(table.headingRef(column), table.headings[column]);
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            for (std::size_t column = 0; column < table.headings.size(); ++column) {
                compare(table.refAt(row, column), table.rows[row][column]);
            }
        }
    }
    return lines;
}

std::string changeInWords(const Pack& was, const Pack& now) {
    constexpr std::size_t few = 3;
    Strings changes = differences(was, now);
    if (ownChartIds(was) != ownChartIds(now) && changes.size() > 1) {
        // The chart's own table tells as much as its row in the index.
        std::erase_if(changes, [&](const std::string& line) {
            return line.starts_with(chartIndex + ": row ") ||
                   line.find(inQuotes(tableTitle(now, chartIndex))) != std::string::npos;
        });
    }
    if (changes.size() <= few && join(changes).size() < 500) {
        return join(changes, "; ");
    }
    return counted(static_cast<int>(changes.size()), "difference");
}

std::string compareRevisions(const ChartInfo& present, const ChartInfo& incoming) {
    if (!incoming.revision) {
        return present.revision
                   ? fmt::format("These charts have no revision date; yours are of {}.",
                                 present.revision->date())
                   : "Neither set has a revision date.";
    }
    const std::string date = incoming.revision->date();
    if (!present.revision) {
        return fmt::format("These charts are of {}; yours have no revision date.", date);
    }
    if (incoming.revision == present.revision) {
        return fmt::format("Both are of the same revision, {}.", date);
    }
    return fmt::format("These charts, of {}, are {} than yours, of {}.", date,
                       incoming.revision > present.revision ? "newer" : "older",
                       present.revision->date());
}

} // namespace adjutant
