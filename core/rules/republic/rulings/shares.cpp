#include "core/rules/republic/rulings/shares.h"

#include "core/rules/republic/charts/facets.h"

namespace adjutant::republic {

namespace {

constexpr std::array bothSides{Part::Actor, Part::Target};

Hits totalOf(const std::vector<Share>& shares, const UnitIds& units) {
    Hits sum;
    for (const Share& share : shares) {
        sum += std::ranges::count(units, share.unit) > 0 ? share.hits : Hits{};
    }
    return sum;
}

Hits hitsOnFirst(const Ruled& ruled, Part side) {
    return facet<Melee>(ruled.request.chart)->hitsOn(ruled, side);
}

std::optional<Spread> spreadOn(const Ruled& ruled, Part side) {
    return side == Part::Actor ? spreadsOf(ruled).attacker : spreadsOf(ruled).defender;
}

Hits hitsToShare(const Ruled& ruled, Part side) {
    const auto spread = spreadOn(ruled, side);
    return spread ? spread->cell : hitsOnFirst(ruled, side);
}

/// Whether each of several units has all the M and P, and they have the B between them.
bool fallsOnEach(const std::vector<Share>& shares, const UnitIds& units, const Hits& cell) {
    return units.size() > 1 && totalOf(shares, units).bases == cell.bases &&
           std::ranges::all_of(units, [&](UnitId id) {
               const Hits own = totalOf(shares, {id});
               return own.morale == cell.morale && own.panic == cell.panic;
           });
}

/// What the shares of these units are of. A side whose shares are left out has the cell's.
ShareOf kindOf(const std::vector<Share>& shares, const UnitIds& units) {
    const auto first = std::ranges::find_first_of(shares, units, {}, &Share::unit);
    return first == shares.end() ? ShareOf::Cell : first->of;
}

Result<> checkSharesOf(const Ruled& ruled, Part side) {
    const Shares shares = sharesOf(ruled.request);
    const UnitIds units = ruled.request.participants.in(side);
    const ShareOf kind = kindOf(shares, units);
    const char* const who = side == Part::Actor ? "attacker" : "defender";
    if (std::ranges::any_of(shares, [&](const Share& share) {
            return share.of != kind && std::ranges::count(units, share.unit) > 0;
        })) {
        return badInput("the {}'s shares are of more than one kind; give them all in one way", who);
    }
    const Hits given = totalOf(shares, units);
    const Hits due = kind == ShareOf::Total ? hitsOnFirst(ruled, side) : hitsToShare(ruled, side);
    if (kind == ShareOf::Each && !fallsOnEach(shares, units, due)) {
        return badInput(
            "each of the {}'s several units must take the M and P of {}, and they share any B", who,
            hitsText(due));
    }
    if (kind != ShareOf::Each && given != due && !units.empty()) {
        return badInput("the {}'s shares come to {}, but the side has {} to share", who,
                        hitsInWords(given), due.any() ? hitsInWords(due) : "nothing");
    }
    return {};
}

void strikeSide(const Ruled& ruled, Part side, Consequences& consequences) {
    const Request& request = ruled.request;
    const UnitIds units = request.participants.in(side);
    const Hits onFirst = hitsOnFirst(ruled, side);
    const auto spread = spreadOn(ruled, side);
    const Tracer tracer = consequences.tracer();

    const std::vector<Share> shares = request.sharing.isEmpty() && !units.empty()
                                          ? std::vector<Share>{{units.front(), onFirst}}
                                          : sharesOf(request);
    const bool holdNatural = request.sharing.isEmpty() || kindOf(shares, units) == ShareOf::Total;
    for (std::size_t i = 0; i < units.size(); ++i) {
        Hits hits = totalOf(shares, {units[i]});
        const int natural = spread && i < spread->natural.size() && (i > 0 || !holdNatural)
                                ? spread->natural[i]
                                : 0;
        hits.morale += natural;
        const bool traced = i == 0 && request.sharing.isEmpty();
        if (!traced && hits.any()) {
            tracer.say(
                "{} takes {}{}", consequences.board().find(units[i])->label, hitsText(hits),
                natural == 0
                    ? ""
                    : fmt::format(", of which {}M is from the natural dice, by its own grade",
                                  natural));
        }
        consequences.strike(units[i], hits, true, traced ? Tracer() : tracer);
    }
}

} // namespace

std::vector<Share> leadTakesAll(const Ruled& ruled) {
    if (facet<Melee>(ruled.request.chart) == nullptr) {
        return {};
    }
    std::vector<Share> shares;
    for (const Part side : bothSides) {
        const UnitIds units = ruled.request.participants.in(side);
        for (const UnitId id : units) {
            shares.push_back({id, id == units.front() ? hitsToShare(ruled, side) : Hits{}});
        }
    }
    return shares;
}

UnitIds unitsToShareAmong(const Ruled& ruled) {
    UnitIds all;
    for (const Part side : bothSides) {
        const UnitIds units = ruled.request.participants.in(side);
        if (ruled.request.sharing.isEmpty() && units.size() > 1 && hitsToShare(ruled, side).any()) {
            all.insert(all.end(), units.begin(), units.end());
        }
    }
    return all;
}

Result<> checkShares(const Ruled& ruled) {
    const Shares shares = sharesOf(ruled.request);
    if (shares.empty()) {
        return {};
    }
    const auto usual = leadTakesAll(ruled);
    for (const Share& share : shares) {
        if (std::ranges::count(usual, share.unit, &Share::unit) != 1 ||
            std::ranges::count(shares, share.unit, &Share::unit) != 1) {
            return badInput("hits are shared among the units of the assault, each named once");
        }
    }
    ADJ_CHECK(checkSharesOf(ruled, Part::Actor));
    return checkSharesOf(ruled, Part::Target);
}

void settleOldShares(Ruled& ruled) {
    Shares shares = sharesOf(ruled.request);
    if (facet<Melee>(ruled.request.chart) == nullptr) {
        return;
    }
    for (const Part side : bothSides) {
        const UnitIds units = ruled.request.participants.in(side);
        const Hits given = totalOf(shares, units);
        ShareOf kind = kindOf(shares, units);
        if (kind == ShareOf::Cell && given != hitsToShare(ruled, side)) {
            kind = given == hitsOnFirst(ruled, side) ? ShareOf::Total : ShareOf::Each;
        }
        for (Share& share : shares) {
            share.of = std::ranges::count(units, share.unit) > 0 ? kind : share.of;
        }
    }
    ruled.request.sharing = asSharing(std::move(shares));
}

std::vector<ShareOffer> offersToShare(const Board& board, const Ruled& ruled) {
    const std::vector<Share> usual = leadTakesAll(ruled);
    const Shares chosen = sharesOf(ruled.request);
    std::vector<Share> present = usual;
    for (Share& share : present) {
        const auto given = std::ranges::find(chosen, share.unit, &Share::unit);
        share = chosen.empty() ? share : (given == chosen.end() ? Share{share.unit} : *given);
    }
    // A unit that was left out has nothing, of whatever its side shares.
    for (Share& share : present) {
        const UnitIds& attackers = ruled.request.participants.actors;
        share.of = kindOf(chosen, std::ranges::count(attackers, share.unit) > 0
                                      ? attackers
                                      : ruled.request.participants.targets);
    }
    const auto shareOf = [](std::vector<Share>& shares, UnitId id) -> Share& {
        return *std::ranges::find(shares, id, &Share::unit);
    };
    const auto nameOf = [&](UnitId id) {
        return board.find(id) == nullptr ? "a unit" : board.find(id)->label;
    };
    const bool bothShare = std::ranges::all_of(bothSides, [&](Part side) {
        return ruled.request.participants.in(side).size() > 1 &&
               totalOf(usual, ruled.request.participants.in(side)).any();
    });
    std::vector<ShareOffer> offers;
    const auto offer = [&](std::string caption, const std::vector<Share>& shares) {
        offers.push_back({std::move(caption),
                          asSharing(shares != present || chosen.empty() ? shares : Shares{})});
    };
    for (const Part side :
         usual.empty() ? std::vector<Part>{} : std::vector{Part::Actor, Part::Target}) {
        const UnitIds units = ruled.request.participants.in(side);
        const Hits cell = totalOf(usual, units);
        if (units.size() < 2 || !cell.any()) {
            continue;
        }
        std::vector<Share> onLead = present;
        std::vector<Share> onEach = present;
        for (const UnitId id : units) {
            shareOf(onLead, id) = {id, totalOf(usual, {id})};
            shareOf(onEach, id) = {
                id, {cell.morale, shareOf(present, id).hits.bases, cell.panic}, ShareOf::Each};
        }
        offer("All on " + nameOf(units.front()), onLead);
        if (cell.morale + cell.panic > 0) {
            offer(hitsText({cell.morale, 0, cell.panic}) +
                      (bothShare
                           ? (side == Part::Actor ? " on every attacker" : " on every defender")
                           : " on every unit"),
                  onEach);
        }
        for (const auto kind : {&Hits::morale, &Hits::panic, &Hits::bases}) {
            const Share& lead = shareOf(present, units.front());
            const bool movable =
                lead.hits.*kind > 0 && (lead.of != ShareOf::Each || kind == &Hits::bases);
            for (std::size_t i = 1; i < units.size() && cell.*kind > 0; ++i) {
                std::vector<Share> moved = present;
                Hits one;
                one.*kind = 1;
                --(shareOf(moved, units.front()).hits.*kind);
                shareOf(moved, units[i]).hits += one;
                offer(hitsText(one) + " to " + nameOf(units[i]),
                      movable ? moved : std::vector<Share>{});
            }
        }
    }
    return offers;
}

void strikeSides(const Ruled& ruled, Consequences& consequences) {
    for (const Part side : bothSides) {
        strikeSide(ruled, side, consequences);
    }
}

} // namespace adjutant::republic
