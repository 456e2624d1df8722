#include "tests/support/evenings.h"

#include "core/charts/options.h"
#include "core/charts/ruling.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/rules/eia/charts/naval_dice.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/naval_chart.h"
#include "core/rules/eia/play/record.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/rules.h"
#include "core/rules/republic/rulings/owed.h"
#include "core/session/rule_sets.h"
#include "tests/support/campaigns.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <random>

namespace adjutant::test {

namespace {

class Club {
public:
    Game play(int turns) {
        for (;;) {
            const Moment now = game_.moment();
            act(now);
            makeChecks();
            if (now.turn == turns && now.side.empty()) {
                return game_;
            }
            nextPhases(game_, 1);
        }
    }

private:
    /// A roll that the rules refuse, such as a shot out of range, is not made.
    void roll(const Result<Request>& request) {
        const auto dice = request.and_then([&](const Request& asked) {
            return rollRest(republic::chartsOf(game_.charts()), asked, {}, roller_);
        });
        if (dice) {
            if (auto entry = rulingEntry(game_, *request, *dice)) {
                game_.addDraft(std::move(*entry));
            }
        }
    }

    void roll(const char* chart, const Options& options) {
        roll(applyOptions(republic::chartsOf(game_.charts()), republic::boardOf(game_),
                          republic::findChart({chart})->blank(), options));
    }

    void makeChecks() {
        const auto owed = checksOwed(game_);
        for (const Check& check : owed) {
            if (check.summary.due && check.summary.proposed && !check.demand.calledBy) {
                roll(requestFor(game_, check));
            }
        }
    }

    Strings unitsOf(const std::string& side, bool friends, bool batteries) const {
        Strings names;
        for (const republic::Unit& unit : republic::boardOf(game_).units()) {
            if (unit.inPlay() && !unit.profile.isLeader() &&
                (unit.profile.side == side) == friends && unit.profile.isArtillery() == batteries) {
                names.push_back(unit.label);
            }
        }
        return names;
    }

    std::string anyOf(const Strings& names) {
        return names.empty() ? "" : names[random_() % names.size()];
    }

    void act(const Moment& now) {
        const Strings brigades = unitsOf(now.side, true, false);
        const auto enemy = [&] { return anyOf(unitsOf(now.side, false, false)); };
        if (now.phase.text == "maneuver") {
            for (const std::string& name : brigades) {
                roll("maneuver", {{"unit", name}});
            }
        } else if (now.phase.text == "artillery") {
            for (const std::string& name : unitsOf(now.side, true, true)) {
                roll("artillery", {{"unit", name},
                                   {"target", enemy()},
                                   {"range", std::to_string(2 + random_() % 14)}});
            }
            for (int i = 0; i < 2; ++i) {
                roll("skirmish-attack",
                     {{"unit", anyOf(brigades)}, {"target", enemy()}, {"skirmisher", "trained"}});
            }
        } else if (now.phase.text == "assault") {
            for (int i = now.turn > 2 ? 0 : 1; i < 2; ++i) {
                roll("assault", {{"attacker", anyOf(brigades)},
                                 {"defender", enemy()},
                                 {"column", "pitched-battle"}});
            }
        }
    }

    Game game_ = sampleGame(republic::rules());
    Roller roller_{1863};
    std::mt19937 random_{1863};
};

void fight(Game& game, const Command& begin, std::mt19937& random) {
    need(append(game, begin));
    while (!eia::boardOf(game).battle()->isDayOver()) {
        rollDice(game, std::to_string(1 + random() % 6));
    }
    need(append(game, eia::endBattleEntry));
}

} // namespace

Game playedSample(int turns) {
    return Club().play(turns);
}

Game playedCampaign() {
    std::mt19937 random(1805);
    Game game = campaignGame();
    fight(game,
          campaignBattle("Napoleon", "Austria:III Corps,Austria:IV Corps", "outflank/defend",
                         {.place = "Ulm"}),
          random);
    const auto navy = [&](const char* names) {
        return need(eia::navyOf(eia::boardOf(game).campaign(),
                                unitsNamed(game, names, eia::UnitKind::Fleet)));
    };
    game.addDraft(need(rulingEntry(
        game, eia::navalRequest({{navy("Nelson"), navy("Brest Fleet,Toulon Fleet")}, "Trafalgar"}),
        {{1}, {2}, {5}, {2}})));
    nextPhases(game, 1);
    fight(game, campaignBattle("Masséna", "Charles", "assault/cordon", {.place = "Caldiero"}),
          random);
    fight(game, campaignBattle("Kutuzov", "Napoleon", "probe/counterattack", {.place = "Krems"}),
          random);
    need(append(game, note("Prussia declares that it will think about it.")));
    nextPhases(game, 1);
    fight(game, campaignBattle("Napoleon", "Kutuzov", "echelon/defend", {.place = "Austerlitz"}),
          random);
    return game;
}

} // namespace adjutant::test
