#include "core/rules/eia/units/ranks.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace adjutant::eia {

Ranks::Ranks(const Charts& charts, const Battle& battle, Role role, Fallen& fallen)
    : charts_(charts), lines_(battle.roll(role)), fallen_(fallen), order_(lines_.size()) {
    fallen.inBattle.resize(lines_.size());
    fallen.inPursuit.resize(lines_.size());
    std::iota(order_.begin(), order_.end(), 0);
    const bool splits = battle.state && battle.state->fronts[role].flank > 0;
    for (const Contingent& part : lines_) {
        worth_.push_back(worth(part));
        inFlank_.push_back(splits &&
                           std::ranges::count(battle.orders[role]->corps, part.corps) > 0);
        if (part.factors > 0 && std::ranges::count(nations_, part.nation) == 0) {
            nations_.push_back(part.nation);
        }
    }
    std::ranges::stable_sort(order_, {}, [&](std::size_t line) { return worth_[line]; });
}

Ranks::Kind Ranks::mounted() const {
    return [this](const Contingent& part) { return isMounted(charts_, part.troop); };
}

Ranks::Kind Ranks::only(const TroopId& troop) {
    return [troop](const Contingent& part) { return part.troop == troop; };
}

Ranks::Kind Ranks::ofNation(const NationId& nation) {
    return [nation](const Contingent& part) { return part.nation == nation; };
}

int Ranks::left(std::size_t line) const {
    return lines_[line].factors - fallen_.inBattle[line] - fallen_.inPursuit[line];
}

int Ranks::left(const Kind& kind) const {
    return sum(kind, [&](std::size_t line) { return left(line); });
}

int Ranks::brought(const Kind& kind) const {
    return sum(kind, [&](std::size_t line) { return lines_[line].factors; });
}

int Ranks::dead(const Kind& kind) const {
    return sum(kind, [&](std::size_t line) { return fallen_.inBattle[line]; });
}

int Ranks::deadInFlank() const {
    return sum(any, [&](std::size_t line) { return inFlank_[line] ? fallen_.inBattle[line] : 0; });
}

int Ranks::leftToPin(const TroopId& troop) const {
    return sum(only(troop), [&](std::size_t line) { return inFlank_[line] ? 0 : left(line); });
}

int Ranks::sharesPaid() const {
    return sum(any, [&](std::size_t line) { return fallen_.inPursuit[line] * share(line).value; });
}

/// The cheapest line of the ally that is furthest short of its part of `due`. Taken one by one,
/// that gives the odd losses to the largest remainders.
std::optional<std::size_t> Ranks::nextToFall(const Kind& kind, const Count& paid, int due) const {
    const std::int64_t all = brought(any);
    std::map<NationId, std::int64_t> shortfall;
    for (std::size_t line = 0; nations_.size() > 1 && line < lines_.size(); ++line) {
        shortfall[lines_[line].nation] +=
            std::int64_t{due} * lines_[line].factors - all * paid(line);
    }
    const auto turnOf = [&](std::size_t line) {
        return std::pair<bool, std::int64_t>(inFlank_[line], -shortfall[lines_[line].nation]);
    };
    std::optional<std::size_t> next;
    for (const std::size_t line : order_) {
        if (left(line) > 0 && kind(lines_[line]) &&
            (!next || turnOf(line) < turnOf(*next) ||
             (turnOf(line) == turnOf(*next) && fallsBefore(line, *next)))) {
            next = line;
        }
    }
    return next;
}

/// In a campaign, troops of one worth lose by their numbers, so that no corps is bled white.
bool Ranks::fallsBefore(std::size_t line, std::size_t other) const {
    const auto nextHalf = [&](std::size_t of) { return 2 * (lines_[of].factors - left(of)) + 1; };
    return lines_[line].unit != UnitId{} && worth_[line] == worth_[other] &&
           nextHalf(line) * lines_[other].factors < nextHalf(other) * lines_[line].factors;
}

