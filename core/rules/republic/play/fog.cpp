#include "core/rules/republic/play/fog.h"

#include "core/charts/participants.h"
#include "core/game/views/view.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/arrivals.h"
#include "core/rules/republic/play/reactions.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/text/describe.h"
#include "core/rules/republic/units/formations.h"

namespace adjutant::republic {
namespace {

/// The units of the assault or division that a check is about.
UnitIds unitsIn(const Game& game, const effect::Waive& check) {
    const Ruled* fought =
        check.assault && game.has(*check.assault) ? ruledOf(game.inForce(*check.assault)) : nullptr;
    UnitIds units = fought != nullptr ? fought->request.participants.involved() : UnitIds{};
    if (check.division) {
        std::ranges::transform(unitsThatTest(boardOf(game).units(), *check.division),
                               std::back_inserter(units), &Unit::id);
    }
    return units;
}

/// That an assault goes on is in plain sight of those in it; that a side has hits to share is not.
std::optional<OwedCheck> viewAssaultCheck(const Game& game, const Viewer& viewer,
                                          const Check& check) {
    const Board& board = boardOf(game);
    const OpenAssault& open = board.assaults().at(*check.demand.calledBy);
    const Ruled& ruled = *open.record->ruled;
    const auto isHidden = [&](UnitId id) {
        return board.find(id) != nullptr && sightOf(game, viewer, *board.find(id)) == Sight::None;
    };
    const auto isOwn = [&](UnitId id) {
        return board.find(id) != nullptr && viewer.knowsSecretsOf(board.find(id)->profile.side);
    };
    Participants seen = ruled.request.participants;
    const bool anyHidden =
        std::erase_if(seen.actors, isHidden) + std::erase_if(seen.targets, isHidden) > 0;
    const Demand::Kind kind = check.demand.kind;
    const UnitIds owing = kind == Demand::Kind::Share
                              ? unitsToShareAmong(ruled)
                              : (kind == Demand::Kind::AtOnce ? seen.involved() : seen.actors);
    if ((game.hasFog() || anyHidden) && std::ranges::none_of(owing, isOwn)) {
        return std::nullopt;
    }
    OwedCheck summary = check.summary;
    if (anyHidden) {
        summary.text = assaultCheckText(check.demand, open, namesOf(board, seen));
        summary.unit =
            seen.actors.empty() ? "" : namesOf(board, {.actors = {seen.actors.front()}}).actor;
    }
    return summary;
}

/// Who tired and who came on as the phase changed.
std::string phaseSentence(const Game& game, const Entry& entry, const Viewer& viewer) {
    const Record& record = *recordOf(entry);
    // Some games hold the fatigue only as a sentence, which may name anyone.
    Strings told{viewer.role == Viewer::Role::Umpire ? record.names.actor : ""};
    for (const Effect& change : record.effects) {
        const Unit* unit = unitOf(change) ? boardOf(game).find(*unitOf(change)) : nullptr;
        const Sight sight = unit == nullptr ? Sight::None : sightOf(game, viewer, *unit);
        if (const auto* tired = std::get_if<effect::Fatigued>(&change);
            tired != nullptr && sight == Sight::Full) {
            told.push_back(fmt::format("{} takes {}M of fatigue and is {}", unit->label,
                                       tired->moraleHits,
                                       moraleText(chartsOf(entry.charts), tired->morale)));
        }
    }
    told.push_back(arrivalsSeen(game, entry, viewer));
    return join(told, "; ");
}

/// Tells an entry to one who may not know all of it.
class PartialAccount {
public:
    PartialAccount(const Game& game, const Entry& entry, const Viewer& viewer)
        : game_(game), board_(boardOf(game)), charts_(chartsOf(entry.charts)),
          record_(*recordOf(entry)), viewer_(viewer),
          isRoll_(entry.ruling() != nullptr && !record_.ruled) {}

