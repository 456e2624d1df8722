#include "core/rules/republic/charts/assault/assault_table.h"

namespace adjutant::republic {

namespace {

const std::string sharedTable = "assault";

bool readAssaultPart(const std::string& part, AssaultCell& cell) {
    const std::string key = matchKey(part);
    if (key == "again" || key == "rollagain") {
        return cell.again = true;
    }
    if (key == "breakoff") {
        return cell.breakOff = true;
    }
    if (key == "breakthrough") {
        return cell.breakthrough = true;
    }
    const bool named = key.starts_with('a') || key.starts_with('d');
    const auto hits = parseHits(
        trimmed(std::string_view(part).substr(named ? (part.find(':') == 1 ? 2 : 1) : 0)));
    if (hits) {
        (named ? (key.starts_with('a') ? cell.attacker : cell.defender) : cell.loser) += *hits;
    }
    return hits.has_value();
}

std::optional<AssaultCell> parseAssaultCell(std::string_view text) {
    // A comma may stand between hits ("D 2P, 1B") or between parts ("D 1M, again").
    Strings parts;
    for (const auto& piece : split(text, ";,")) {
        const bool afterHits =
            !parts.empty() && parts.back().find_first_of("0123456789") != std::string::npos;
        if (afterHits && piece[0] >= '0' && piece[0] <= '9') {
            parts.back() += " " + piece;
        } else {
            parts.push_back(piece);
        }
    }
    AssaultCell cell;
    const bool read = !parts.empty() && std::ranges::all_of(parts, [&](const auto& part) {
        return readAssaultPart(part, cell);
    });
    const bool fits = std::ranges::all_of(
        std::array{cell.attacker, cell.defender, cell.loser}, [](const Hits& hits) {
            constexpr int mostHits = 99;
            return std::max({hits.morale, hits.bases, hits.panic}) <= mostHits;
        });
    return read && fits && !(cell.again && cell.breakOff) ? std::optional(cell) : std::nullopt;
}

std::string assaultCellText(const AssaultCell& cell) {
    const std::string text =
        join({cell.loser.any() ? hitsText(cell.loser) : "",
              cell.attacker.any() ? "A " + hitsText(cell.attacker) : "",
              cell.defender.any() ? "D " + hitsText(cell.defender) : "", cell.again ? "again" : "",
              cell.breakOff ? "break-off" : "", cell.breakthrough ? "breakthrough" : ""},
             "; ");
    return text.empty() ? "-" : text;
}

AssaultColumn::Cells readCells(TableReader& table, const std::string& ending,
                               const CellFormat<AssaultCell>& format) {
    AssaultColumn::Cells cells;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        cells.push_back({table.at(row, nameOf(Arm::Infantry) + ending, format),
                         table.at(row, nameOf(Arm::Cavalry) + ending, format)});
    }
    return cells;
}

void giveHitsToLosers(const std::vector<Band>& bands, AssaultColumn::Cells& cells) {
    for (std::size_t row = 0; row < cells.size(); ++row) {
        for (auto& cell : cells[row]) {
            const Hits hits = std::exchange(cell.value.loser, {});
            cell.value.attacker += bands[row].least > 0 ? Hits{} : hits;
            cell.value.defender += bands[row].most.value_or(0) < 0 ? Hits{} : hits;
        }
    }
}

AssaultColumn readOwnTable(Compiler& compiler, const AssaultColumnId& id, const std::string& name) {
    const CellFormat<AssaultCell> format{parseAssaultCell, assaultCellText,
                                         "hits on the loser, such as '4P, 2B; breakthrough', or on "
                                         "a side, such as 'A 1M; D 1M; again'"};
    TableReader table = compiler.open(name);
    AssaultColumn column{id, name, compiler.thresholds(table, 0), readCells(table, "", format)};
    const Table& text = table.table();
    if (text.findColumn("infantry-all-out") || text.findColumn("cavalry-all-out")) {
        column.allOutCells = readCells(table, "-all-out", format);
    }
    for (std::size_t place = 1; place < table.columnCount(); ++place) {
        compiler.warnIf(!enumNamed<Arm>(replaced(text.headings[place].text, "-all-out", "")),
                        text.headingRef(place), "no rule reads this column; is it misspelt?");
    }
    giveHitsToLosers(column.differences.bands, column.cells);
    giveHitsToLosers(column.differences.bands, column.allOutCells);
    return column;
}

/// What the tables of single kinds have replaced.
void noteUnread(const AssaultTables& tables, const Table& shared, std::set<CellRef>& unread) {
    const bool allReplaced =
        std::ranges::count(tables.columns, sharedTable, &AssaultColumn::table) == 0;
    for (std::size_t place = 0; place < shared.headings.size(); ++place) {
        const auto kind = std::ranges::find(
            tables.columns, AssaultColumnId{shared.headings[place].text}, &AssaultColumn::id);
        const bool replaced =
            kind == tables.columns.end() ? allReplaced : kind->table != sharedTable;
        for (std::size_t row = 0; replaced && row < shared.rows.size(); ++row) {
            unread.insert(shared.refAt(row, place));
        }
    }
    if (std::ranges::none_of(tables.columns,
                             [](const auto& kind) { return kind.allOutCells.empty(); })) {
        unread.insert({tables.allOutLoser.ref, tables.allOutBreaksOff.ref});
    }
}

} // namespace

