#include "tests/support/campaigns.h"

#include "core/base/files/files.h"
#include "core/game/commands.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/rules.h"
#include "core/rules/eia/units/flank.h"
#include "core/rules/eia/units/unit_text.h"
#include "tests/support/suite.h"

namespace adjutant::test {

Game campaignGame(std::string_view forces, std::map<std::string, std::string> tables) {
    tables["naval.csv"] = "roll,percent\n0,0\n1,5\n2,10\n3,10\n4,15\n5,20\n6+,25\n";
    const ChartSetPtr charts = need(loadCharts(eia::rules(), tables));
    const auto reading = eia::readForces(
        eia::chartsOf(charts), forces.empty() ? resourceFiles("samples").at("eia.csv") : forces);
    need(reading.check());
    return {eia::rules(), setUpEntry(charts, eia::startingForces(reading.forces),
                                     eia::rules().sample(charts)->scenario)};
}

UnitIds unitsNamed(const Game& game, std::string_view names, eia::UnitKind kind) {
    const eia::Campaign& campaign = eia::boardOf(game).campaign();
    UnitIds ids;
    for (const std::string& name : split(names, ",")) {
        std::ranges::copy(campaign.withFollowers(need(eia::pickUnit(campaign, name)), kind),
                          std::back_inserter(ids));
    }
    return ids;
}

Command campaignBattle(const std::string& attacker, const std::string& defender,
                       const std::string& chits, const eia::Ground& ground) {
    return [=](const Game& game) -> Result<Entry> {
        eia::Both<eia::Army> armies;
        eia::Both<eia::Order> orders;
        for (const eia::Role role : eia::bothRoles) {
            ADJ_TRY(
                armies[role],
                eia::armyOf(eia::boardOf(game).campaign(),
                            unitsNamed(game, role == eia::Role::Attacker ? attacker : defender)));
            orders[role].chit.text = chits.empty() ? "" : split(chits, "/").at(toInt(role));
            orders[role] = orders[role].chit == eia::outflank ? eia::sensibleFlank(armies[role])
                                                              : orders[role];
        }
        return eia::beginEntry(game, armies, ground,
                               chits.empty() ? std::nullopt : std::optional(orders));
    };
}

void rollDice(Game& game, std::string_view faces) {
    for (const char face : faces) {
        game.addDraft(eia::withNeedlessDicePassed(game, need(eia::rollEntry(game, {face - '0'}))));
    }
}

void replayWith(Game& game, int number, int face) {
    const auto place = eia::battleDiceOf(game.inForce(EntryNumber{number})).at(0).place();
    for (const Entry& entry :
         need(eia::replayBattle(game, EntryNumber{number}, {{place, {face}}})).entries) {
        game.addDraft(entry);
    }
}

Command amendmentOfOneStep(int number, std::optional<Die> die) {
    return [=](const Game& game) -> Result<Entry> {
        ADJ_TRY(const EntryNumber original, amendable(game, EntryNumber{number}));
        const auto throws = eia::battleDiceOf(game.inForce(original));
        if (throws.empty()) {
            return badInput("that step has no die");
        }
        const auto board = game.boardBefore(original);
        ADJ_TRY(const eia::Battle* was, eia::battleIn(*board));
        ADJ_TRY(const eia::StepDraft step,
                eia::rollOn(eia::chartsOf(game.charts()), *was, die ? die : throws.front().die));
        return step.entry(EntryKind::Amend, original);
    };
}

std::string strengthOf(const Game& game, std::string_view unit) {
    const eia::Campaign& campaign = eia::boardOf(game).campaign();
    return eia::strengthText(eia::chartsOf(game.charts()),
                             *campaign.find(need(eia::pickUnit(campaign, unit))));
}

std::string pointsIn(const Game& game) {
    return eia::awardsText(eia::boardOf(game).campaign().powers());
}

} // namespace adjutant::test
