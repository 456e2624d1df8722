// Who rolls next, once a pending roll is logged.

#include "core/game/rolls/chains.h"
#include "core/game/rolls/pending_roll.h"
#include "core/game/rolls/tasks.h"

namespace adjutant {

static std::optional<Check> nextOwed(const Game& game, const ChartId& chart) {
    for (Check& check : rollsOfPhase(game)) {
        if (check.summary.chart == chart) {
            return std::move(check);
        }
    }
    return std::nullopt;
}

void PendingRoll::logged(EntryNumber number) {
    const ChartFacts& facts = chart().facts();
    const Request last = request_;
    if (past_) {
        cancelAmendment();
    } else if (auto next = rollCalledFor(game_, number)) {
        request_ = std::move(*next);
    } else if (isFight() && (last.continues || !last.participants.involved().empty())) {
        startAfresh();
        request_.participants = last.participants;
        over_ = true;
    } else if (facts.testsEach != nullptr || facts.isDemanded || last.participants.division) {
        walkOn();
    } else if (const auto owed = facts.isOwn && !last.participants.actors.empty()
                                     ? nextOwed(game_, home_->id())
                                     : std::nullopt) {
        load(requestFor(game_, *owed).value());
    } else if (facts.isOwn) {
        startAfresh();
        // A choice that was made for no unit, such as the season, is likely to hold.
        for (const Input& each : chart().facts().inputs) {
            if (const auto* choice = each.as<input::Choice>();
                choice != nullptr && last.chart == request_.chart &&
                last.participants == Participants{}) {
                choice->set(request_, choice->get(charts(), last));
            }
        }
    } else {
        lastLogged_ = request_;
    }
    dropDice();
    shown_ = number;
}

/// To the next who has yet to roll on this chart, or else to nobody, so that no die is rolled
/// twice.
void PendingRoll::walkOn() {
    if (request_.participants == Participants{}) {
        lastLogged_ = request_;
        return;
    }
    if (!step().empty()) {
        const auto ticked = stillToRoll();
        load(ticked.empty() ? blank() : ticked.front());
        return;
    }
    const auto tasks = tasksOf(game_);
    const auto next = nextTask(tasks, &chart(), request_.participants);
    load(next == tasks.end() || next->chart != &chart()
             ? blank()
             : requestFor(game_, *next).value_or(blank()));
}

std::vector<Check> PendingRoll::step() const {
    std::vector<Check> checks =
        chart().facts().isDemanded ? checksOwed(game_) : std::vector<Check>{};
    std::erase_if(checks, [&](const Check& check) {
        return check.summary.step.empty() || check.summary.chart != chart().id();
    });
    for (Check& check : checks) {
        check.summary.proposed =
            check.summary.proposed != toggled_.contains(check.demand.unit.value_or(UnitId{}));
    }
    return checks;
}

void PendingRoll::toggleInStep(UnitId id) {
    if (toggled_.erase(id) == 0) {
        toggled_.insert(id);
    }
    const auto ticked = stillToRoll();
    if (!past_ && std::ranges::count(ticked, request_.participants.actors, [](const Request& one) {
                      return one.participants.actors;
                  }) == 0) {
        load(ticked.empty() ? blank() : ticked.front());
    }
}

std::vector<Request> PendingRoll::stillToRoll() const {
    if (!chart().facts().isDemanded) {
        return requestsOfSide(game_, chart());
    }
    std::vector<Request> requests;
    for (const Check& check : step()) {
        if (check.summary.proposed) {
            requests.push_back(requestFor(game_, check).value());
        }
    }
    return requests;
}

bool PendingRoll::canRollForSide() const {
    return !past_ && (chart().facts().isDemanded ? !stillToRoll().empty()
                                                 : !yetToAct(game_, chart()).empty());
}

std::vector<Command> PendingRoll::rollForSide() {
    std::vector<Command> commands;
    for (const Request& usual : stillToRoll()) {
        // The unit that is picked keeps the modifiers and dice that were given for it.
        const bool isPicked = usual.participants.actors == request_.participants.actors;
        const Request& request = isPicked ? request_ : usual;
        commands.emplace_back(
            [request, dice = rollRest(charts(), request, isPicked ? dice_ : Dice{}, roller_)](
                const Game& game) {
                return dice.and_then(
                    [&](const Dice& rolled) { return rulingEntry(game, request, rolled); });
            });
    }
    return commands;
}

void PendingRoll::loggedForSide(int count) {
    startAfresh();
    while (count-- > 0) {
        ofSide_.push_back(EntryNumber{game_.size() - count});
    }
}

} // namespace adjutant
