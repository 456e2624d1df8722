#include "core/charts/own/sheet/editing.h"

#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

std::size_t columnOf(Table& table, const std::string& heading) {
    if (!table.findColumn(heading)) {
        table.headings.push_back({heading});
        for (Row& row : table.rows) {
            row.emplace_back();
        }
    }
    return table.findColumn(heading).value();
}

Table gridOf(const std::vector<Strings>& lines) {
    Table table = blankTable("", lines.front());
    table.verbatim = true;
    for (const Strings& line : std::span(lines).subspan(1)) {
        table.rows.push_back(blankTable("", line).headings);
    }
    return table;
}

} // namespace

Table& tableToEdit(Pack& pack, const std::string& name) {
    const Strings& headings =
        name == statsTable
            ? statHeadings
            : (name == keyTable ? keyHeadings
                                : (name == chartIndex ? chartIndexHeadings : ownModifierHeadings));
    return pack.tables.try_emplace(name, withHeadings({name}, headings)).first->second;
}

void setCell(Table& table, std::size_t row, const std::string& column, const std::string& text) {
    const std::size_t place = columnOf(table, column);
    Row& cells =
        row < table.rows.size() ? table.rows[row] : table.rows.emplace_back(table.headings.size());
    cells[place] = Cell::fromMarked(oneLine(text));
}

void setModifierCell(Table& table, std::size_t row, const std::string& column,
                     const std::string& text) {
    if (row >= table.rows.size()) {
        const std::string stem = nameOr(column == "label" ? fileSafeId(text) : "", "modifier");
        std::string id = stem;
        for (int copy = 2; table.findRow(id); ++copy) {
            id = fmt::format("{}-{}", stem, copy);
        }
        row = table.rows.size();
        setCell(table, row, "id", id);
        setCell(table, row, "value", "1");
    }
    setCell(table, row, column, text);
}

void setGridCell(Table& table, std::size_t row, std::size_t column, const std::string& text) {
    table.headings.resize(std::max(table.headings.size(), column + 1));
    table.rows.resize(std::max(table.rows.size(), row));
    for (Row& cells : table.rows) {
        cells.resize(table.headings.size());
    }
    (row == 0 ? table.headings : table.rows[row - 1])[column] = Cell::verbatim(oneLine(text));
}

void removeRow(Pack& pack, const std::string& name, std::size_t row) {
    if (const auto table = pack.tables.find(name);
        table != pack.tables.end() && row < table->second.rows.size()) {
        table->second.rows.erase(table->second.rows.begin() + static_cast<std::ptrdiff_t>(row));
        if (table->second.rows.empty()) {
            pack.tables.erase(table);
        }
    }
}

void setSetting(Pack& pack, const std::string& id, const std::string& text) {
    Table& settings = pack.tables.at("settings");
    const std::size_t row = settings.findRow(id).value_or(settings.rows.size());
    setCell(settings, row, "setting", id);
    setCell(settings, row, "value", text);
}

void setTypeCell(Pack& pack, const std::string& typeStat, const std::string& word,
                 const std::string& stat, const std::string& text) {
    Table& types = pack.tables[typesTable];
    if (types.headings.empty() || matchKey(types.headings.front().text) != matchKey(typeStat)) {
        types = withHeadings({typesTable}, {typeStat});
    }
    const auto known = std::ranges::find(types.headings, matchKey(stat),
                                         [](const Cell& cell) { return matchKey(cell.text); });
    const std::string column = known == types.headings.end() ? stat : known->text;
    const std::size_t row =
        std::ranges::find(types.rows, matchKey(word),
                          [](const Row& cells) { return matchKey(cells.front().text); }) -
        types.rows.begin();
    setCell(types, row, types.headings.front().text, word);
    setCell(types, row, column, text);
}

void rewordResult(Pack& pack, const Definition& chart, const std::string& was,
                  const std::string& now) {
    for (Row& row : pack.tables.at(chart.id.text).rows) {
        for (Cell& cell : std::span(row).subspan(1)) {
            cell.text = cell.text == was ? now : cell.text;
        }
    }
}

void renameUses(Pack& pack, const Rulebook& book, Vocabulary::Kind kind, std::size_t place,
                const std::string& now) {
    const auto rename = [&](Cell& cell) {
        const Tokens tokens = tokensOf(cell.text);
        std::string text;
        std::size_t done = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const auto found = book.vocabulary.match(std::span(tokens).subspan(at), kind);
            // Elsewhere than in "rolls on Rally", a chart's name is only a word.
            const bool isUse =
                kind != Vocabulary::Kind::Chart ||
                (at > 0 && (tokens[at - 1].key == "on" || tokens[at - 1].key == "the"));
            if (isUse && !found.names.empty() && found.names.front()->place == place) {
                text += cell.text.substr(done, tokens[at].from - done) + now;
                done = tokens[at + found.length - 1].to;
            }
            at += std::max<std::size_t>(found.length, 1) - 1;
        }
        cell.text = text + cell.text.substr(done);
    };
    static const Strings sums{"dice", "owed",  "row-from", "column-from",
                              "is",   "value", "when",     "meaning"};
    const Strings charts = ownChartIds(pack);
    for (auto& [name, table] : pack.tables) {
        const bool isChart = std::ranges::count(charts, name) > 0;
        for (std::size_t column = 0; table.verbatim && column < table.headings.size(); ++column) {
            if (name == typesTable && !isChart) {
                rename(table.headings[column]);
            } else if (isChart ? column > 0
                               : std::ranges::count(sums, table.headings[column].text) > 0) {
                std::ranges::for_each(table.rows, [&](Row& row) { rename(row[column]); });
            }
        }
    }
    if (Cell* strength = pack.find({"settings", "strength", "value"})) {
        rename(*strength);
    }
}

std::pair<Proposal, Table> starterChart(Starter kind) {
    Proposal proposal{"", "1d6", ScaleKind::Roll, ScaleKind::Choice};
    if (kind == Starter::Opposed) {
        proposal.dice = "d6 v d6";
        return {proposal, gridOf({{"Score", "Result"}, {"Wins", ""}, {"Ties", ""}, {"Loses", ""}})};
    }
    if (kind == Starter::Pool) {
        proposal.dice = "d6 at 4+";
        return {proposal, gridOf({{"Hits", "Result"}, {"0", "-"}, {"1+", ""}})};
    }
    return {proposal, gridOf({{"Roll", "Result"}, {"1-2", ""}, {"3-4", ""}, {"5-6", ""}})};
}

} // namespace adjutant::own
