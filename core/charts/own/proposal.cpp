#include "core/charts/own/proposal.h"

#include "core/charts/own/heading.h"
#include "core/charts/own/sheet/chart_index.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

#include <QString>

namespace adjutant::own {

ChartId freeId(const Pack& pack, const std::string& label, const Strings& taken) {
    const std::string words = fileSafeId(QString::fromStdString(label).left(40).toStdString());
    const std::string stem = words.empty() ? "chart" : words;
    for (int copy = 1;; ++copy) {
        const std::string id = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
        if (objectionToId(id, taken).empty() && !pack.tables.contains(id) && !isGameTable(id)) {
            return {id};
        }
    }
}

Pack withChart(Pack pack, const ChartId& id, const Proposal& proposal, Table table) {
    Table& index =
        pack.tables.try_emplace(chartIndex, withHeadings({chartIndex}, chartIndexHeadings))
            .first->second;
    index.rows
        .emplace_back(Row{{id.text},
                          Cell::fromMarked(proposal.label),
                          {oneLine(proposal.dice)},
                          {nameOf(proposal.rows.value_or(ScaleKind::Choice))},
                          {nameOf(proposal.columns.value_or(ScaleKind::Choice))},
                          {proposal.phase.text}})
        .resize(index.headings.size());
    table.name = id.text;
    pack.tables[id.text] = std::move(table);
    return pack;
}

std::optional<std::string> Proposal::question() const {
    if (rows && columns) {
        return std::nullopt;
    }
    if (!rows && !doubtfulCorner.empty()) {
        return fmt::format(
            "{} is no die, so say whether the rows are a roll, or bands of a number that you give",
            inQuotes(doubtfulCorner));
    }
    return fmt::format("the {} are numbers, so say how to read them: up to, as for range, or at "
                       "least, as for firepower",
                       rows ? "columns" : "rows");
}

Result<> addChart(Pack& pack, const ChartId& id, const Proposal& proposal, Table table) {
    if (proposal.label.empty()) {
        return badInput("give the chart a name");
    }
    if (proposal.lacksDice()) {
        return badInput("the table does not tell its dice; type them, such as 2d6");
    }
    if (const auto index = pack.tables.find(chartIndex);
        index != pack.tables.end() && std::ranges::any_of(index->second.rows, [&](const Row& row) {
            return lowercase(row[1].marked()) == lowercase(proposal.label);
        })) {
        return badInput("there is a chart named {} already; choose another name, or paste over its "
                        "table in the editor",
                        inQuotes(proposal.label));
    }

    pack = withChart(std::move(pack), id, proposal, std::move(table));
    return {};
}

Result<Pack> withModifier(Pack pack, const ChartId& chart, const std::string& label, int value,
                          Applies applies) {
    const std::string name = modifiersTableOf(chart.text);
    Table& table =
        pack.tables.try_emplace(name, withHeadings({name}, ownModifierHeadings)).first->second;
    const std::string id = fileSafeId(label);
    if (id.empty() || table.findRow(id)) {
        return badInput("give the modifier a name of its own");
    }
    if (table.rows.size() >= mostTableRows || charactersIn(label) > longestCell) {
        return fail(Cause::TooLarge, "a chart has at most {} modifiers, of {} characters",
                    mostTableRows, longestCell);
    }
    table.rows
        .emplace_back(Row{{id}, Cell::verbatim(label), {std::to_string(value)}, {nameOf(applies)}})
        .resize(table.headings.size());
    return pack;
}

Pack withoutChart(Pack pack, const ChartId& id) {
    Table& index = pack.tables.at(chartIndex);
    std::erase_if(index.rows, [&](const Row& row) { return row[0].text == id.text; });
    if (index.rows.empty()) {
        pack.tables.erase(chartIndex);
    }
    if (const Table* key = gameTable(pack, keyTable); key != nullptr && key->findColumn("chart")) {
        std::erase_if(pack.tables.at(keyTable).rows,
                      [column = *key->findColumn("chart"), &id](const Row& row) {
                          return fileSafeId(row[column].text) == id.text;
                      });
    }
    // An id that was a fault may name one of the rule set's tables.
    std::erase_if(pack.tables, [&](const auto& item) {
        return item.second.verbatim &&
               (item.first == id.text || item.first == modifiersTableOf(id.text));
    });
    const auto turn = pack.tables.find("turn-sequence");
    if (const auto column =
            turn == pack.tables.end() ? std::nullopt : turn->second.findColumn("charts")) {
        for (Row& row : turn->second.rows) {
            Strings charts = split(row[*column].text, " ");
            std::erase(charts, id.text);
            row[*column].text = join(charts, " ");
        }
    }
    return pack;
}

} // namespace adjutant::own
