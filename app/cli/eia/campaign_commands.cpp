#include "core/rules/eia/play/campaign_commands.h"

#include "app/cli/common.h"
#include "app/cli/eia/options.h"
#include "core/game/players/no_umpire.h"
#include "core/rules/eia/rules.h"
#include "core/rules/eia/units/unit_text.h"

namespace adjutant::cli {

namespace {

Result<Entry> changeUnit(const Call& call, const Game& game) {
    ADJ_CHECK(checkHasUmpire(game));
    const eia::Campaign& campaign = eia::boardOf(game).campaign();
    ADJ_TRY(const UnitId id, eia::pickUnit(campaign, call.argument("UNIT")));
    if (call.options.has("strength") == call.options.has("under")) {
        return badInput("give either --strength or --under");
    }
    if (const auto leader = call.options.get("under")) {
        ADJ_TRY(const UnitId over,
                matchKey(*leader) == "none" ? UnitId{} : eia::pickUnit(campaign, *leader));
        return eia::attachEntry(game, id, over);
    }
    ADJ_TRY(const eia::Unit unit,
            eia::withStrength(eia::chartsOf(game.charts()), *campaign.find(id),
                              call.argument("strength"), eia::Unnamed::Go));
    return eia::unitEntry(game, unit, eia::howTyped(call.argument("strength")));
}

Result<Entry> removeFromCampaign(const Call& call, const Game& game) {
    ADJ_TRY(const UnitId id, eia::pickUnit(eia::boardOf(game).campaign(), call.argument("UNIT")));
    return eia::removeEntry(game, id);
}

Result<Entry> adjustPoints(const Call& call, const Game& game) {
    int points = 0;
    ADJ_CHECK(call.options.read("by", points));
    return eia::pointsEntry(game, call.argument("POWER"), points, call.argument("reason"));
}

} // namespace

Commands campaignCommands() {
    return {{"eia unit",
             "Change a corps, fleet or leader of the campaign",
             {"GAME", "UNIT"},
             {{"strength", "\"17 inf 3 cav\", a change such as \"+3 inf\", a number of ships, or "
                           "ratings such as 5.5.6"},
              {"under", "The leader under whom it stands, or none"}},
             logging(eia::rules(), changeUnit)},
            {"eia remove",
             "Take one out of the campaign",
             {"GAME", "UNIT"},
             {},
             logging(eia::rules(), removeFromCampaign)},
            {"eia points",
             "Adjust a power's political points",
             {"GAME", "POWER"},
             {{"by", "How many, such as 2 or -1"}, reasonOption},
             logging(eia::rules(), adjustPoints)}};
}

} // namespace adjutant::cli
