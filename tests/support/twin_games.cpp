#include "tests/support/twin_games.h"

#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/owed.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/campaigns.h"

namespace adjutant::test {
namespace {

int upTo(std::mt19937& random, int most) {
    return 1 + static_cast<int>(random() % most);
}

std::string oneOf(std::mt19937& random, const Strings& words) {
    return words[random() % words.size()];
}

/// One game's secrets. Each twin rolls them from a generator of its own.
class Secrets {
public:
    explicit Secrets(std::mt19937::result_type seed)
        : random_(seed), code_(fmt::format("S{}", upTo(random_, 9999))) {}

    Command hiddenDivision() {
        const auto line = [&](const char* role, const char* kind, const char* gun) {
            return republic::RosterLine{{"Confederate", "Centre", name("Division"), name(role),
                                         kind, oneOf(random_, {"elite", "veteran", "green"}),
                                         std::to_string(40 + upTo(random_, 20)), gun}};
        };
        const std::vector lines{line("Foot", "infantry", ""),
                                line("Guns", "foot-artillery", "m-rifle"),
                                republic::RosterLine{{"Confederate", "Centre", name("Division"),
                                                      name("Chief"), "leader", "", "", "",
                                                      oneOf(random_, {"ordinary", "energetic"})}}};
        return [lines](const Game& game) { return republic::joinEntry(game, lines, true); };
    }

    /// Both twins make the same `move`, each with its own dice.
    Command make(int move, int past, bool fog) {
        const std::string die = fmt::format(" --dice {}", upTo(random_, 10));
        switch (move) {
        case 1:
            return ruling("division-panic --unit " + name("Division") + die);
        case 2:
            return ruling(oneOf(random_, {"rally", "maneuver"}) + " --unit " + name("Foot") + die);
        case 3:
            return ruling(
                fmt::format("panic --unit {} --panic-hits {}", name("Foot"), upTo(random_, 6)));
        case 4:
            return ruling(R"(artillery --unit "Battery A" --range 2 --target )" + name("Foot") +
                          die);
        case 5:
            return ruling("movement --unit " + name("Foot") + oneOf(random_, {"", " --assault"}));
        case 6:
            return ruling(fmt::format("hors-de-combat --unit {} --dice 1,{}", name("Chief"),
                                      upTo(random_, 10)));
        case 7:
            return note(code_, {Scope::Side, "Confederate"});
        case 8:
            return missFrom("--unit " + name("Guns"));
        case 9:
            return fog ? missFrom("--gun " + oneOf(random_, {"m-rifle", "h-rifle"})) : note("Open");
        case 10:
            return fog ? ruling("maneuver --unit Georgia" + die) : note("Open");
        case 11:
            return ruling("skirmish-attack --skirmisher trained --unit Iron --target " +
                          name("Foot") + die);
        case 12:
            return ruling(fmt::format("division-panic --unit Texas --dice {}", past % 10 + 1));
        case 13:
            return [hidden = name("Foot")](const Game& game) {
                const UnitId id = need(game.board().pickUnit(hidden));
                return readStatChanges(game, {.unit = id}, {{"add", "Bases=-1"}})
                    .and_then([&](auto changes) {
                        return changesEntry(game, std::move(changes), hidden);
                    });
            };
        case 14:
            return [](const Game& game) -> Result<Entry> {
                const auto owed = checksOwed(game);
                const auto hidden = std::ranges::find_if(owed, [](const Check& check) {
                    return check.demand.division && check.demand.division->name.starts_with('S');
                });
                return hidden == owed.end() ? badInput("none is owed") : waiveEntry(game, *hidden);
            };
        case 15:
            return ruling(fmt::format("volley --unit {} --column {} --dice {},{}", name("Foot"),
                                      2 + upTo(random_, 9), upTo(random_, 6), upTo(random_, 6)));
        case 16:
            return fog ? unownedRoll() : ruling("2d6 --dice 7 --unit " + name("Guns"));
        default:
            return [amend = amendment(past, "--unit " + name("Foot") + die),
                    past](const Game& game) -> Result<Entry> {
                // An open maneuver that turns out to have been the hidden unit's.
                const bool fits = game.has(EntryNumber{past}) &&
                                  game.entry(EntryNumber{past}).dice == Dice{{7}} &&
                                  game.entry(EntryNumber{past}).chart.text == "maneuver";
                return fits ? amend(game) : badInput("another entry");
            };
        }
    }

    static constexpr int moves = 17;

    /// Under fog, in any rules.
    Command withoutUnits(int move, const std::string& side) {
        return move % 3 == 0 ? note(code_, {move % 2 == 0 ? Scope::Side : Scope::Umpire,
                                            move % 2 == 0 ? side : ""})
                             : unownedRoll();
    }

