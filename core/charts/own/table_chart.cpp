#include "core/charts/own/table_chart.h"

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/charts/own/inputs.h"
#include "core/charts/own/wording.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"

namespace adjutant::own {

namespace {

const Query& queryOf(const Request& request) {
    return request.situation.as<Query>();
}

} // namespace

TableChart::TableChart(std::shared_ptr<const Definition> definition)
    : Chart(factsOf(definition.get())), definition_(std::move(definition)) {}

MeaningPtr TableChart::meaningIn(std::string_view cell) const {
    if (book() == nullptr || definition_->meanings.empty()) {
        return nullptr;
    }
    const auto found = definition_->meanings.find(Cell::verbatim(cell).text);
    return found == definition_->meanings.end() ? nullptr : found->second;
}

Harm TableChart::harmOf(std::string_view cell) const {
    const Harm ofHits =
        book() == nullptr || book()->targets == nullptr ? Harm{} : book()->targets->harmIn(cell);
    const MeaningPtr meaning = meaningIn(cell);
    return ofHits == Harm{} && meaning ? meaning->harm(definition_->targets != Crowd::None)
                                       : ofHits;
}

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
    Query fresh;
    fresh.dice = last.as<Query>().dice;
    return Situation(std::move(fresh));
}

ModifierMenu TableChart::menu(const ChartSet& /*charts*/) const {
    return definition_ ? definition_->menu() : ModifierMenu{id()};
}

std::optional<Handful> TableChart::handful(const Request& request) const {
    if (definition_ && !definition_->dice) {
        return std::nullopt;
    }
    if (definition_) {
        const auto lookup = definition_->dice->pool ? lookupFor(request) : Failure(Error{});
        return lookup ? lookup->handful() : definition_->dice->handful();
    }
    const auto dice = DiceCode::parse(queryOf(request).dice);
    return dice ? std::optional(Handful{{{*dice}}}) : std::nullopt;
}

bool TableChart::readsSecretsOfTarget() const {
    return book() != nullptr &&
           std::ranges::any_of(definition_->statsRead(), [&](const StatOf& read) {
               return read.owner == Owner::Target && !book()->stats[read.stat].seenByAll;
           });
}

Strings TableChart::rollers(const ChartSet& charts, const UnitList& board, const Request& request,
                            const Dice& dice) const {
    Strings sides = Chart::rollers(charts, board, request, dice);
    const UnitIds& targets = request.participants.targets;
    for (std::size_t die = definition_ && definition_->isOpposed()
                               ? definition_->dice->handful().ofFirst
                               : sides.size();
         die < sides.size(); ++die) {
        sides[die] = targets.empty() ? "" : board.sideOf(targets.front()).value_or("");
    }
    return sides;
}

/// Where only a total is given, the user also says how many dice show a face that the result
/// counts.
Result<Throw> TableChart::throwFor(const Lookup& lookup, const Request& request,
                                   const Dice& dice) const {
    if (!request.total) {
        return lookup.throwOf(dice);
    }
    ADJ_CHECK(dice.empty() ? lookup.handful()->checkTotal(*request.total)
                           : badInput("give either the dice or their total"));
    Throw rolled{*request.total};
    const std::string* result =
        definition_ && !definition_->facesCounted.empty() ? lookup.land(rolled).result : nullptr;
    const MeaningPtr meaning = result == nullptr ? nullptr : meaningIn(*result);
    for (const int face : meaning ? meaning->facesCounted() : std::set<int>{}) {
        ADJ_TRY(const auto showing, face > DiceCode::mostSides
                                        ? std::optional(0)
                                        : queryOf(request).number(facesShowing(face)));
        const int most = lookup.mostShowing(face, *request.total);
        if (showing && (showing < 0 || showing > most)) {
            return badInput("with a total of {}, from 0 to {} can show {}", *request.total,
                            counted(most, "die", "dice"), face);
        }
        if (!showing && most > 0) {
            return badInput("say how many of the {} show {}",
                            counted(lookup.handful()->count(), "die", "dice"), face);
        }
        rolled.faces.resize(std::min(face, DiceCode::mostSides) + 1, -1);
        rolled.faces.back() = showing.value_or(0);
    }
    return rolled;
}

