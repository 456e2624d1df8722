#include "core/units/roster/merged_cells.h"

namespace adjutant {
namespace {

std::string cellOf(const RosterRow& row, const FieldId& field) {
    const auto found = row.cells.find(field);
    return found == row.cells.end() ? "" : found->second;
}

bool isTotal(const RosterRow& row) {
    static const std::set<std::string> totals{"total", "totals", "subtotal", "grandtotal"};
    return std::ranges::any_of(row.cells,
                               [](const auto& cell) {
                                   const Strings words = split(lowercase(cell.second), " :");
                                   return cell.first != notesField && !words.empty() &&
                                          (totals.contains(matchKey(words.front())) ||
                                           totals.contains(matchKey(words.back())));
                               }) &&
           !row.cells.contains({"kind"}) && !row.cells.contains({"grade"});
}

/// "1st Division" alone in the column of names, where no column holds divisions.
std::optional<FieldId> formationHeaded(const RosterRow& row, const RosterSheet& sheet,
                                       const Groups& groups) {
    const Strings words = split(lowercase(cellOf(row, {"name"})), " ,.:()");
    const auto found = std::ranges::find_if(groups.formations, [&](const FieldId& field) {
        return !sheet.has(field) && std::ranges::count(words, field.text) > 0;
    });
    const bool isAlone = row.cells.size() == 1 + row.cells.count(groups.side);
    return isAlone && found != groups.formations.end() ? std::optional(*found) : std::nullopt;
}

void fillFrom(const RosterRow& above, RosterRow& row, const Groups& groups, bool fillDown,
              LineNotices& notices) {
    const bool merged = cellOf(row, groups.side).empty();
    const auto isSame = [&](const FieldId& field) {
        return nameKey(cellOf(row, field)) == nameKey(cellOf(above, field));
    };
    if (!merged && (!fillDown || !isSame(groups.side))) {
        return;
    }
    bool filled = false;
    const auto fill = [&](const FieldId& field) {
        if (cellOf(row, field).empty() && !cellOf(above, field).empty()) {
            row.cells[field] = cellOf(above, field);
            filled = true;
        }
    };
    fill(groups.side);
    bool goesOn = true;
    for (const FieldId& formation : groups.formations) {
        goesOn = goesOn && (cellOf(row, formation).empty() || (fillDown && isSame(formation)));
        if (goesOn) {
            fill(formation);
        }
    }
    fill(groups.player);
    if (fillDown && goesOn && !groups.formations.empty() &&
        !cellOf(row, groups.formations.back()).empty()) {
        std::ranges::for_each(groups.shared, fill);
    }
    if (filled) {
        notices.add(row.line, "empty cells were taken as merged with those above");
    }
}

} // namespace

void unifySides(std::vector<RosterRow>& rows, const FieldId& side, LineNotices& notices) {
    constexpr std::size_t mostCompared = 20;
    const auto bare = [](std::string name) {
        return name.erase(name.find_last_not_of(".,;:* ") + 1);
    };
    std::map<std::string, std::string> spellings;
    Strings sides;
    for (const bool punctuated : {false, true}) {
        for (RosterRow& row : rows) {
            const std::string name = cellOf(row, side);
            if (bare(name).empty() || (bare(name) != name) != punctuated) {
                continue;
            }
            const std::string key = nameKey(replaced(bare(name), ".", ""));
            const auto [known, isNew] = spellings.emplace(key, name);
            if (nameKey(known->second) != nameKey(name)) {
                notices.add(row.line, fmt::format("the side {} was read as {}", inQuotes(name),
                                                  known->second));
                row.cells[side] = known->second;
            }
            for (const std::string& other :
                 isNew&& sides.size() < mostCompared ? sides : Strings{}) {
                if (key.size() > 4 && key.size() < 40 &&
                    slipsBetween(key, nameKey(other).substr(0, 50)) <= 2 &&
                    std::isalpha(static_cast<unsigned char>(key.back())) != 0) {
                    notices.add(row.line,
                                fmt::format("{} is a side of its own, though it is much like {}",
                                            inQuotes(name), other));
                }
            }
            sides.insert(sides.end(), isNew ? 1 : 0, name);
        }
    }
}

std::vector<RosterRow> unmergedRows(const RosterSheet& sheet, const Groups& groups,
                                    const RosterChoices& choices, LineNotices& notices) {
    std::vector<RosterRow> rows;
    RosterRow above;
    std::map<FieldId, std::string> headed;
    for (const CsvRow& cells : sheet.rows) {
        RosterRow row = sheet.fieldsOf(cells);
        if (isTotal(row)) {
            notices.add(row.line, "a total is no unit, and was left out");
            continue;
        }
        const auto heading = formationHeaded(row, sheet, groups);
        const std::string side = cellOf(row, groups.side);
        if ((!side.empty() && nameKey(side) != nameKey(cellOf(above, groups.side))) ||
            (heading && heading == groups.formations.front())) {
            headed.clear();
        }
        if (heading) {
            headed[*heading] = row.cells.extract({"name"}).mapped();
        }
        row.cells.insert(headed.begin(), headed.end());
        const bool onlyHeads =
            row.faults.empty() && std::ranges::all_of(row.cells, [&](const auto& cell) {
                return cell.first == groups.side || cell.first == groups.player ||
                       std::ranges::count(groups.formations, cell.first) > 0;
            });
        fillFrom(above, row, groups, choices.fillDown, notices);
        above = row;
        if (onlyHeads) {
            notices.add(row.line, "a row with no unit was taken for a heading");
        } else if (!choices.leftOut.contains(row.line)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace adjutant
