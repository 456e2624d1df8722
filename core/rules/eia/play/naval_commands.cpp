#include "core/rules/eia/play/naval_commands.h"

#include "core/game/commands.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/units/muster.h"

namespace adjutant::eia {

NavalProgress playNaval(const NavalBattle& battle, const NavalDice& dice) {
    NavalProgress progress;
    for (auto due = battle.next(progress.state); due && dice.contains(*due);
         due = battle.next(progress.state)) {
        progress.state =
            battle.advance(progress.state, progress.dice.emplace_back(dice.at(*due)), {});
    }
    return progress;
}

NavalDice diceByUse(const NavalBattle& battle, const Dice& dice) {
    NavalDice byUse;
    NavalBattle::State state;
    for (const Die die : dice) {
        if (const auto due = battle.next(state)) {
            state = battle.advance(state, byUse[*due] = die, {});
        }
    }
    return byUse;
}

Result<Entry> navalEntry(const Game& game, const Both<Navy>& navies, const std::string& place,
                         const Dice& dice, NeedlessDice needless) {
    ADJ_CHECK(checkApart(boardOf(game).campaign(), navies.attacker.units, navies.defender.units));
    Trace trace;
    for (const Role role : bothRoles) {
        ADJ_CHECK(checkNavy(navies[role]));
        if (const std::string& name = navies[role].admiralsName;
            !name.empty() && matchKey(name).find("nelson") == std::string::npos) {
            Tracer(trace).warn("{} counts as an admiral, which in the rules only Nelson is", name);
        }
    }
    if (!navies.attacker.units.empty() && navies.attacker.side == navies.defender.side) {
        Tracer(trace).warn("{} is on both sides", navies.attacker.side);
    }
    const NavalBattle battle(chartsOf(game.charts()), navies, needless);
    if (const auto cell = playNaval(battle, diceByUse(battle, dice)).state.unfilled) {
        return badInput("row {} of the naval table is empty; enter its percentage from your chart, "
                        "in the window or in naval.csv",
                        cell->row);
    }
    ADJ_TRY(const auto state, play(battle, dice, Tracer(trace)));
    if (const auto request = battle.needs(state)) {
        return badInput("too few dice: {} is needed after {}", request->purpose,
                        counted(static_cast<int>(dice.size()), "die", "dice"));
    }
    auto record = std::make_shared<Record>();
    record->event = Event::Naval;
    SeaFight& fight =
        record->naval.emplace(SeaFight{navies, place, *battle.outcome(state, Tracer(trace))});
    fight.needless = needless;
    fight.awards = battle.awards(fight.result, Tracer(trace));
    for (const Role role : bothRoles) {
        sink(fight.navies[role], fight.result.losses[role]);
    }
    const auto odds = exactOdds(battle, NavalBattle::start());
    const auto own = std::ranges::find(odds, fight.result, &Chance<NavalBattle::Outcome>::outcome);
    // With cells yet to be entered, other dice might have given the same.
    return Entry{.kind = EntryKind::Ruling,
                 .chart = navalChart,
                 .dice = dice,
                 .chance = odds.front().outcome ? std::optional(own->probability) : std::nullopt,
                 .detail = std::move(record),
                 .trace = StoredTrace(trace)};
}

Result<Both<Navy>> naviesOf(const Game& game, EntryNumber number) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    const Record* record = recordOf(game.inForce(original));
    if (record == nullptr || !record->naval) {
        return badInput("entry {} is not a naval battle", toInt(original));
    }
    const auto board = game.boardBefore(original);
    Both<Navy> navies = record->naval->navies;
    for (const Role role : bothRoles) {
        for (Squadron& fleet : navies[role].squadrons) {
            fleet.sunk = 0;
        }
        if (!navies[role].units.empty()) {
            ADJ_TRY(navies[role], navyOf(boardOf(*board).campaign(), navies[role].units));
        }
    }
    return navies;
}

Result<Entry> amendNavalEntry(const Game& game, EntryNumber number, const Dice& dice,
                              NeedlessDice needless) {
    ADJ_TRY(const Both<Navy> navies, naviesOf(game, number));
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    ADJ_TRY(Entry entry, navalEntry(game, navies, recordOf(game.inForce(original))->naval->place,
                                    dice, needless));
    entry.kind = EntryKind::Amend;
    entry.refersTo = original;
    return entry;
}

} // namespace adjutant::eia
