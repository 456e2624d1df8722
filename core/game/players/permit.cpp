#include "core/game/players/permit.h"

#include "core/charts/options.h"
#include "core/charts/participants.h"
#include "core/game/rolls/game_charts.h"
#include "core/game/turn.h"
#include "core/game/views/unit_views.h"
#include "core/units/formations.h"

namespace adjutant {

namespace {

bool isInPhase(const Phase* phase, const Chart& chart) {
    return phase != nullptr && std::ranges::count(phase->charts, chart.id()) > 0;
}

bool hasPhase(const ChartSet& charts, const Chart& chart) {
    return std::ranges::any_of(charts.phases,
                               [&](const Phase& phase) { return isInPhase(&phase, chart); });
}

/// Such as a save, which a player makes when it is owed.
bool isCalledByAnother(const ChartSet& charts, const Chart& chart) {
    const auto& all = charts.rulebook->charts;
    const auto calls = [&](const own::Clause& clause) {
        return clause.kind == own::Clause::Kind::RollsOn && all[clause.place].id == chart.id();
    };
    return std::ranges::any_of(all, [&](const own::Definition& other) {
        return other.id != chart.id() && std::ranges::any_of(other.meanings, [&](const auto& each) {
                   return std::ranges::any_of(each.second->clauses, calls);
               });
    });
}

bool isUmpires(const ChartSet& charts, const Chart& chart) {
    const ChartFacts& facts = chart.facts();
    return facts.players == PlayersMay::Nothing ||
           (facts.players == PlayersMay::RollForUnits && !hasPhase(charts, chart) &&
            !facts.isAnswer && !facts.isDemanded);
}

/// Refuses outside the side's turn, and outside the phases that name the chart, if any does.
Result<> checkTurn(const Game& game, const Seat& seat, const ChartId& chart) {
    const ChartSet& charts = *game.charts();
    const Moment now = game.moment();
    if (!now.side.empty() && now.side != seat.side) {
        return forbidden("it is the turn of {}", now.side);
    }
    Strings phases;
    for (const Phase& phase : charts.phases) {
        if (std::ranges::count(phase.charts, chart) > 0) {
            if (phase.id == now.phase) {
                return {};
            }
            phases.push_back(charts.labels.of(phase.id));
        }
    }
    return phases.empty() ? Result<>()
                          : forbidden("that is rolled in the {} phase", listed(phases, "or"));
}

Strings optionsOnPhones(const Request& request) {
    Strings names;
    for (const OptionSpec& option : optionsOf(*request.chart)) {
        if (request.chart->input(option.name)->as<input::Public>() == nullptr) {
            names.push_back(option.name);
        }
    }
    if (request.chart->handful(request)) {
        names.emplace_back("total");
    }
    return names;
}

} // namespace

bool isBeyondPlayers(const Input& input, const Request& request) {
    if (request.chart->facts().isOwn) {
        return input.givenBy && request.participants.has(*input.givenBy);
    }
    return input.onCard || input.givenBy ||
           (input.as<input::Choice>() != nullptr && input.as<input::Choice>()->describesUnit);
}

Permit::Permit(const Game& game, const Seat& seat)
    : game_(game), seat_(seat), owed_(checksOwed(game)) {
    const Viewer viewer = seat.viewer();
    for (BoardUnit& unit : game.board().boardUnits()) {
        const Sight sight = sightOf(game, viewer, unit);
        if (sight == Sight::Name) {
            enemies_.push_back({.id = unit.id,
                                .side = unit.side,
                                .name = unit.name,
                                .bareName = unit.bareName,
                                .lost = unit.lost && !unit.lossIsSecret});
        } else if (sight != Sight::None) {
            (unit.side == seat.side ? friends_ : enemies_).push_back(std::move(unit));
        }
    }
    std::erase_if(owed_, [&](const Check& check) {
        return check.summary.side != seat.side ||
               (check.demand.calledBy && !isOfOwnChart(game, check)) || !check.summary.due;
    });
}

const Check* Permit::owedBy(const Chart& chart, const Demand& who) const {
    const auto found = std::ranges::find_if(owed_, [&](const Check& check) {
        return check.summary.chart == chart.id() &&
               (check.demand == who ||
                (check.demand.calledBy && std::ranges::count(check.summary.parties, who.unit) > 0));
    });
    return found == owed_.end() ? nullptr : &*found;
}

Result<> Permit::check(const Chart& chart, const BoardUnit& actor) const {
    const ChartFacts& facts = chart.facts();
    if (!owns(actor)) {
        return forbidden("{} is not yours", actor.name);
    }
    if (owedBy(chart, {.unit = actor.id}) != nullptr) {
        return {};
    }
    const bool isDone = chart.isDone(game_.board(), {.unit = actor.id});
    if (facts.isAnswer) {
        if (hasPhase(*game_.charts(), chart) &&
            !isInPhase(findPhase(*game_.charts(), game_.moment().phase), chart)) {
            return forbidden("that is not rolled in this phase");
        }
        return isDone ? forbidden("{} has rolled that in this phase; the umpire can roll another",
                                  actor.name)
                      : Result<>();
    }
    if (facts.isDemanded && facts.testsEach == nullptr) {
        return forbidden("{} owes no such check", actor.name);
    }
    ADJ_CHECK(checkTurn(game_, seat_, chart.id()));
    if (isDone) {
        return forbidden("{} {}", actor.name,
                         nameOr(facts.once.again, "has had its turn in this phase"));
    }
    if (facts.testsEach != nullptr && !facts.testsEach(game_.board(), actor.id)) {
        return forbidden("{} needs no such roll", actor.name);
    }
    return {};
}

Result<> Permit::check(const Chart& chart, const Division& division) const {
    if (std::ranges::none_of(
            friends_, [&](const BoardUnit& unit) { return owns(unit) && unit.isIn(division); })) {
        return forbidden("{} is not yours", division.name);
    }
    return owedBy(chart, {.division = division}) != nullptr
               ? Result<>()
               : forbidden("{} owes no such check", division.name);
}

/// A unit that the seat does not know of is refused in the words for one that does not exist.
Result<UnitId> Permit::pick(const Request& request, const input::Units& units,
                            const std::string& typed) const {
    // Those that are ticked from a list may have been removed.
    for (const auto& [id, caption] : units.ticks == nullptr
                                         ? input::Units::Ticks{}
                                         : units.ticks(game_.board(), request.participants)) {
        if (game_.board().unit(id)->name == typed) {
            return id;
        }
    }
    const bool isAimedAt = units.part == Part::Target || units.part == Part::Tandem;
    auto id = pickUnit(isAimedAt ? enemies_ : friends_, typed);
    if (!id && pickUnit(isAimedAt ? friends_ : enemies_, typed)) {
        return isAimedAt ? badInput("{} is on your own side", inQuotes(typed))
                         : forbidden("{} is not yours", inQuotes(typed));
    }
    if (id && units.part == Part::Actor) {
        ADJ_CHECK(check(*request.chart, game_.board().unit(*id).value()));
    }
    if (id && isAimedAt && !canPlay(*request.chart, units.part, game_.board(), *id)) {
        return badInput("{} cannot be aimed at", game_.board().unit(*id)->name);
    }
    return id;
}

Result<> Permit::readUnits(const Input& input, const Options& options, Request& request) const {
    if (const auto* units = input.as<input::Units>()) {
        UnitIds ids;
        for (const std::string& typed : options.all(input.name)) {
            ADJ_TRY(ids.emplace_back(), pick(request, *units, typed));
        }
        if (std::set(ids.begin(), ids.end()).size() < ids.size()) {
            return badInput("a unit is named twice");
        }
        request.participants.set(units->part, ids);
    } else if (const auto typed = options.get(input.name)) {
        const auto division = pickDivision(friends_, *typed);
        if (!division && pickDivision(enemies_, *typed)) {
            return forbidden("{} is not yours", inQuotes(*typed));
        }
        ADJ_TRY(request.participants.division, Result<Division>(division));
        ADJ_CHECK(check(*request.chart, *request.participants.division));
    }
    return {};
}

bool Permit::needsUnit(const Chart& chart) const {
    return chart.facts().players != PlayersMay::RollFreely ||
           (!chart.facts().unitsAreOptional && !friends_.empty());
}

bool Permit::ticksItself(const Request& request, const ChartModifier& modifier) const {
    return request.participants != Participants{} &&
           game_.charts()->rulebook->conditionOf(modifier) != nullptr;
}

Picks Permit::fixedPicks(Request request) const {
    // What follows from the units nearby can as well be counted by hand.
    return request.chart->unitsIn(Part::Nearby) != nullptr
               ? Picks{}
               : request.chart->fillIn(*game_.charts(), game_.board(), request);
}

Result<> Permit::checkPicks(Request request) const {
    const Picks* picks = picksOf(request);
    if (picks == nullptr) {
        return {};
    }
    const Picks fixed = fixedPicks(request);
    const auto& modifiers = *request.chart->input("with")->as<input::Modifiers>();
    for (const ChartModifier* modifier : request.chart->menu(*game_.charts()).offered) {
        const int count = countOf(*picks, modifier->id);
        if (fixed.contains(modifier->id) && count != countOf(request.filled, modifier->id)) {
            return forbidden("{} follows from the unit's card, which only the umpire changes",
                             modifier->id.text);
        }
        if (const int left =
                modifiers.isMassed(modifier->id)
                    ? modifiers.massed->basesLeft(game_.board(), request.participants.actors)
                    : count;
            count > left) {
            return forbidden("only {} yet to fire", counted(left, "base is", "bases are"));
        }
    }
    return {};
}

Result<Request> Permit::read(const RollRequest& asked) const {
    const ChartSet& charts = *game_.charts();
    const Options& options = asked.options;
    ADJ_TRY(Request request, requestNamed(game_, asked.chart.text));
    const Chart& chart = *request.chart;
    if (isUmpires(charts, chart)) {
        return forbidden("the {} chart stays with the umpire", lowercase(chart.facts().title));
    }
    const bool isFree = chart.facts().players == PlayersMay::RollFreely;
    // A unit that is named is checked as that.
    ADJ_CHECK(isFree && !options.has("unit") ? checkTurn(game_, seat_, chart.id()) : Result<>());
    ADJ_CHECK(checkOptionNames(options, optionsOnPhones(request)));
    const auto refuseIfGiven = [&](const Input& input) -> Result<> {
        if (!options.has(input.name) || !isBeyondPlayers(input, request)) {
            return {};
        }
        return forbidden("the {} comes from the unit's card, which only the umpire changes",
                         replaced(input.name, "-", " "));
    };
    Options rest = options;
    for (const Input& each : chart.facts().inputs) {
        ADJ_CHECK(refuseIfGiven(each));
        if (needsGame(each)) {
            ADJ_CHECK(readUnits(each, options, request));
            rest = rest.with(each.name, {});
        }
    }
    if (needsUnit(chart) && !request.participants.has(Part::Actor)) {
        return forbidden("a player rolls only for a unit of their own, so name one");
    }
    chart.unitsChanged(charts, game_.board(), Part::Actor, request);
    // A roll that is owed has now brought its target, whom no message may name.
    for (const Input& each : chart.facts().inputs) {
        ADJ_CHECK(refuseIfGiven(each));
    }
    ADJ_TRY(request, applyOptions(charts, game_.board(), std::move(request), rest));
    for (const Input& each : chart.facts().inputs) {
        for (const ChartModifier* modifier : each.as<input::Modifiers>() == nullptr
                                                 ? std::vector<const ChartModifier*>{}
                                                 : chart.menu(charts).offered) {
            const auto names = [&](const std::string& typed) {
                return std::ranges::count(Strings{modifier->id.text, modifier->label},
                                          matchKey(typed.substr(0, typed.rfind('='))),
                                          matchKey) > 0;
            };
            // Refused whether it holds or not, which may be the target's secret.
            if (ticksItself(request, *modifier) &&
                std::ranges::any_of(options.all(each.name), names)) {
                return forbidden("{} follows from the units, which only the umpire changes",
                                 modifier->id.text);
            }
        }
    }
    ADJ_CHECK(checkPicks(request));
    if (options.has("total")) {
        ADJ_CHECK(options.read("total", request.total.emplace()));
    }
    request.isPublic = true;
    return request;
}

void Permit::addOpeningsForUnits(const Chart& chart, std::vector<Opening>& all) const {
    using Call = Opening::Call;
    const ChartFacts& facts = chart.facts();
    const Moment now = game_.moment();
    const bool isOfPhase = isInPhase(findPhase(*game_.charts(), now.phase), chart);
    const bool isUsual = (isOfPhase || (facts.isOwn && !hasPhase(*game_.charts(), chart) &&
                                        !isCalledByAnother(*game_.charts(), chart))) &&
                         !facts.rollers.empty() && (!facts.isAnswer || now.side != seat_.side);
    const auto add = [&](const std::string& label, const std::string& name, UnitIds units,
                         const Check* owed) -> Opening& {
        const bool isDue = owed != nullptr
                               ? owed->summary.proposed
                               : isUsual && (!facts.once.one.empty() || facts.testsEach != nullptr);
        const Call usual = isUsual ? Call::Offered : Call::OnRequest;
        return all.emplace_back(Opening{facts.id,
                                        facts.title,
                                        label,
                                        {{"unit", name}},
                                        std::move(units),
                                        isDue ? Call::Due : usual,
                                        isDue && owed != nullptr ? owed->summary.text : ""});
    };
    for (const BoardUnit& unit : friends_) {
        if (!unit.inPlay() || !canPlay(chart, Part::Actor, game_.board(), unit.id) ||
            (facts.isAnswer && !isOfPhase) || !check(chart, unit)) {
            continue;
        }
        Opening& opening = add(unit.name, unit.name, {unit.id}, owedBy(chart, {.unit = unit.id}));
        Request request = chart.blank();
        request.participants.actors = {unit.id};
        chart.propose(*game_.charts(), game_.board(), request);
        for (const UnitId id : request.participants.nearby) {
            opening.options.add(chart.inputFor(Part::Nearby)->name, game_.board().unit(id)->name);
        }
    }
    for (const Check& owed : owed_) {
        if (const auto& division = owed.demand.division;
            division && owed.summary.chart == facts.id && check(chart, *division)) {
            add(labelOf(friends_, *division),
                spellingsOf(Strings{division->side, division->corps, division->name}).back(),
                unitsUnder(friends_, *division), &owed);
        }
    }
}

std::vector<Opening> Permit::openings() const {
    std::vector<Opening> all;
    for (const Chart* chart : everyChartOf(game_)) {
        const ChartFacts& facts = chart->facts();
        if (needsUnit(*chart) && !isUmpires(*game_.charts(), *chart)) {
            addOpeningsForUnits(*chart, all);
        }
        // A roll that is called for is the unit's, whoever's turn it is.
        for (const Check& owed : owed_) {
            if (!needsUnit(*chart) && owed.summary.chart == facts.id && owed.demand.unit &&
                owns(game_.board().unit(*owed.demand.unit).value())) {
                all.push_back({facts.id,
                               facts.title,
                               owed.summary.unit,
                               {{"unit", owed.summary.unit}},
                               owed.summary.parties,
                               Opening::Call::Due,
                               owed.summary.text});
            }
        }
        if (needsUnit(*chart) || !checkTurn(game_, seat_, facts.id)) {
            continue;
        }
        if (facts.id != plainDice) {
            all.push_back({facts.id, "Charts", facts.title});
            continue;
        }
        for (const char* dice : {"1d6", "2d6", "1d10"}) {
            all.push_back({.chart = {dice},
                           .title = facts.title,
                           .label = dice,
                           .call = Opening::Call::OnRequest});
        }
    }
    return all;
}

} // namespace adjutant
