#include "core/rules/eia/charts/naval.h"

#include "core/base/numbers.h"
#include "core/rules/eia/charts/engagement.h"

namespace adjutant::eia {

std::optional<NavalDie> NavalBattle::next(const State& state) const {
    for (const Role role : bothRoles) {
        if (!state.wind[role]) {
            return NavalDie{NavalDie::Use::WindGauge, role};
        }
    }
    const Role first = state.wind.defender > state.wind.attacker ? Role::Defender : Role::Attacker;
    for (const Role role : {first, enemyOf(first)}) {
        if (!state.unfilled && !state.sinks[role] && firing(state, role) > 0) {
            return NavalDie{NavalDie::Use::Fire, role};
        }
    }
    return std::nullopt;
}

std::optional<DieRequest> NavalBattle::needs(const State& state) const {
    static constexpr std::array<Both<std::string_view>, 2> purposes{
        {{"the attacker's die for the wind gauge", "the defender's die for the wind gauge"},
         {"the attacker's die to fire", "the defender's die to fire"}}};
    const auto die = next(state);
    return die ? std::optional(DieRequest{DieSize::D6, purposes.at(toInt(die->use))[die->role]})
               : std::nullopt;
}

int NavalBattle::firing(const State& state, Role role) const {
    const bool firesSecond = state.wind[role] < state.wind[enemyOf(role)];
    return navies_[role].ships() - (firesSecond ? state.sinks[enemyOf(role)].value_or(0) : 0);
}

int NavalBattle::modifier(NavalDie die, Tracer tracer) const {
    const Settings& settings = charts_->settings;
    const Navy& navy = navies_[die.role];
    const NationId best{
        charts_->labels.match(tracer.use(settings.bestNavy), idsOf(charts_->nations)).value_or("")};
    const bool isBest =
        !best.text.empty() && std::ranges::count(navy.squadrons, best, &Squadron::nation) > 0;
    return (isBest ? tracer.use(settings.bestNavyBonus) : 0) +
           (navy.admiral && die.use == NavalDie::Use::WindGauge ? tracer.use(settings.admiralBonus)
                                                                : 0);
}

const Sourced<std::optional<int>>& NavalBattle::cellFor(Role role, Die die) const {
    return charts_->naval[std::clamp(die.face + modifier({NavalDie::Use::Fire, role}), 0,
                                     static_cast<int>(charts_->naval.size()) - 1)];
}

bool NavalBattle::areFacesAlike(const State& state) const {
    const auto resultOf = [&](int face) {
        const State after = take(state, {face}, {});
        return std::tuple(after.wind.attacker <=> after.wind.defender, after.sinks, after.unfilled);
    };
    const auto first = resultOf(1);
    for (int face = 2; face <= facesOf(DieSize::D6); ++face) {
        if (resultOf(face) != first) {
            return false;
        }
    }
    return !std::get<std::optional<CellRef>>(first);
}

NavalBattle::State NavalBattle::advance(State state, Die die, Tracer tracer) const {
    state = take(std::move(state), die, tracer);
    while (needless_ == NeedlessDice::Passed && next(state) && areFacesAlike(state)) {
        tracer.say("{} is not rolled, as every face gives the same",
                   capitalized(std::string(needs(state)->purpose)));
        state = take(std::move(state), {}, {});
    }
    return state;
}

NavalBattle::State NavalBattle::take(State state, Die die, Tracer tracer) const {
    const NavalDie due = *next(state);
    const Role role = due.role;
    const int bonus = modifier(due, tracer);
    const std::string roll = bonus == 0
                                 ? std::to_string(die.face)
                                 : fmt::format("{} {:+} = {}", die.face, bonus, die.face + bonus);
    if (due.use == NavalDie::Use::WindGauge) {
        state.wind[role] = die.face + bonus;
        tracer.say("{} rolls {} for the wind gauge", navies_[role].name, roll);
        return state;
    }
    const auto& cell = cellFor(role, die);
    if (!tracer.use(cell, Mark::Final)) {
        state.unfilled = cell.ref;
        return state;
    }
    const int ships = firing(state, role);
    state.sinks[role] = std::min(casualtiesOf(charts_->casualtyRow(*cell.value), ships, tracer),
                                 navies_[enemyOf(role)].ships());
    tracer.say("{} fires with {}: {} of {} sinks {}", navies_[role].name, roll,
               cell.mark(fmt::format("{}%", *cell.value)), counted(ships, "ship"),
               *state.sinks[role]);
    return state;
}

NavalBattle::Outcome NavalBattle::outcome(const State& state, Tracer tracer) const {
    if (state.unfilled) {
        return std::nullopt;
    }
    NavalResult result{
        .losses = {state.sinks.defender.value_or(0), state.sinks.attacker.value_or(0)}};
    Both<bool> beaten;
    for (const Role role : bothRoles) {
        beaten[role] = result.losses[role] >= navies_[role].ships();
    }
    if (!beaten.attacker && !beaten.defender) {
        beaten[result.losses.attacker < result.losses.defender ? Role::Defender : Role::Attacker] =
            true;
    }
    result.outcome = *outcomeOf(beaten);
    if (const auto victor = victorOf(result.outcome)) {
        const auto& each = charts_->settings.politicalPointsPerFleet;
        const auto& most = charts_->settings.mostPoliticalPoints;
        const int fleets = navies_[enemyOf(*victor)].fleets;
        const bool capped = fleets * tracer.use(each) > most.value;
        result.politicalPoints = capped ? tracer.use(most) : fleets * each.value;
        tracer.say("Political points: {} for each of {}{}", shown(each),
                   counted(fleets, "losing fleet"), capped ? ", at most " + shown(most) : "");
    }
    return result;
}

std::vector<Award> NavalBattle::awards(const NavalResult& result, Tracer tracer) const {
    std::vector<Award> all;
    const auto victor = victorOf(result.outcome);
    if (!victor) {
        return all;
    }
    const int bonus = navies_[*victor].admiral ? tracer.use(charts_->settings.admiralBonus) : 0;
    if (bonus > 0) {
        tracer.say("The winning admiral adds {}", shown(charts_->settings.admiralBonus));
    }
    for (const Role role : {*victor, enemyOf(*victor)}) {
        const int points =
            role == victor ? result.politicalPoints + bonus : -result.politicalPoints;
        Strings powers;
        for (const Squadron& fleet : navies_[role].squadrons) {
            if (!fleet.power.empty() && points != 0 &&
                std::ranges::count(powers, fleet.power) == 0) {
                all.push_back({powers.emplace_back(fleet.power), points});
            }
        }
    }
    return all;
}

} // namespace adjutant::eia
