#include "core/rules/republic/play/unit_commands.h"

#include "app/cli/common.h"
#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/ledger/moves.h"
#include "core/game/ledger/reminders.h"
#include "core/game/ledger/sides.h"
#include "core/game/players/no_umpire.h"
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
    ADJ_CHECK(checkHasUmpire(game));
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
    ADJ_TRY(auto changes, readStatChanges(then, {.unit = id}, call.options));
    if (call.options.has("due")) {
        return setsState ? badInput("only --add can be due later")
                         : promiseEntry(game, std::move(changes), call.argument("due"),
                                        call.argument("reason"));
    }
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
    ADJ_CHECK(checkHasUmpire(game));
    ADJ_TRY(const auto formation,
            pickFormation(republic::boardOf(game).boardUnits(), call.argument("FORMATION")));
    return republic::formationEntry(
        game, formation,
        {call.options.has("hidden") ? std::optional(call.flag("hidden")) : std::nullopt,
         call.options.get("player"), call.options.get("arrives")});
}

Result<Entry> removeUnit(const Call& call, const Game& game) {
    ADJ_TRY(const auto id, game.board().pickUnit(call.argument("UNIT")));
    ADJ_TRY(Entry entry, game.rules().rosters()->removal(game, id));
    return withReason(std::move(entry), call.argument("reason"));
}

Result<Entry> transfer(const Call& call, const Game& game) {
    ADJ_TRY(const UnitId from, game.board().pickUnit(call.argument("FROM")));
    Amounts amounts;
    for (const std::string& typed : call.options.all("AMOUNTS...")) {
        const auto equals = typed.find('=');
        const auto amount = equals == std::string::npos
                                ? std::nullopt
                                : parseInteger(trimmed(typed.substr(equals + 1)));
        if (!amount) {
            return badInput("write NAME=N, such as bases=2, not {}", inQuotes(typed));
        }
        ADJ_TRY(const Stat* stat, pickStat(game.stats(), typed.substr(0, equals)));
        amounts.emplace_back(stat->id, *amount);
    }
    const std::string to = call.argument("TO");
    if (const auto sort = call.options.get("new"); sort && sort != "false") {
        // It may be written as the units that exist are.
        const std::string prefix = game.board().sideOf(from).value() + ":";
        const bool hasPrefix = nameKey(to.substr(0, prefix.size())) == nameKey(prefix);
        if (!hasPrefix && to.find(':') != std::string::npos &&
            pickSide(game, to.substr(0, to.find(':')))) {
            return badInput("a new unit is of the side that detaches it");
        }
        return transferEntry(
            game, from,
            NewUnit{to.substr(hasPrefix ? prefix.size() : 0), sort == "true" ? "" : *sort}, amounts,
            call.argument("reason"));
    }
    ADJ_TRY(const UnitId taker, pickReceiver(game, from, to));
    return transferEntry(game, from, taker, amounts, call.argument("reason"));
}

Result<Entry> merge(const Call& call, const Game& game) {
    ADJ_TRY(const UnitId from, game.board().pickUnit(call.argument("FROM")));
    ADJ_TRY(const UnitId into, pickReceiver(game, from, call.argument("INTO")));
    return mergeEntry(game, from, into, call.argument("reason"));
}

Result<Entry> replaceLeader(const Call& call, const Game& game) {
    ADJ_CHECK(requireRules(game, republic::rules()));
    ADJ_TRY(const UnitId fallen, game.board().pickUnit(call.argument("LEADER")));
    auto leadership = republic::Leadership::Ordinary;
    ADJ_CHECK(call.options.read("leader", leadership));
    ADJ_TRY(Entry entry,
            republic::replaceLeaderEntry(game, fallen, call.argument("NAME"), leadership));
    return withReason(std::move(entry), call.argument("reason"));
}

Result<Entry> changeSide(const Call& call, const Game& game) {
    ADJ_TRY(const std::string side, pickSide(game, call.argument("SIDE")));
    if (!call.options.has("colour") && !call.options.has("place")) {
        ADJ_TRY(auto changes, readStatChanges(game, {.side = side}, call.options));
        return changesEntry(game, std::move(changes), call.argument("reason"));
    }
    if (call.options.has("add") || call.options.has("stat")) {
        return badInput("change a side's stats, and its colour or place, in two commands");
    }
    SideColour colour = sideColours(game).at(side);
    Strings order = inOrder(game.board().sides(), game.scenario().order);
    auto place = static_cast<int>(std::ranges::find(order, side) - order.begin()) + 1;
    ADJ_CHECK(call.options.read("colour", colour));
    ADJ_CHECK(call.options.read("place", place));
    if (place < 1 || place > std::ssize(order)) {
        return badInput("a side's place is from 1 to {}, not {}", order.size(), place);
    }
    std::erase(order, side);
    order.insert(order.begin() + place - 1, side);
    return sidesEntry(game, order, {{side, colour}});
}

const OptionSpec asOption{"as", "With no umpire: the side that makes the change"};

/// A command that logs one change, in any rules. `subject` is the argument that names its unit.
std::function<Result<>(const Call&)> changing(const Drafter& draft,
                                              const std::string& subject = {}) {
    return [draft, subject](const Call& call) {
        return appendAndPrint(call, [&](const Game& game) -> Result<Entry> {
            if (game.hasUmpire() || (subject.empty() && !call.options.has("as"))) {
                return draft(call, game);
            }
            if (!call.options.has("as")) {
                return forbidden(
                    "the game has no umpire, so say whose change it is with --as SIDE");
            }
            ADJ_TRY(const std::string side, pickSide(game, call.argument("as")));
            // First, as any other refusal might tell of the unit.
            if (!subject.empty()) {
                const auto unit = game.board().pickUnit(call.argument(subject));
                if (!unit || !checkOwns(game, {side}, {.unit = *unit})) {
                    return forbidden("{} is no unit of {}'s to change",
                                     inQuotes(call.argument(subject)), side);
                }
            }
            ADJ_TRY(Entry entry, draft(call, game));
            entry.sender = Sender{.side = side};
            return entry;
        });
    };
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
        {"due", "A later turn, time or month in which --add is to be made"},
        reasonOption,
        asOption};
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
         changing(setUnit, "UNIT")},
        {"unit remove",
         "Take a unit out of the game",
         {"GAME", "UNIT"},
         {reasonOption, asOption},
         changing(removeUnit, "UNIT")},
        {"unit transfer",
         "Move numbers from one unit to another, with no loss",
         {"GAME", "FROM", "TO", "AMOUNTS..."},
         {{"new", "TO is a new unit like FROM; --new garrison makes a garrison", OptionKind::Flag,
           "garrison"},
          reasonOption,
          asOption},
         changing(transfer, "FROM")},
        {"unit merge",
         "Move all of a unit's strength to another, and take it off the board",
         {"GAME", "FROM", "INTO"},
         {reasonOption, asOption},
         changing(merge, "FROM")},
        {"unit replace",
         "Put a new leader in the place of one who has fallen",
         {"GAME", "LEADER", "NAME"},
         {{"leader", "ordinary (the default) or energetic"}, reasonOption, asOption},
         changing(replaceLeader, "LEADER")},
        {"side",
         "Change a side's stats, its colour or its place in the order of play",
         {"GAME", "SIDE"},
         {state[0],
          state[1],
          {"colour", choicesOf<SideColour>()},
          {"place", "In the order of play, from 1"},
          reasonOption,
          asOption},
         changing(changeSide)},
    };
}

} // namespace adjutant::cli
