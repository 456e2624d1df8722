#include "ui/republic/ruling_panel_model.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::ui {
using namespace republic;

namespace {
void dropSpent(Picks& picks, const Picks& spent) {
    std::erase_if(picks,
                  [&](const auto& pick) { return countOf(spent, pick.first) == pick.second; });
}
} // namespace

RulingPanelModel::RulingPanelModel(GameDocument& document, Chart chart)
    : document_(document), request_{blankSituation(chart)}, moment_(document.game().moment()) {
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

void RulingPanelModel::dropSpentModifiers() {
    if (auto spent = std::exchange(lastLogged_, std::nullopt); spent && !past_) {
        if (auto* assault = std::get_if<Assault>(&request_.situation)) {
            dropSpent(assault->attacker.picks, std::get<Assault>(spent->situation).attacker.picks);
            dropSpent(assault->defender.picks, std::get<Assault>(spent->situation).defender.picks);
        } else if (Picks* picks = picksOf(request_.situation)) {
            dropSpent(*picks, *picksOf(spent->situation));
            dropSpent(request_.filled, spent->filled);
        }
        if (auto* fire = std::get_if<Artillery>(&request_.situation);
            fire != nullptr && std::get<Artillery>(spent->situation).tandem) {
            fire->tandem = false;
            request_.participants.tandem.reset();
        }
        if (auto* move = std::get_if<Movement>(&request_.situation)) {
            const auto& made = std::get<Movement>(spent->situation);
            move->assault = move->assault && !made.assault;
            move->formationChange = move->formationChange && !made.formationChange;
            move->rough = move->rough == made.rough ? Inches{} : move->rough;
        }
        request_.participants.nearby.clear();
    }
}

void RulingPanelModel::setUnits(Role role, const UnitIds& units) {
    Participants& participants = request_.participants;
    auto* fire = std::get_if<Artillery>(&request_.situation);
    if (role == Role::Tandem) {
        participants.tandem = units.empty() ? std::nullopt : std::optional(units.front());
        fire->tandem = !units.empty();
        edited();
        return;
    }
    (role == Role::Actor ? participants.actors : participants.targets) = units;
    if (role == Role::Actor && !units.empty() &&
        std::erase_if(participants.targets,
                      [&](UnitId id) { return board().areFriends(id, units.front()); }) > 0 &&
        fire != nullptr) {
        fire->target.reset();
    }
    if (auto* assault = std::get_if<Assault>(&request_.situation)) {
        (role == Role::Actor ? assault->attacker : assault->defender).troops.earlierPanic = 0;
        request_.shares.clear();
    }
    if (fire != nullptr && role == Role::Target && units.empty()) {
        fire->target.reset();
    }
    dropSpentModifiers();
    if (role == Role::Actor || (fire != nullptr && participants.actors.size() > 1)) {
        takeDefaults(charts(), board(), request_);
    }
    edited();
}

void RulingPanelModel::pick(UnitId id) {
    const Unit* unit = board().find(id);
    if (unit == nullptr || !unit->inPlay() || request_.continues) {
        return;
    }
    const Profile& profile = unit->profile;
    if (chart() == Chart::DivisionPanic && !profile.division.empty()) {
        request_.participants.division = Division{profile.side, profile.division};
        partiesChanged();
        return;
    }
    const Unit* actor = request_.participants.actors.empty()
                            ? nullptr
                            : board().find(request_.participants.actors.front());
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
    Request fresh{blankSituation(chart())};
    if (const auto* assault = std::get_if<Assault>(&request_.situation)) {
        fresh.situation = Assault{.attacker = {{assault->attacker.troops.grade}},
                                  .defender = {{assault->defender.troops.grade}}};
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
    const auto used = diceUsed(charts(), request_.situation, dice_);
    return used && resolveWhole(charts(), request_.situation, *used).has_value();
}

void RulingPanelModel::enter(Die die) {
    followGame();
    // In an amendment that has all its dice, a new die starts their correction.
    if (isComplete()) {
        dice_.clear();
    }
    dice_.push_back(die);
    if (!resolve(charts(), request_.situation, dice_)) {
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
    if (const auto rolled = rollRest(charts(), request_.situation, dice_, roller_);
        rolled || isComplete()) {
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
    const bool assault = chart() == Chart::Assault;
    if (past_) {
        cancelAmendment();
    } else if (auto next = nextRoundOf(charts(), board(), number); assault && next) {
        request_ = std::move(*next);
    } else if (assault && (request_.continues || !request_.participants.involved().empty())) {
        // The table stays on the arm that the result was read from.
        const Arm arm = as<Assault>().arm;
        startAfresh();
        as<Assault>().arm = arm;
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
    if (entry.kind != EntryKind::Ruling || entry.chart != idOf(chart())) {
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
    if (auto* fire = std::get_if<Artillery>(&request_.situation); fire != nullptr && lostTarget) {
        fire->target.reset();
    }
    if (auto* assault = std::get_if<Assault>(&request_.situation); assault != nullptr && !past_) {
        assault->oneRound = true;
    }
    fillIn(charts(), board(), request_);
}

} // namespace adjutant::ui