Result<Ruling> TableChart::playDice(const ChartSet& charts, const Request& request,
                                    const Dice& dice) const {
    ADJ_TRY(const Lookup lookup, lookupFor(request));
    if (!lookup.handful() && (!dice.empty() || request.total)) {
        return badInput("{} is a look-up, and takes no dice", facts().title);
    }
    ADJ_CHECK(lookup.check(dice));
    Ruling ruling{.dice = dice, .needs = request.total ? std::nullopt : lookup.needs(dice)};
    if (ruling.needs) {
        ruling.trace = {definition_ && !definition_->isPlain && !lookup.findings().empty()
                            ? lookup.findings()
                            : method(charts),
                        lookup.settled()};
        return ruling;
    }
    std::optional<Throw> rolled;
    if (lookup.handful()) {
        ADJ_TRY(rolled, throwFor(lookup, request, dice));
    }
    Reading reading = lookup.read(rolled, Tracer(ruling.trace));
    if (const MeaningPtr meaning = meaningIn(reading.text.value_or(""))) {
        std::ranges::copy(meaning->standIns, std::back_inserter(ruling.trace.standIns));
    }
    ruling.missing = reading.missing;
    ruling.outcome = Outcome(std::move(reading));
    return ruling;
}

Result<Odds> TableChart::countOdds(const ChartSet& /*charts*/, const Request& request,
                                   const Dice& soFar) const {
    ADJ_TRY(const Lookup lookup, lookupFor(request));
    ADJ_TRY(auto readings, lookup.odds(soFar));
    Odds all;
    for (auto& [reading, probability] : readings) {
        all.push_back({Outcome(std::move(reading)), probability});
    }
    return all;
}

std::optional<double> TableChart::chanceOf(const ChartSet& /*charts*/, const Request& request,
                                           const Outcome& outcome) const {
    const auto lookup = lookupFor(request);
    return lookup ? lookup->chanceOf(outcome.as<Reading>()) : std::nullopt;
}

Result<std::vector<FacePreview>> TableChart::facePreviews(const ChartSet& /*charts*/,
                                                          const Request& request,
                                                          const Dice& soFar) const {
    ADJ_TRY(const Lookup lookup, lookupFor(request));
    std::vector<FacePreview> previews;
    const auto& handful = lookup.handful();
    if (handful && handful->kind == Handful::Kind::Pool) {
        for (int total = 0;
             const double chance : binomial(handful->count(), lookup.chanceOfEach())) {
            const int harm = toInt(harmOf(lookup.read(Throw{total}).text.value_or("")));
            // The same words do more with each hit.
            previews.push_back({{percentText(chance)},
                                Harm{harm > 0 ? std::min(worstHarm, harm + total - 1) : harm}});
            ++total;
        }
        return previews;
    }
    const DiceCode code = handful ? handful->partAt(soFar.size()).code : DiceCode{};
    const bool tells =
        handful && std::ssize(soFar) + 1 == handful->count() && (definition_ || !soFar.empty());
    Dice dice = soFar;
    dice.push_back({code.lowestFace()});
    for (; handful && dice.back().face <= code.highestFace(); ++dice.back().face) {
        const std::string text = tells ? readingText(lookup.read(lookup.throwOf(dice))) : "";
        const MeaningPtr meaning = meaningIn(text);
        const bool isHeaded = meaning && meaning->ofCodes.empty() && !meaning->clauses.empty() &&
                              meaning->clauses.front().isHeading;
        previews.push_back({{isHeaded ? meaning->clauses.front().text : Cell::verbatim(text).text,
                             Cell::verbatim(text).standIn},
                            harmOf(text)});
    }
    return previews;
}

