#include "core/republic/play/consequences.h"

namespace adjutant::republic {
namespace {

Hits totalOf(const std::vector<Share>& shares, const UnitIds& units) {
    Hits sum;
    for (const Share& share : shares) {
        sum += std::ranges::count(units, share.unit) > 0 ? share.hits : Hits{};
    }
    return sum;
}

class Consequences {
public:
    Consequences(const Charts& charts, const Board& board, const Ruled& ruled, Tracer tracer)
        : charts_(charts), board_(board), request_(ruled.request), spreads_(ruled.spreads),
          participants_(ruled.request.participants), tracer_(tracer) {}

    std::vector<Effect> take() { return std::move(effects_); }

    void operator()(const ArtilleryResult& result) {
        const bool joint =
            countOf(std::get<Artillery>(request_.situation).picks, modifier::jointBattery) > 0;
        for (const UnitId id : participants_.actors) {
            effects_.emplace_back(effect::Fired{id, joint ? board_.find(id)->condition.bases : 1});
        }
        for (const UnitId id : std::get<Artillery>(request_.situation).isAtMarker()
                                   ? UnitIds{}
                                   : participants_.targets) {
            strike(id, result.hits, true, Tracer());
        }
        if (participants_.tandem) {
            strike(*participants_.tandem, {.morale = result.tandemMoraleHits.value_or(0)}, true,
                   tracer_);
        }
    }

    void operator()(const SkirmishAttackResult& result) {
        for (const UnitId id : participants_.targets) {
            strike(id, {.morale = result.effect == SkirmishEffect::Hit ? 1 : 0}, false, tracer_);
        }
    }

    void operator()(const MovementResult& result) {
        for (const UnitId id : participants_.actors) {
            if (result.fatigueMoraleHits > 0 && !board_.find(id)->profile.isLeader()) {
                effects_.emplace_back(effect::Tire{id, result.fatigueMoraleHits});
            }
        }
    }

    void operator()(const HorsDeCombatResult& result) {
        for (const UnitId id : participants_.actors) {
            if (result.casualty) {
                effects_.emplace_back(effect::LoseLeader{id});
            }
        }
    }

    void operator()(const AssaultResult& result) {
        const auto& assault = std::get<Assault>(request_.situation);
        strikeSide(participants_.actors, hitsTaken(assault.attacker, result.attacker),
                   spreads_.attacker);
        strikeSide(participants_.targets, hitsTaken(assault.defender, result.defender),
                   spreads_.defender);
    }

    void operator()(const PanicResult& result) {
        for (const UnitId id : participants_.actors) {
            const int more = std::get<Panic>(request_.situation).panicHits -
                             board_.find(id)->condition.panicHits;
            if (more > 0) {
                effects_.emplace_back(effect::TakeHits{id, {.panic = more}});
            }
            if (result.reaction) {
                effects_.emplace_back(effect::React{id, *result.reaction});
            }
        }
    }

    void operator()(const DivisionPanicResult& result) {
        if (!participants_.division || !result.reaction) {
            return;
        }
        for (const Unit& unit : board_.units()) {
            if (unit.inPlay() && !unit.profile.isLeader() &&
                unit.profile.isIn(*participants_.division)) {
                effects_.emplace_back(effect::React{unit.id, *result.reaction});
            }
        }
    }

    void operator()(const RallyResult& result) {
        for (const UnitId id : participants_.actors) {
            effects_.emplace_back(effect::Rallied{id, result.morale});
        }
    }

    void operator()(const ManeuverResult& /*result*/) {}

