#include "core/rules/republic/play/unit_commands.h"

#include "app/cli/common.h"
#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/rosters.h"
#include "core/rules/own/rules.h"
#include "core/rules/republic/rules.h"
#include "core/units/formations.h"

namespace adjutant::cli {
namespace {

republic::RosterLine withOptions(republic::RosterLine line, const Call& call) {
    for (const auto column : valuesOf<republic::RosterColumn>()) {
        line[column] = call.options.get(nameOf(column)).value_or(line[column]);
    }
    return line;
}

Result<Entry> editUnit(const Call& call, const Game& game) {
    ADJ_TRY(const auto id, game.board().pickUnit(call.argument("UNIT")));
    return republic::editUnitEntry(
        game, id, withOptions(republic::toLine(republic::boardOf(game).find(id)->profile), call));
}

const OptionSpec hiddenOption{"hidden", "Unseen by the enemy; --hidden=no reveals",
                              OptionKind::Flag};
const OptionSpec arrivesOption{"arrives", "A turn, a time, now, or later by a turn"};
/// Republic's own ways to set a unit's state.
const std::vector<OptionSpec> stateOptions{
    {"morale", "formed to demoralized"},
    {"bases", "Bases left"},
    {"damage", "Base hits on a battery"},
    {"panic-hits", "Panic hits this turn"},
    {"saved-fire", "The battery has saved its fire", OptionKind::Flag},
    {"lost", "The leader is hors de combat", OptionKind::Flag},
    hiddenOption,
    arrivesOption};

Result<Entry> setState(const Call& call, const Game& game, UnitId id) {
    if (&game.rules() == &own::rules() &&
        std::ranges::none_of(
            std::span(stateOptions).first(stateOptions.size() - 2),
            [&](const OptionSpec& option) { return call.options.has(option.name); })) {
        return game.rules().rosters()->change(game, id, call.options);
    }
    ADJ_CHECK(requireRules(game, republic::rules()));
    republic::Condition now = republic::boardOf(game).find(id)->condition;
    ADJ_CHECK(call.options.read("morale", now.morale));
    ADJ_CHECK(call.options.read("bases", now.bases));
    ADJ_CHECK(call.options.read("damage", now.damage));
    ADJ_CHECK(call.options.read("panic-hits", now.panicHits));
    ADJ_CHECK(call.options.read("saved-fire", now.savedFire));
    ADJ_CHECK(call.options.read("lost", now.leaderLost));
    ADJ_CHECK(call.options.read("hidden", now.hidden));
    if (const auto when = call.options.get("arrives")) {
        ADJ_TRY(now, republic::withArrival(game, *republic::boardOf(game).find(id), now, *when));
    }
    return republic::setStateEntry(
        game, id, [&](republic::Condition& state) { state = now; }, call.argument("reason"));
}

Result<Entry> setUnit(const Call& call, const Game& game) {
    ADJ_TRY(const UnitId id, game.board().pickUnit(call.argument("UNIT")));
    const bool setsState = std::ranges::any_of(
        stateOptions, [&](const OptionSpec& option) { return call.options.has(option.name); });
    ADJ_TRY(const Entry state, setsState ? setState(call, game, id) : Entry{});
    const Game then = setsState ? game.with(state) : game;
    ADJ_TRY(auto changes, readStatChanges(then, id, call.options));
    if (changes.empty()) {
        return setsState
                   ? Result<Entry>(state)
                   : badInput("that changes nothing about {}", game.board().unit(id)->bareName);
    }
    ADJ_TRY(Entry entry, changesEntry(then, std::move(changes), call.argument("reason")));
    entry.detail = state.detail;
    return entry;
}

Result<Entry> setFormation(const Call& call, const Game& game) {
    ADJ_TRY(const auto formation,
            pickFormation(republic::boardOf(game).boardUnits(), call.argument("FORMATION")));
    return republic::formationEntry(
        game, formation,
        {call.options.has("hidden") ? std::optional(call.flag("hidden")) : std::nullopt,
         call.options.get("player"), call.options.get("arrives")});
}

Result<Entry> removeUnit(const Call& call, const Game& game) {
    ADJ_TRY(const auto id, game.board().pickUnit(call.argument("UNIT")));
    if (&game.rules() == &own::rules()) {
        return game.rules()
            .rosters()
            ->change(game, id, {{"removed", "true"}})
            .and_then(
                [&](Entry entry) { return withReason(std::move(entry), call.argument("reason")); });
    }
    ADJ_CHECK(requireRules(game, republic::rules()));
    return republic::removeUnitEntry(game, id, call.argument("reason"));
}

} // namespace

Commands unitCommands() {
    std::vector<OptionSpec> profile;
    for (const auto column : valuesOf<republic::RosterColumn>()) {
        profile.push_back({nameOf(column), "As in an order of battle"});
    }
    std::vector<OptionSpec> joining = profile;
    joining.push_back(hiddenOption);
    std::vector<OptionSpec> state{
        {"stat", "NAME=VALUE: sets a stat; a marker takes yes or no", OptionKind::Repeatable},
        {"add", "NAME=N: adds to a number; N may be negative", OptionKind::Repeatable},
        reasonOption};
    state.insert(state.end(), stateOptions.begin(), stateOptions.end());
    return {
        {"formation set",
         "Hide, reveal, hand over or hold back a formation",
         {"GAME", "FORMATION"},
         {hiddenOption, {"player", "Who plays it"}, arrivesOption},
         logging(republic::rules(), setFormation)},
        {"unit add",
         "Add one unit",
         {"GAME"},
         joining,
         logging(republic::rules(),
                 [](const Call& call, const Game& game) {
                     return republic::addUnitEntry(game, withOptions({}, call),
                                                   call.flag("hidden"));
                 })},
        {"unit edit",
         "Change a unit's line of the order of battle",
         {"GAME", "UNIT"},
         profile,
         logging(republic::rules(), editUnit)},
        {"unit set",
         "Change a unit's stats, in any rules",
         {"GAME", "UNIT"},
         state,
         [](const Call& call) {
             return appendAndPrint(call, [&](const Game& game) { return setUnit(call, game); });
         }},
        {"unit remove",
         "Take a unit out of the game",
         {"GAME", "UNIT"},
         {reasonOption},
         [](const Call& call) {
             return appendAndPrint(call, [&](const Game& game) { return removeUnit(call, game); });
         }},
    };
}

} // namespace adjutant::cli
