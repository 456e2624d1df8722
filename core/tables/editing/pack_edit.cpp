#include "core/tables/editing/pack_edit.h"

#include "core/tables/fault.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

#include <algorithm>
#include <span>

namespace adjutant {
namespace {

Cell& cellToChange(Pack& pack, const Place& place) {
    return const_cast<Cell&>(cellAt(pack, place));
}

bool isKey(const Pack& pack, const Place& place) {
    return place.row == 0 ||
           place.column < static_cast<int>(pack.tables.at(place.table).keyColumns);
}

/// A heading or row name in words is an id. One in figures, such as a range, is a value.
bool isName(const Pack& pack, const Place& place) {
    const std::string& text = cellAt(pack, place).text;

    const bool ownValue = place.row > 0 && (place.table == "labels" ||
                                            (place.table == "modifiers" && place.column == 0));
    return isKey(pack, place) && !ownValue && !pack.tables.at(place.table).verbatim &&
           text.find_first_of("0123456789+-") != 0 && text != "less" && text != "more";
}

/// Where the label of a name is kept, if it has one: beside a modifier, and else in the labels
/// table.
std::optional<Place> labelPlace(const Pack& pack, const Place& place) {
    const bool modifier = place.table == "modifiers" && place.row > 0;
    const auto column = pack.tables.at(modifier ? place.table : "labels").findColumn("label");
    if (!column) {
        return std::nullopt;
    }
    if (modifier) {
        return Place{place.table, place.row, static_cast<int>(*column)};
    }
    return locate(pack, {"labels", cellAt(pack, place).text, "label"});
}

Result<> setLabel(Pack& pack, const Place& place, const std::string& label) {
    if (label == editableText(pack, place)) {
        return {};
    }
    if (label.empty()) {
        return badInput("a name cannot be empty");
    }
    if (Table& labels = pack.tables.at("labels"); !labelPlace(pack, place)) {
        if (labels.rows.size() >= mostTableRows) {
            return fail(Cause::TooLarge, "the labels table is at the limit of {} rows",
                        mostTableRows);
        }
        const std::string id = cellAt(pack, place).text;
        labels.rows.emplace_back(labels.headings.size()).front().text = id;
    }
    const auto where = labelPlace(pack, place);
    if (!where) {
        return badInput("the labels table has no column 'label'");
    }
    cellToChange(pack, *where) = {label};
    return {};
}

} // namespace

std::optional<Place> locate(const Pack& pack, const CellRef& ref) {
    const auto table = pack.tables.find(ref.table);
    if (table == pack.tables.end()) {
        return std::nullopt;
    }
    const auto row = table->second.findRow(ref.row);
    const auto column = table->second.findColumn(ref.column);
    if (!column || (!row && !ref.row.empty())) {
        return std::nullopt;
    }
    return Place{ref.table, ref.row.empty() ? 0 : static_cast<int>(*row) + 1,
                 static_cast<int>(*column)};
}

CellRef refOf(const Pack& pack, const Place& place) {
    const Table& table = pack.tables.at(place.table);
    return place.row == 0 ? table.headingRef(place.column)
                          : table.refAt(place.row - 1, place.column);
}

const Cell& cellAt(const Pack& pack, const Place& place) {
    const Table& table = pack.tables.at(place.table);
    return (place.row == 0 ? table.headings : table.rows.at(place.row - 1)).at(place.column);
}

std::string editableText(const Pack& pack, const Place& place) {
    const std::string& text = cellAt(pack, place).text;
    if (!isName(pack, place)) {
        return text;
    }
    const auto label = labelPlace(pack, place);
    return label && !cellAt(pack, *label).text.empty() ? cellAt(pack, *label).text : asWords(text);
}

std::vector<Place> standInPlaces(const Pack& pack, const std::string& table) {
    std::vector<Place> places;
    const Table& cells = pack.tables.at(table);
    for (Place at{table}; at.row <= std::ssize(cells.rows); ++at.row) {
        for (at.column = 0; at.column < std::ssize(cells.headings); ++at.column) {
            if (cellAt(pack, at).standIn) {
                places.push_back(at);
            }
        }
    }
    return places;
}

Origin originOf(const Pack& builtIn, const Pack& pack, const Place& place) {
    const Cell& cell = cellAt(pack, place);
    if (cell.standIn) {
        return Origin::StandIn;
    }
    const auto original = locate(builtIn, refOf(pack, place));
    const bool same = original && cellAt(builtIn, *original) == cell &&
                      editableText(builtIn, *original) == editableText(pack, place);
    return same ? Origin::Published : Origin::User;
}

Result<Pack> withText(Pack pack, const Place& place, std::string_view typed) {
    if (charactersIn(typed) > longestCell) {
        return fail(Cause::TooLarge, "a cell holds at most {} characters", longestCell);
    }
    const Cell cell = Cell::fromMarked(trimmed(oneLine(typed)));
    if (pack.tables.at(place.table).verbatim) {
        cellToChange(pack, place) = Cell::verbatim(typed);
    } else if (isName(pack, place)) {
        ADJ_CHECK(setLabel(pack, place, cell.text));
        cellToChange(pack, place).standIn = cell.standIn;
    } else {
        Cell& changed = cellToChange(pack, place) = cell;
        if (isKey(pack, place)) {
            spellAsId(changed);
        }
    }
    return pack;
}

Pack withConfirmed(Pack pack, const Place& place) {
    cellToChange(pack, place).standIn = false;
    return pack;
}

Pack withTableConfirmed(Pack pack, const std::string& table) {
    for (Cell& cell : pack.tables.at(table).headings) {
        cell.standIn = false;
    }
    for (Row& row : pack.tables.at(table).rows) {
        for (Cell& cell : row) {
            cell.standIn = false;
        }
    }
    return pack;
}

Result<Pack> withCellFilled(Pack pack, const CellRef& cell, std::string_view text) {
    const auto place = locate(pack, cell);
    if (!place) {
        return badInput("{} is no longer in the charts", placeOf(cell));
    }
    if (oneLine(text).empty()) {
        return badInput("type what the sheet says, or - for no effect");
    }
    return withText(std::move(pack), *place, text);
}

int emptyCellsIn(const Pack& pack, const std::string& table) {
    const Table& cells = pack.tables.at(table);
    const bool isChart = std::ranges::count(ownChartIds(pack), table) > 0;
    int count = 0;
    for (const Row& row : cells.rows) {
        const auto values = std::span(row).subspan(std::min(cells.keyColumns, row.size()));
        const auto empty = std::ranges::count(values, "", &Cell::text);
        count += isChart || (!cells.verbatim && empty == std::ssize(values))
                     ? static_cast<int>(empty)
                     : 0;
    }
    return count;
}

} // namespace adjutant