    bool seesAll() const {
        const bool allUnits =
            std::ranges::all_of(units(), [&](UnitId id) { return sight(id) == Sight::Full; });
        return allUnits && !hidesOrReveals() &&
               (!game_.hasFog() || (!isRoll_ && !hasUnownedSecrets()));
    }

    std::optional<std::string> plainSight() const {
        return record_.ruled ? tellRuling(*record_.ruled) : tellChange();
    }

private:
    Sight sight(UnitId id) const {
        const Unit* unit = board_.find(id);
        return unit == nullptr ? Sight::None : sightOf(game_, viewer_, *unit);
    }

    /// All that the entry names, acts on, or took its figures from.
    UnitIds units() const {
        UnitIds all = record_.ruled ? record_.ruled->request.participants.involved() : UnitIds{};
        for (const Basis& basis : record_.basis) {
            if (isRoll_ || board_.find(basis.unit) != nullptr) {
                all.push_back(basis.unit);
            }
        }
        // A division's hidden units share its flight, but its test goes by the others.
        const bool isOfDivision = record_.ruled && record_.ruled->request.participants.division;
        for (const Effect& change : record_.effects) {
            if (const auto id = unitOf(change); id && !isOfDivision) {
                all.push_back(*id);
            }
            if (const auto* waiver = std::get_if<effect::Waive>(&change)) {
                std::ranges::copy(unitsIn(game_, *waiver), std::back_inserter(all));
            }
        }
        return all;
    }

    /// Why a unit was hidden stays its side's secret, even once it is in sight again.
    bool hidesOrReveals() const {
        return !record_.ruled && std::ranges::any_of(record_.effects, [&](const Effect& change) {
            const auto* set = std::get_if<effect::SetState>(&change);
            return set != nullptr && (set->was.hidden || set->now.hidden) &&
                   !viewer_.knowsSecretsOf(board_.find(set->unit)->profile.side);
        });
    }

    bool hasUnownedSecrets() const {
        if (!record_.ruled) {
            return std::ranges::any_of(record_.effects, [&](const Effect& change) {
                const auto* waiver = std::get_if<effect::Waive>(&change);
                return waiver != nullptr && !waiver->unit &&
                       !(waiver->division && viewer_.knowsSecretsOf(waiver->division->side));
            });
        }
        const Request& request = record_.ruled->request;
        const auto& division = request.participants.division;
        return division ? !viewer_.knowsSecretsOf(division->side)
                        : chartOf(request).hasUnownedSecrets(request);
    }

    std::string named(const UnitIds& ids) const {
        Strings names;
        for (const UnitId id : ids) {
            if (sight(id) != Sight::None) {
                names.push_back(board_.find(id)->label);
            }
        }
        return listed(names);
    }

    std::optional<std::string> tellRuling(const Ruled& ruled) const {
        const Participants& participants = ruled.request.participants;
        const UnitIds involved = participants.involved();
        if (!involved.empty() &&
            std::ranges::all_of(involved, [&](UnitId id) { return sight(id) == Sight::None; })) {
            return std::nullopt;
        }
        const auto seen =
            chartOf(ruled.request)
                .plainSight(charts_, ruled,
                            {named(participants.actors), named(participants.targets)});
        const std::string told = seen ? join({*seen, visibleEffects()}, "; ") : "";
        return told.empty() ? std::nullopt : std::optional(told);
    }

    std::optional<std::string> tellChange() const {
        const std::string told = visibleEffects();
        return told.empty() ? std::nullopt : std::optional(told);
    }

    std::string visibleEffects() const {
        Strings told;
        UnitIds joined;
        for (const Effect& change : record_.effects) {
            const auto id = unitOf(change);
            if (!id || sight(*id) == Sight::None) {
                continue;
            }
            if (std::holds_alternative<effect::Join>(change)) {
                joined.push_back(*id);
            }
            const Unit& unit = *board_.find(*id);
            if (const std::string seen = seenOf(change, unit); !seen.empty()) {
                told.push_back(unit.label + " " + seen);
            }
        }
        if (!joined.empty()) {
            told.push_back(joined.size() == 1
                               ? named(joined) + " joins the battle"
                               : fmt::format("{} units join the battle", joined.size()));
        }
        return join(told, "; ");
    }

