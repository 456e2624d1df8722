#include "core/game/newer_values.h"

#include "core/game/commands.h"
#include "core/tables/files/pack_files.h"

namespace adjutant {
namespace {

Table renewed(const Table& own, const Table& former, const Table& present) {
    // Rows that are named by their values, as the assault table's are, can only go by place.
    const bool byPlace =
        former.rows.size() == present.rows.size() &&
        !std::ranges::equal(former.rows, present.rows,
                            [](const Row& a, const Row& b) { return a[0].text == b[0].text; });
    const auto counterpart = [&](const Table& from, std::size_t row, const Table& in) {
        return byPlace && from.rows.size() == in.rows.size() ? row : in.findRow(from.rowId(row));
    };
    Table table = own;
    for (std::size_t row = 0; row < former.rows.size(); ++row) {
        const auto ownRow = counterpart(former, row, own);
        const auto presentRow = counterpart(former, row, present);
        for (std::size_t column = 0; ownRow && presentRow && column < former.headings.size();
             ++column) {
            const Cell& was = former.rows[row][column];
            const auto ownColumn = own.findColumn(former.headings[column].text);
            const auto presentColumn = present.findColumn(former.headings[column].text);
            if (was.standIn && ownColumn && presentColumn && own.rows[*ownRow][*ownColumn] == was) {
                table.rows[*ownRow][*ownColumn] = present.rows[*presentRow][*presentColumn];
            }
        }
    }
    const bool gainsRows = table != own && table.headings == present.headings;
    for (std::size_t row = 0; gainsRows && row < present.rows.size(); ++row) {
        if (!counterpart(present, row, former) && !table.findRow(present.rowId(row))) {
            table.rows.insert(table.rows.begin() +
                                  static_cast<std::ptrdiff_t>(std::min(row, table.rows.size())),
                              present.rows[row]);
        }
    }
    return table;
}

std::string changedTables(const Pack& was, const Pack& now) {
    Strings names;
    for (const auto& [name, table] : now.tables) {
        if (table != was.tables.at(name)) {
            names.push_back(replaced(name, "-", " "));
        }
    }
    return listed(names);
}

} // namespace

ChartSetPtr withNewerValues(const RuleSet& rules, const ChartSet& charts) {
    ChartSetPtr newer;
    for (const auto& [name, former] : readResourcePack("superseded/" + rules.id()).tables) {
        const Pack& pack = newer ? newer->pack : charts.pack;
        Table table = renewed(pack.tables.at(name), former, rules.builtInPack().tables.at(name));
        if (table == pack.tables.at(name)) {
            continue;
        }
        Pack changed = pack;
        changed.tables[name] = std::move(table);
        // A table that would not go with the user's others stays as it is.
        Faults faults;
        if (ChartSetPtr compiled = rules.compile(std::move(changed), faults, Strictness::Stored)) {
            newer = std::move(compiled);
        }
    }
    return newer;
}

std::string newerValuesText(const Game& game) {
    const ChartSetPtr newer = withNewerValues(game.rules(), *game.charts());
    return newer ? "Newer values exist for stand-ins in " +
                       changedTables(game.charts()->pack, newer->pack)
                 : "";
}

Result<Entry> newerValuesEntry(const Game& game) {
    const ChartSetPtr newer = withNewerValues(game.rules(), *game.charts());
    if (!newer) {
        return badInput("this game's stand-ins have no newer values");
    }
    return chartsEntry(game, newer,
                       "newer values in " + changedTables(game.charts()->pack, newer->pack));
}

} // namespace adjutant
