#include "core/tables/display.h"

#include "core/tables/own_tables.h"

namespace adjutant {
namespace {

bool startsWithNumber(const std::string& text) {
    return text.find_first_of("0123456789+-") == 0;
}

std::string nameText(const ChartSet& charts, const std::string& id) {
    return startsWithNumber(id) ? id : charts.labels.of(id);
}

/// A cell that holds the id of another row, such as a reaction, shows that row's label.
std::string valueText(const ChartSet& charts, const std::string& text) {
    const bool isId = text.size() > 1 &&
                      text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
    return isId ? charts.labels.of(text) : text;
}

} // namespace

DisplayTable displayTable(const ChartSet& charts, const std::string& name, const Strings& columns) {
    const Table& table = charts.pack.tables.at(name);
    DisplayTable shown(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const Cell& heading = table.headings[column];
        const bool naming = column < table.keyColumns;
        if (!naming && !columns.empty() && std::ranges::count(columns, heading.text) == 0) {
            continue;
        }
        shown[0].push_back(
            {Cell{table.verbatim ? heading.text : nameText(charts, heading.text), heading.standIn}
                 .marked(),
             table.headingRef(column), heading.standIn, true});
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Cell& cell = table.rows[row][column];
            std::string text =
                table.verbatim ? cell.text : (naming ? nameText : valueText)(charts, cell.text);
            if (const auto band = charts.onPaper.find(table.refAt(row, column));
                band != charts.onPaper.end()) {
                text = band->second;
            }
            shown[row + 1].push_back({Cell{text, cell.standIn}.marked(), table.refAt(row, column),
                                      cell.standIn, naming});
        }
    }
    return shown;
}

DisplayTable transposed(const DisplayTable& table) {
    DisplayTable turned(table.empty() ? 0 : table.front().size());
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            turned[column].push_back(row[column]);
        }
    }
    return turned;
}

std::string placeInWords(const ChartSet& charts, const CellRef& ref) {
    if (const auto table = charts.pack.tables.find(ref.table);
        table != charts.pack.tables.end() && table->second.verbatim) {
        return fmt::format("{}: {}", tableTitle(charts.pack, ref.table),
                           ref.row.empty() ? "heading " + ref.column : join({ref.row, ref.column}));
    }
    const std::string row = ref.row.substr(ref.row.find('/') + 1);
    const std::string column = ref.column == "value" ? "" : nameText(charts, ref.column);
    return fmt::format("{}: {}", asWords(ref.table),
                       row.empty() ? "heading " + column : join({nameText(charts, row), column}));
}

std::string standInNote(const ChartSet& charts, const std::vector<CellRef>& standIns) {
    if (standIns.empty()) {
        return {};
    }
    Strings places;
    for (const CellRef& ref : standIns) {
        places.push_back(placeInWords(charts, ref));
    }
    return fmt::format("Rests on {}: {}", counted(static_cast<int>(standIns.size()), "stand-in"),
                       join(places, "; "));
}

std::string turnSequenceText(const ChartSet& charts) {
    std::map<PhaseTime, Strings> phases;
    for (const Phase& phase : charts.phases) {
        phases[phase.when].push_back(Cell{charts.labels.of(phase.id), phase.standIn}.marked());
    }
    const Strings& last = phases[PhaseTime::EndOfTurn];
    return "Each side in turn: " + join(phases[PhaseTime::PlayerTurn]) +
           (last.empty() ? "" : "; then, once: " + join(last));
}

} // namespace adjutant
