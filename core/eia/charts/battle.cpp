#include "core/eia/charts/battle.h"

namespace adjutant::eia {

bool Battle::isBroken(Role role) const {
    return state &&
           (state->outcome == Outcome::BothBreak || victorOf(state->outcome) == enemyOf(role));
}

std::vector<Contingent> Battle::roll(Role role) const {
    const Army& army = situation.armies[role];
    std::vector<Contingent> lines = army.contingents;
    const NationId nation =
        army.nation.text.empty() && !lines.empty() ? lines.front().nation : army.nation;
    for (std::size_t i = 0, number = 0; i < army.columns.size(); ++i) {
        std::string corps;
        while (corps.empty() || std::ranges::count(lines, corps, &Contingent::corps) > 0) {
            corps = fmt::format("Column {}", ++number);
        }
        const Column column =
            state && state->fronts[role].hasColumn(i) ? army.columns[i] : Column{};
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
        if (army.totals) {
            army.totals->corps = std::min(army.totals->corps + army.columns[i].corps, mostCorps);
        }
        army.columns.erase(army.columns.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return army;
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
