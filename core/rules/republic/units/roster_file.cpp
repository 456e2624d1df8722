#include "core/rules/republic/units/roster_file.h"

#include "core/rules/republic/units/interpreter.h"
#include "core/rules/republic/units/roster_outline.h"
#include "core/units/roster/merged_cells.h"

#include <span>

namespace adjutant::republic {
namespace {

/// What only the whole of a column can tell.
void refineLayout(RosterSheet& sheet, const RosterChoices& choices) {
    for (std::size_t i = 0; i < sheet.layout.size(); ++i) {
        const std::string heading = matchKey(sheet.header.cells[i]);
        FieldId& field = sheet.layout[i];
        if (choices.columns.contains(heading)) {
            continue;
        }
        if (field == fieldOf(RosterColumn::Bases) && heading != "bases" && heading != "stands" &&
            !sheet.has(menField) && std::ranges::any_of(sheet.rows, [&](const CsvRow& row) {
                return i < row.cells.size() &&
                       parseStrength(row.cells[i]).value_or(Strength{}).count > mostBases;
            })) {
            field = menField;
        }
        const auto column = enumNamed<RosterColumn>(field.text);
        if ((!column || *column > RosterColumn::Notes) &&
            std::ranges::count(std::span(sheet.layout).first(i), field) > 0) {
            field = notesField;
        }
        // Where regiments are the units, their brigade is what panics together.
        if (field == notesField && heading == "brigade" &&
            !sheet.has(fieldOf(RosterColumn::Division))) {
            field = fieldOf(RosterColumn::Division);
        }
    }
}

/// A blank beside a filled side may be a merged cell, but may also mean none.
void noticeBlanks(RosterReading& reading, const std::vector<RosterRow>& written) {
    for (const auto& [column, field] : {std::pair(RosterColumn::Player, &Profile::player),
                                        std::pair(RosterColumn::Corps, &Profile::corps),
                                        std::pair(RosterColumn::Division, &Profile::division)}) {
        std::set<std::string> filledAbove;
        std::vector<int> blank;
        for (std::size_t i = 0; i < reading.units.size(); ++i) {
            const Profile& unit = reading.units[i];
            if (!(unit.*field).empty()) {
                filledAbove.insert(unit.side);
            } else if (const auto cell = written[i].cells.find(fieldOf(column));
                       filledAbove.contains(unit.side) &&
                       (cell == written[i].cells.end() || !isDash(cell->second))) {
                blank.push_back(reading.rows[i].line);
            }
        }
        if (!blank.empty()) {
            reading.offersFillDown = true;
            reading.notices.push_back(fmt::format(
                "{0}: the {1} is empty, so {2} no {1}; if the cell was merged with the one above, "
                "choose Fill down",
                linesText(blank), nameOf(column),
                blank.size() == 1 ? "1 unit has" : fmt::format("{} units have", blank.size())));
        }
    }
}

/// Only the first of a division has an arrival, as if one cell had been merged over all.
void noticeLoneArrivals(RosterReading& reading) {
    const auto& units = reading.units;
    for (auto first = units.begin(); first != units.end();) {
        const auto end = std::find_if(first, units.end(), [&](const Profile& unit) {
            return !unit.isIn(first->formation());
        });
        if (first->arrives && !first->division.empty() && end - first > 1 &&
            std::none_of(first + 1, end,
                         [](const Profile& unit) { return unit.arrives.has_value(); })) {
            reading.offersFillDown = true;
            reading.notices.push_back(fmt::format(
                "line {}: only {} of {} has an arrival; if the cell was merged over all, choose "
                "Fill down",
                reading.rows[first - units.begin()].line, first->name, first->division));
        }
        first = end;
    }
}

/// In a spreadsheet an outline steps in by columns.
std::string asOutline(const CsvRows& rows) {
    std::string text;
    for (int line = 1; const CsvRow& row : rows) {
        const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
        text += std::string(row.line - std::exchange(line, row.line), '\n') +
                std::string(first - row.cells.begin(), '\t') + oneLine(join(row.cells, "; "));
    }
    return text;
}

std::string confederateIn(const std::vector<RosterRow>& rows) {
    for (const RosterRow& row : rows) {
        if (const auto side = row.cells.find(fieldOf(RosterColumn::Side));
            side != row.cells.end() && matchKey(side->second) == "confederate") {
            return side->second;
        }
    }
    return {};
}

void musterRows(std::vector<RosterRow> rows, Interpreter& interpreter, RosterReader& reader,
                RosterReading& reading) {
    for (RosterRow& row : rows) {
        const RosterLine line = interpreter.read(row);
        reader.remember(reading.units.emplace_back(reader.read(line, row.faults)),
                        fmt::format("on line {}", row.line));
        row.cells.clear();
        for (const RosterColumn column : valuesOf<RosterColumn>()) {
            if (!line[column].empty()) {
                row.cells[fieldOf(column)] = line[column];
            }
        }
        reading.addRow(std::move(row));
    }
}

Result<> readRows(const Charts& charts, std::string_view bytes, const RosterContext& context,
                  RosterReading& reading) {
    using enum RosterColumn;
    const RosterChoices& choices = context.choices;
    const auto fields = rosterFields(charts);
    ADJ_TRY(const Worksheet file, readRosterFile(bytes, fields, choices, reading));
    const std::string text = file.kind == Worksheet::Kind::Tab ? asOutline(file.rows) : file.text;
    const Vocabulary words(charts, choices);
    LineNotices notices;
    Interpreter::Setting setting{context.clock};
    std::vector<RosterRow> rows;
    if (file.kind != Worksheet::Kind::Page && !hasHeadings(text, fields, choices)) {
        ADJ_TRY(rows, readOutlineRows(text, words, choices, reading, notices));
    }
    const bool isSheet = rows.empty();
    if (isSheet) {
        ADJ_TRY(RosterSheet sheet, readRosterSheet(file, fields, choices, reading));
        refineLayout(sheet, choices);
        ADJ_CHECK(settleLayout(sheet, choices, reading));
        rows = unmergedRows(sheet,
                            {fieldOf(Side),
                             {fieldOf(Corps), fieldOf(Division)},
                             fieldOf(Player),
                             {fieldOf(Arrives), fieldOf(Entry)}},
                            choices, notices);
        setting.hasLeaderColumn = std::ranges::count(sheet.header.cells, "leader", matchKey) > 0;
        setting.hasGunColumn = std::ranges::count(sheet.header.cells, "gun", matchKey) > 0;
    }
    if (rows.empty()) {
        return badInput("the order of battle has no units");
    }
    if (context.present.size() + rows.size() > mostUnits) {
        return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
    }
    std::ranges::for_each(rows, [&](RosterRow& row) { mend(row, choices); });
    unifySides(rows, fieldOf(Side), notices);
    setting.confederate = confederateIn(rows);
    Interpreter interpreter(charts, words, choices, setting, notices);
    RosterReader reader(charts, context.clock);
    for (const Unit& unit : context.present) {
        if (!unit.removed) {
            reader.remember(unit.profile, "in the game");
        }
    }
    musterRows(rows, interpreter, reader, reading);
    reading.needsStart = interpreter.needsStart();
    if (isSheet && !choices.fillDown) {
        noticeBlanks(reading, rows);
        noticeLoneArrivals(reading);
    }
    notices.appendTo(reading.notices);
    return {};
}

} // namespace

Result<std::vector<Profile>> RosterReading::whole() const {
    return check().map([this] { return units; });
}

RosterReading readRoster(const Charts& charts, std::string_view bytes,
                         const RosterContext& context) {
    RosterReading reading;
    reading.finish(readRows(charts, bytes, context, reading));
    return reading;
}

std::string rosterCsv(const std::vector<Unit>& units, RosterExport which) {
    std::vector<RosterLine> lines;
    for (const Unit& unit : units) {
        Profile profile = unit.profile;
        if (which == RosterExport::Survivors) {
            profile.bases = unit.condition.bases;
            profile.morale = unit.condition.morale;
            profile.damage = unit.condition.damage;
            profile.arrives.reset();
            profile.entry.clear();
        }
        if (!unit.removed && (which == RosterExport::Starting || !unit.isLost())) {
            lines.push_back(toLine(profile));
        }
    }
    // The columns up to the leader's are always there, for programs that count them.
    std::vector<RosterColumn> columns;
    std::ranges::copy_if(valuesOf<RosterColumn>(), std::back_inserter(columns),
                         [&](RosterColumn column) {
                             return column <= RosterColumn::Leader ||
                                    std::ranges::any_of(lines, [&](const RosterLine& line) {
                                        return !line[column].empty();
                                    });
                         });
    Strings cells(columns.size());
    std::ranges::transform(columns, cells.begin(), nameOf<RosterColumn>);
    std::string csv = csvLine(cells);
    for (const RosterLine& line : lines) {
        std::ranges::transform(columns, cells.begin(),
                               [&](RosterColumn column) { return line[column]; });
        csv += csvLine(cells);
    }
    return forSpreadsheets(csv);
}

} // namespace adjutant::republic
