#include "core/game/rolls.h"

#include "core/base/numbers.h"
#include "core/charts/own/wording.h"
#include "core/game/commands.h"
#include "core/game/views/unit_views.h"
#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/pack_files.h"

namespace adjutant {

namespace {

/// Adds the effects on the target, as the board stands.
Result<Entry> finished(Entry entry, const Game& game, const AbstractBoard& board, own::Roll roll,
                       Trace trace) {
    if (roll.query.target) {
        const Targets* targets = game.rules().targets();
        if (targets == nullptr || !targets->canBeHit(board, *roll.query.target)) {
            return badInput("the target is no unit in play that can take hits");
        }
        entry.detail = targets->strike(entry.charts, board, *roll.query.target,
                                       roll.reading.text.value_or(""), Tracer(trace));
    }
    entry.chart = roll.query.chart;
    entry.trace = StoredTrace(trace);
    entry.roll = std::make_shared<const own::Roll>(std::move(roll));
    return entry;
}

Result<Entry> rolled(const Game& game, const AbstractBoard& board, const ChartSetPtr& charts,
                     own::Query query, const Throw& thrown) {
    for (std::string* word : {&query.purpose, &query.row, &query.column}) {
        const std::size_t longest = word == &query.purpose ? longestPurpose : longestCell;
        if (charactersIn(*word) > longest) {
            return fail(Cause::TooLarge, "the text is longer than the limit of {} characters",
                        longest);
        }
        *word = oneLine(*word);
    }
    ADJ_TRY(const own::Lookup lookup, own::Lookup::of(*charts, query));
    ADJ_TRY(const std::optional<int> total, totalOf(lookup, thrown));
    Trace trace;
    const own::Reading reading = lookup.read(total, Tracer(trace));
    if (reading.missing) {
        return badInput(
            "{}: the cell is empty; enter what the sheet says, and roll again with the same dice{}",
            placeOf(*reading.missing),
            thrown.dice.empty() ? "" : " (" + diceText(thrown.dice) + ")");
    }
    query.dice = lookup.dice();
    Entry entry{.kind = EntryKind::Ruling, .dice = thrown.dice, .charts = charts};
    if (total) {
        entry.chance = lookup.chanceOf(reading);
    }
    return finished(std::move(entry), game, board, {std::move(query), total, reading},
                    std::move(trace));
}

} // namespace

std::vector<ChartName> chartNamesOf(const Game& game) {
    auto names = game.rules().chartNames();
    for (const auto& chart : game.charts()->ownCharts) {
        names.push_back({chart->id, chart->label});
    }
    names.push_back({own::plainDice, "Plain dice"});
    return names;
}

Result<Throw> readThrow(const DiceCode& dice, std::string_view typed) {
    const Strings numbers = split(typed, " ,+");
    if (const auto total = numbers.size() == 1 ? parseInteger(numbers.front()) : std::nullopt;
        total && dice.count() > 1) {
        return dice.checkTotal(*total).map([&] { return Throw{.total = total}; });
    }
    ADJ_TRY(const Dice each, dice.read(join(numbers, ",")));
    return dice.totalOf(each).map([&](int /*total*/) { return Throw{each}; });
}

Result<std::optional<int>> totalOf(const own::Lookup& lookup, const Throw& thrown) {
    if (!lookup.dice()) {
        if (thrown != Throw{}) {
            return badInput("{} is a look-up, and takes no dice", lookup.chart()->label);
        }
        return std::nullopt;
    }
    if (thrown.total) {
        return lookup.dice()->checkTotal(*thrown.total).map([&] { return thrown.total; });
    }
    return lookup.dice()->totalOf(thrown.dice);
}

Result<> readQueryOptions(const ChartSet& charts, const Options& options, own::Query& query) {
    query.row = options.get("row").value_or(query.row);
    query.column = options.get("column").value_or(query.column);
    query.purpose = options.get("for").value_or(query.purpose);
    const own::Chart* chart = own::findChart(charts, query.chart);
    return (chart != nullptr ? chart->menu() : ModifierMenu{query.chart})
        .read(options.all("with"), query.picks);
}

std::optional<CellRef> emptyCellFor(const ChartSet& charts, const own::Query& query,
                                    const Throw& thrown) {
    const auto lookup = own::Lookup::of(charts, query);
    const auto total =
        lookup.and_then([&](const own::Lookup& ready) { return totalOf(ready, thrown); });
    return total ? lookup->read(*total).missing : std::nullopt;
}

bool takesTarget(const RuleSet& rules, const own::Chart& chart) {
    return rules.targets() != nullptr && std::ranges::any_of(chart.table.rows, [&](const Row& row) {
               return std::any_of(row.begin() + 1, row.end(), [&](const Cell& cell) {
                   return cell.text.empty() || rules.targets()->harmIn(cell.text) != Harm{};
               });
           });
}

std::vector<UnitView> targetsOn(const Game& game, const AbstractBoard& board) {
    const Targets* targets = game.rules().targets();
    auto units = viewUnits(game, board, Viewer::umpire(), Depth::Board);
    std::erase_if(units, [&](const UnitView& unit) {
        return targets == nullptr || !targets->canBeHit(board, unit.id);
    });
    return units;
}

Result<Entry> tableRollEntry(const Game& game, const own::Query& query, const Throw& thrown,
                             const ChartSetPtr& charts) {
    own::Query asked = query;
    asked.ofFile = charts != nullptr;
    return rolled(game, game.board(), charts ? charts : game.charts(), asked, thrown);
}

bool isRoll(const Game& game, EntryNumber number) {
    return game.has(number) && game.entry(number).roll;
}

Result<PastRoll> reopenRoll(const Game& game, EntryNumber number) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    const Entry& version = game.inForce(original);
    if (!version.roll) {
        return badInput("entry {} is no roll on a chart of your own", toInt(number));
    }
    PastRoll past{original,
                  version.roll->query,
                  {version.dice, version.dice.empty() ? version.roll->rolled : std::nullopt},
                  version.charts};
    if (const own::Chart* chart = own::findChart(*game.charts(), past.query.chart);
        chart != nullptr && !past.query.ofFile) {
        past.charts = game.charts();
        chart->menu().dropUnknown(past.query.picks);
    }
    return past;
}