    /// Under fog, in a campaign. Charles's army is in none of its battles.
    Command inCampaign(int move) {
        switch (move % 5) {
        case 0:
            return [more = upTo(random_, 3), why = code_](const Game& game) {
                const UnitId corps = unitsNamed(game, "Charles").back();
                return readStatChanges(game, {.unit = corps},
                                       {{"add", fmt::format("infantry={}", more)}})
                    .and_then(
                        [&](auto changes) { return changesEntry(game, std::move(changes), why); });
            };
        case 1:
            return ruling(
                fmt::format("mist --unit Charles --for {} --dice {}", code_, upTo(random_, 6)));
        case 2:
            return ruling(fmt::format("naval --attacker ships={},name=Raiders --defender "
                                      "ships=40,name=Convoy --dice 3,3,1,1",
                                      1 + upTo(random_, 3)));
        default:
            return withoutUnits(move, "Austria");
        }
    }

    /// Sealed, and never shown.
    Command chit() {
        return [order = eia::Order{{oneOf(random_, {"defend", "cordon", "withdraw"})}}](
                   const Game& game) { return eia::sealEntry(game, eia::Role::Defender, order); };
    }

private:
    Command unownedRoll() {
        return ruling(fmt::format("{} --for {} --dice {}", oneOf(random_, {"mist", "1d6"}), code_,
                                  upTo(random_, 6)));
    }

    std::string name(const char* role) const { return code_ + role; }

    Command missFrom(const std::string& battery) {
        return ruling(fmt::format("artillery {} --range {} --with {}-cover --target Iron --dice {}",
                                  battery, 19 + upTo(random_, 5),
                                  oneOf(random_, {"medium", "heavy"}), upTo(random_, 8)));
    }

    std::mt19937 random_;
    std::string code_;
};

/// Of a battle that everybody watches.
Command openStep(const Game& game, std::mt19937& random) {
    const eia::Battle* battle = eia::boardOf(game).battle();
    if (battle == nullptr) {
        return campaignBattle("Napoleon", "Kutuzov", "assault/defend");
    }
    if (battle->isDayOver()) {
        return eia::endBattleEntry;
    }
    return [die = Die{upTo(random, 6)}](const Game& now) { return eia::rollEntry(now, die); };
}

Command openMove(std::mt19937& random) {
    switch (upTo(random, 6)) {
    case 1:
        return undoEntry;
    case 2:
        return ruling("maneuver --unit Iron --dice 7");
    case 3:
        return ruling(
            fmt::format(R"(artillery --unit "Battery A" --range 12 --target Texas --dice {})",
                        upTo(random, 10)));
    default:
        return nextPhaseEntry;
    }
}

} // namespace

Twins twinGames(std::mt19937& random, std::string_view rules) {
    const bool isRepublic = rules == "republic";
    const Game start = rules == "eia"
                           ? campaignGame({}, need(readPackFolder(dataFile("house-charts"))))
                           : houseGame(rules);
    const Strings sides = rules == "eia" ? Strings{"France", "Austria"} : start.board().sides();
    std::array games{start, start};
    std::array secrets{Secrets(random()), Secrets(random())};
    // Only what both can do is done, as the number of entries is no secret.
    const auto play = [&](const auto& commandOf) {
        const std::array drafts{Command(commandOf(secrets[0]))(games[0]),
                                Command(commandOf(secrets[1]))(games[1])};
        for (std::size_t twin = 0; drafts[0] && drafts[1] && twin < games.size(); ++twin) {
            games[twin].add({games[twin].stamp(*drafts[twin], start.entry(EntryNumber{}).time)});
        }
    };
    const auto playOpenly = [&](const Command& command) {
        play([&](Secrets&) { return command; });
    };
    play([&](Secrets& own) {
        return isRepublic ? own.hiddenDivision() : own.withoutUnits(0, sides[1]);
    });
    const bool fog = !isRepublic || upTo(random, 2) == 1;
    playOpenly(
        [fog](const Game& game) { return fog ? fogEntry(game, true) : noteEntry(game, "Clear"); });
    // So that no undo reaches the two above.
    constexpr int settled = 2;
    for (int step = upTo(random, 40); step > 0; --step) {
        const int move = upTo(random, Secrets::moves);
        const int past = upTo(random, games[0].size());
        if (upTo(random, 3) > 1) {
            play([&](Secrets& own) {
                return isRepublic ? own.make(move, past, fog)
                                  : (rules == "eia" ? own.inCampaign(move)
                                                    : own.withoutUnits(move, sides[1]));
            });
            continue;
        }
        const Command open = rules == "eia" ? openStep(games[0], random) : openMove(random);
        if (const auto draft = open(games[0]);
            draft && (draft->kind != EntryKind::Undo || toInt(*draft->refersTo) > settled)) {
            playOpenly(open);
        }
    }
    if (rules == "eia") {
        playOpenly(campaignBattle("Masséna", "Charles"));
        play([](Secrets& own) { return own.chit(); });
    }
    return {games, sides[1], {sides[0], isRepublic ? "Left" : ""}};
}

} // namespace adjutant::test
