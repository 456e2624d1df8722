#include "core/rules/republic/tables/compiler.h"

#include "core/rules/republic/charts/list.h"

namespace adjutant::republic {

std::shared_ptr<Charts> Compiler::compile(Pack pack, Faults& faults) {
    auto charts = std::make_shared<Charts>();
    charts->readCommonTables(std::move(pack), faults);
    Compiler compiler(*charts, faults);
    compiler.readGrades();
    compiler.readReactions();
    compiler.readModifiers();
    charts->panicHitsClearEachTurn = compiler.setting("panic-hits-clear-each-turn", yesOrNo());
    charts->menAFootBase = compiler.setting("men-a-foot-base", wholeNumber(1, 9999)).value;
    charts->menAHorseBase = compiler.setting("men-a-horse-base", wholeNumber(1, 9999)).value;
    charts->gunsABase = compiler.setting("guns-a-base", wholeNumber(1, 99)).value;
    Strings ids;
    for (const RepublicChart* chart : allCharts()) {
        chart->readTables(compiler);
        ids.push_back(chart->id().text);
    }
    charts->readTurnSequence(ids, faults);
    checkNames(charts->pack, faults);
    if (hasErrors(faults)) {
        return nullptr;
    }
    faults.insert(faults.end(), compiler.warnings_.begin(), compiler.warnings_.end());
    return charts;
}

TableReader Compiler::open(const std::string& name) {
    TableReader table(charts_.pack, name, faults_);
    table.requireRows();
    return table;
}

void Compiler::requireGrade(TableReader& table, const std::string& id, const CellRef& where) const {
    if (!findById("grade", charts_.grades, GradeId{id})) {
        table.warn(where, "the table of grades has no such grade, so this is never read");
    }
}

TableReader Compiler::openByGrade(const std::string& name) {
    TableReader table = open(name);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        requireGrade(table, table.rowId(row), table.table().refAt(row, 0));
    }
    return table;
}

Thresholds Compiler::thresholds(TableReader& table, std::size_t column) {
    const CellFormat<Band> band{parseBand, bandText,
                                "a number such as 3, a band such as 3-8 or 9+"};
    const auto faults = faults_.size();
    Thresholds read;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto cell = table.at(row, column, orWord(band, "less"));
        read.bands.push_back(cell.value.value_or(Band{}));
        read.cells.push_back({bandText(read.bands.back()), cell.ref, cell.standIn});
    }
    if (read.bands.empty() || faults_.size() > faults) {
        return read;
    }
    const auto isNumber = [](const Band& one) { return one.least == one.most; };
    const bool onlyNumbers = std::ranges::all_of(read.bands, isNumber);
    const bool falling = read.bands.back() == Band{};
    std::optional<int> below;
    for (std::size_t row = 0; falling && row < read.bands.size(); ++row) {
        Band& one = read.bands[row];
        warnIf(onlyNumbers && row > 0 && one.least >= read.bands[row - 1].least,
               read.cells[row].ref,
               "thresholds are out of order: this row is never reached unless it is below the one "
               "above");
        one.most = isNumber(one) ? below : one.most;
        below = one.least ? std::min(*one.least - 1, below.value_or(*one.least)) : below;
    }
    for (std::size_t row = 0; row < read.bands.size(); ++row) {
        if (const Band& one = read.bands[row];
            one != Band{} && (!one.least || !one.most || one.least <= one.most)) {
            charts_.onPaper[read.cells[row].ref] = replaced(bandText(one), "+", " or more");
        }
    }
    if (const auto clash = falling && onlyNumbers ? std::nullopt : firstClash(read.bands)) {
        table.object(
            read.cells[std::max(clash->lower, clash->upper)].ref,
            clashText(*clash, read.cells[clash->lower].value, read.cells[clash->upper].value) +
                (onlyNumbers ? "; for numbers to reach, the last row must be 'less'" : ""));
    }
    return read;
}

void Compiler::warnIf(bool unlikely, const CellRef& where, std::string message) {
    if (unlikely) {
        warnings_.push_back({Severity::Warning, where, std::move(message)});
    }
}

void Compiler::readGrades() {
    TableReader table = open("grades");
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        charts_.grades.push_back({{table.rowId(row)},
                                  table.at(row, "formation-change", inchesCell()),
                                  table.at(row, "assault-modifier", numberCell()),
                                  table.at(row, "points-per-morale-hit", wholeNumber(1, 99))});
    }
}

void Compiler::readReactions() {
    TableReader table = open("reactions");
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        charts_.reactions.push_back({{table.rowId(row)},
                                     table.at(row, "inches", inchesCell()),
                                     table.at(row, "facing", enumCell<Facing>())});
    }
}

void Compiler::readModifiers() {
    std::map<std::string, std::pair<ChartId, const ModifierList*>> lists;
    Strings names;
    for (const RepublicChart* chart : allCharts()) {
        for (const ModifierList& list : chart->tables().modifierLists) {
            lists[names.emplace_back(list.id.text)] = {chart->id(), &list};
        }
    }
    TableReader table(charts_.pack, "modifiers", faults_);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string name = table.at(row, 0, oneOf(names)).value;
        const auto& [chart, list] = lists.at(name.empty() ? names.front() : name);
        Modifier added{{{table.table().rows[row][1].text},
                        table.at(row, "label", anyText()).value,
                        table.at(row, "value", numberCell()),
                        table.at(row, "most", wholeNumber(1, 99)).value,
                        asId(table.at(row, "group", anyText()).value)},
                       chart,
                       list->id};
        if (added.label.empty()) {
            added.label = charts_.labels.of(added.id);
        }
        if (!name.empty() && std::ranges::any_of(charts_.modifiers, [&](const Modifier& other) {
                return other.chart == added.chart && other.list != added.list &&
                       other.id == added.id;
            })) {
            table.error(table.table().refAt(row, 1),
                        fmt::format("another {} modifier has this id", chart.text));
        }
        if (!name.empty() && added.id == moraleHitModifier && !list->countsMorale) {
            table.object(
                table.table().refAt(row, 1),
                fmt::format("the {} chart does not count a unit's morale hits", chart.text));
        }
        charts_.modifiers.push_back(std::move(added));
    }
}

} // namespace adjutant::republic
