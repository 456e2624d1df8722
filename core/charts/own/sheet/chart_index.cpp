#include "core/charts/own/sheet/chart_index.h"

#include "core/charts/chart.h"
#include "core/charts/own/sheet/modifiers.h"
#include "core/tables/own_tables.h"
#include "core/tables/table_reader.h"

namespace adjutant::own {

namespace {

/// Dice that are not those of the table are a likely slip, though a table may have rows to spare.
void warnOfOtherDice(const Definition& chart, const DiceCode& dice, const Scale& roll,
                     TableReader& table) {
    const CellRef corner = chart.table.headingRef(0);
    if (const auto named = DiceCode::parse(corner.column);
        named && named->count() * named->highestFace() != dice.count() * dice.highestFace() &&
        dice.text() != "d0-9" && dice.text() != "1d100") {
        table.warn(corner, fmt::format("the corner says {}, but the chart is rolled with {}",
                                       corner.column, dice.text()));
        return;
    }
    const auto totals = dice.totals();
    if (chart.modifiers.empty() && !chart.dice->first.sum && roll.headings.size() > 1 &&
        roll.find(dice, totals.front().outcome) == roll.find(dice, totals.back().outcome) &&
        roll.bands.size() == roll.headings.size() && !roll.countsFromZero) {
        table.warn(corner, fmt::format("every roll of {} reads the same {}; are these the dice?",
                                       dice.text(), roll.noun()));
    }
}

Result<Source> readSource(const Rulebook& book, const std::string& text, ScaleKind kind) {
    if (kind == ScaleKind::Roll || kind == ScaleKind::Result || kind == ScaleKind::WholeRow) {
        return badInput("the dice find that, or the whole row is read, so no stat gives it");
    }
    Parser parser(book.vocabulary, text, Parser::Reach::Target);
    if (const auto stat = parser.takeStat();
        stat && parser.isDone() && !book.stats[stat->stat].words.empty()) {
        return kind == ScaleKind::Choice ? Result<Source>(Source{stat})
                                         : badInput("{} is a word, so the headings are a choice",
                                                    book.stats[stat->stat].name);
    }
    parser.goTo(0);
    Source source;
    ADJ_TRY(source.sums.emplace_back(), parser.sum());
    if (kind == ScaleKind::Odds) {
        ADJ_CHECK(parser.take({":"})
                      ? Result<>()
                      : (parser.isDone()
                             ? badInput("odds take two sums, such as Strength : target's Strength")
                             : parser.unexpected()));
        ADJ_TRY(source.sums.emplace_back(), parser.sum());
    }
    return parser.isDone() ? Result<Source>(std::move(source)) : parser.unexpected();
}

Result<> readCrowds(Definition& chart, const std::string& text) {
    const auto crowdOf = [](const std::string& word) {
        return word == "1" || word == "one" ? Crowd::One
                                            : (word == "many" ? Crowd::Many : Crowd::None);
    };
    const Strings words = split(lowercase(text), " ");
    const bool isPair = words.size() == 3 && (words[1] == "v" || words[1] == "vs") &&
                        crowdOf(words[2]) != Crowd::None;
    if ((words.size() != 1 && !isPair) || crowdOf(words[0]) == Crowd::None) {
        return badInput("cannot read {}; write 1, many, 1 v 1, many v 1, 1 v many or many v many",
                        inQuotes(text));
    }
    chart.actors = crowdOf(words[0]);
    chart.targets = isPair ? crowdOf(words[2]) : Crowd::None;
    return {};
}

Result<> readOwed(const Rulebook& book, Definition& chart, const std::string& text) {
    if (matchKey(text) != "onceaturn" && matchKey(text) != "eachunit") {
        ADJ_TRY(chart.owedIf, readCondition(book.vocabulary, text, Parser::Reach::Unit));
    }
    chart.owed = matchKey(text) == "onceaturn" ? Owed::OnceATurn : Owed::EachUnit;
    return {};
}

/// The columns of the index that say what the chart has to do with units.
void readUnitColumns(const Rulebook& book, Definition& chart, const Table& index, std::size_t row,
                     Faults& faults) {
    const auto read = [&](const std::string& column, const auto& take) {
        const auto cell = cellOr(index, row, column);
        if (const Result<> taken = cell.value.empty() ? Result<>() : take(cell.value); !taken) {
            passOver(book, cell.ref, taken.error(), faults);
        }
        if (cell.standIn) {
            chart.doubts.push_back(cell.ref);
        }
    };
    read("units", [&](const std::string& text) { return readCrowds(chart, text); });
    read("owed", [&](const std::string& text) { return readOwed(book, chart, text); });
    for (Axis* axis : {&chart.rows, &chart.columns}) {
        axis->label = cellOr(index, row, axis->noun() + "-label").value;
        read(axis->noun() + "-from", [&](const std::string& text) {
            return readSource(book, text, axis->kind).map([&](Source source) {
                axis->from = std::move(source);
            });
        });
        for (const Stat::Word& word : axis->from.word ? book.stats[axis->from.word->stat].words
                                                      : std::vector<Stat::Word>{}) {
            if (!axis->find(word.label, Tracer())) {
                faults.push_back(
                    {Severity::Warning, cellOr(index, row, axis->noun() + "-from").ref,
                     fmt::format("the table has no {} for {}", axis->noun(), word.label)});
            }
        }
    }
}

void readResultLines(Definition& chart, TableReader& table) {
    const bool isAcross = chart.columns.kind == ScaleKind::Result;
    const Axis& results = isAcross ? chart.columns : chart.rows;
    chart.resultLines.resize((isAcross ? chart.rows : chart.columns).headings.size());
    for (std::size_t at = 0; ResultLine& line : chart.resultLines) {
        std::vector<Sourced<std::string>> cells;
        for (std::size_t place = 0; place < results.headings.size(); ++place) {
            const auto cell =
                table.at(isAcross ? at : place, (isAcross ? place : at) + 1, anyText());
            const auto bands = parseBands(cell.value);
            if (cell.value.empty()) {
                line.empty = line.empty.value_or(place);
            } else if (!bands && !isDash(cell.value)) {
                table.error(
                    cell.ref,
                    fmt::format(
                        "cannot read {}; write a band of the roll such as 4-6 or 9+, or - for none",
                        inQuotes(cell.value)));
            }
            for (const Band& band : bands.value_or(std::vector<Band>{})) {
                line.bands.push_back(band);
                line.places.push_back(place);
                cells.push_back(cell);
            }
        }
        if (const auto clash = firstClash(line.bands); clash && (clash->overlap || !line.empty)) {
            table.object(cells[clash->upper].ref,
                         clashText(*clash, cells[clash->lower].value, cells[clash->upper].value));
        } else if (line.bands.empty() && !line.empty) {
            table.error((isAcross ? chart.rows : chart.columns).headings[at].ref,
                        "no roll gives a result here");
        }
        ++at;
    }
}

void readTableOf(Rulebook& book, Definition& chart, Pack& pack, Faults& faults) {
    const auto before = faults.size();
    TableReader table(pack, chart.id.text, faults);
    const auto alone = chart.dice ? chart.dice->alone() : std::nullopt;
    for (Axis* axis : {&chart.rows, &chart.columns}) {
        static_cast<Scale&>(*axis) =
            Scale::read(table, axis->direction, axis->kind,
                        chart.dice ? std::optional(alone.value_or(DiceCode{})) : std::nullopt,
                        chart.isOpposed());
    }
    if (chart.axis(ScaleKind::Result) != nullptr) {
        readResultLines(chart, table);
    }
    chart.table = table.table();
    chart.isPlain = (!chart.dice || (alone && !chart.dice->first.sum)) && chart.resultLines.empty();
    readModifiers(book, chart, pack, faults);
    if (const Axis* roll = chart.axis(ScaleKind::Roll);
        alone && roll != nullptr && faults.size() == before) {
        warnOfOtherDice(chart, *alone, *roll, table);
    }
}

std::optional<Definition> readChart(Rulebook& book, Pack& pack, TableReader& index, std::size_t row,
                                    Faults& faults) {
    const auto label = index.at(row, "label", anyText());
    Definition chart{{index.rowId(row)},
                     label.value.empty() ? asWords(index.rowId(row)) : label.mark(label.value),
                     &book};
    chart.phase = {asId(index.at(row, "phase", anyText()).value)};
    const auto before = faults.size();
    const auto dice = index.at(row, "dice", anyText());
    if (!dice.value.empty() && !isDash(dice.value)) {
        if (auto rule = readDiceRule(book.vocabulary, dice.value)) {
            chart.dice = std::move(*rule);
        } else {
            index.error(dice.ref, rule.error().message);
        }
    }
    const std::string kindNames = "roll, choice, up-to, at-least, odds, band or result";
    const CellFormat<ScaleKind> kinds{enumNamed<ScaleKind>, nameOf<ScaleKind>, kindNames};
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
    chart.rows.kind = rows.value;
    chart.columns.kind = columns.value;
    chart.columns.direction = Direction::Across;
    const auto isRolled = [](ScaleKind kind) {
        return kind == ScaleKind::Roll || kind == ScaleKind::Result ? 1 : 0;
    };
    const int rolls = isRolled(rows.value) + isRolled(columns.value);
    if (rows.value == ScaleKind::WholeRow) {
        index.error(rows.ref, "say how a row is found: " + kindNames);
    } else if (rolls == 2) {
        index.error(columns.ref, "the rows and the columns cannot both be the roll");
    } else if (chart.dice.has_value() != (rolls == 1)) {
        index.error(dice.ref,
                    chart.dice
                        ? "the chart has dice, but neither its rows nor its columns are the roll"
                        : "the chart has a roll, so it needs dice, such as 2d6");
    } else if (rows.value == ScaleKind::Result && columns.value == ScaleKind::WholeRow) {
        chart.columns.kind = ScaleKind::Choice;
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
    readTableOf(book, chart, pack, faults);
    readUnitColumns(book, chart, index.table(), row, faults);
    return chart;
}

} // namespace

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

void readCharts(Rulebook& book, Pack& pack, const Strings& taken, Faults& faults) {
    if (!pack.tables.contains(chartIndex)) {
        return;
    }
    TableReader index(pack, chartIndex, faults);
    if (index.rowCount() > mostOwnCharts) {
        index.error({chartIndex},
                    fmt::format("it lists more than the limit of {} charts", mostOwnCharts));
        return;
    }
    for (std::size_t row = 0; row < index.rowCount(); ++row) {
        if (const std::string objection = objectionToId(index.rowId(row), taken);
            !objection.empty()) {
            index.error(index.table().refAt(row, 0), objection);
        } else if (auto chart = readChart(book, pack, index, row, faults)) {
            book.charts.push_back(std::move(*chart));
        }
    }
}

} // namespace adjutant::own
