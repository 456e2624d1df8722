#include "core/rules/eia/units/who_dies.h"

#include "core/base/numbers.h"
#include "core/rules/eia/units/ranks.h"

#include <cmath>

namespace adjutant::eia {
namespace {

void proposeFor(const Day& day, Battle& battle, Role role, const DayState& before, Tracer tracer) {
    const Charts& charts = day.rules().charts();
    const DayState& after = *battle.state;
    Fallen& fallen = battle.fallen[role];
    Ranks ranks(charts, battle, role, fallen);
    if (int due = after.losses[role] - before.losses[role]; due > 0) {
        const auto takeSome = [&](int count, const Ranks::Kind& kind) {
            count = std::clamp(count, 0, due);
            due -= count - ranks.take(count, kind, after.losses[role]);
        };
        const auto& sparedFrom = charts.settings.militiaSparedFrom;
        const bool hasMilitia = ranks.left(Ranks::only(troop::militia)) > 0;
        const bool spared = Tenths{after.fronts[role].moraleLost} >=
                            (hasMilitia ? tracer.use(sparedFrom) : sparedFrom.value);
        takeSome(after.guard[role].lost - before.guard[role].lost, Ranks::only(troop::guard));
        fallen.militiaAllowed += spared ? 0 : due;
        takeSome(day.rules().mounted(role, before.fronts[role]) -
                     day.rules().mounted(role, after.fronts[role]),
                 ranks.mounted());
        takeSome(before.fronts[role].artillery - after.fronts[role].artillery,
                 Ranks::only(troop::artillery));
        takeSome(due,
                 [&](const Contingent& part) { return !spared || part.troop != troop::militia; });
        takeSome(due, Ranks::any);
        fallen.militiaAllowed =
            std::max(fallen.militiaAllowed, ranks.dead(Ranks::only(troop::militia)));
    }
    if (!battle.isBroken(role)) {
        return;
    }
    if (ranks.dead(ranks.mounted()) == 0) {
        ranks.swapOneForMounted(after.guard[role].lost);
    }
    if (after.pursuit && !before.pursuit) {
        ranks.payPursuit(after.pursuit->losses * sharesInAPursuitLoss, tracer);
    }
}

int sharesDue(const Battle& battle, Role role) {
    const auto& pursuit = battle.state->pursuit;
    return battle.isBroken(role) && pursuit ? pursuit->losses * sharesInAPursuitLoss : 0;
}

void warnOfUnevenLosses(const Charts& charts, const Ranks& ranks, Tracer tracer) {
    const double rate = static_cast<double>(ranks.dead(Ranks::any)) / ranks.brought(Ranks::any);
    for (const NationId& nation : ranks.nations()) {
        const double part = rate * ranks.brought(Ranks::ofNation(nation));
        if (const int dead = ranks.dead(Ranks::ofNation(nation));
            std::abs(dead - part) > 1 - 1e-9) {
            tracer.warn("allies share losses by their factors, which is {} for {}, not {}",
                        decimalText(part), charts.labels.of(nation), dead);
        }
    }
}

int garrisonHorseLost(const Ranks& ranks) {
    return ranks.dead([isMounted = ranks.mounted()](const Contingent& part) {
        return part.isGarrison && isMounted(part);
    });
}

/// Later dice go by the cavalry, artillery and guard that the owner's choice leaves.
void followRanks(const Day& day, DayState& state, Role role, const Ranks& ranks) {
    Front& front = state.fronts[role];
    const int inFlank = day.rules().mounted(role, front) - front.cavalry;
    front.artillery =
        static_cast<std::int16_t>(std::min<int>(ranks.leftToPin(troop::artillery), front.pinning));
    front.cavalry = static_cast<std::int16_t>(std::clamp(
        ranks.left(ranks.mounted()) - inFlank, 0, std::max(0, front.pinning - front.artillery)));
    state.guard[role].factors = ranks.left(Ranks::only(troop::guard));
}

} // namespace

void proposeFallen(const Day& day, Battle& battle, const DayState& before, Tracer tracer) {
    for (const Role role : bothRoles) {
        proposeFor(day, battle, role, before, tracer);
        // Sparing the militia or an ally may have cost cavalry or guns that the round's own order
        // would not.
        const Ranks ranks(day.rules().charts(), battle, role, battle.fallen[role]);
        if (!battle.isBroken(role) &&
            (ranks.brought(Ranks::only(troop::militia)) > 0 || ranks.nations().size() > 1)) {
            followRanks(day, *battle.state, role, ranks);
        }
        battle.state->garrisonHorseLost[role] = garrisonHorseLost(ranks);
        if (tracer && ranks.nations().size() > 1 &&
            battle.state->losses[role] > before.losses[role]) {
            tracer.say(
                "Shared among its allies, {} has lost {}", battle.name(role),
                fallenText(day.rules().charts(), battle, role, battle.fallen[role].inBattle));
        }
    }
    if (battle.state->step == Step::Pursuit ||
        (!before.outcome && battle.state->garrisonHorseLost != Both<int>{} &&
         victorOf(battle.state->outcome))) {
        day.awaitPursuit(*battle.state, {});
    }
}

Result<> chooseFallen(const Day& day, Battle& battle, Role role, const Fallen& chosen,
                      Tracer tracer) {
    DayState& state = *battle.state;
    Fallen fallen{chosen.inBattle, chosen.inPursuit, battle.fallen[role].militiaAllowed};
    const Ranks ranks(day.rules().charts(), battle, role, fallen);
    ADJ_CHECK(ranks.checkCounts());
    const int dead = ranks.dead(Ranks::any);
    if (dead != state.losses[role]) {
        return badInput("{} lost {} in battle, not {}", battle.name(role),
                        counted(state.losses[role], "factor"), dead);
    }
    if (ranks.dead(Ranks::only(troop::guard)) < state.guard[role].lost) {
        return badInput("at least {} of the guard fell when it was committed",
                        state.guard[role].lost);
    }
    if (ranks.dead(Ranks::only(troop::militia)) > fallen.militiaAllowed) {
        const auto& from = day.rules().charts().settings.militiaSparedFrom;
        return badInput("at most {} can be militia, which is spared once {} morale is lost",
                        fallen.militiaAllowed, from.mark(tenthsText(from.value)));
    }
    if (battle.isBroken(role) && dead > state.guard[role].lost &&
        ranks.brought(ranks.mounted()) > 0 && ranks.dead(ranks.mounted()) == 0) {
        return badInput("a broken side with cavalry takes at least one loss in it");
    }
    const int shares = sharesDue(battle, role);
    if ((ranks.sharesPaid() < shares && ranks.left(Ranks::inField) > 0) ||
        ranks.paysTooMuch(shares) || (shares == 0 && ranks.sharesPaid() > 0)) {
        return badInput("the pursuit costs {} shares, and these factors pay {}", shares,
                        ranks.sharesPaid());
    }
    if (fallen == battle.fallen[role]) {
        return badInput("that changes nothing about who dies");
    }
    warnOfUnevenLosses(day.rules().charts(), ranks, tracer);
    if (!state.fronts[role].flankArrived && ranks.deadInFlank() > 0) {
        tracer.warn("the flank has not arrived, and so should lose nothing");
    }
    followRanks(day, state, role, ranks);
    state.garrisonHorseLost[role] = garrisonHorseLost(ranks);
    if (const auto victor = victorOf(state.outcome); victor == role && !state.pursuit) {
        day.awaitPursuit(state, {});
    }
    battle.fallen[role] = fallen;
    return {};
}

std::string tallyText(const Charts& charts, const Battle& battle, Role role, Fallen chosen) {
    const Ranks ranks(charts, battle, role, chosen);
    const int shares = sharesDue(battle, role);
    return join({fmt::format("Chosen: {} of {}", ranks.dead(Ranks::any),
                             counted(battle.state->losses[role], "factor")),
                 shares > 0
                     ? fmt::format("{} of {} shares of the pursuit", ranks.sharesPaid(), shares)
                     : ""},
                ", and ");
}

std::string fallenText(const Charts& charts, const Battle& battle, Role role,
                       const std::vector<int>& dead) {
    const auto lines = battle.roll(role);
    Strings parts;
    for (std::size_t i = 0, last = lines.size(); i < std::min(dead.size(), lines.size()); ++i) {
        if (dead[i] == 0) {
            continue;
        }
        const std::string troops =
            fmt::format("{} {}", dead[i], lowercase(charts.labels.of(lines[i].troop)));
        const bool goesOn =
            last < i && lines[last].corps == lines[i].corps && !lines[i].corps.empty();
        if (goesOn) {
            parts.back() += " and " + troops;
        } else {
            parts.push_back(join({lines[i].corps, troops}, " "));
        }
        last = i;
    }
    return join(parts);
}

} // namespace adjutant::eia
