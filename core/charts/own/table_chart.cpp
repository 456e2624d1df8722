#include "core/charts/own/table_chart.h"

#include "core/base/json.h"
#include "core/charts/own/inputs.h"
#include "core/charts/own/roll.h"
#include "core/charts/own/wording.h"
#include "core/charts/participants.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

const Query& queryOf(const Request& request) {
    return request.situation.as<Query>();
}

} // namespace

TableChart::TableChart(std::shared_ptr<const Definition> definition, const Targets* targets)
    : Chart(factsOf(definition.get(), targets)), definition_(std::move(definition)),
      targets_(targets) {}

Result<Lookup> TableChart::lookupFor(const Request& request) const {
    const Query& query = queryOf(request);
    for (const std::string* word : {&query.purpose, &query.row, &query.column}) {
        const std::size_t longest = word == &query.purpose ? longestPurpose : longestCell;
        if (charactersIn(*word) > longest) {
            return fail(Cause::TooLarge, "the text is longer than the limit of {} characters",
                        longest);
        }
    }
    return Lookup::of(definition(), query);
}

Situation TableChart::afresh(const Situation& last) const {
    return Situation(Query{.dice = last.as<Query>().dice});
}

ModifierMenu TableChart::menu(const ChartSet& /*charts*/) const {
    return definition_ ? definition_->menu() : ModifierMenu{id()};
}

std::optional<DiceCode> TableChart::handful(const Request& request) const {
    if (definition_) {
        return definition_->dice;
    }
    const auto dice = DiceCode::parse(queryOf(request).dice);
    return dice ? std::optional(*dice) : std::nullopt;
}

std::string TableChart::objection(const ChartSet& /*charts*/, const UnitList& board,
                                  const Request& request) const {
    const Participants& units = request.participants;
    if (units.actors.empty() || units.targets.empty() ||
        !board.areFriends(units.actors.front(), units.targets.front())) {
        return {};
    }
    const Names names = namesOf(board, units);
    return fmt::format("{} and {} are on the same side", names.actor, names.target);
}

Result<Ruling> TableChart::playDice(const ChartSet& charts, const Request& request,
                                    const Dice& dice) const {
    ADJ_TRY(const Lookup lookup, lookupFor(request));
    if (!lookup.dice() && (!dice.empty() || request.total)) {
        return badInput("{} is a look-up, and takes no dice", facts().title);
    }
    ADJ_TRY(Lookup::State state, play(lookup, dice, Tracer()));
    if (request.total) {
        ADJ_CHECK(dice.empty() ? lookup.dice()->checkTotal(*request.total)
                               : badInput("give either the dice or their total"));
        state = {lookup.dice()->count(), *request.total};
    }
    Ruling ruling{.dice = dice, .needs = lookup.needs(state)};
    if (ruling.needs) {
        ruling.trace = {method(charts), lookup.settled()};
        return ruling;
    }
    Reading reading = lookup.outcome(state, Tracer(ruling.trace));
    ruling.missing = reading.missing;
    ruling.outcome = Outcome(std::move(reading));
    return ruling;
}

Result<Odds> TableChart::countOdds(const ChartSet& /*charts*/, const Request& request,
                                   const Dice& soFar) const {
    ADJ_TRY(const Lookup lookup, lookupFor(request));
    Odds all;
    for (auto& [reading, probability] : lookup.odds(soFar)) {
        all.push_back({Outcome(std::move(reading)), probability});
    }
    return all;
}

std::optional<double> TableChart::chanceOf(const ChartSet& /*charts*/, const Request& request,
                                           const Outcome& outcome) const {
    const auto lookup = lookupFor(request);
    return lookup ? std::optional(lookup->chanceOf(outcome.as<Reading>())) : std::nullopt;
}

Result<std::vector<FacePreview>> TableChart::facePreviews(const ChartSet& /*charts*/,
                                                          const Request& request,
                                                          const Dice& soFar) const {
    ADJ_TRY(const Lookup lookup, lookupFor(request));
    std::vector<FacePreview> previews;
    for (const std::string& text : lookup.dice() ? lookup.facePreviews(soFar) : Strings{}) {
        previews.push_back({Cell::verbatim(text), harmOf(text)});
    }
    return previews;
}

bool TableChart::oddsRestOnStandIns(const ChartSet& /*charts*/, const Request& request,
                                    const Dice& soFar) const {
    const auto lookup = lookupFor(request);
    Trace trace;
    for (const auto& chance :
         lookup&& definition_ ? lookup->odds(soFar) : std::vector<Chance<Reading>>{}) {
        lookup->read(chance.outcome.rolled, Tracer(trace));
    }
    return !trace.standIns.empty();
}

Result<DetailPtr> TableChart::record(const ChartSet& charts, const UnitList& board,
                                     const Ruled& ruled, Tracer tracer) const {
    auto roll = std::make_shared<Roll>();
    roll->ruled = ruled;
    auto& query = roll->ruled.request.situation.as<Query>();
    for (std::string* word : {&query.purpose, &query.row, &query.column}) {
        *word = oneLine(*word);
    }
    query.dice = definition_ ? "" : titleOf(ruled.request);
    for (const UnitId target : ruled.request.participants.targets) {
        roll->struck = targets_->strike(charts, board, target,
                                        ruled.outcome.as<Reading>().text.value_or(""), tracer);
    }
    return roll;
}

