#include "core/tables/import/list_tables.h"

#include "core/base/numbers.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/own_tables.h"

#include <algorithm>
#include <set>

namespace adjutant {

Result<> addModifiers(Table& modifiers, const SheetPart& part, Strings& notices) {
    ADJ_TRY(const auto lines, readModifierLines(part.rows));
    const std::string said =
        join({part.title, modifiersIn(part.rows[0]).empty() ? join(part.rows[0].cells) : ""});
    const bool areShifts = speaksOfShifts(said);
    const bool areTakenOff =
        speaksOfDeductions(said) && std::ranges::none_of(lines, &ModifierLine::isSigned);
    if (areShifts && std::ranges::any_of(lines, [](const ModifierLine& line) {
            return parseInteger(line.value).has_value();
        })) {
        notices.emplace_back(
            "the numbers were read as shifts of the column, to the right for a plus");
    }
    if (areTakenOff) {
        notices.emplace_back("the numbers have no sign, and were read as taken off");
    }
    modifiers = withHeadings(modifiers, ownModifierHeadings);
    std::set<std::string> listed;
    for (const ModifierLine& line : lines) {
        if (line.value == "0") {
            notices.push_back(inQuotes(line.label) + " changes nothing, and was left out");
            continue;
        }
        const std::string id = fileSafeId(line.label);
        if (!listed.insert(id).second) {
            return badInput("the list has {} twice", inQuotes(line.label));
        }
        const auto known = std::ranges::find(modifiers.rows, matchKey(line.label),
                                             [](const Row& row) { return matchKey(row[1].text); });
        Row& row = known == modifiers.rows.end()
                       ? modifiers.rows.emplace_back(Row{{id}, Cell::verbatim(line.label)})
                       : *known;
        row.resize(modifiers.headings.size());
        row[2] = {(areTakenOff ? "-" : "") + line.value};
        row[3] = {areShifts && parseInteger(line.value) ? "column" : ""};
        // "Each overlap" counts several times.
        if (const Strings words = split(lowercase(line.label), " ()");
            line.most || std::ranges::count(words, "each") + std::ranges::count(words, "per") > 0) {
            row[4] = {std::to_string(line.most.value_or(9))};
        }
    }
    if (modifiers.rows.size() > mostTableRows) {
        return fail(Cause::TooLarge, "a chart has at most {} modifiers", mostTableRows);
    }
    return modifiers.rows.empty() ? badInput("the list has no modifier that changes anything")
                                  : Result<>();
}

Result<> addModifiers(Pack& pack, const ChartId& chart, const SheetPart& part, Strings& notices) {
    const std::string name = modifiersTableOf(chart.text);
    Table modifiers = pack.tables.contains(name) ? pack.tables.at(name) : Table{name};
    return addModifiers(modifiers, part, notices).map([&] {
        pack.tables[name] = std::move(modifiers);
    });
}

Result<> addMeanings(Pack& pack, const ChartId& chart, const SheetPart& part) {
    ADJ_TRY(const auto lines, readCodeLines(part.rows));
    if (std::ranges::count(ownChartIds(pack), keyTable) > 0) {
        return badInput("a chart has the id {}, which the key needs", keyTable);
    }
    Table key = withHeadings(
        pack.tables.contains(keyTable) ? pack.tables.at(keyTable) : Table{keyTable}, keyHeadings);
    std::set<std::string> listed;
    for (const CodeLine& line : lines) {
        if (!listed.insert(line.code).second) {
            return badInput("the key has {} twice", inQuotes(line.code));
        }
        if (charactersIn(line.code + line.meaning) > longestCell ||
            key.rows.size() >= mostTableRows) {
            return fail(Cause::TooLarge, "a key has at most {} lines, of {} characters",
                        mostTableRows, longestCell);
        }
        std::erase_if(key.rows, [&](const Row& row) {
            return row[0].text == line.code && fileSafeId(row[2].text) == chart.text;
        });
        key.rows.emplace_back(Row{{line.code}, Cell::fromMarked(line.meaning), {chart.text}})
            .resize(key.headings.size());
    }
    pack.tables[keyTable] = std::move(key);
    return {};
}

Strings codesOf(const Table& table) {
    std::set<std::string> codes;
    for (const Row& row : table.rows) {
        for (const Cell& cell : std::span(row).subspan(1)) {
            std::ranges::move(split(cell.text, " ,"), std::inserter(codes, codes.end()));
        }
    }
    return {codes.begin(), codes.end()};
}

} // namespace adjutant