Result<Entry> amendRollEntry(const Game& game, const PastRoll& past, std::string_view reason) {
    ADJ_CHECK(amendable(game, past.number));
    ADJ_TRY(Entry entry,
            rolled(game, *game.boardBefore(past.number), past.charts, past.query, past.thrown));
    entry.kind = EntryKind::Amend;
    entry.refersTo = past.number;
    ADJ_TRY(entry.text, checkedReason(reason));
    return entry;
}

Result<Entry> overruleRollEntry(const Game& game, EntryNumber number, std::string_view result,
                                std::string_view reason) {
    ADJ_TRY(const PastRoll past, reopenRoll(game, number));
    const Entry& version = game.inForce(past.number);
    own::Roll roll = *version.roll;
    ADJ_TRY(roll.reading.text, checkedReason(result));
    if (roll.reading.text == "") {
        return badInput("give the result that is to stand");
    }
    Entry entry{.kind = EntryKind::Overrule,
                .refersTo = past.number,
                .dice = version.dice,
                .charts = version.charts};
    ADJ_TRY(entry.text, checkedReason(reason));
    return finished(
        std::move(entry), game, *game.boardBefore(past.number), std::move(roll),
        {{"Overruled by the umpire; it was " + own::readingText(version.roll->reading)}});
}

Result<Pack> withCellFilled(Pack pack, const CellRef& cell, std::string_view text) {
    const auto place = locate(pack, cell);
    if (!place) {
        return badInput("{} is no longer in the charts", placeOf(cell));
    }
    if (oneLine(text).empty()) {
        return badInput("type what the sheet says, or - for no effect");
    }
    return withText(std::move(pack), *place, text);
}

} // namespace adjutant
