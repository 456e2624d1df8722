#include "app/cli/common.h"
#include "app/cli/eia/options.h"
#include "app/cli/readers.h"
#include "core/game/commands.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/play/naval_commands.h"
#include "core/rules/eia/rules.h"

namespace adjutant::cli {

namespace {

Result<eia::Navy> navyFor(const Call& call, const Game& game, const std::string& name) {
    if (call.options.has(name) == call.options.has(name + "-unit")) {
        return badInput("give either --{0}, such as ships=25,fleets=1,nation=spain, or --{0}-unit",
                        name);
    }
    ADJ_TRY(const UnitIds ids, unitsFor(call, game, name + "-unit"));
    if (!ids.empty()) {
        return eia::navyOf(eia::boardOf(game).campaign(), ids);
    }
    ADJ_TRY(Options words,
            eia::readPairs(call.argument(name), {"ships", "fleets", "nation", "admiral", "name"}));
    if (!words.has("name")) {
        words.add("name", capitalized(name));
    }
    return eia::readNavy(eia::chartsOf(game.charts()), words);
}

Result<> printNavalOdds(const Call& call, const eia::NavalBattle& battle) {
    const auto odds = exactOdds(battle, eia::NavalBattle::start());
    Json json = Json::array();
    for (const auto& [result, probability] : odds) {
        json.push_back({{"result", result ? Json::parse(eia::resultJson(*result)) : Json()},
                        {"probability", probability}});
    }
    return call.print({{"odds", json}}, {eia::oddsText(odds, {battle.navies().attacker.name,
                                                              battle.navies().defender.name})});
}

Result<> fightAtSea(const Call& call) {
    ADJ_TRY(DiceSource source, diceFor(call, DieSize::D6));
    ADJ_TRY(GameTarget target, GameTarget::open(call, &eia::rules()));
    const Game& game = target.game();
    eia::Both<eia::Navy> navies;
    for (const eia::Role role : eia::bothRoles) {
        ADJ_TRY(navies[role], navyFor(call, game, nameOf(role)));
    }
    ADJ_CHECK(eia::checkApart(eia::boardOf(game).campaign(), navies.attacker.units,
                              navies.defender.units));
    ADJ_TRY(const std::string place, eia::readPlace(call.argument("place")));
    const eia::NavalBattle battle(eia::chartsOf(game.charts()), navies);
    if (call.flag("odds")) {
        return printNavalOdds(call, battle);
    }
    Dice dice = source.given.value_or(Dice{});
    for (auto state = eia::NavalBattle::start(); !source.given && battle.needs(state);) {
        state = battle.advance(state, dice.emplace_back(source.roller.roll(DieSize::D6)), {});
    }
    auto number =
        target.append([&](const Game& now) { return eia::navalEntry(now, navies, place, dice); });
    if (!number) {
        const bool tellsDice = !source.given && number.error().cause == Cause::BadInput;
        number.error().message += tellsDice ? "; the dice so far were " + diceText(dice) : "";
        return Failure(number.error());
    }
    const Entry& entry = game.entry(*number);
    return printResult(call, game, *number,
                       Json::parse(eia::resultJson(eia::recordOf(entry)->naval->result)),
                       target.isKept());
}

} // namespace

CommandSpec navalCommand() {
    const std::string help = "ships=25,fleets=1,nation=spain,admiral=yes,name=…";
    std::vector<OptionSpec> options = unitOptions();
    options.insert(options.end(), {{"attacker", help},
                                   {"defender", help},
                                   placeOption,
                                   chartsOption,
                                   gameOption,
                                   diceOption,
                                   seedOption,
                                   oddsOption});
    return {"eia naval", "Fight a naval battle", {}, options, fightAtSea};
}

Result<Entry> amendNaval(const Call& call, const Game& game, EntryNumber number) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    ADJ_TRY(Dice dice, call.options.has("dice") ? parseDice(call.argument("dice"), DieSize::D6)
                                                : game.inForce(original).dice);
    ADJ_TRY(const Dice more, parseDice(call.argument("more-dice"), DieSize::D6));
    dice.insert(dice.end(), more.begin(), more.end());
    return eia::amendNavalEntry(game, original, dice,
                                call.options.has("dice")
                                    ? eia::NeedlessDice::Rolled
                                    : eia::recordOf(game.inForce(original))->naval->needless);
}

} // namespace adjutant::cli
