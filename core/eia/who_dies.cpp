#include "core/eia/who_dies.h"

#include <numeric>

namespace adjutant::eia {
namespace {

/// One side's lines of troops and what has fallen of each.
class Ranks {
public:
    using Kind = std::function<bool(const Contingent&)>;

    Ranks(const Charts& charts, const Battle& battle, Role role, Fallen& fallen)
        : charts_(charts), lines_(battle.roll(role)), fallen_(fallen), order_(lines_.size()) {
        fallen.inBattle.resize(lines_.size());
        fallen.inPursuit.resize(lines_.size());
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::stable_sort(order_, {}, [&](std::size_t line) { return worth(lines_[line]); });
    }

    Kind mounted() const {
        return [this](const Contingent& part) { return isMounted(charts_, part.troop); };
    }

    static Kind only(const TroopId& troop) {
        return [troop](const Contingent& part) { return part.troop == troop; };
    }

    static bool any(const Contingent& /*part*/) { return true; }

    int left(std::size_t line) const {
        return lines_[line].factors - fallen_.inBattle[line] - fallen_.inPursuit[line];
    }

    int left(const Kind& kind) const {
        return sum(kind, [&](std::size_t line) { return left(line); });
    }

    int brought(const Kind& kind) const {
        return sum(kind, [&](std::size_t line) { return lines_[line].factors; });
    }

    int dead(const Kind& kind) const {
        return sum(kind, [&](std::size_t line) { return fallen_.inBattle[line]; });
    }

    int sharesPaid() const {
        return sum(any,
                   [&](std::size_t line) { return fallen_.inPursuit[line] * share(line).value; });
    }

    /// Returns how many more are still to be found.
    int take(int count, const Kind& kind) {
        for (const std::size_t line : order_) {
            const int taken =
                kind(lines_[line]) ? std::clamp(count, 0, std::max(0, left(line))) : 0;
            fallen_.inBattle[line] += taken;
            count -= taken;
        }
        return count;
    }

    /// Brings back the dearest of the dead that could have been another.
    bool spareOne(int guardLost) {
        for (auto line = order_.rbegin(); line != order_.rend(); ++line) {
            if (fallen_.inBattle[*line] > 0 &&
                (lines_[*line].troop != troop::guard || dead(only(troop::guard)) > guardLost)) {
                --fallen_.inBattle[*line];
                return true;
            }
        }
        return false;
    }

    void payPursuit(int shares, Tracer tracer) {
        for (const std::size_t line : order_) {
            if (shares <= 0 || left(line) <= 0) {
                continue;
            }
            const int each = tracer.use(share(line));
            const int taken = std::min(left(line), (shares + each - 1) / each);
            fallen_.inPursuit[line] += taken;
            shares -= taken * each;
        }
    }

    bool paysTooMuch(int shares) const {
        return std::ranges::any_of(order_, [&](std::size_t line) {
            return fallen_.inPursuit[line] > 0 &&
                   sharesPaid() - share(line).value >= shares + sharesInAPursuitLoss;
        });
    }

    Result<> checkCounts() const {
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            if (fallen_.inBattle[line] < 0 || fallen_.inPursuit[line] < 0 || left(line) < 0) {
                return badInput("{} has only {} to lose",
                                join({lines_[line].corps, lines_[line].troop.text}, " "),
                                counted(lines_[line].factors, "factor"));
            }
        }
        return {};
    }

private:
    const Sourced<int>& share(std::size_t line) const {
        return findById("troop", charts_.troops, lines_[line].troop).value()->pursuitShare;
    }

    /// Foot before horse before guns, and within each the lowest morale first.
    std::pair<int, Tenths> worth(const Contingent& part) const {
        const int arm =
            part.troop == troop::artillery
                ? 3
                : (isMounted(charts_, part.troop) ? 2 : (part.troop == troop::guard ? 1 : 0));
        Contingent one = part;
        one.factors = 1;
        return {arm, moraleOf(charts_, Army{.contingents = {one}})};
    }

