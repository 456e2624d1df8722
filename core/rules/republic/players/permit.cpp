#include "core/rules/republic/players/permit.h"

#include "core/game/turn.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/rulings/options.h"
#include "core/rules/republic/rulings/tasks.h"
#include "core/rules/republic/tables/modifiers.h"
#include "core/rules/republic/units/formations.h"
#include "core/rules/republic/units/participants.h"

namespace adjutant::republic {

namespace {

bool isInPhase(const Phase* phase, const Chart& chart) {
    return phase != nullptr && std::ranges::count(phase->charts, chart.id()) > 0;
}

bool hasPhase(const ChartSet& charts, const Chart& chart) {
    return std::ranges::any_of(charts.phases,
                               [&](const Phase& phase) { return isInPhase(&phase, chart); });
}

bool isUmpires(const ChartSet& charts, const Chart& chart) {
    return facet<FoughtInRounds>(&chart) != nullptr ||
           (!hasPhase(charts, chart) && !chart.facts().isAnswer &&
            facet<Demanded>(&chart) == nullptr);
}

} // namespace

bool isBeyondPlayers(const Input& input) {
    return isOnCard(input) ||
           (input.as<input::Choice>() != nullptr && input.as<input::Choice>()->describesUnit);
}

int basesToFire(const Board& board, const UnitIds& batteries) {
    int bases = basesOf(board, batteries);
    for (const UnitId id : batteries) {
        bases -= board.find(id)->tally.basesFired;
    }
    return bases;
}

Permit::Permit(const Game& game, const Seat& seat)
    : game_(game), seat_(seat), owed_(checksOwed(game)) {
    for (Unit& unit : unitsKnownTo(game, seat.viewer())) {
        (unit.profile.side == seat.side ? friends_ : enemies_).push_back(std::move(unit));
    }
    std::erase_if(owed_, [&](const Check& check) {
        return check.summary.side != seat.side || check.identity.assault || !check.summary.due;
    });
}

const Check* Permit::owedBy(const Chart& chart, std::optional<UnitId> unit,
                            const std::optional<Division>& division) const {
    const auto found = std::ranges::find_if(owed_, [&](const Check& check) {
        return check.summary.chart == chart.id() &&
               (division ? check.identity.division == division : check.identity.unit == unit);
    });
    return found == owed_.end() ? nullptr : &*found;
}

Result<> Permit::check(const Chart& chart, const Unit& actor) const {
    const ChartFacts& facts = chart.facts();
    if (!owns(actor)) {
        return forbidden("{} is not yours", actor.label);
    }
    if (owedBy(chart, actor.id) != nullptr) {
        return {};
    }
    if (facts.isAnswer) {
        if (hasPhase(*game_.charts(), chart) &&
            !isInPhase(findPhase(*game_.charts(), game_.moment().phase), chart)) {
            return forbidden("that is not rolled in this phase");
        }
        return chart.isDone(actor)
                   ? forbidden("{} has rolled that in this phase; the umpire can roll another",
                               actor.label)
                   : Result<>();
    }
    const bool isCheck = facet<Demanded>(&chart) != nullptr;
    if (isCheck && facts.testsEach == nullptr) {
        return forbidden("{} owes no such check", actor.label);
    }
    ADJ_CHECK(checkTurn(game_, seat_, chart.id()));
    if (chart.isDone(actor)) {
        return forbidden("{} {}", actor.label,
                         facts.once.again.empty() ? "has had its turn in this phase"
                                                  : facts.once.again);
    }
    if (facts.testsEach != nullptr && !facts.testsEach(actor)) {
        return forbidden("{} needs no such roll", actor.label);
    }
    return {};
}

Result<> Permit::check(const Chart& chart, const Division& division) const {
    if (std::ranges::none_of(friends_, [&](const Unit& unit) {
            return owns(unit) && unit.profile.isIn(division);
        })) {
        return forbidden("{} is not yours", division.name);
    }
    return owedBy(chart, std::nullopt, division) != nullptr
               ? Result<>()
               : forbidden("{} owes no such check", division.name);
}

/// A unit that the seat does not know of is refused in the words for one that does not exist.
Result<UnitId> Permit::pick(const Chart& chart, Role role, const std::string& typed) const {
    // A leader answers for a unit's hits even once it has been removed.
    for (const Unit& unit : boardOf(game_).units()) {
        if (role == Role::Nearby && unit.removed && unit.tally.baseHits > 0 &&
            unit.profile.side == seat_.side && unit.label == typed) {
            return unit.id;
        }
    }
    const bool isAimedAt = role == Role::Target || role == Role::Tandem;
    auto id = pickUnit(isAimedAt ? enemies_ : friends_, typed);
    if (!id && pickUnit(isAimedAt ? friends_ : enemies_, typed)) {
        return isAimedAt ? badInput("{} is on your own side", inQuotes(typed))
                         : forbidden("{} is not yours", inQuotes(typed));
    }
    if (const Unit* unit = id ? boardOf(game_).find(*id) : nullptr;
        unit != nullptr && role == Role::Actor) {
        ADJ_CHECK(check(chart, *unit));
    }
    return id;
}

Result<> Permit::readUnits(const Input& input, const Options& options, Request& request) const {
    if (const auto* units = input.as<input::Units>()) {
        UnitIds ids;
        for (const std::string& typed : options.all(input.name)) {
            ADJ_TRY(ids.emplace_back(), pick(*request.chart, units->role, typed));
        }
        if (UnitIds sorted = ids;
            std::ranges::sort(sorted), std::ranges::adjacent_find(sorted) != sorted.end()) {
            return badInput("a unit is named twice");
        }
        request.participants.set(units->role, ids);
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

Picks Permit::fixedPicks(Request request) const {
    // What follows from the units nearby can as well be counted by hand.
    return request.chart->unitsIn(Role::Nearby) != nullptr
               ? Picks{}
               : request.chart->fillIn(chartsOf(game_.charts()), boardOf(game_), request);
}

Result<> Permit::checkPicks(Request request) const {
    const Picks* picks = picksOf(request);
    if (picks == nullptr) {
        return {};
    }
    const Picks fixed = fixedPicks(request);
    const auto& ofBases = request.chart->input("with")->as<input::Modifiers>()->ofBases;
    for (const ChartModifier* modifier :
         pickable(chartsOf(game_.charts()), request.chart->id()).offered) {
        const int count = countOf(*picks, modifier->id);
        if (fixed.contains(modifier->id) && count != countOf(request.filled, modifier->id)) {
            return forbidden("{} follows from the unit's card, which only the umpire changes",
                             modifier->id.text);
        }
        if (modifier->id == ofBases &&
            count > basesToFire(boardOf(game_), request.participants.actors)) {
            return forbidden("only {} yet to fire",
                             counted(basesToFire(boardOf(game_), request.participants.actors),
                                     "base is", "bases are"));
        }
    }
    return {};
}

Result<Request> Permit::read(const Chart& chart, const Options& options) const {
    const Charts& charts = chartsOf(game_.charts());
    if (isUmpires(charts, chart)) {
        return forbidden("the {} chart stays with the umpire", lowercase(chart.facts().title));
    }
    Strings names;
    std::ranges::transform(chart.facts().inputs, std::back_inserter(names), &Input::name);
    ADJ_CHECK(checkOptionNames(options, names));
    Request request = chart.blank();
    Options rest = options;
    for (const Input& each : chart.facts().inputs) {
        if (options.has(each.name) && isBeyondPlayers(each)) {
            return forbidden("the {} comes from the unit's card, which only the umpire changes",
                             replaced(each.name, "-", " "));
        }
        if (needsGame(each)) {
            ADJ_CHECK(readUnits(each, options, request));
            rest = rest.with(each.name, {});
        }
    }
    if (!request.participants.has(Role::Actor)) {
        return forbidden("a player rolls only for a unit of their own, so name one");
    }
    for (const Role role : {Role::Target, Role::Tandem}) {
        for (const UnitId id : request.participants.in(role)) {
            // The usual refusal would name its kind.
            if (const Unit* unit = boardOf(game_).find(id); !canPlay(chart, role, unit->profile)) {
                return badInput("{} cannot be aimed at", unit->label);
            }
        }
    }
    chart.unitsChanged(charts, boardOf(game_), Role::Actor, request);
    ADJ_TRY(request, applyOptions(charts, boardOf(game_), std::move(request), rest));
    ADJ_CHECK(checkPicks(request));
    return request;
}

void Permit::addProposed(const Chart& chart, const Unit& actor, Options& options) const {
    Request request = chart.blank();
    request.participants.actors = {actor.id};
    chart.propose(boardOf(game_), request);
    for (const UnitId id : request.participants.nearby) {
        options.add("near", boardOf(game_).find(id)->label);
    }
}

std::vector<Opening> Permit::openings() const {
    using Call = Opening::Call;
    const Charts& charts = chartsOf(game_.charts());
    const Phase* phase = findPhase(charts, game_.moment().phase);
    std::vector<Opening> all;
    for (const Chart* chart : inOrderOfPlay(charts)) {
        const ChartFacts& facts = chart->facts();
        const auto add = [&](const std::string& label, const std::string& name, UnitIds units,
                             const Check* owed) {
            const bool isUsual = isInPhase(phase, *chart) && !facts.rollers.empty() &&
                                 (!facts.isAnswer || game_.moment().side != seat_.side);
            const bool isDue = owed != nullptr ? owed->summary.due && owed->summary.proposed
                                               : isUsual && (!facts.once.one.empty() ||
                                                             facts.testsEach != nullptr);
            all.push_back({facts.id,
                           facts.title,
                           label,
                           {{"unit", name}},
                           std::move(units),
                           isDue ? Call::Due : (isUsual ? Call::Offered : Call::OnRequest)});
        };
        for (const Unit& unit : friends_) {
            if (!isUmpires(charts, *chart) && unit.inPlay() &&
                canPlay(*chart, Role::Actor, unit.profile) &&
                (!facts.isAnswer || isInPhase(phase, *chart)) && check(*chart, unit)) {
                add(unit.label, unit.label, {unit.id}, owedBy(*chart, unit.id));
                addProposed(*chart, unit, all.back().options);
            }
        }
        for (const Check& owed : owed_) {
            if (const auto& division = owed.identity.division;
                division && owed.summary.chart == facts.id && check(*chart, *division)) {

                add(labelOf(friends_, *division),
                    spellingsOf(Strings{division->side, division->corps, division->name}).back(),
                    unitsUnder(friends_, *division), &owed);
            }
        }
    }
    return all;
}

} // namespace adjutant::republic
