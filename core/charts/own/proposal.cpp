#include "core/charts/own/proposal.h"

#include "core/charts/own/heading.h"
#include "core/charts/own/sheet/chart_index.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

#include <QRegularExpression>

namespace adjutant::own {

namespace {

/// The headings of one scale, and what they could be.
struct Headings {
    Strings texts;
    std::vector<Band> bands;
    std::size_t banded = 0;

    explicit Headings(Strings all) : texts(std::move(all)) {
        for (const std::string& text : texts) {
            if (const auto read = parseBands(text)) {
                bands.insert(bands.end(), read->begin(), read->end());
                ++banded;
            }
        }
    }

    bool areD66() const {
        const auto shows = [](const std::optional<int>& end) {
            return !end || (*end >= 11 && *end <= 66 && *end % 10 >= 1 && *end % 10 <= 6);
        };
        return std::ranges::all_of(
                   bands,
                   [&](const Band& band) { return shows(band.least) && shows(band.most); }) &&
               std::ranges::any_of(bands, [](const Band& band) { return band.holds(11); }) &&
               std::ranges::any_of(bands, [](const Band& band) { return band.holds(66); });
    }

    /// From 0 for no bands at all to 3 for bands without fault.
    int likenessToRoll() const {
        if (banded == texts.size()) {
            return !firstClash(bands) || areD66() ? 3 : 2;
        }
        return banded * 2 >= texts.size() && !areOdds() ? 1 : 0;
    }

    bool areOdds() const {
        return std::ranges::all_of(texts,
                                   [](const auto& text) { return parseRatio(text).has_value(); }) &&
               (banded < texts.size() || firstClash(bands));
    }

    std::optional<ScaleKind> otherKind() const {
        if (areOdds()) {
            return ScaleKind::Odds;
        }
        const bool numbers = std::ranges::all_of(
            texts, [](const auto& text) { return parseSpan(text).has_value(); });
        return numbers ? std::nullopt : std::optional(ScaleKind::Choice);
    }
};

/// With any addend, as in 1d6+1, which then cannot be read and so is asked about.
std::string diceNamedIn(const std::string& text) {
    static const QRegularExpression named(R"(\b\d* ?d(?:0[-–]9|%|\d+\b)(?: ?[-+−] ?\d+\b)?)");
    return std::string(
        trimmed(named.match(QString::fromStdString(lowercase(text))).captured().toStdString()));
}

/// Those whose span the bands cover; empty unless just one kind does.
std::string diceCovering(const Headings& roll) {
    if (roll.bands.empty()) {
        return {};
    }
    if (roll.areD66()) {
        return "d66";
    }
    const Band low = std::ranges::min(roll.bands, {}, &Band::least);
    const Band high = std::ranges::max(roll.bands, {}, &Band::least);
    const int least = low.least.value_or(low.most.value_or(0));
    const int most = high.most.value_or(high.least.value_or(0));
    Strings fitting;
    for (const auto& [dice, from, to] : {std::tuple("1d6", 1, 6),
                                         {"2d6", 2, 12},
                                         {"3d6", 3, 18},
                                         {"1d10", 1, 10},
                                         {"d0-9", 0, 9},
                                         {"1d20", 1, 20},
                                         {"1d100", 1, 100}}) {
        if (from == least && to == most) {
            return dice;
        }
        if ((low.least ? from == least : from <= least) && (high.most ? to == most : to >= most)) {
            fitting.emplace_back(dice);
        }
    }
    return fitting.size() == 1 ? fitting.front() : "";
}

std::string diceFor(const Grid& grid, const Headings& roll) {
    std::string covered = diceCovering(roll);
    const std::string named = diceNamedIn(grid.table.headings[0].text);
    const auto code = DiceCode::parse(named);
    // A table from 0 to 9 reads its D10's 0 as zero.
    if (code && code->text() == "1d10" && covered == "d0-9" &&
        std::ranges::min(roll.bands, {}, &Band::least).least == 0) {
        return covered;
    }
    // Percentile dice are often called 2D10.
    if (code && code->text() == "2d10" && covered == "1d100") {
        return covered;
    }
    if (!named.empty()) {
        return code ? code->text() : named;
    }
    return covered.empty() ? diceNamedIn(grid.title) : covered;
}

} // namespace

Proposal propose(const Grid& grid, const std::string& name) {
    const Table& table = grid.table;
    Strings across;
    std::ranges::transform(table.headings.begin() + 1, table.headings.end(),
                           std::back_inserter(across), &Cell::text);
    const Headings rows(table.rowIds());
    const Headings columns(across);
    Proposal proposal{grid.title.empty() ? name : grid.title, "", rows.otherKind(),
                      columns.otherKind()};
    const bool namesDice = !diceNamedIn(table.headings[0].text).empty();
    const int down = rows.likenessToRoll();
    // Rows that are faultless bands of no known dice, such as of range, yield to columns that are.
    const bool yields = columns.likenessToRoll() > down ||
                        (columns.likenessToRoll() == 3 && !namesDice &&
                         diceCovering(rows).empty() && !diceCovering(columns).empty());
    if (yields) {
        proposal.columns = ScaleKind::Roll;
        proposal.dice = diceFor(grid, columns);
    } else if (down > 0 || namesDice) {
        proposal.rows = ScaleKind::Roll;
        proposal.dice = diceFor(grid, rows);
    }
    if (proposal.label.empty()) {
        proposal.label = proposal.rows == ScaleKind::Roll &&
                                 proposal.columns == ScaleKind::Choice && across.size() <= 2
                             ? across.front()
                             : "House chart";
    }
    return proposal;
}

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
    return fmt::format("the {} are numbers, so say how to read them: up to, as for range, or at "
                       "least, as for firepower",
                       rows ? "columns" : "rows");
}

Result<Pack> withNewChart(Pack pack, const Strings& taken, const Proposal& proposal, Table table) {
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
    const ChartId id = freeId(pack, proposal.label, taken);
    return withChart(std::move(pack), id, proposal, std::move(table));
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