int Ranks::take(int count, const Kind& kind, int dayLosses) {
    for (; count > 0; --count) {
        const auto line =
            nextToFall(kind, [&](std::size_t of) { return fallen_.inBattle[of]; }, dayLosses);
        if (!line) {
            break;
        }
        ++fallen_.inBattle[*line];
    }
    return count;
}

void Ranks::swapOneForMounted(int guardLost) {
    const int dayLosses = dead(any);
    const bool guardToSpare = dead(only(troop::guard)) > guardLost;
    // Within one nation if it can be, so that the allies' parts stay as they are.
    for (const bool withinNation : {true, false}) {
        for (auto line = order_.rbegin(); line != order_.rend(); ++line) {
            const Contingent& spared = lines_[*line];
            const Kind horse = [&](const Contingent& part) {
                return isMounted(charts_, part.troop) &&
                       (!withinNation || part.nation == spared.nation);
            };
            if (fallen_.inBattle[*line] > 0 && (spared.troop != troop::guard || guardToSpare) &&
                take(1, horse, dayLosses) == 0) {
                --fallen_.inBattle[*line];
                return;
            }
        }
    }
}

void Ranks::payPursuit(int shares, Tracer tracer) {
    const Kind foot = [](const Contingent& part) {
        return part.troop != troop::guard && part.troop != troop::artillery;
    };
    const Count paid = [&](std::size_t line) {
        return fallen_.inPursuit[line] * share(line).value;
    };
    int owed = shares;
    for (const Kind& kind : {mounted(), foot, only(troop::artillery), only(troop::guard)}) {
        const Kind pursued = [&](const Contingent& part) { return inField(part) && kind(part); };
        for (std::optional<std::size_t> line;
             owed > 0 && (line = nextToFall(pursued, paid, shares));) {
            ++fallen_.inPursuit[*line];
            owed -= tracer.use(share(*line));
        }
    }
    // Going from ally to ally may have taken a small factor that a larger one then made needless.
    for (const std::size_t line : order_) {
        for (; fallen_.inPursuit[line] > 0 && share(line).value <= -owed;
             owed += share(line).value) {
            --fallen_.inPursuit[line];
        }
    }
}

bool Ranks::paysTooMuch(int shares) const {
    return std::ranges::any_of(order_, [&](std::size_t line) {
        return fallen_.inPursuit[line] > 0 &&
               sharesPaid() - share(line).value >= shares + sharesInAPursuitLoss;
    });
}

Result<> Ranks::checkCounts() const {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        if (lines_[line].isGarrison && fallen_.inPursuit[line] > 0) {
            return badInput("{} is a garrison, which is never pursued", lines_[line].corps);
        }
        if (fallen_.inBattle[line] < 0 || fallen_.inPursuit[line] < 0 || left(line) < 0) {
            return badInput("{} has only {} to lose, in battle and pursuit together",
                            join({lines_[line].corps, lines_[line].troop.text}, " "),
                            counted(lines_[line].factors, "factor"));
        }
    }
    return {};
}

const Sourced<int>& Ranks::share(std::size_t line) const {
    return findById("troop", charts_.troops, lines_[line].troop).value()->pursuitShare;
}

/// Foot before horse before guns, and within each the lowest morale first.
std::pair<int, Tenths> Ranks::worth(const Contingent& part) const {
    const int arm =
        part.troop == troop::artillery
            ? 3
            : (isMounted(charts_, part.troop) ? 2 : (part.troop == troop::guard ? 1 : 0));
    Contingent one = part;
    one.factors = 1;
    return {arm, moraleOf(charts_, Army{.contingents = {one}})};
}

int Ranks::sum(const Kind& kind, const Count& count) const {
    int total = 0;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        total += kind(lines_[line]) ? count(line) : 0;
    }
    return total;
}

} // namespace adjutant::eia
