#include "core/charts/own/sheet/modifiers.h"

#include "core/base/numbers.h"
#include "core/tables/own_tables.h"
#include "core/tables/table_reader.h"

#include <QRegularExpression>

namespace adjutant::own {

namespace {

constexpr int largestModifier = 999;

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

/// "2R", "x1/2 rounded up", or a sum.
Result<> readOtherValue(const Rulebook& book, const std::string& text, bool saysWhere,
                        Modifier& modifier) {
    static const QRegularExpression shift(R"(^(\d{1,3}) ?([lr])$)");
    static const QRegularExpression factor(
        R"(^[x×*] ?([\d.,]+|[½¼¾])(?: ?/ ?(\d{1,3}))?(?:,? rounded (up|down))?$)");
    const QString small = QString::fromStdString(lowercase(text));
    if (const auto shifted = shift.match(small); shifted.hasMatch()) {
        modifier.value.value = shifted.captured(1).toInt() * (shifted.captured(2) == "l" ? -1 : 1);
        modifier.formula = (shifted.captured(1) + shifted.captured(2).toUpper()).toStdString();
        modifier.applies.value = saysWhere ? modifier.applies.value : Applies::Column;
        return modifier.applies.value == Applies::Column
                   ? Result<>()
                   : badInput("{} is a shift of the column", inQuotes(text));
    }
    if (const auto times = factor.match(small); times.hasMatch()) {
        constexpr int hundredths = 100;
        const auto above = parseDecimal(times.captured(1).toStdString());
        const int below = times.captured(2).isEmpty() ? 1 : times.captured(2).toInt();
        if (!above || *above > largestModifier || below == 0) {
            return badInput("cannot read the factor {}; write such as x2 or x1/2", inQuotes(text));
        }
        modifier.factor =
            Fraction(std::llround(*above * hundredths), std::int64_t{hundredths} * below);
        modifier.roundsUp = times.captured(3) == "up";
        modifier.formula =
            "×" + (times.captured(1) + (below == 1 ? "" : "/" + times.captured(2))).toStdString();
        return {};
    }
    ADJ_TRY(modifier.sum, readSum(book.vocabulary, text));
    modifier.formula = "(" + modifier.sum->text + ")";
    return {};
}

void readValueOf(const Rulebook& book, TableReader& table, std::size_t row, Modifier& modifier) {
    const auto cell = cellOr(table.table(), row, "value");
    modifier.value = {0, cell.ref, cell.standIn};
    const auto other =
        cell.value.empty() || parseDecimal(cell.value) ||
                dateLikeness(cell.value) == DateLikeness::Surely
            ? Failure(Error{})
            : readOtherValue(book, cell.value, !cellOr(table.table(), row, "applies").value.empty(),
                             modifier);
    if (!other && (other.error().message.empty() || (!book.hasStats && modifier.formula.empty()))) {
        modifier.value = table.at(row, "value", wholeNumber(-largestModifier, largestModifier));
    } else if (!other) {
        table.error(cell.ref, other.error().message);
    }
}

/// Why the chart has nothing that the modifier could change; empty if it has.
std::string misfitOf(const Definition& chart, const Modifier& modifier) {
    const Axis* strength = chart.strengthAxis();
    switch (modifier.applies.value) {
    case Applies::Die:
        if (modifier.factor && chart.dice && chart.dice->alone().value_or(DiceCode{}).isD66()) {
            return "d66 is read as tens and units, so it takes no factor";
        }
        return chart.dice ? ""
                          : "the chart has no dice, so a modifier applies to a column or a row";
    case Applies::Column:
        if (chart.columns.kind == ScaleKind::WholeRow) {
            return "the chart reads the whole row, so there is no column to shift";
        }
        [[fallthrough]];
    case Applies::Row:
        return modifier.factor ? "a shift cannot be a factor" : "";
    case Applies::TargetsDie:
    case Applies::EachDie:
        return chart.isOpposed() ? ""
                                 : "the chart's roll is not opposed, so it has no second score";
    case Applies::Dice:
        return chart.dice && chart.dice->pool
                   ? ""
                   : "the chart has no pool, so its number of dice is fixed";
    case Applies::Strength:
        return strength != nullptr ? "" : "neither the rows nor the columns read a number";
    case Applies::TargetsStrength:
        break;
    }
    return strength != nullptr && strength->kind == ScaleKind::Odds
               ? ""
               : "the chart has no odds, so it reads no strength of the target";
}

std::string unitOf(const Modifier& modifier) {
    const Applies applies = modifier.applies.value;
    if (applies == Applies::Dice && !modifier.factor && std::abs(modifier.value.value) == 1) {
        return "die";
    }
    const bool speaksForItself =
        applies == Applies::Die || applies == Applies::EachDie ||
        (applies == Applies::Column && !modifier.sum && !modifier.formula.empty()) ||
        (applies == Applies::Strength && modifier.factor);
    return speaksForItself ? "" : nameOf(applies);
}

} // namespace

void passOver(const Rulebook& book, const CellRef& cell, const Error& error, Faults& faults) {
    faults.push_back({book.hasStats ? Severity::Error : Severity::Warning, cell,
                      error.message + (book.hasStats ? "" : "; it is passed over")});
}

void readConditions(Rulebook& book, const Table& modifiers, Faults& faults) {
    for (std::size_t row = 0; modifiers.findColumn("when") && row < modifiers.rows.size(); ++row) {
        if (const auto cell = cellOr(modifiers, row, "when"); !cell.value.empty()) {
            if (auto condition = readCondition(book.vocabulary, cell.value)) {
                book.conditions[{modifiers.name, cell.ref.row}] = std::move(*condition);
            } else {
                passOver(book, cell.ref, condition.error(), faults);
            }
        }
    }
}

void readModifiers(Rulebook& book, Definition& chart, Pack& pack, Faults& faults) {
    if (!pack.tables.contains(modifiersTableOf(chart.id.text))) {
        return;
    }
    const CellFormat<Applies> places{
        [](std::string_view text) -> std::optional<Applies> {
            const auto all = valuesOf<Applies>();
            const auto found = std::ranges::find(
                all, matchKey(text), [](Applies each) { return matchKey(nameOf(each)); });
            return found == all.end() ? std::nullopt : std::optional(*found);
        },
        nameOf<Applies>, "one of " + choicesOf<Applies>()};
    TableReader table(pack, modifiersTableOf(chart.id.text), faults);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto label = table.at(row, "label", anyText());
        Modifier& modifier = chart.modifiers.emplace_back();
        modifier.id = {table.rowId(row)};
        modifier.label = label.mark(label.value);
        modifier.applies = table.at(row, "applies", orUsually(places, Applies::Die));
        readValueOf(book, table, row, modifier);
        modifier.most = table.at(row, "most", orUsually(wholeNumber(1, 99), 1)).value;
        modifier.group = asId(table.at(row, "group", anyText()).value);
        modifier.unit = unitOf(modifier);
        if (label.value.empty()) {
            table.error(label.ref, "the modifier needs a label");
        }
        if (const std::string misfit = misfitOf(chart, modifier); !misfit.empty()) {
            table.object(modifier.applies.ref, misfit);
        }
        chart.isPlain = chart.isPlain && modifier.applies.value <= Applies::Row && !modifier.sum &&
                        !modifier.factor;
    }
    readConditions(book, table.table(), faults);
}

} // namespace adjutant::own
