#include "core/charts/own/roll.h"

#include "core/base/json_reader.h"
#include "core/base/numbers.h"
#include "core/charts/own/table_chart.h"

namespace adjutant::own {

namespace {

/// What only the roll of a whole game has.
struct GameFields {
    UnitIds units;
    UnitIds targets;
    Picks filled;
    Picks targetPicks;
    Picks targetFilled;
    std::map<TypedId, std::string> typed;
    std::optional<EntryNumber> calledBy;
    std::optional<int> calledCount;
    int calledPlus = 0;
    int second = 0;
    std::vector<int> faces;
    UnitIds takers;
    std::vector<Shareable> shareable;
    Consequences consequences;
    std::vector<StatChange> basis;

    bool operator==(const GameFields&) const = default;
};

struct RollFields {
    ChartId chart;
    Query query;
    std::optional<UnitId> unit;
    std::optional<UnitId> target;
    bool ofFile = false;
    std::optional<int> rolled;
    Reading reading;
    std::optional<GameFields> game;
};

struct EntryFields {
    RollFields roll;
    /// The effects, as the rule set writes them.
    std::string rules;
};

struct WaiverFields {
    Waiver waived;
};

std::optional<UnitId> firstOf(const UnitIds& units) {
    return units.empty() ? std::nullopt : std::optional(units.front());
}

// These names are the file format.
void fields(auto& io, GameFields& v) {
    io.optional("units", v.units);
    io.optional("targets", v.targets);
    io.optional("filled", v.filled);
    io.optional("target_with", v.targetPicks);
    io.optional("target_filled", v.targetFilled);
    io.optional("typed", v.typed);
    io.optional("called_by", v.calledBy);
    io.optional("called_count", v.calledCount);
    io.optional("called_plus", v.calledPlus);
    io.optional("second", v.second);
    io.optional("faces", v.faces);
    io.optional("takers", v.takers);
    io.optional("shareable", v.shareable);
    io.optional("changes", v.consequences.changes);
    io.optional("worked_out", v.consequences.workedOut);
    io.optional("told", v.consequences.told);
    io.optional("calls", v.consequences.calls);
    io("basis", v.basis);
}

void fields(auto& io, RollFields& v) {
    io("chart", v.chart);
    io.optional("row", v.query.row);
    io.optional("column", v.query.column);
    io.optional("with", v.query.picks);
    io.optional("for", v.query.purpose);
    io.optional("unit", v.unit);
    io.optional("target", v.target);
    io.optional("of_file", v.ofFile);
    io.optional("rolled", v.rolled);
    io("result", v.reading);
    io.optional("dice", v.query.dice);
    io.optional("game", v.game);
}

void fields(auto& io, EntryFields& v) {
    io("roll", v.roll);
    io.optional("rules", v.rules);
}

void fields(auto& io, WaiverFields& v) {
    io("waived", v.waived);
}

Result<Dice> storedDice(const RollFields& stored, std::string_view text) {
    if (stored.reading.dice || !stored.game) {
        return stored.reading.dice.value_or(DiceCode{}).read(text);
    }
    Dice dice;
    for (const std::string& word : split(text, ", ")) {
        const auto face = parseInteger(word);
        if (!face || face < 0 || face > DiceCode::mostSides) {
            return badInput("no die shows {}", inQuotes(word));
        }
        dice.push_back({*face});
    }
    return dice;
}

void restore(Roll& roll, GameFields game) {
    Request& request = roll.ruled.request;
    auto& query = request.situation.as<Query>();
    request.participants = {std::move(game.units), std::move(game.targets)};
    request.filled = std::move(game.filled);
    request.targetFilled = std::move(game.targetFilled);
    request.continues = game.calledBy;
    request.sharing = game.takers.empty() ? Sharing() : Sharing(std::move(game.takers));
    query.targetPicks = std::move(game.targetPicks);
    query.typed = std::move(game.typed);
    query.calledCount = game.calledCount;
    query.calledPlus = game.calledPlus;
    if (auto& rolled = roll.ruled.outcome.as<Reading>().rolled) {
        rolled = {rolled->first, game.second, std::move(game.faces)};
    }
    roll.ruled.workings = Workings(std::move(game.shareable));
    roll.isOfGame = true;
    roll.consequences = std::move(game.consequences);
    roll.basis = std::move(game.basis);
}

} // namespace

void fields(auto& io, Reading& v) {
    io.optional("total", v.total);
    io.optional("row", v.row);
    io.optional("column", v.column);
    io.optional("text", v.text);
}

void fields(auto& io, Call& v) {
    io("chart", v.chart);
    io.optional("units", v.actors);
    io.optional("targets", v.targets);
    io.optional("count", v.count);
    io.optional("plus", v.plus);
    io.optional("row", v.chosen.row);
    io.optional("column", v.chosen.column);
    io.optional("with", v.chosen.picks);
    io.optional("target_with", v.chosen.targetPicks);
    io.optional("typed", v.chosen.typed);
}

void fields(auto& io, Told& v) {
    io("units", v.units);
    io("text", v.text);
}

void fields(auto& io, Shareable& v) {
    io("units", v.units);
    io("points", v.points);
    io("caption", v.caption);
}

void fields(auto& io, Waiver& v) {
    io("chart", v.chart);
    io.optional("unit", v.unit);
    io.optional("called_by", v.calledBy);
    io("text", v.text);
}

std::string Waiver::json() const {
    return jsonText(toJson(WaiverFields{*this}));
}

std::string Roll::json() const {
    const Request& request = ruled.request;
    const auto& query = request.situation.as<Query>();
    const auto& reading = ruled.outcome.as<Reading>();
    const Throw rolled = reading.rolled.value_or(Throw{});
    EntryFields stored{{request.chart->id(), query, firstOf(request.participants.actors),
                        firstOf(request.participants.targets), request.ownTables != nullptr,
                        reading.rolled ? std::optional(rolled.first) : std::nullopt, reading},
                       struck ? struck->json() : ""};
    stored.roll.query.dice = reading.dice ? reading.dice->text() : "";
    if (isOfGame) {
        stored.roll.game = {request.participants.actors,
                            request.participants.targets,
                            request.filled,
                            query.targetPicks,
                            request.targetFilled,
                            query.typed,
                            request.continues,
                            query.calledCount,
                            query.calledPlus,
                            rolled.second,
                            rolled.faces,
                            request.sharing.isEmpty() ? UnitIds{} : request.sharing.as<UnitIds>(),
                            ruled.workings.as<std::vector<Shareable>>(),
                            consequences,
                            basis};
    }
    return jsonText(toJson(stored));
}

UnitIds Roll::unitsChanged() const {
    UnitIds units = struck ? struck->unitsChanged() : UnitIds{};
    std::ranges::copy(isOfGame ? ruled.request.participants.involved()
                               : ruled.request.participants.actors,
                      std::back_inserter(units));
    return units;
}

bool Roll::concerns(UnitId unit) const {
    return std::ranges::count(isOfGame ? ruled.request.participants.involved()
                                       : ruled.request.participants.actors,
                              unit) > 0 ||
           (struck && struck->concerns(unit));
}

Result<StoredRoll> readRoll(std::string_view json, std::string_view dice, const ChartSetPtr& charts,
                            const EffectsReader& readEffects) {
    if (json.starts_with(R"({"waived":)")) {
        ADJ_TRY(const WaiverFields stored, parseJson<WaiverFields>(json));
        return StoredRoll{std::make_shared<const Waiver>(stored.waived)};
    }
    ADJ_TRY(EntryFields stored, parseJson<EntryFields>(json));
    auto& [id, query, unit, target, ofFile, rolled, reading, game] = stored.roll;
    if (const auto code = DiceCode::parse(query.dice)) {
        reading.dice = *code;
    } else if (!query.dice.empty()) {
        return fail(Cause::NewerFormat, "the dice {}", inQuotes(query.dice));
    }
    query.dice = id == plainDice ? query.dice : "";
    reading.rolled = rolled ? std::optional(Throw{*rolled}) : std::nullopt;
    const Chart* chart = id == plainDice ? &plainDiceChart() : findChart(*charts, id);
    // A recovered game may have lost the table.
    const auto nameOnly = chart != nullptr
                              ? nullptr
                              : std::make_shared<const TableChart>(
                                    std::make_shared<const Definition>(Definition{id, id.text}));
    StoredRoll read;
    ADJ_TRY(read.dice, storedDice(stored.roll, dice));
    Request request = (chart != nullptr ? *chart : *nameOnly).blank();
    request.situation = Situation(std::move(query));
    request.participants = {unit ? UnitIds{*unit} : UnitIds{},
                            target ? UnitIds{*target} : UnitIds{}};
    request.total = read.dice.empty() ? rolled : std::nullopt;
    request.ownTables = ofFile ? charts : nullptr;
    auto roll = std::make_shared<Roll>();
    roll->ruled = {std::move(request), Outcome(std::move(reading))};
    if (game) {
        restore(*roll, std::move(*game));
    }
    if (!stored.rules.empty()) {
        ADJ_TRY(roll->struck, readEffects(stored.rules));
    }
    read.roll = std::move(roll);
    return read;
}

} // namespace adjutant::own
