#include "core/rules/eia/charts/battle.h"

#include "core/rules/eia/units/muster.h"

#include <algorithm>

namespace adjutant::eia {

bool Battle::isBroken(Role role) const {
    return state &&
           (state->outcome == Ending::BothBreak || victorOf(state->outcome) == enemyOf(role));
}

bool Battle::cityFalls() const {
    if (situation.ground.kind == BattleKind::Limited && state && state->outcome) {
        return std::ranges::any_of(bothRoles, [this](Role role) {
            return std::ranges::any_of(situation.armies[role].contingents,
                                       &Contingent::isGarrison) &&
                   std::ranges::none_of(survivors(role).contingents, &Contingent::isGarrison);
        });
    }
    return situation.ground.kind == BattleKind::SiegeAssault && state && state->outcome &&
           (state->outcome == Ending::AttackerWins || state->fronts.defender.present() == 0);
}

std::vector<Contingent> Battle::roll(Role role) const {
    const Army& army = situation.armies[role];
    std::vector<Contingent> lines = army.contingents;
    const NationId nation =
        army.nation.text.empty() && !lines.empty() ? lines.front().nation : army.nation;
    for (std::size_t i = 0, number = 0; i < army.columns.size(); ++i) {
        const bool arrived = state && state->fronts[role].hasColumn(i);
        for (const Contingent& part : army.columns[i].troops) {
            lines.emplace_back(part).factors = arrived ? part.factors : 0;
        }
        if (!army.columns[i].troops.empty()) {
            continue;
        }
        std::string corps;
        while (corps.empty() || std::ranges::count(lines, corps, &Contingent::corps) > 0) {
            corps = fmt::format("Column {}", ++number);
        }
        const Column column = arrived ? army.columns[i] : Column{};
        lines.push_back({corps, nation, troop::infantry, column.factors - column.cavalry});
        lines.push_back({corps, nation, troop::cavalry, column.cavalry});
    }
    return lines;
}

Army Battle::survivors(Role role) const {
    Army army = situation.armies[role];
    army.contingents = roll(role);
    for (const auto* dead : {&fallen[role].inBattle, &fallen[role].inPursuit}) {
        for (std::size_t i = 0; i < std::min(dead->size(), army.contingents.size()); ++i) {
            army.contingents[i].factors -= (*dead)[i];
            army.losses += (*dead)[i];
        }
    }
    std::erase_if(army.contingents, [](const Contingent& part) { return part.factors <= 0; });
    for (std::size_t i = army.columns.size(); state && i-- > 0;) {
        if (!state->fronts[role].hasColumn(i)) {
            continue;
        }
        army.hasCavalryLeader = army.hasCavalryLeader || army.columns[i].hasCavalryLeader;
        if (army.totals) {
            army.totals->corps = std::min(army.totals->corps + army.columns[i].corps, mostCorps);
        }
        if (!army.units.empty()) {
            army.units = unitsOf({.columns = {army.columns[i]}, .units = army.units});
        }
        army.columns.erase(army.columns.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return army;
}

CorpsLosses Battle::corpsLosses() const {
    CorpsLosses dead;
    for (const Role role : bothRoles) {
        const auto lines = roll(role);
        for (const auto* counts : {&fallen[role].inBattle, &fallen[role].inPursuit}) {
            for (std::size_t i = 0; i < std::min(counts->size(), lines.size()); ++i) {
                if (lines[i].unit != UnitId{} && (*counts)[i] > 0) {
                    dead[{lines[i].unit, lines[i].troop}] += (*counts)[i];
                }
            }
        }
    }
    return dead;
}

std::vector<std::size_t> Battle::leadersOnOffer(Role role) const {
    const Army& army = situation.armies[role];
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; state && !state->outcome && i < army.columns.size(); ++i) {
        if (state->fronts[role].hasColumn(i) && army.columns[i].leader &&
            army.columns[i].leader != army.commander) {
            columns.push_back(i);
        }
    }
    return columns;
}

std::string Battle::title() const {
    static constexpr auto kinds =
        nameList("Field battle", "Limited field combat", "Trivial combat", "Siege assault");
    const Ground& ground = situation.ground;
    if (ground.kind == BattleKind::Field && !ground.place.empty()) {
        return "Battle of " + ground.place;
    }
    return join({std::string(kinds.at(toInt(ground.kind))), ground.place}, " at ");
}

int Battle::losses(Role role) const {
    return earlierLosses.value_or(Both<int>{})[role] + survivors(role).losses -
           situation.armies[role].losses;
}

Result<Day> dayOf(const Charts& charts, const Battle& battle) {
    if (!battle.state || !battle.orders.attacker || !battle.orders.defender) {
        return badInput("both sides must first seal a chit");
    }
    ADJ_TRY(Engagement rules,
            Engagement::prepare(charts, battle.situation,
                                {*battle.orders.attacker, *battle.orders.defender}));
    return Day(std::move(rules));
}

} // namespace adjutant::eia