Json TableChart::json(const Outcome& outcome) const {
    const auto& reading = outcome.as<Reading>();
    Json json{{"total", toJson(reading.total)}};
    if (reading.row) {
        json.update(Json{{"row", *reading.row},
                         {"column", toJson(reading.column)},
                         {"text", toJson(reading.text)}});
    }
    return json;
}

Json TableChart::jsonInOdds(const Outcome& outcome) const {
    return definition_ ? Json{{"text", toJson(outcome.as<Reading>().text)}} : json(outcome);
}

Result<Outcome> TableChart::readOutcome(const ChartSet& /*charts*/, const Request& /*request*/,
                                        const Outcome& was, std::string_view typed) const {
    Reading reading = was.as<Reading>();
    reading.text = oneLine(typed);
    if (reading.text->empty()) {
        return badInput("give the result that is to stand");
    }
    return Outcome(std::move(reading));
}

std::string TableChart::titleOf(const Request& request) const {
    const auto dice = definition_ ? std::nullopt : handful(request);
    return dice ? dice->text() : facts().title;
}

std::string TableChart::sayAction(const ChartSet& charts, const Request& request,
                                  const Names& names) const {
    const Query& query = queryOf(request);
    Strings given{query.row, query.column};
    for (const ChartModifier* modifier : menu(charts).offered) {
        if (const int count = countOf(query.picks, modifier->id); count > 0) {
            given.push_back(count == 1 ? modifier->label
                                       : fmt::format("{} ×{}", modifier->label, count));
        }
    }
    const bool saysFor = lowercase(query.purpose).starts_with("for ");
    return join({titleOf(request), names.actor.empty() ? "" : "by " + names.actor,
                 query.purpose.empty() || saysFor ? "" : "for", query.purpose,
                 join(given).empty() ? "" : "(" + join(given) + ")"},
                " ");
}

Verdict TableChart::sayOutcome(const ChartSet& /*charts*/, const Request& /*request*/,
                               const Outcome& outcome, const Names& /*names*/) const {
    const auto& reading = outcome.as<Reading>();
    const bool isIdle = !reading.text || isDash(Cell::verbatim(*reading.text).text);
    const std::string text = readingText(reading);
    return {.brief = isIdle ? "-" : text, .headline = text, .harm = harmOf(text)};
}

std::vector<DisplayTable> TableChart::grids(const ChartSet& charts) const {
    return definition_ && charts.pack.tables.contains(id().text)
               ? std::vector<DisplayTable>{displayTable(charts, id().text)}
               : std::vector<DisplayTable>{};
}

Strings TableChart::method(const ChartSet& /*charts*/) const {
    return definition_ ? Strings{methodOf(*definition_)} : Strings{};
}

Harm TableChart::harmIn(const ChartSet& /*charts*/, const DisplayCell& cell) const {
    return harmOf(cell.text);
}

const TableChart& plainDiceChart() {
    static const TableChart chart(nullptr, nullptr);
    return chart;
}

Result<Request> plainDiceRequest(std::string_view dice) {
    ADJ_TRY(const DiceCode code, DiceCode::parse(dice));
    Request request = plainDiceChart().blank();
    request.situation.as<Query>().dice = code.text();
    return request;
}

void attach(ChartSet& charts, std::vector<Definition> own, const Targets* targets, Faults& faults) {
    for (Definition& chart : own) {
        const auto phase = std::ranges::find_if(charts.phases, [&](const Phase& each) {
            return charts.labels.match(chart.phase.text, {each.id.text}).has_value();
        });
        if (phase != charts.phases.end() && std::ranges::count(phase->charts, chart.id) == 0) {
            phase->charts.push_back(chart.id);
        } else if (phase == charts.phases.end() && !chart.phase.text.empty()) {
            faults.push_back({Severity::Warning,
                              {chartIndex, chart.id.text, "phase"},
                              fmt::format("the turn has no phase {}, so the chart belongs to none",
                                          inQuotes(chart.phase.text))});
        }
        charts.ownCharts.push_back(std::make_shared<const TableChart>(
            std::make_shared<const Definition>(std::move(chart)), targets));
    }
}

const TableChart* findChart(const ChartSet& charts, const ChartId& id) {
    const auto found = std::ranges::find(charts.ownCharts, id, &Chart::id);
    return found == charts.ownCharts.end() ? nullptr : found->get();
}

Result<const TableChart*> pickChart(const ChartSet& charts, std::string_view typed) {
    const auto found = itemsNamed(charts.ownCharts, typed, [](const auto& chart) {
        return Strings{chart->id().text, chart->facts().title};
    });
    if (const TableChart* exact = findChart(charts, {std::string(typed)});
        exact != nullptr || !found.empty()) {
        return exact != nullptr ? exact : found.front()->get();
    }
    Strings choices = ownChartIds(charts.pack);
    choices.insert(choices.end(), {"a file that holds one table", "dice such as 2d6"});
    return badInput("unknown chart {}; choose from {}", inQuotes(typed), listed(choices, "or"));
}

} // namespace adjutant::own
