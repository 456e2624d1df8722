#include "core/rules/eia/text/card.h"

#include "core/rules/eia/text/campaign_wording.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/rules/eia/units/who_dies.h"

#include <span>

namespace adjutant::eia {

namespace {

std::string lossesInBrief(const Both<std::string>& names, Both<int> losses, int points,
                          const std::vector<Award>& awards) {
    Strings parts;
    for (const Role role : bothRoles) {
        parts.push_back(losses[role] == 0 ? "" : fmt::format("{} −{}", names[role], losses[role]));
    }
    return join({join(parts),
                 points > 0 ? fmt::format("{} PP",
                                          awards.empty() ? points : std::abs(awards.front().points))
                            : ""},
                " · ");
}

std::string pointsLine(const std::vector<Award>& awards, int points) {
    if (!awards.empty()) {
        return "Political points: " + awardsText(awards);
    }
    return points > 0 ? "The loser loses " + counted(points, "political point") : "";
}

Card navalCard(const SeaFight& fight) {
    const Told told = tellNaval(fight, Telling::Whole);
    const auto victor = victorOf(fight.result.outcome);
    Card card{.who = told.headline,
              .brief =
                  lossesInBrief({fight.navies.attacker.name, fight.navies.defender.name},
                                fight.result.losses, fight.result.politicalPoints, fight.awards),
              .headline = victor ? fight.navies[*victor].name + " wins at sea"
                                 : "Neither side has a ship left"};
    for (const Role role : bothRoles) {
        Strings fleets;
        for (const Squadron& fleet : fight.navies[role].squadrons) {
            fleets.push_back(fleet.sunk == 0 || fleet.name.empty()
                                 ? ""
                                 : fmt::format("{} {}", fleet.name, fleet.sunk));
        }
        card.details.push_back(join({fmt::format("{} loses {}", fight.navies[role].name,
                                                 counted(fight.result.losses[role], "ship")),
                                     join(fleets)},
                                    ": "));
    }
    card.details.push_back(pointsLine(fight.awards, fight.result.politicalPoints));
    return card;
}

std::string lossesLine(const Charts& charts, const Battle& battle, Role role) {
    const Fallen& fallen = battle.fallen[role];
    const int dead = battle.survivors(role).losses - battle.situation.armies[role].losses;
    const std::string pursued = fallenText(charts, battle, role, fallen.inPursuit);
    const std::string earlier =
        battle.losses(role) == dead
            ? ""
            : fmt::format(" on day {}, and {} in all", battle.day, battle.losses(role));
    return battle.losses(role) == 0
               ? ""
               : fmt::format("{} has lost {}{}{}{}", battle.name(role), dead, earlier,
                             dead == 0 ? "" : ": ",
                             join({fallenText(charts, battle, role, fallen.inBattle),
                                   pursued.empty() ? "" : "in the pursuit " + pursued},
                                  "; "));
}

std::string standingOf(const Record& record) {
    const Battle& battle = *record.battle;
    if (const auto victor = victorOf(battle.state.value_or(DayState{}).outcome)) {
        return battle.name(*victor) + " wins";
    }
    if (battle.state && battle.state->outcome) {
        return battle.state->outcome == Ending::Withdrawn
                   ? endingText(battle)
                   : lowercase(asWords(nameOf(*battle.state->outcome)));
    }
    if (record.event == Event::End) {
        return "abandoned";
    }
    return join({battle.day > 1 ? fmt::format("day {}", battle.day) : "",
                 battle.state && battle.state->round > 0
                     ? fmt::format("round {}", battle.state->round)
                     : "chits"});
}

} // namespace

Card battleCard(const Entry& entry) {
    const Charts& charts = chartsOf(entry.charts);
    const Record& record = *recordOf(entry);
    if (record.naval) {
        return navalCard(*record.naval);
    }
    const Battle& battle = *record.battle;
    const Ground& ground = battle.situation.ground;
    const std::string name =
        ground.kind == BattleKind::Field && ground.place.empty()
            ? battle.name(Role::Attacker) + " against " + battle.name(Role::Defender)
            : battle.title();
    Record own = record;
    own.further.clear();
    if (battle.state) {
        own.battle->state = record.after();
    }
    const Told told = tell(charts, own);
    const bool isDecided = battle.state && battle.state->outcome;
    Card card{.who = name + ": " + standingOf(record),
              .brief = lossesInBrief(battle.names(),
                                     {battle.losses(Role::Attacker), battle.losses(Role::Defender)},
                                     battle.politicalPoints, battle.awards),
              .headline = isDecided ? endingText(battle) : told.headline};
    card.brief = card.brief.empty() ? told.headline : card.brief;
    // Losses are told below, by corps.
    const bool tellsLosses = record.event == Event::WhoDies || record.event == Event::End ||
                             (record.event == Event::Roll &&
                              (record.after().losses != record.before->losses || isDecided));
    card.details.push_back(tellsLosses ? "" : capitalized(told.detail));
    const auto throws = battleDiceOf(entry);
    for (const BattleDie& thrown : std::span(throws).subspan(record.event == Event::Roll ? 1 : 0)) {
        if (!thrown.die) {
            card.details.push_back(tellDie(thrown).headline);
        }
    }
    for (const Role role : bothRoles) {
        card.details.push_back(lossesLine(charts, battle, role));
    }
    card.details.push_back(pointsLine(battle.awards, battle.politicalPoints));
    std::erase(card.details, "");
    return card;
}

} // namespace adjutant::eia
