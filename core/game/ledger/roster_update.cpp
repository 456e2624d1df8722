#include "core/game/ledger/roster_update.h"

#include "core/game/commands.h"
#include "core/game/views/change_views.h"

#include <algorithm>

namespace adjutant {

namespace {

std::string cellOf(const RosterRow& row, const FieldId& field) {
    return row.cells.contains(field) ? oneLine(row.cells.at(field)) : "";
}

class UpdateReader {
public:
    UpdateReader(const Game& game, const RosterChoices& choices, const RosterTable& sheet)
        : game_(game), choices_(choices), sheet_(sheet) {
        for (BoardUnit& unit : game.board().boardUnits()) {
            byName_.emplace(nameKey(unit.bareName), std::move(unit));
        }
    }

    /// Those that agree with all that the row says of its name, side and formations.
    BoardUnits unitsIn(const RosterRow& row) const {
        const auto agrees = [&](const FieldId& field, const std::string& held) {
            return isOfStat(field) || cellOf(row, field).empty() ||
                   nameKey(cellOf(row, field)) == nameKey(held);
        };
        BoardUnits found;
        for (auto [each, end] = byName_.equal_range(nameKey(cellOf(row, {"name"}))); each != end;
             ++each) {
            const BoardUnit& unit = each->second;
            if (agrees(game_.rules().rosters()->sideField(), unit.side) &&
                agrees({"corps"}, unit.corps) && agrees({"division"}, unit.division)) {
                found.push_back(unit);
            }
        }
        return found;
    }

    void read(RosterRow& row, const BoardUnit& unit) {
        if (!seen_.insert(unit.id).second) {
            row.faults.push_back({{"name"}, unit.name + " is on an earlier line too"});
            return;
        }
        for (const Stat& stat : game_.stats()) {
            const FieldId field{stat.id.text};
            const Figure figure = stat.of == Stat::Holder::Unit ? Figure{stat.id, unit.id}
                                                                : Figure{stat.id, {}, unit.side};
            const auto was = game_.board().stat(figure);
            const std::string typed = cellOf(row, field);
            if (!was || typed.empty() || !isGiven(field) ||
                std::ranges::count(changes, figure, &StatChange::figure) > 0) {
                continue;
            }
            const bool isNumber = stat.kind == Stat::Kind::Number;
            // A side's points are written with their sign.
            const bool adds = isNumber && !isDash(typed) && stat.of == Stat::Holder::Unit &&
                              typed.find_first_of("+-") == 0;
            const auto meant = choices_.words.find(matchKey(typed));
            const auto now = readStatValue(
                stat, *was,
                isDash(typed) && isNumber ? "0"
                                          : (meant == choices_.words.end() ? typed : meant->second),
                adds);
            if (!now && !isDash(typed)) {
                row.faults.push_back({field, now.error().message, stat.words.empty() ? "" : typed});
            } else if (now && *now != *was) {
                changes.push_back({figure, *was, *now, adds});
            }
        }
    }

    /// The headings of the columns that change nothing about a unit that exists.
    Strings columnsLeftAlone() const {
        const std::set<FieldId> naming{
            game_.rules().rosters()->sideField(), {"name"}, {"corps"}, {"division"}};
        Strings headings;
        for (const auto& [heading, field] : sheet_.columns) {
            if (!isOfStat(field) && !naming.contains(field)) {
                headings.push_back(heading);
            }
        }
        return headings;
    }

    std::vector<StatChange> changes;

private:
    bool isOfStat(const FieldId& field) const {
        return game_.charts()->rulebook->placeOf({field.text}).has_value();
    }

    /// What the reader fills in for want of a column is no news.
    bool isGiven(const FieldId& field) const {
        return sheet_.columns.empty()
                   ? field.text == "bases"
                   : std::ranges::count(sheet_.columns, field,
                                        [](const auto& column) { return column.second; }) > 0;
    }

    const Game& game_;
    const RosterChoices& choices_;
    const RosterTable& sheet_;
    std::multimap<std::string, BoardUnit> byName_;
    std::set<UnitId> seen_;
};

} // namespace

RosterUpdate readUpdate(const Game& game, std::string_view bytes, const RosterChoices& choices) {
    const Rosters& rosters = *game.rules().rosters();
    const Roster whole = rosters.read(game, bytes, choices);
    UpdateReader reader(game, choices, whole);
    std::vector<RosterRow> rows;
    RosterChoices ofNew = choices;
    RosterUpdate update{whole};
    for (RosterRow row : whole.rows) {
        const BoardUnits units = reader.unitsIn(row);
        if (units.empty()) {
            continue;
        }
        row.faults.clear();
        if (units.size() > 1) {
            row.faults.push_back({{"name"},
                                  fmt::format("{} units are called {}; give its side and formation",
                                              units.size(), inQuotes(units.front().bareName))});
        } else {
            reader.read(row, units.front());
        }
        update.known.insert(row.line);
        ofNew.leftOut.insert(row.line);
        rows.push_back(std::move(row));
    }
    if (rows.empty()) {
        return update;
    }
    const auto fresh = rows.size() < whole.rows.size()
                           ? std::optional(rosters.read(game, bytes, ofNew))
                           : std::nullopt;
    update.roster.rows.clear();
    update.roster.faults.clear();
    update.roster.notices = fresh ? fresh->notices : Strings{};
    update.roster.needsStart = fresh && fresh->needsStart;
    if (fresh) {
        std::ranges::copy(fresh->rows, std::back_inserter(rows));
    }
    std::ranges::stable_sort(rows, {}, &RosterRow::line);
    std::ranges::for_each(rows, [&](RosterRow& row) { update.roster.addRow(std::move(row)); });
    if (fresh && update.roster.faults.empty()) {
        update.roster.faults = fresh->faults;
    }
    if (const Strings alone = reader.columnsLeftAlone(); !alone.empty()) {
        update.roster.notices.push_back("a unit that exists takes only figures, and nothing from " +
                                        listed(alone));
    }
    update.changes = changeLines(game, reader.changes);
    update.roster.join = [fresh, changes = reader.changes](const Game& now,
                                                           bool hidden) -> Result<Entry> {
        if (changes.empty()) {
            return fresh ? fresh->join(now, hidden)
                         : badInput("the units have these figures already");
        }
        ADJ_TRY(Entry entry, changesEntry(now, changes, ""));
        ADJ_TRY(const Entry joining, fresh ? fresh->join(now, hidden) : Entry{});
        entry.detail = joining.detail;
        return entry;
    };
    return update;
}

} // namespace adjutant
