// Who takes part in a pending roll.

#include "core/charts/participants.h"
#include "core/game/rolls/pending_roll.h"
#include "core/game/rolls/tasks.h"

namespace adjutant {

bool PendingRoll::lacksTarget() const {
    const Participants& units = request_.participants;
    return !touched_ && !past_ && !request_.continues && !chart().facts().unitsAreOptional &&
           units.has(Part::Actor) && units.targets.empty() &&
           !candidatesFor(board(), chart(), units, Part::Target, 1).empty();
}

bool PendingRoll::isAimed() const {
    if (over_ || lacksTarget()) {
        return false;
    }
    return touched_ || past_ || request_.continues || request_.breaksThrough ||
           chart().facts().unitsAreOptional || request_.participants != Participants{} ||
           std::ranges::none_of(board().unitIds(), [&](UnitId id) {
               const BoardUnit unit = board().unit(id).value();
               return unit.inPlay() && canAct(chart(), board(), unit);
           });
}

void PendingRoll::setUnits(Part part, const UnitIds& units) {
    dismissFinished();
    const UnitIds former = request_.participants.in(part);
    const bool replaces = (part == Part::Actor || part == Part::Target) && !past_ &&
                          !former.empty() && (units.empty() || units.front() != former.front());
    if (Picks* picks = picksOf(request_);
        picks != nullptr && part == Part::Actor && former.size() > 1 && units.size() == 1) {
        const auto& modifiers = *chart().input("with")->as<input::Modifiers>();
        std::erase_if(*picks, [&](const auto& pick) { return modifiers.isMassed(pick.first); });
    }
    // The two sides of a fight are picked in either order, so each outlasts a change of the other.
    if (replaces && part == Part::Actor && !isFight()) {
        forgetRoll();
    } else if (replaces) {
        forgetChoices();
    } else if (part != Part::Tandem && units != former) {
        dropSpentChoices();
    }
    request_.participants.set(part, units);
    request_.sharing = {};
    const auto cannotBeAimedAt = [&](UnitId id) {
        return chart().unitsIn(Part::Target)->ofAnySide ? id == units.front()
                                                        : board().areFriends(id, units.front());
    };
    if (part == Part::Actor && !units.empty() &&
        std::erase_if(request_.participants.targets, cannotBeAimedAt) > 0) {
        chart().unitsChanged(charts(), board(), Part::Target, request_);
    }
    if (units != former) {
        chart().unitsChanged(charts(), board(), part, request_);
    }
    if (units != former && (part == Part::Actor || part == Part::Target)) {
        chart().propose(charts(), board(), request_);
    }
    edited();
    touched_ = false;
}

void PendingRoll::setDivision(const std::optional<Division>& division) {
    if (!past_ && request_.participants.division && request_.participants.division != division) {
        forgetChoices();
    }
    dropSpentChoices();
    request_.participants.division = division;
    edited();
}

std::optional<Part> PendingRoll::partFor(const BoardUnit& unit) const {
    const std::string moving = game_.moment().side;
    const UnitIds& actors = request_.participants.actors;
    const auto actor = over_ || actors.empty() ? std::nullopt : board().unit(actors.front());
    const auto acts = canAct(chart(), board(), unit) ? std::optional(Part::Actor) : std::nullopt;
    if (!canBePicked(chart(), Part::Target, board(), unit.id)) {
        return acts;
    }
    // Any side may roll on the user's charts, and the first to be clicked does.
    if (chart().facts().isOwn && !chart().facts().unitsAreOptional) {
        return actor && actor->side != unit.side && (past_ || !request_.continues) ? Part::Target
                                                                                   : acts;
    }
    if (chart().facts().unitsAreOptional) {
        return actor && actor->side == unit.side ? acts : Part::Target;
    }
    if (actor && !request_.continues) {
        const bool takesOver = lastLogged_ && acts && unit.side == moving;
        return actor->side != unit.side && !takesOver ? Part::Target : acts;
    }
    return unit.side != moving && (!acts || (isFight() && chartNeeded(game_, unit) == &chart()))
               ? Part::Target
               : acts;
}

void PendingRoll::pick(const BoardUnit& unit, Part part) {
    if (request_.continues && !past_) {
        startAfresh();
        part = partFor(unit).value_or(part);
    }
    if (request_.continues) {
        return;
    }
    // Where one click picks a target, a second on its enemy shows that the first was who rolls.
    if (Participants& units = request_.participants;
        chart().facts().unitsAreOptional && part == Part::Target && !past_ &&
        units.actors.empty() && !units.targets.empty() &&
        !board().areFriends(units.targets.front(), unit.id)) {
        units.actors = std::exchange(units.targets, {});
    }
    if (chart().facts().isOwn && chart().unitsIn(part) != nullptr &&
        chart().unitsIn(part)->several && join(unit.id)) {
        return;
    }
    if (chart().unitsIn(part) == nullptr) {
        setDivision(unit.formation());
    } else {
        setUnits(part, {unit.id});
    }
}

bool PendingRoll::join(UnitId unit) {
    for (const Part part : request_.continues || over_ ? std::vector<Part>{}
                                                       : std::vector{Part::Actor, Part::Target}) {
        UnitIds party = request_.participants.in(part);
        if (party.empty() || !board().areFriends(unit, party.front()) ||
            !canPlay(chart(), part, board(), unit)) {
            continue;
        }
        if (std::erase(party, unit) > 0) {
            setUnits(part, party);
        } else if (chart().unitsIn(part)->several) {
            party.push_back(unit);
            setUnits(part, party);
        } else if (part == Part::Target && chart().unitsIn(Part::Tandem) != nullptr) {
            setUnits(Part::Tandem,
                     request_.participants.tandem == unit ? UnitIds{} : UnitIds{unit});
        } else {
            return false;
        }
        return true;
    }
    return false;
}

} // namespace adjutant