    int sum(const Kind& kind, const std::function<int(std::size_t)>& count) const {
        int total = 0;
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            total += kind(lines_[line]) ? count(line) : 0;
        }
        return total;
    }

    const Charts& charts_;
    std::vector<Contingent> lines_;
    Fallen& fallen_;
    std::vector<std::size_t> order_;
};

void proposeFor(const Day& day, Battle& battle, Role role, const DayState& before, Tracer tracer) {
    const Charts& charts = day.rules().charts();
    const DayState& after = *battle.state;
    Fallen& fallen = battle.fallen[role];
    Ranks ranks(charts, battle, role, fallen);
    if (int due = after.losses[role] - before.losses[role]; due > 0) {
        const auto takeSome = [&](int count, const Ranks::Kind& kind) {
            count = std::clamp(count, 0, due);
            due -= count - ranks.take(count, kind);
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
    if (ranks.dead(ranks.mounted()) == 0 && ranks.left(ranks.mounted()) > 0 &&
        ranks.spareOne(after.guard[role].lost)) {
        ranks.take(1, ranks.mounted());
    }
    if (after.pursuit && !before.pursuit) {
        ranks.payPursuit(after.pursuit->losses * sharesInAPursuitLoss, tracer);
    }
}

int sharesDue(const Battle& battle, Role role) {
    const auto& pursuit = battle.state->pursuit;
    return battle.isBroken(role) && pursuit ? pursuit->losses * sharesInAPursuitLoss : 0;
}

/// Later dice go by the cavalry, artillery and guard that the owner's choice leaves.
void followRanks(const Day& day, DayState& state, Role role, const Ranks& ranks) {
    Front& front = state.fronts[role];
    const int inFlank = day.rules().mounted(role, front) - front.cavalry;
    front.artillery = static_cast<std::int16_t>(
        std::min<int>(ranks.left(Ranks::only(troop::artillery)), front.pinning));
    front.cavalry = static_cast<std::int16_t>(std::clamp(
        ranks.left(ranks.mounted()) - inFlank, 0, std::max(0, front.pinning - front.artillery)));
    state.guard[role].factors = ranks.left(Ranks::only(troop::guard));
}

} // namespace

void proposeFallen(const Day& day, Battle& battle, const DayState& before, Tracer tracer) {
    for (const Role role : bothRoles) {
        proposeFor(day, battle, role, before, tracer);
        // Sparing the militia may have cost cavalry or guns that the round's own order would not.
        const Ranks ranks(day.rules().charts(), battle, role, battle.fallen[role]);
        if (!battle.isBroken(role) && ranks.brought(Ranks::only(troop::militia)) > 0) {
            followRanks(day, *battle.state, role, ranks);
        }
    }
    if (battle.state->step == Step::Pursuit) {
        day.awaitPursuit(*battle.state, {});
    }
}

Result<> chooseFallen(const Day& day, Battle& battle, Role role, const Fallen& chosen) {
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
    if ((ranks.sharesPaid() < shares && ranks.left(Ranks::any) > 0) || ranks.paysTooMuch(shares) ||
        (shares == 0 && ranks.sharesPaid() > 0)) {
        return badInput("the pursuit costs {} shares, and these factors pay {}", shares,
                        ranks.sharesPaid());
    }
    if (fallen == battle.fallen[role]) {
        return badInput("that changes nothing about who dies");
    }
    followRanks(day, state, role, ranks);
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
    for (std::size_t i = 0; i < std::min(dead.size(), lines.size()); ++i) {
        if (dead[i] > 0) {
            parts.push_back(fmt::format("{} {}{}", dead[i],
                                        lowercase(charts.labels.of(lines[i].troop)),
                                        lines[i].corps.empty() ? "" : " (" + lines[i].corps + ")"));
        }
    }
    return join(parts);
}

} // namespace adjutant::eia
