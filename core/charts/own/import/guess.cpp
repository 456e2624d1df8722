#include "core/charts/own/import/guess.h"

#include "core/base/numbers.h"
#include "core/charts/own/heading.h"
#include "core/tables/cell_format.h"
#include "core/tables/import/list_lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::own {

namespace {

/// The headings of one scale, or the cells of one line, and what they could be.
struct Figures {
    Strings texts;
    std::vector<Band> bands;
    std::size_t banded = 0;

    explicit Figures(Strings all) : texts(std::move(all)) {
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

    bool isOpenBelow() const {
        return std::ranges::any_of(bands, [](const Band& band) { return !band.least; });
    }

    bool isOpenAbove() const {
        return std::ranges::any_of(bands, [](const Band& band) { return !band.most; });
    }

    bool hasRanges() const {
        return std::ranges::any_of(bands, [](const Band& band) { return band.least != band.most; });
    }

    bool areFaultless() const { return likenessToRoll() == 3; }

    std::optional<ScaleKind> otherKind() const {
        if (areOdds()) {
            return ScaleKind::Odds;
        }
        if (areFaultless() && isOpenAbove() && std::ranges::count_if(bands, [](const Band& band) {
                                                   return band.least != band.most;
                                               }) > 1) {
            return ScaleKind::Band;
        }
        const bool numbers = std::ranges::all_of(
            texts, [](const auto& text) { return parseSpan(text).has_value(); });
        return numbers ? std::nullopt : std::optional(ScaleKind::Choice);
    }
};

/// Such as 2d6, d4 + d8, 2d6+1 or d10 v d10.
std::string diceNamedIn(const std::string& text) {
    static const QRegularExpression named(
        QStringLiteral(R"(\b%1(?: ?(?:[-+−] ?(?:%1|\d+\b)|vs?\.? ?%1))*)")
            .arg(R"((?:\d+ ?)?d(?:0[-–]9|%|\d+\b))"));
    return named.match(QString::fromStdString(lowercase(text)))
        .captured()
        .remove(u'.')
        .toStdString();
}

/// Those whose span the bands cover; empty unless just one kind does.
std::string diceCovering(const Figures& roll) {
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

std::string diceFor(const Table& table, const std::string& title, const Figures& roll) {
    std::string covered = diceCovering(roll);
    const std::string named = nameOr(diceNamedIn(table.headings[0].text), diceNamedIn(title));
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
    return covered;
}

Strings textsAcross(const Row& row, std::size_t first = 1) {
    Strings texts;
    std::ranges::transform(std::span(row).subspan(first), std::back_inserter(texts), &Cell::text);
    return texts;
}

Strings textsDown(const Table& table, std::size_t column) {
    Strings texts;
    std::ranges::transform(table.rows, std::back_inserter(texts),
                           [&](const Row& row) { return row[column].text; });
    return texts;
}

/// Whether a last column of words follows columns that are all figures.
bool endsInNotes(const Table& table) {
    Strings across = textsAcross(table.headings);
    const std::string last = across.back();
    across.pop_back();
    const auto isFigure = [](const std::string& text) {
        return parseRatio(text) || parseSpan(text);
    };
    const Strings notes = textsDown(table, across.size() + 1);
    return across.size() > 1 && std::ranges::all_of(across, isFigure) && !isFigure(last) &&
           (last.empty() || lowercase(last).starts_with("note") || matchKey(last) == "remarks" ||
            matchKey(last) == "comments" ||
            std::ranges::count(notes, "") * 2 >= std::ssize(notes) ||
            std::ranges::any_of(
                notes, [](const std::string& note) { return split(note, " ").size() > 3; }));
}

/// The bands of the first line, if each line shares out one roll among the results.
std::optional<Figures> sharedRoll(std::vector<Strings> lines) {
    std::optional<Figures> first;
    bool hasRanges = false;
    for (Strings& line : lines) {
        std::erase_if(line, [](const std::string& cell) { return isDash(cell); });
        const Figures roll(line);
        if (line.empty() || !roll.areFaultless()) {
            return std::nullopt;
        }
        hasRanges = hasRanges || (roll.hasRanges() && line.size() > 1);
        first = first && first->bands.size() >= roll.bands.size() ? first : roll;
    }
    return hasRanges ? first : std::nullopt;
}

/// Whether the results are in the last column, and the bands of the roll in all the others.
std::optional<Figures> rollBeforeResults(const Table& table) {
    std::vector<Strings> columns;
    for (std::size_t column = 0; column + 1 < table.headings.size(); ++column) {
        columns.push_back(textsDown(table, column));
    }
    return columns.size() > 1 && Figures(textsDown(table, columns.size())).banded == 0 &&
                   !speaksOfTheRoll(table.headings[0].text)
               ? sharedRoll(columns)
               : std::nullopt;
}

/// For a table whose cells are the roll, and whose headings one way are the results.
bool proposeResults(const Table& table, const std::string& title, const Figures& rows,
                    const Figures& columns, Proposal& proposal) {
    std::vector<Strings> down;
    std::vector<Strings> across;
    for (std::size_t column = 1; column < table.headings.size(); ++column) {
        down.push_back(textsDown(table, column));
    }
    std::ranges::transform(table.rows, std::back_inserter(across),
                           [](const Row& row) { return textsAcross(row); });
    if (holdsScores(table)) {

        const bool fitsADie = std::ranges::all_of(down, [](const Strings& cells) {
            return std::ranges::all_of(Figures(cells).bands,
                                       [](const Band& band) { return band.least <= 6; });
        });
        proposal.columns = ScaleKind::Result;
        proposal.rows = down.size() > 1 ? ScaleKind::Choice : proposal.rows;
        proposal.dice = nameOr(diceNamedIn(join(textsAcross(table.headings, 0)) + " " + title),
                               fitsADie ? "1d6" : "");
        return true;
    }
    auto roll = rollBeforeResults(table);
    if (!roll && rows.banded == 0) {
        roll = sharedRoll(down);
    }
    if (roll) {
        proposal.rows = ScaleKind::Result;
        proposal.columns =
            Figures(textsAcross(table.headings, rows.banded == 0 ? 1 : 0)).otherKind();
    } else if (columns.banded == 0 &&
               !(rows.areFaultless() && speaksOfTheRoll(table.headings[0].text))) {
        roll = sharedRoll(across);
        proposal.columns = roll ? ScaleKind::Result : proposal.columns;
    }
    proposal.dice = roll ? nameOr(diceNamedIn(join(textsAcross(table.headings, 0))),
                                  diceFor(table, title, *roll))
                         : "";
    return roll.has_value();
}

void proposeRoll(const Table& table, const std::string& title, const Figures& rows,
                 const Figures& columns, Proposal& proposal) {
    const std::string& corner = table.headings[0].text;
    const bool namesDice = !diceNamedIn(corner).empty();
    const bool namesOther = !speaksOfTheRoll(corner) && !columns.areOdds();
    const int down = rows.likenessToRoll();
    const bool rowsFitDice =
        !diceCovering(rows).empty() && !rows.isOpenAbove() && !rows.isOpenBelow();
    // Rows that are faultless bands of no known dice, such as of range, yield to columns that are.
    const bool yields = columns.likenessToRoll() > down ||
                        (columns.areFaultless() && !namesDice &&
                         ((diceCovering(rows).empty() && !diceCovering(columns).empty()) ||
                          (namesOther && columns.hasRanges() && !rowsFitDice)));
    if (yields) {
        proposal.columns = ScaleKind::Roll;
        proposal.dice = diceFor(table, title, columns);
        proposal.rows = rows.areFaultless() && rows.hasRanges() && rows.isOpenAbove()
                            ? ScaleKind::Band
                            : proposal.rows;
    } else if (down > 0 || namesDice) {
        proposal.dice = diceFor(table, title, rows);
        const bool isInDoubt = namesOther && (diceNamedIn(title).empty() || columns.areFaultless());
        proposal.rows = isInDoubt ? std::nullopt : std::optional(ScaleKind::Roll);
        proposal.doubtfulCorner = isInDoubt ? corner : "";
    }
    const Figures& roll = yields ? columns : rows;
    proposal.diceAreInDoubt = !proposal.dice.empty() &&
                              diceNamedIn(corner + "\n" + title).empty() &&
                              (roll.isOpenAbove() || roll.isOpenBelow());
}

/// A row for each score, under Success and Failure.
Table asSuccessOrFailure(const Table& scores) {
    Table table{.headings = {scores.headings[0], {"Success"}, {"Failure"}}, .verbatim = true};
    for (const Row& row : scores.rows) {
        for (std::size_t column = 1; column < row.size(); ++column) {
            const auto score = parseBand(row[column].text);
            const Cell name{
                join({row[0].text, row.size() > 2 ? scores.headings[column].text : ""}, " "),
                row[0].standIn};
            table.rows.push_back(
                {name,
                 row[column],
                 {score ? bandText({.most = *score->least - 1}) : "1+", row[column].standIn}});
        }
    }
    return table;
}

/// A table of differences takes one die for each side.
Result<> opposeDice(const Table& table, Proposal& proposal, Strings& notices) {
    const auto dice = DiceCode::parse(proposal.dice);
    if (!dice || !lowercase(table.headings[0].text).starts_with("diff") ||
        std::ranges::none_of(Figures(table.rowIds()).bands,
                             [](const Band& band) { return band.most && *band.most < 0; })) {
        return {};
    }
    if (dice->count() > 1) {
        return badInput("the rows are a difference, so name the dice of each side, as in d{0} v "
                        "d{0} or {1} v {1}",
                        facesOf(dice->size()), dice->text());
    }
    proposal.dice = fmt::format("{0} v {0}", trimmed(proposal.dice));
    notices.push_back("the rows are a difference, so the dice were read as " + proposal.dice);
    return {};
}

} // namespace

bool holdsScores(const Table& table) {
    bool hasScore = false;
    for (const Row& row : table.rows) {
        for (const std::string& cell : textsAcross(row)) {
            const auto band = parseBand(cell);
            const bool isScore = band && band->least && !band->most;
            if (!isScore && !isDash(cell) && cell != "6") {
                return false;
            }
            hasScore = hasScore || isScore;
        }
    }
    return hasScore &&
           !(speaksOfTheRoll(table.headings[0].text) && Figures(table.rowIds()).areFaultless());
}

Proposal propose(const Table& table, const SheetPart& part, const std::string& name) {
    const std::string title = nameOr(part.above, part.title);
    Strings across = textsAcross(table.headings);
    across.resize(across.size() - (endsInNotes(table) ? 1 : 0));
    const Figures rows(table.rowIds());
    const Figures columns(across);
    Proposal proposal{nameOr(part.title, name), "", rows.otherKind(), columns.otherKind()};
    if (!proposeResults(table, title, rows, columns, proposal)) {
        proposeRoll(table, title, rows, columns, proposal);
    }
    if (proposal.label.empty()) {
        proposal.label = proposal.rows == ScaleKind::Roll &&
                                 proposal.columns == ScaleKind::Choice && across.size() <= 2
                             ? across.front()
                             : "House chart";
    }
    return proposal;
}

Result<> arrange(Table& table, Proposal& proposal, Strings& notices) {
    const auto forEachRow = [&](const auto& change) {
        change(table.headings);
        std::ranges::for_each(table.rows, change);
    };
    if (proposal.columns != ScaleKind::Choice && proposal.columns != ScaleKind::WholeRow &&
        endsInNotes(table)) {
        notices.push_back(fmt::format("the last column, {}, was taken for notes and left out",
                                      inQuotes(table.headings.back().text)));
        forEachRow([](Row& row) { row.pop_back(); });
    }
    if (proposal.columns == ScaleKind::Result && holdsScores(table)) {
        table = asSuccessOrFailure(table);
        notices.push_back(fmt::format("each cell was read as the score to reach with {}",
                                      nameOr(proposal.dice, "the dice")));
    } else if (proposal.rows == ScaleKind::Result || proposal.columns == ScaleKind::Result) {
        if (proposal.rows == ScaleKind::Result && rollBeforeResults(table)) {
            forEachRow([](Row& row) { std::ranges::rotate(row, row.end() - 1); });
        }
        notices.push_back(
            fmt::format("the cells were read as bands of the roll, and the {} as the results",
                        proposal.rows == ScaleKind::Result ? "rows" : "columns"));
    } else if (proposal.isRolled()) {
        Strings cells;
        for (const Row& row : table.rows) {
            std::ranges::move(textsAcross(row), std::back_inserter(cells));
        }
        const Figures results(cells);
        if (results.hasRanges() && results.banded * 4 > cells.size() * 3) {
            notices.emplace_back("the results look like bands; if they are the roll, say that the "
                                 "rows or the columns are the results");
        }
    }
    if (proposal.columns == ScaleKind::Roll && !speaksOfTheRoll(table.headings[0].text) &&
        Figures(table.rowIds()).areFaultless()) {
        notices.push_back(fmt::format("{} is no die, so the columns were taken for the roll",
                                      inQuotes(table.headings[0].text)));
    }
    return opposeDice(table, proposal, notices);
}

} // namespace adjutant::own
