#include "core/charts/own/lookup.h"

#include "core/base/numbers.h"
#include "core/charts/own/wording.h"

#include <map>

namespace adjutant::own {

Result<Lookup> Lookup::of(const Definition* chart, const Query& query) {
    Lookup lookup;
    if (chart == nullptr) {
        if (!query.row.empty() || !query.column.empty() || !query.picks.empty()) {
            return badInput("plain dice take no row, column or modifier");
        }
        ADJ_TRY(lookup.dice_, query.dice.empty() ? badInput("say which dice, such as 2d6")
                                                 : DiceCode::parse(query.dice));
        return lookup;
    }
    if (chart->table.rows.empty()) {
        return badInput("the table of {} is lost", chart->label);
    }
    lookup.chart_ = chart;
    lookup.dice_ = chart->dice;
    lookup.picks_ = query.picks;
    lookup.found_.standIns = chart->doubts;
    const auto settled =
        chart->menu()
            .check(query.picks)
            .and_then([&] { return lookup.settle(chart->rows, query.row, lookup.row_); })
            .and_then([&] { return lookup.settle(chart->columns, query.column, lookup.column_); });
    if (!settled) {
        return badInput("{}: {}", chart->label, settled.error().message);
    }
    return lookup;
}

std::optional<DieRequest> Lookup::needs(const State& state) const {
    if (!dice_ || state.thrown == dice_->count()) {
        return std::nullopt;
    }
    return DieRequest{dice_->size(), state.thrown == 0 ? "the die" : "the next die",
                      dice_->lowestFace()};
}

Result<> Lookup::settle(const Scale& scale, const std::string& given, Place& place) {
    if (scale.kind == ScaleKind::Roll || scale.kind == ScaleKind::WholeRow) {
        if (!given.empty()) {
            return badInput("it takes no {}, as {}", scale.noun(),
                            scale.kind == ScaleKind::Roll ? "the dice find that"
                                                          : "the whole row is read");
        }
        return {};
    }
    if (given.empty() && scale.kind == ScaleKind::Choice && scale.direction == Direction::Across &&
        sum(Applies::Column) == 0) {
        return {};
    }
    ADJ_TRY(place, scale.find(given, Tracer(found_)));
    return {};
}

int Lookup::sum(Applies applies, Tracer tracer, std::string* parts) const {
    int total = 0;
    for (const Modifier& modifier : chart_->modifiers) {
        const int count = modifier.applies.value == applies ? countOf(picks_, modifier.id) : 0;
        if (count == 0) {
            continue;
        }
        total += count * tracer.use(modifier.value);
        tracer.use(modifier.applies);
        if (tracer && parts != nullptr) {
            *parts = join({*parts, modifierText(modifier, count)});
        }
    }
    return total;
}

int Lookup::modified(int rolled, int modifier) const {
    const bool isZero = (chart_->rows.countsFromZero || chart_->columns.countsFromZero) &&
                        rolled == dice_->highestFace();
    return dice_->modified(isZero ? 0 : rolled, modifier);
}

Lookup::Place Lookup::finalPlace(const Scale& scale, Place start, std::optional<int> total,
                                 Tracer tracer) const {
    if (scale.kind == ScaleKind::Roll && total) {
        start = scale.find(*dice_, *total);
        tracer.say("{} reads the {} {}", *total, scale.noun(), scale.headings[*start].value);
    }
    if (!start) {
        return start;
    }
    std::string parts;
    const int wanted =
        static_cast<int>(*start) +
        sum(scale.direction == Direction::Down ? Applies::Row : Applies::Column, tracer, &parts);
    const int place = std::clamp(wanted, 0, static_cast<int>(scale.headings.size()) - 1);
    if (!parts.empty()) {
        tracer.say("{}: {} {} shifts to {}{}", parts, scale.noun(),
                   tracer.use(scale.headings[*start], Mark::Start), scale.headings[place].value,
                   place == wanted ? "" : ", where the chart ends");
    }
    tracer.use(scale.headings[place], Mark::Read);
    return place;
}

Reading Lookup::read(std::optional<int> rolled, Tracer tracer) const {
    Reading reading{.total = rolled, .dice = dice_, .rolled = rolled};
    if (chart_ == nullptr) {
        return reading;
    }
    for (const std::string& step : found_.steps) {
        tracer.say("{}", step);
    }
    for (const CellRef& cell : found_.standIns) {
        tracer.use(Sourced<int>{0, cell, true});
    }
    if (std::string parts; rolled) {

        reading.total = modified(*rolled, sum(Applies::Die, tracer, &parts));
        if (!parts.empty()) {
            tracer.say("Roll {}, {}: {}", *rolled, parts, *reading.total);
        }
    }
    const Place column = finalPlace(chart_->columns, column_, reading.total, tracer);
    const std::size_t row = finalPlace(chart_->rows, row_, reading.total, tracer).value_or(0);
    const Table& table = chart_->table;
    reading.row = table.rows[row][0].marked();
    if (column) {
        reading.column = table.headings[*column + 1].marked();
    }
    Strings cells;
    for (std::size_t at = column.value_or(0) + 1;
         at <= column.value_or(table.headings.size() - 2) + 1; ++at) {
        const Cell& cell = table.rows[row][at];
        cells.push_back(cell.marked());
        if (tracer) {
            tracer.use(Sourced<int>{0, table.refAt(row, at), cell.standIn}, Mark::Final);
        }
        if (cell.text.empty() && !reading.missing) {
            reading.missing = table.refAt(row, at);
        }
    }
    if (!reading.missing) {
        reading.text = join(cells, " · ");
    }
    return reading;
}

Strings Lookup::facePreviews(const Dice& soFar) const {
    Strings previews;
    for (int face = dice_->lowestFace(); face <= dice_->highestFace(); ++face) {
        Dice dice = soFar;
        dice.push_back({face});
        const auto total = dice_->totalOf(dice);
        const bool tells = total && (chart_ != nullptr || !soFar.empty());
        previews.push_back(tells ? readingText(read(*total)) : "");
    }
    return previews;
}

std::vector<Chance<Reading>> Lookup::odds(const Dice& soFar) const {
    if (!dice_) {
        return {{read(std::nullopt), 1}};
    }
    std::vector<Chance<Reading>> all;
    // Totals in one band read alike, so each band is read once.
    std::map<std::size_t, std::size_t> byBand;
    const int modifier = chart_ == nullptr ? 0 : sum(Applies::Die);
    for (const auto& [total, chance] : dice_->totals(soFar)) {
        if (chart_ == nullptr) {
            all.push_back({read(total), chance});
            continue;
        }
        const Scale& roll = chart_->rows.kind == ScaleKind::Roll ? chart_->rows : chart_->columns;
        const auto [known, isNew] =
            byBand.try_emplace(roll.find(*dice_, modified(total, modifier)));
        if (isNew) {
            Reading reading = read(total);
            known->second = std::ranges::find(all, reading.text,
                                              [](const auto& each) { return each.outcome.text; }) -
                            all.begin();
            if (known->second == all.size()) {
                all.push_back({std::move(reading)});
            }
        }
        all[known->second].probability += chance;
    }
    return all;
}

double Lookup::chanceOf(const Reading& reading) const {
    for (const auto& [other, chance] : odds()) {
        if (chart_ == nullptr ? other.total == reading.total : other.text == reading.text) {
            return std::min(chance, 1.0);
        }
    }
    return 0;
}

std::vector<PathPoint> Lookup::settled() const {
    Trace trace;
    if (chart_ != nullptr) {
        finalPlace(chart_->rows, row_, std::nullopt, Tracer(trace));
        finalPlace(chart_->columns, column_, std::nullopt, Tracer(trace));
    }
    return trace.path;
}

} // namespace adjutant::own