bool TableChart::oddsRestOnStandIns(const ChartSet& /*charts*/, const Request& request,
                                    const Dice& soFar) const {
    const auto lookup = lookupFor(request);
    Trace trace;
    for (const auto& chance : (lookup && definition_ ? lookup->odds(soFar) : Failure(Error{}))
                                  .value_or(std::vector<Chance<Reading>>{})) {
        if (const MeaningPtr meaning =
                meaningIn(lookup->read(chance.outcome.rolled, Tracer(trace)).text.value_or(""));
            meaning && !meaning->standIns.empty()) {
            return true;
        }
    }
    return !trace.standIns.empty();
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
    for (const auto& [picks, whose] :
         {std::pair(&query.picks, ""), {&query.targetPicks, "target: "}}) {
        for (const ChartModifier* modifier : menu(charts).offered) {
            if (const int count = countOf(*picks, modifier->id); count > 0) {
                given.push_back(whose + (count == 1
                                             ? modifier->label
                                             : fmt::format("{} ×{}", modifier->label, count)));
            }
        }
    }
    const int other = query.number(otherModifier).value_or(0).value_or(0) + query.calledPlus;
    given.push_back(other == 0 ? "" : signedText(other));
    const bool saysFor = lowercase(query.purpose).starts_with("for ");
    const bool hasTarget =
        definition_ && definition_->targets != Crowd::None && !names.target.empty();
    return join({titleOf(request), names.actor.empty() ? "" : "by " + names.actor,
                 hasTarget ? "against " + names.target : "",
                 query.purpose.empty() || saysFor ? "" : "for", query.purpose,
                 join(given).empty() ? "" : "(" + join(given) + ")"},
                " ");
}

Verdict TableChart::sayOutcome(const ChartSet& /*charts*/, const Request& /*request*/,
                               const Outcome& outcome, const Names& /*names*/) const {
    const auto& reading = outcome.as<Reading>();
    const bool isIdle = !reading.text || isDash(Cell::verbatim(*reading.text).text);
    const std::string text = readingText(reading);
    const MeaningPtr meaning = meaningIn(text);
    return {.brief = isIdle ? "-" : text,
            .headline = text,
            .detail = meaning ? meaning->ofCodes : "",
            .harm = harmOf(text)};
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
    // In a table that is turned inside out, the heading is the result.
    const Axis* results = definition_ ? definition_->axis(ScaleKind::Result) : nullptr;
    if (results == nullptr || isDash(cell.text)) {
        return harmOf(cell.text);
    }
    return harmOf(results->direction == Direction::Down ? cell.ref.row : cell.ref.column);
}

const TableChart& plainDiceChart() {
    static const TableChart chart(nullptr);
    return chart;
}

Result<Request> plainDiceRequest(std::string_view dice) {
    ADJ_TRY(const DiceCode code, DiceCode::parse(dice));
    Request request = plainDiceChart().blank();
    request.situation.as<Query>().dice = code.text();
    return request;
}

const Definition* definitionOf(const Request& request) {
    const auto* chart = dynamic_cast<const TableChart*>(request.chart.get());
    return chart != nullptr && chart->definition() != nullptr &&
                   chart->definition()->book != nullptr
               ? chart->definition()
               : nullptr;
}

void attach(ChartSet& charts, std::shared_ptr<const Rulebook> book, Faults& faults) {
    charts.rulebook = std::move(book);
    for (const Definition& chart : charts.rulebook->charts) {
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
        if (chart.owed != Owed::Nobody && !charts.phases.empty() &&
            std::ranges::none_of(charts.phases, [&](const Phase& each) {
                return std::ranges::count(each.charts, chart.id) > 0;
            })) {
            faults.push_back({Severity::Warning,
                              {chartIndex, chart.id.text, "owed"},
                              "the chart belongs to no phase, so nobody is reminded of it"});
        }
        charts.ownCharts.push_back(std::make_shared<const TableChart>(
            std::shared_ptr<const Definition>(charts.rulebook, &chart)));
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
