#include "ui/republic/ruling_panel_model.h"

#include "core/republic/charts/facets.h"
#include "core/republic/tables/modifiers.h"

namespace adjutant::ui {
using namespace republic;

namespace {
void dropSpent(Picks& picks, const Picks& spent) {
    std::erase_if(picks,
                  [&](const auto& pick) { return countOf(spent, pick.first) == pick.second; });
}
} // namespace

RulingPanelModel::RulingPanelModel(GameDocument& document, const Chart& chart)
    : document_(document), request_(chart.blank()), moment_(document.game().moment()) {
    connect(&document, &GameDocument::grew, this, &RulingPanelModel::leavePhase);
    connect(&document, &GameDocument::grew, this, &RulingPanelModel::restoreUndone);
    connect(&document, &GameDocument::waitEnded, this, [this](std::optional<EntryNumber> number) {
        refusal_.reset();
        if (std::exchange(waits_, false) && number) {
            logged(*number);
        }
        Q_EMIT changed();
    });
}

const Board& RulingPanelModel::board() const {
    return past_ ? *past_->board : boardOf(document_.game());
}

std::optional<EntryNumber> RulingPanelModel::amending() const {
    return past_ ? std::optional(past_->number) : std::nullopt;
}

std::optional<EntryNumber> RulingPanelModel::shown() const {
    const Game& game = document_.game();
    if (!shown_ || !game.standing(*shown_).counts()) {
        return std::nullopt;
    }
    return game.inForce(*shown_).number;
}

void RulingPanelModel::edited() {
    shown_.reset();
    refusal_.reset();
    Q_EMIT changed();
}

void RulingPanelModel::partiesChanged() {
    dropSpentModifiers();
    edited();
}

bool RulingPanelModel::isGiven(const Input& input) const {
    return input.givenBy && (request_.participants.has(*input.givenBy) || request_.continues);
}

void RulingPanelModel::choose(const input::Choice& choice, const std::string& id) {
    const bool others = choice.saysWho && choice.get(charts(), request_) != id;
    choice.set(request_, id);
    if (others) {
        dropSpentModifiers();
    }
    edited();
}

void RulingPanelModel::mendChoices() {
    for (const Input& each : chart().facts().inputs) {
        if (const auto* modifiers = each.as<input::Modifiers>()) {
            pickable(charts(), chart().id()).dropUnknown(modifiers->picks(request_));
        }
        const auto* choice = each.as<input::Choice>();
        if (choice == nullptr || choice->usual == input::Choice::Usual::None) {
            continue;
        }
        const Offers offers = choice->offers(charts());
        if (std::ranges::count(offers, choice->get(charts(), request_), &Offer::id) == 0) {
            choice->set(
                request_,
                offers.at(choice->usual == input::Choice::Usual::Middle ? offers.size() / 2 : 0)
                    .id);
        }
    }
}

void RulingPanelModel::dropSpentModifiers() {
    const auto spent = std::exchange(lastLogged_, std::nullopt);
    if (!spent || past_) {
        return;
    }
    const auto clearIfSpent = [&](const auto& value) {
        if (value(request_) == value(*spent)) {
            value(request_) = {};
        }
    };
    const Overloaded drop{[&](const input::Modifiers& modifiers) {
                              dropSpent(modifiers.picks(request_), modifiers.picks(*spent));
                          },
                          [&](const input::Flag& flag) { clearIfSpent(flag.value); },
                          [&](const input::Distance& distance) { clearIfSpent(distance.value); },
                          [&](const input::Units& units) {
                              if (units.role == Role::Nearby ||
                                  spent->participants.has(units.role)) {
                                  request_.participants.set(units.role, {});
                              }
                          },
                          [](const auto&) {}};
    for (const Input& each : chart().facts().inputs) {
        if (each.lastsOneRoll) {
            std::visit(drop, each.kind);
        }
    }
    dropSpent(request_.filled, spent->filled);
}

void RulingPanelModel::setUnits(Role role, const UnitIds& units) {
    request_.participants.set(role, units);
    request_.shares.clear();
    if (role == Role::Actor && !units.empty() &&
        std::erase_if(request_.participants.targets,
                      [&](UnitId id) { return board().areFriends(id, units.front()); }) > 0) {
        chart().unitsChanged(charts(), board(), Role::Target, request_);
    }
    if (role != Role::Tandem) {
        dropSpentModifiers();
    }
    chart().unitsChanged(charts(), board(), role, request_);
    edited();
}

void RulingPanelModel::pick(UnitId id) {
    const Unit* unit = board().find(id);
    if (unit == nullptr || !unit->inPlay() || request_.continues) {
        return;
    }
    const Profile& profile = unit->profile;
    const bool byDivision = std::ranges::any_of(chart().facts().inputs, [](const Input& each) {
        return each.as<input::Formation>() != nullptr;
    });
    if (byDivision && !profile.division.empty()) {
        request_.participants.division = Division{profile.side, profile.division};
        partiesChanged();
        return;
    }
    const Unit* actor = board().leadOf(request_.participants.actors);
    const bool opposesActor = actor != nullptr && actor->profile.side != profile.side;
    const bool takesOver = lastLogged_ && profile.side == document_.game().moment().side;
    const bool canAct = canPlay(chart(), Role::Actor, profile);
    if (canPlay(chart(), Role::Target, profile) && (!canAct || (opposesActor && !takesOver))) {
        setUnits(Role::Target, {id});
    } else if (canAct) {
        std::erase(request_.participants.targets, id);
        setUnits(Role::Actor, {id});
    }
}

void RulingPanelModel::load(Request request) {
    past_.reset();
    setAside_.reset();
    lastLogged_.reset();
    dice_.clear();
    request_ = std::move(request);
    edited();
}

void RulingPanelModel::startAfresh() {
    Request fresh = chart().blank();
    if (const auto* fought = facet<FoughtInRounds>(&chart())) {
        fresh.situation = fought->afresh(request_.situation);
    }
    load(std::move(fresh));
}

void RulingPanelModel::amend(Reopened past) {
    if (!past_) {
        setAside_ = request_;
    }
    request_ = past.request;
    dice_ = past.dice;
    past_ = std::move(past);
    edited();
}

void RulingPanelModel::cancelAmendment() {
    if (setAside_) {
        load(*setAside_);
    }
}

bool RulingPanelModel::isComplete() const {
    const auto used = diceUsed(charts(), request_, dice_);
    return used && resolveWhole(charts(), request_, *used).has_value();
}

void RulingPanelModel::enter(Die die) {
    followGame();
    // In an amendment that has all its dice, a new die starts their correction.
    if (isComplete()) {
        dice_.clear();
    }
    dice_.push_back(die);
    if (!resolve(charts(), request_, dice_)) {
        dice_.pop_back();
    } else if (isComplete() && !past_) {
        submit();
        return;
    }
    edited();
}

void RulingPanelModel::roll() {
    followGame();
    // An amendment is no free re-roll: only dice that it lacks are rolled.
    if (const auto rolled = rollRest(charts(), request_, dice_, roller_); rolled || isComplete()) {
        dice_ = rolled.value_or(dice_);
        submit();
    }
}

void RulingPanelModel::takeBackDie() {
    if (dice_.empty()) {
        return;
    }
    dice_.pop_back();
    edited();
}

void RulingPanelModel::submit() {
    followGame();
    Command command = [request = request_, dice = dice_](const Game& game) mutable {
        // Another program may have changed the units a moment ago.
        fillIn(chartsOf(game.charts()), boardOf(game), request);
        return rulingEntry(game, request, dice);
    };
    if (past_) {
        command = [changed = Reopened{past_->number, past_->board, request_, dice_}](
                      const Game& game) { return amendEntry(game, changed); };
    }
    const auto [number, waits] = document_.attempt(command);
    waits_ = waits_ || waits;
    if (!past_) {
        dice_.clear();
    }
    shown_.reset();
    refusal_.reset();
    if (number) {
        // The panel refreshes after each entry anyway.
        logged(*number);
    } else {
        refusal_ = number.error();
        Q_EMIT changed();
    }
}

void RulingPanelModel::logged(EntryNumber number) {
    const QSignalBlocker quiet(this);
    if (past_) {
        cancelAmendment();
    } else if (auto next = nextRoundOf(charts(), board(), number)) {
        request_ = std::move(*next);
    } else if (facet<FoughtInRounds>(&chart()) != nullptr &&
               (request_.continues || !request_.participants.involved().empty())) {
        startAfresh();
    } else {
        lastLogged_ = request_;
    }
    shown_ = number;
}

/// The units of one phase must not stand ready to roll in the next.
void RulingPanelModel::leavePhase() {
    const Moment now = document_.game().moment();
    const bool hasUnits =
        !request_.participants.involved().empty() || request_.participants.division;
    if (std::exchange(moment_, now) != now && hasUnits && !past_) {
        startAfresh();
    }
}

void RulingPanelModel::restoreUndone() {
    const Game& game = document_.game();
    const Entry& last = game.entry(EntryNumber{game.size()});
    if (past_ || (last.kind != EntryKind::Undo && last.kind != EntryKind::Redo)) {
        return;
    }
    const Entry& entry = game.entry(*last.refersTo);
    if (entry.kind != EntryKind::Ruling || entry.chart != chart().id()) {
        return;
    }
    // The panel refreshes after each entry anyway.
    const QSignalBlocker quiet(this);
    load(ruledOf(entry)->request);
    lastLogged_ = request_;
    if (last.kind == EntryKind::Redo) {
        logged(entry.number);
    }
}

void RulingPanelModel::followGame() {
    if (request_.continues && !past_ && !nextRoundOf(charts(), board(), *request_.continues)) {
        const QSignalBlocker quiet(this);
        startAfresh();
    }
    Participants& participants = request_.participants;
    const auto gone = [&](UnitId id) {
        return board().find(id) == nullptr || !board().find(id)->inPlay();
    };
    std::erase_if(participants.actors, gone);
    const bool lostTarget = std::erase_if(participants.targets, gone) > 0;
    if (participants.tandem && gone(*participants.tandem)) {
        participants.tandem.reset();
    }
    if (participants.division &&
        std::ranges::count(divisionsOf(board()), *participants.division) == 0) {
        participants.division.reset();
    }
    if (lostTarget) {
        chart().unitsChanged(charts(), board(), Role::Target, request_);
    }
    if (const auto* fought = facet<FoughtInRounds>(&chart()); fought != nullptr && !past_) {
        fought->stopAfterRound(request_);
    }
    fillIn(charts(), board(), request_);
    mendChoices();
}

} // namespace adjutant::ui
