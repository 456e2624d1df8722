#include "core/tables/own_tables.h"

#include <algorithm>

namespace adjutant {

Strings ownChartIds(const Pack& pack) {
    const auto index = pack.tables.find(chartIndex);
    return index == pack.tables.end() ? Strings{} : index->second.rowIds();
}

const Table* gameTable(const Pack& pack, const std::string& name) {
    const auto found = pack.tables.find(name);
    return found == pack.tables.end() || std::ranges::count(ownChartIds(pack), name) > 0
               ? nullptr
               : &found->second;
}

Sourced<std::string> cellOr(const Table& table, std::size_t row, const std::string& column) {
    const auto place = table.findColumn(column);
    const Cell cell = place ? table.rows[row][*place] : Cell{};
    return {cell.text, {table.name, table.rowId(row), column}, cell.standIn};
}

std::string tableTitle(const Pack& pack, const std::string& table) {
    for (const std::string& id : ownChartIds(pack)) {
        if (table == id || table == modifiersTableOf(id)) {
            const Cell* label = pack.find({chartIndex, id, "label"});
            return (label == nullptr || label->text.empty() ? asWords(id) : label->text) +
                   (table == id ? "" : ": modifiers");
        }
    }
    return table == chartIndex ? "List of your own charts" : asWords(table);
}

Table blankTable(const std::string& name, const Strings& headings) {
    Table table{name};
    for (const std::string& heading : headings) {
        table.headings.push_back({heading});
    }
    return table;
}

Table withHeadings(const Table& table, const Strings& headings) {
    Table arranged = blankTable(table.name, headings);
    arranged.verbatim = true;
    for (const Cell& heading : table.headings) {
        if (!arranged.findColumn(heading.text)) {
            arranged.headings.push_back(heading);
        }
    }
    for (const Row& row : table.rows) {
        Row& cells = arranged.rows.emplace_back();
        for (const Cell& heading : arranged.headings) {
            const auto column = table.findColumn(heading.text);
            cells.push_back(column ? row[*column] : Cell{});
        }
    }
    return arranged;
}

std::string fileSafeId(std::string_view name) {
    std::string plain = oneLine(name);
    std::ranges::replace_if(
        plain,
        [](char c) {
            return std::string_view(R"(/\:*?"<>|.,;=&#~()'!)").find(c) != std::string_view::npos;
        },
        ' ');
    return asId(plain);
}

} // namespace adjutant
