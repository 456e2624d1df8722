#include "core/charts/own/roll.h"

#include "core/base/json_reader.h"
#include "core/charts/own/table_chart.h"

namespace adjutant::own {

namespace {

struct RollFields {
    ChartId chart;
    Query query;
    std::optional<UnitId> unit;
    std::optional<UnitId> target;
    bool ofFile = false;
    Reading reading;
};

struct EntryFields {
    RollFields roll;
    /// The effects, as the rule set writes them.
    std::string rules;
};

std::optional<UnitId> firstOf(const UnitIds& units) {
    return units.empty() ? std::nullopt : std::optional(units.front());
}

// These names are the file format.

void fields(auto& io, RollFields& v) {
    io("chart", v.chart);
    io.optional("row", v.query.row);
    io.optional("column", v.query.column);
    io.optional("with", v.query.picks);
    io.optional("for", v.query.purpose);
    io.optional("unit", v.unit);
    io.optional("target", v.target);
    io.optional("of_file", v.ofFile);
    io.optional("rolled", v.reading.rolled);
    io("result", v.reading);
    io.optional("dice", v.query.dice);
}

void fields(auto& io, EntryFields& v) {
    io("roll", v.roll);
    io.optional("rules", v.rules);
}

} // namespace

void fields(auto& io, Reading& v) {
    io.optional("total", v.total);
    io.optional("row", v.row);
    io.optional("column", v.column);
    io.optional("text", v.text);
}

std::string Roll::json() const {
    const Request& request = ruled.request;
    EntryFields stored{{request.chart->id(), request.situation.as<Query>(),
                        firstOf(request.participants.actors), firstOf(request.participants.targets),
                        request.ownTables != nullptr, ruled.outcome.as<Reading>()},
                       struck ? struck->json() : ""};
    stored.roll.query.dice = stored.roll.reading.dice ? stored.roll.reading.dice->text() : "";
    return jsonText(toJson(stored));
}

UnitIds Roll::unitsChanged() const {
    UnitIds units = struck ? struck->unitsChanged() : UnitIds{};
    std::ranges::copy(ruled.request.participants.actors, std::back_inserter(units));
    return units;
}

bool Roll::concerns(UnitId unit) const {
    return std::ranges::count(ruled.request.participants.actors, unit) > 0 ||
           (struck && struck->concerns(unit));
}

Result<StoredRoll> readRoll(std::string_view json, std::string_view dice, const ChartSetPtr& charts,
                            const EffectsReader& readEffects) {
    ADJ_TRY(EntryFields stored, parseJson<EntryFields>(json));
    auto& [id, query, unit, target, ofFile, reading] = stored.roll;
    if (const auto code = DiceCode::parse(query.dice)) {
        reading.dice = *code;
    } else if (!query.dice.empty()) {
        return fail(Cause::NewerFormat, "the dice {}", inQuotes(query.dice));
    }
    query.dice = id == plainDice ? query.dice : "";
    const Chart* chart = id == plainDice ? &plainDiceChart() : findChart(*charts, id);
    // A recovered game may have lost the table.
    const auto nameOnly =
        chart != nullptr
            ? nullptr
            : std::make_shared<const TableChart>(
                  std::make_shared<const Definition>(Definition{id, id.text}), nullptr);
    StoredRoll read;
    ADJ_TRY(read.dice, reading.dice.value_or(DiceCode{}).read(dice));
    Request request = (chart != nullptr ? *chart : *nameOnly).blank();
    request.situation = Situation(std::move(query));
    request.participants = {unit ? UnitIds{*unit} : UnitIds{},
                            target ? UnitIds{*target} : UnitIds{}};
    request.total = read.dice.empty() ? reading.rolled : std::nullopt;
    request.ownTables = ofFile ? charts : nullptr;
    auto roll = std::make_shared<Roll>();
    roll->ruled = {std::move(request), Outcome(std::move(reading))};
    if (!stored.rules.empty()) {
        ADJ_TRY(roll->struck, readEffects(stored.rules));
    }
    read.roll = std::move(roll);
    return read;
}

} // namespace adjutant::own