    std::string seenOf(const Effect& change, const Unit& unit) const {
        return std::visit(
            Overloaded{[&](const effect::TakeHits& taken) -> std::string {
                           if (sight(unit.id) == Sight::Full) {
                               return "takes " + hitsText(taken.hits);
                           }
                           if (taken.hits.bases == 0) {
                               return "";
                           }
                           return unit.profile.isArtillery()
                                      ? "is damaged"
                                      : "loses " + counted(taken.hits.bases, "base");
                       },
                       [&](const effect::React& reacted) -> std::string {
                           Trace read;
                           const std::string text =
                               reactionText(charts_, reacted.reaction, Tracer(read));
                           return "must " + text +
                                  (read.standIns.empty() ? "" : " (by stand-in values)");
                       },
                       [](const effect::SetState& set) -> std::string {
                           if (set.was.awaited && !set.now.awaited) {
                               return "arrives";
                           }
                           return set.was.hidden && !set.now.hidden ? "is revealed" : "";
                       },
                       [](const effect::Destroyed&) -> std::string { return "is destroyed"; },
                       [](const effect::LoseLeader&) -> std::string { return "is hors de combat"; },
                       [](const effect::Remove&) -> std::string { return "leaves the battle"; },
                       [](const auto&) { return std::string(); }},
            change);
    }

    const Game& game_;
    const Board& board_;
    const Charts& charts_;
    const Record& record_;
    const Viewer& viewer_;
    /// On one of the user's charts, whose choices may be the secrets of whoever fired.
    bool isRoll_;
};

} // namespace

Sight sightOf(const Game& game, const Viewer& viewer, const Unit& unit) {
    return adjutant::sightOf(game, viewer, unit.profile.side, unit.isUnseen());
}

std::optional<OwedCheck> viewCheck(const Game& game, const Viewer& viewer, const Check& check) {
    if (viewer.role == Viewer::Role::Umpire) {
        return check.summary;
    }
    if (check.demand.calledBy) {
        return viewAssaultCheck(game, viewer, check);
    }
    const auto isSeen = [&](const Unit& unit) {
        return sightOf(game, viewer, unit) != Sight::None;
    };
    const bool known =
        !isFogged(game, viewer, check.summary.side) &&
        facet<Demanded>(findChart(check.summary.chart))
            ->restsOnWhatIsSeen(chartsOf(game.charts()), boardOf(game), check.demand, isSeen);
    OwedCheck summary = check.summary;
    // Whether it is proposed may rest on units that the viewer cannot see.
    summary.proposed = summary.proposed || !viewer.knowsSecretsOf(summary.side);
    return known ? std::optional(summary) : std::nullopt;
}

std::string arrivalsSeen(const Game& game, const Entry& entry, const Viewer& viewer) {
    std::vector<const Unit*> arrived;
    for (const Effect& change : recordOf(entry)->effects) {
        const auto* arrives = std::get_if<effect::Arrive>(&change);
        const Unit* unit = arrives == nullptr ? nullptr : boardOf(game).find(arrives->unit);
        if (unit != nullptr && sightOf(game, viewer, *unit) != Sight::None) {
            arrived.push_back(unit);
        }
    }
    return arrivalsText(arrived,
                        !arrived.empty() && !isFogged(game, viewer, arrived.front()->profile.side));
}

std::optional<Description> describeFor(const Game& game, const Entry& entry, const Viewer& viewer) {
    if (entry.kind == EntryKind::NextPhase) {
        return Description{phaseSentence(game, entry, viewer)};
    }
    if (viewer.role != Viewer::Role::Umpire) {
        if (const PartialAccount account(game, entry, viewer); !account.seesAll()) {
            const auto told = account.plainSight();
            return told ? std::optional(Description{*told, false}) : std::nullopt;
        }
    }
    return Description{fullSentence(boardOf(game), entry)};
}

} // namespace adjutant::republic
