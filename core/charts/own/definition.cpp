#include "core/charts/own/definition.h"

#include "core/charts/chart.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

/// The format, or else `usual` for an empty cell, which stays empty.
template <class T>
CellFormat<T> orUsually(const CellFormat<T>& format, T usual) {
    return {[=](std::string_view text) {
                return text.empty() ? std::optional(usual) : format.parse(text);
            },
            format.show, format.example,
            [=](std::string_view text) {
                return text.empty() ? "" : format.tidied(text, *format.parse(text));
            }};
}

void readModifiers(Definition& chart, Pack& pack, Faults& faults) {
    if (!pack.tables.contains(modifiersTableOf(chart.id.text))) {
        return;
    }
    TableReader table(pack, modifiersTableOf(chart.id.text), faults);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto label = table.at(row, "label", anyText());
        const auto applies = table.at(row, "applies", orUsually(enumCell<Applies>(), Applies::Die));
        chart.modifiers.push_back({{{table.rowId(row)},
                                    label.mark(label.value),
                                    table.at(row, "value", wholeNumber(-999, 999)),
                                    table.at(row, "most", orUsually(wholeNumber(1, 99), 1)).value,
                                    asId(table.at(row, "group", anyText()).value),
                                    applies.value == Applies::Die ? "" : nameOf(applies.value)},
                                   applies});
        if (label.value.empty()) {
            table.error(label.ref, "the modifier needs a label");
        }
        if (applies.value == Applies::Die && !chart.dice) {
            table.object(applies.ref,
                         "the chart has no dice, so a modifier applies to a column or a row");
        }
        if (applies.value == Applies::Column && chart.columns.kind == ScaleKind::WholeRow) {
            table.object(applies.ref,
                         "the chart reads the whole row, so there is no column to shift");
        }
    }
}

/// Dice that are not those of the table are a likely slip, though a table may have rows to spare.
void warnOfOtherDice(const Definition& chart, TableReader& table) {
    const CellRef corner = chart.table.headingRef(0);
    if (const auto named = DiceCode::parse(corner.column);
        named &&
        named->count() * named->highestFace() != chart.dice->count() * chart.dice->highestFace() &&
        chart.dice->text() != "d0-9" && chart.dice->text() != "1d100") {
        table.warn(corner, fmt::format("the corner says {}, but the chart is rolled with {}",
                                       corner.column, chart.dice->text()));
        return;
    }
    const Scale& roll = chart.rows.kind == ScaleKind::Roll ? chart.rows : chart.columns;
    const auto totals = chart.dice->totals();
    if (chart.modifiers.empty() && roll.headings.size() > 1 &&
        roll.find(*chart.dice, totals.front().outcome) ==
            roll.find(*chart.dice, totals.back().outcome) &&
        roll.bands.size() == roll.headings.size() && !roll.countsFromZero) {
        table.warn(corner, fmt::format("every roll of {} reads the same {}; are these the dice?",
                                       chart.dice->text(), roll.noun()));
    }
}

std::optional<Definition> readChart(Pack& pack, TableReader& index, std::size_t row,
                                    Faults& faults) {
    const auto label = index.at(row, "label", anyText());
    Definition chart{{index.rowId(row)},
                     label.value.empty() ? asWords(index.rowId(row)) : label.mark(label.value)};
    chart.phase = {asId(index.at(row, "phase", anyText()).value)};
    const auto before = faults.size();
    const auto dice = index.at(row, "dice", anyText());
    if (const auto code = DiceCode::parse(dice.value)) {
        chart.dice = *code;
    } else if (!dice.value.empty() && !isDash(dice.value)) {
        index.error(dice.ref, code.error().message);
    }
    const CellFormat<ScaleKind> kinds{enumNamed<ScaleKind>, nameOf<ScaleKind>,
                                      "roll, choice, up-to, at-least or odds"};
    const auto rows = index.at(row, "rows", kinds);
    const auto columns = index.at(row, "columns", kinds);
    if (faults.size() > before) {
        return std::nullopt;
    }
    for (const auto& [standIn, cell] : {std::pair(dice.standIn, dice.ref),
                                        {rows.standIn, rows.ref},
                                        {columns.standIn, columns.ref}}) {
        if (standIn) {
            chart.doubts.push_back(cell);
        }
    }
    const int rolls =
        (rows.value == ScaleKind::Roll ? 1 : 0) + (columns.value == ScaleKind::Roll ? 1 : 0);
    if (rows.value == ScaleKind::WholeRow) {
        index.error(rows.ref, "say how a row is found: roll, choice, up-to, at-least or odds");
    } else if (rolls == 2) {
        index.error(columns.ref, "the rows and the columns cannot both be the roll");
    } else if (chart.dice.has_value() != (rolls == 1)) {
        index.error(dice.ref,
                    chart.dice
                        ? "the chart has dice, but neither its rows nor its columns are the roll"
                        : "the chart has a roll, so it needs dice, such as 2d6");
    }
    if (!pack.tables.contains(chart.id.text)) {
        // A table that could not be read has a fault already.
        if (std::ranges::none_of(faults, [&](const Fault& fault) {
                return fault.isError() && fault.where.table == chart.id.text;
            })) {
            index.error(index.table().refAt(row, 0),
                        fmt::format("its table, {}.csv, is missing", chart.id.text));
        }
        return std::nullopt;
    }
    TableReader table(pack, chart.id.text, faults);
    chart.rows = Scale::read(table, Direction::Down, rows.value, chart.dice);
    chart.columns = Scale::read(table, Direction::Across, columns.value, chart.dice);
    chart.table = table.table();
    readModifiers(chart, pack, faults);
    if (chart.dice && faults.size() == before) {
        warnOfOtherDice(chart, table);
    }
    return chart;
}

} // namespace

ModifierMenu Definition::menu() const {
    ModifierMenu all{id};
    for (const Modifier& modifier : modifiers) {
        all.offered.push_back(&modifier);
    }
    return all;
}

std::string objectionToId(const std::string& id, const Strings& taken) {
    constexpr std::size_t longestId = 60;
    if (std::ranges::count(taken, matchKey(id), matchKey) > 0 || id == chartIndex ||
        id == plainDice.text) {
        return fmt::format("the rules already use the id {}; choose another", inQuotes(id));
    }
    if (DiceCode::looksLikeOne(id) || id.ends_with(modifiersTableOf(""))) {
        return fmt::format("the id {} would be taken for {}; choose another", inQuotes(id),
                           DiceCode::looksLikeOne(id) ? "dice" : "a chart's modifiers");
    }
    if (id.empty() || id != fileSafeId(id) || charactersIn(id) > longestId) {
        return fmt::format("an id has 1 to {} small letters, figures and hyphens", longestId);
    }
    return {};
}

std::vector<Definition> readCharts(Pack& pack, const Strings& taken, Faults& faults) {
    if (!pack.tables.contains(chartIndex)) {
        return {};
    }
    TableReader index(pack, chartIndex, faults);
    if (index.rowCount() > mostOwnCharts) {
        index.error({chartIndex},
                    fmt::format("it lists more than the limit of {} charts", mostOwnCharts));
        return {};
    }
    std::vector<Definition> charts;
    for (std::size_t row = 0; row < index.rowCount(); ++row) {
        if (const std::string objection = objectionToId(index.rowId(row), taken);
            !objection.empty()) {
            index.error(index.table().refAt(row, 0), objection);
        } else if (auto chart = readChart(pack, index, row, faults)) {
            charts.push_back(std::move(*chart));
        }
    }
    return charts;
}

} // namespace adjutant::own
