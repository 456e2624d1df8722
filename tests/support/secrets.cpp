#include "tests/support/secrets.h"

#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/play/unit_commands.h"

namespace adjutant::test {
namespace {

std::vector<Command> republicSecrets(bool variant) {
    const std::string secret = variant ? "Ambush" : "Feint";
    const republic::RosterLine reserve{{"Confederate", "Centre", "River Division", "Reserve",
                                        "infantry", variant ? "elite" : "untrained",
                                        variant ? "3" : "9", "", "", secret}};
    const republic::RosterLine hidden{
        {"Confederate", "Centre", "", secret + " Rangers", "cavalry", "green", "2"}};
    return {
        [=](const Game& game) { return republic::joinEntry(game, {reserve}); },
        [=](const Game& game) { return republic::joinEntry(game, {hidden}, true); },
        note(secret + " at dawn", {Scope::Side, "Confederate"}),
        note(secret + " is planned", {Scope::Umpire}),
        [=](const Game& game) {
            return republic::setStateEntry(
                game, need(game.board().pickUnit("Texas")),
                [=](auto& state) {
                    state.morale = variant ? republic::Morale::Rattled : republic::Morale::Unformed;
                },
                secret);
        },
        ruling(fmt::format("movement --unit \"{} Rangers\"", secret)),
        ruling(fmt::format("rally --unit Reserve --dice {}", variant ? 2 : 7)),
        ruling(fmt::format("maneuver --unit Reserve --dice {}", variant ? 1 : 9)), undoEntry,
        nextPhaseEntry, nextPhaseEntry, nextPhaseEntry, nextPhaseEntry,
        ruling(R"(artillery --unit "Battery A" --range 7 --target Texas --dice 5)"),
        // 2M either way.
        ruling(
            variant
                ? "artillery --gun m-rifle --range 7 --target Iron --dice 5"
                : "artillery --gun h-rifle --range 11 --with deep-target --target Iron --dice 6")};
}

std::vector<Command> battleSecrets(bool variant) {
    return {battle(variant ? "--defender morale=2.1,strategic=1,cavalry=9"
                           : "--defender morale=4.4,strategic=5,factors=77"),
            [=](const Game& game) {
                return eia::sealEntry(game, eia::Role::Defender,
                                      variant ? eia::Order{eia::outflank, 13}
                                              : eia::Order{{"withdraw"}});
            }};
}

} // namespace

Game secretGame(std::string_view rules, bool variant) {
    Game game = rules == "eia" ? emptyGame(rules) : rosterGame();
    std::vector<Command> commands =
        rules == "eia" ? battleSecrets(variant) : republicSecrets(variant);
    commands.insert(commands.begin(), [](const Game& now) { return fogEntry(now, true); });
    for (const Command& command : commands) {
        game.add({game.stamp(need(command(game)), Timestamp(std::chrono::seconds(1'700'000'000)))});
    }
    return game;
}

} // namespace adjutant::test