    void operator()(const SkirmishBlockResult& /*result*/) {}

private:
    void strikeSide(const UnitIds& units, const Hits& onFirst,
                    const std::optional<Spread>& spread) {
        const std::vector<Share> shares = request_.shares.empty() && !units.empty()
                                              ? std::vector<Share>{{units.front(), onFirst}}
                                              : request_.shares;
        // Shares that come to all that the first unit took hold its natural hits already.
        const bool holdNatural = totalOf(shares, units) == onFirst;
        for (std::size_t i = 0; i < units.size(); ++i) {
            Hits hits = totalOf(shares, {units[i]});
            const int natural = spread && i < spread->natural.size() && (i > 0 || !holdNatural)
                                    ? spread->natural[i]
                                    : 0;
            hits.morale += natural;
            const bool traced = i == 0 && request_.shares.empty();
            if (!traced && hits.any()) {
                tracer_.say(
                    "{} takes {}{}", board_.find(units[i])->profile.name, hitsText(hits),
                    natural == 0
                        ? ""
                        : fmt::format(", of which {}M is from the natural dice, by its own grade",
                                      natural));
            }
            strike(units[i], hits, true, traced ? Tracer() : tracer_);
        }
    }

    /// `tracer` is blank where the chart has already traced this unit's reaction.
    void strike(UnitId id, const Hits& hits, bool overload, Tracer tracer) {
        if (!hits.any()) {
            return;
        }
        const Unit& unit = *board_.find(id);
        effects_.emplace_back(effect::TakeHits{id, hits, overload});
        if (!unit.profile.isArtillery() && hits.bases >= unit.condition.bases) {
            effects_.emplace_back(effect::Destroyed{id});
            return;
        }
        const int newPanic =
            hits.panic + (overload ? worsen(unit.condition.morale, hits.morale).overload : 0);
        const auto grade = findById("grade", charts_.grades, unit.profile.grade);
        if (newPanic == 0 || !grade) {
            return;
        }
        if (const auto reaction =
                react(charts_, **grade, unit.condition.panicHits + newPanic, Mark::Read, tracer)
                    .reaction) {
            effects_.emplace_back(effect::React{id, *reaction});
        }
    }

    const Charts& charts_;
    const Board& board_;
    const Request& request_;
    const Spreads& spreads_;
    const Participants& participants_;
    Tracer tracer_;
    std::vector<Effect> effects_;
};

} // namespace

std::vector<Effect> consequences(const Charts& charts, const Board& board, const Ruled& ruled,
                                 Tracer tracer) {
    Consequences found(charts, board, ruled, tracer);
    std::visit(found, ruled.outcome);
    return found.take();
}

std::vector<Share> leadTakesAll(const Ruled& ruled) {
    const Request& request = ruled.request;
    const auto* assault = std::get_if<Assault>(&request.situation);
    if (assault == nullptr) {
        return {};
    }
    const auto& result = std::get<AssaultResult>(ruled.outcome);
    std::vector<Share> shares;
    const auto add = [&](const UnitIds& units, const Hits& hits) {
        for (const UnitId id : units) {
            shares.push_back({id, id == units.front() ? hits : Hits{}});
        }
    };
    add(request.participants.actors,
        hitsToShare(assault->attacker, result.attacker, ruled.spreads.attacker));
    add(request.participants.targets,
        hitsToShare(assault->defender, result.defender, ruled.spreads.defender));
    return shares;
}

Result<> checkShares(const Ruled& ruled) {
    const Request& request = ruled.request;
    if (request.shares.empty()) {
        return {};
    }
    const auto due = leadTakesAll(ruled);
    for (const Share& share : request.shares) {
        if (std::ranges::count(due, share.unit, &Share::unit) != 1 ||
            std::ranges::count(request.shares, share.unit, &Share::unit) != 1) {
            return badInput("hits are shared among the units of the assault, each named once");
        }
    }
    const auto& assault = std::get<Assault>(request.situation);
    const auto& result = std::get<AssaultResult>(ruled.outcome);
    const auto check = [&](const char* name, const UnitIds& units,
                           const Hits& onFirst) -> Result<> {
        const Hits given = totalOf(request.shares, units);
        if (given != totalOf(due, units) && given != onFirst) {
            return badInput("the {}'s shares come to {}, but the side has {} to share", name,
                            hitsInWords(given),
                            totalOf(due, units).any() ? hitsInWords(totalOf(due, units))
                                                      : "nothing");
        }
        return {};
    };
    ADJ_CHECK(check("attacker", request.participants.actors,
                    hitsTaken(assault.attacker, result.attacker)));
    return check("defender", request.participants.targets,
                 hitsTaken(assault.defender, result.defender));
}

} // namespace adjutant::republic