CellFormat<AssaultCell> assaultCell() {
    return {[](std::string_view text) {
                const auto cell = parseAssaultCell(text);
                return cell && !cell->loser.any() ? cell : std::nullopt;
            },
            assaultCellText,
            "parts joined by ';', such as 'D 2P 1B; breakthrough' or 'A 1M; D 1M; again'"};
}

AssaultTables readAssaultTables(Compiler& compiler) {
    AssaultTables tables{{},
                         compiler.setting("all-out-loser", hitsCell()),
                         compiler.setting("all-out-breaks-off", yesOrNo()),
                         compiler.setting("assault-rounds", wholeNumber(1, 12))};
    TableReader table = compiler.open(sharedTable);
    const auto cells = readCells(table, "", assaultCell());
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        const AssaultColumnId id{table.table().headings[column].text};
        if (const std::string own = sharedTable + "-" + id.text;
            compiler.charts().pack.tables.contains(own) &&
            !compiler.charts().pack.tables.at(own).verbatim) {
            tables.columns.push_back(readOwnTable(compiler, id, own));
        } else if (!enumNamed<Arm>(id.text)) {
            tables.columns.push_back({id, sharedTable, compiler.thresholds(table, column), cells});
        }
    }
    if (tables.columns.empty()) {
        table.error({sharedTable}, "the table needs a column for at least one kind of assault");
    }
    noteUnread(tables, table.table(), compiler.charts().unread);
    return tables;
}

const AssaultCell* findAssaultCell(const Charts& charts, const CellRef& ref) {
    for (const AssaultColumn& column : charts.get<AssaultTables>().columns) {
        for (const auto* cells : {&column.cells, &column.allOutCells}) {
            for (const auto& row : *cells) {
                if (const auto found = std::ranges::find(row, ref, &Sourced<AssaultCell>::ref);
                    found != row.end()) {
                    return &found->value;
                }
            }
        }
    }
    return nullptr;
}

DisplayTable resultsInWords(const Charts& charts, const AssaultColumn& column, Arm arm,
                            bool allOut) {
    const auto& cells = allOut && !column.allOutCells.empty() ? column.allOutCells : column.cells;
    DisplayTable table;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const auto& band = column.differences.cells[row];
        const auto& result = cells[row].at(toInt(arm));
        const AssaultCell& cell = result.value;
        const auto on = [](const char* side, const Hits& hits) {
            return hits.any() ? side + hitsText(hits) : "";
        };
        const std::string words =
            join({cell.attacker == cell.defender
                      ? on("both ", cell.attacker)
                      : join({on("attacker ", cell.attacker), on("defender ", cell.defender)}),
                  cell.again ? "fight on" : "", cell.breakOff ? "break off" : "",
                  cell.breakthrough ? "breakthrough" : ""});
        table.push_back(
            {{band.mark(charts.onPaper.contains(band.ref) ? charts.onPaper.at(band.ref)
                                                          : band.value),
              band.ref, band.standIn, true},
             {result.mark(words.empty() ? "-" : capitalized(words)), result.ref, result.standIn}});
    }
    return table;
}

Pack tablesByKind(const Charts& charts) {
    Pack pack;
    for (const AssaultColumn& column : charts.get<AssaultTables>().columns) {
        Table table{sharedTable + "-" + column.id.text,
                    1,
                    {{"difference"}, {nameOf(Arm::Infantry)}, {nameOf(Arm::Cavalry)}}};
        const auto& [bands, written] = column.differences;
        for (std::size_t row = 0; row < bands.size(); ++row) {
            // A band ends where the row above it begins, so it is only as sure as both.
            Row& added = table.rows.emplace_back(
                Row{{bandText(bands[row]),
                     written[row].standIn || (row > 0 && written[row - 1].standIn)}});
            for (const auto& cell : column.cells[row]) {
                added.push_back({assaultCellText(cell.value), cell.standIn});
            }
        }
        pack.tables[table.name] = table;
    }
    return pack;
}

} // namespace adjutant::republic
