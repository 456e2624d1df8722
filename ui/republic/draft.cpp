#include "ui/republic/draft.h"

#include "core/republic/modifiers.h"

namespace adjutant::ui {
using namespace republic;

namespace {
void dropSpent(Picks& picks, const Picks& spent) {
    std::erase_if(picks,
                  [&](const auto& pick) { return countOf(spent, pick.first) == pick.second; });
}
} // namespace

Draft::Draft(GameDocument& document, Chart chart)
    : document_(document), request_{blankSituation(chart)}, moment_(document.game().moment()) {
    connect(&document, &GameDocument::grew, this, &Draft::leavePhase);
    connect(&document, &GameDocument::grew, this, &Draft::restoreUndone);
    connect(&document, &GameDocument::waitEnded, this, [this](std::optional<EntryNumber> number) {
        refusal_.reset();
        if (std::exchange(waits_, false) && number) {
            logged(*number);
        }
        Q_EMIT changed();
    });
}

const Field& Draft::field() const {
    return past_ ? *past_->field : fieldOf(document_.game());
}

std::optional<EntryNumber> Draft::amending() const {
    return past_ ? std::optional(past_->number) : std::nullopt;
}

std::optional<EntryNumber> Draft::shown() const {
    const Game& game = document_.game();
    if (!shown_ || !game.standing(*shown_).counts()) {
        return std::nullopt;
    }
    return game.inForce(*shown_).number;
}

void Draft::edited() {
    shown_.reset();
    refusal_.reset();
    Q_EMIT changed();
}

void Draft::partiesChanged() {
    dropSpentModifiers();
    edited();
}

void Draft::dropSpentModifiers() {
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
            request_.cast.tandem.reset();
        }
        if (auto* move = std::get_if<Movement>(&request_.situation)) {
            const auto& made = std::get<Movement>(spent->situation);
            move->assault = move->assault && !made.assault;
            move->formationChange = move->formationChange && !made.formationChange;
            move->rough = move->rough == made.rough ? Inches{} : move->rough;
        }
        request_.cast.nearby.clear();
    }
}

void Draft::setUnits(Role role, const UnitIds& units) {
    Cast& cast = request_.cast;
    auto* fire = std::get_if<Artillery>(&request_.situation);
    if (role == Role::Tandem) {
        cast.tandem = units.empty() ? std::nullopt : std::optional(units.front());
        fire->tandem = !units.empty();
        edited();
        return;
    }
    (role == Role::Actor ? cast.actors : cast.targets) = units;
    if (role == Role::Actor && !units.empty() &&
        std::erase_if(cast.targets,
                      [&](UnitId id) { return field().areFriends(id, units.front()); }) > 0 &&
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
    if (role == Role::Actor || (fire != nullptr && cast.actors.size() > 1)) {
        takeDefaults(charts(), field(), request_);
    }
    edited();
}

void Draft::cast(UnitId id) {
    const Unit* unit = field().find(id);
    if (unit == nullptr || !unit->inPlay() || request_.continues) {
        return;
    }
    const Profile& profile = unit->profile;
    if (chart() == Chart::DivisionPanic && !profile.division.empty()) {
        request_.cast.division = Division{profile.side, profile.division};
        partiesChanged();
        return;
    }
    const Unit* actor =
        request_.cast.actors.empty() ? nullptr : field().find(request_.cast.actors.front());
    const bool opposesActor = actor != nullptr && actor->profile.side != profile.side;
    const bool takesOver = lastLogged_ && profile.side == document_.game().moment().side;
    const bool canAct = canPlay(chart(), Role::Actor, profile);
    if (canPlay(chart(), Role::Target, profile) && (!canAct || (opposesActor && !takesOver))) {
        setUnits(Role::Target, {id});
    } else if (canAct) {
        std::erase(request_.cast.targets, id);
        setUnits(Role::Actor, {id});
    }
}

void Draft::load(Request request) {
    past_.reset();
    setAside_.reset();
    lastLogged_.reset();
    dice_.clear();
    request_ = std::move(request);
    edited();
}

void Draft::startAfresh() {
    Request fresh{blankSituation(chart())};
    if (const auto* assault = std::get_if<Assault>(&request_.situation)) {
        fresh.situation = Assault{.attacker = {{assault->attacker.troops.grade}},
                                  .defender = {{assault->defender.troops.grade}}};
    }
    load(std::move(fresh));
}

void Draft::amend(Reopened past) {
    if (!past_) {
        setAside_ = request_;
    }
    request_ = past.request;
    dice_ = past.dice;
    past_ = std::move(past);
    edited();
}

void Draft::cancelAmendment() {
    if (setAside_) {
        load(*setAside_);
    }
}

bool Draft::isComplete() const {
    const auto used = diceUsed(charts(), request_.situation, dice_);
    return used && resolveWhole(charts(), request_.situation, *used).has_value();
}

void Draft::enter(Die die) {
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

void Draft::roll() {
    followGame();
    // An amendment is no free re-roll: only dice that it lacks are rolled.
    if (const auto rolled = rollRest(charts(), request_.situation, dice_, roller_);
        rolled || isComplete()) {
        dice_ = rolled.value_or(dice_);
        submit();
    }
}

void Draft::takeBackDie() {
    if (dice_.empty()) {
        return;
    }
    dice_.pop_back();
    edited();
}

void Draft::submit() {
    followGame();
    Command command = [request = request_, dice = dice_](const Game& game) mutable {
        // Another program may have changed the units a moment ago.
        fillIn(chartsOf(game.charts()), fieldOf(game), request);
        return rulingEntry(game, request, dice);
    };
    if (past_) {
        command = [changed = Reopened{past_->number, past_->field, request_, dice_}](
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

void Draft::logged(EntryNumber number) {
    const QSignalBlocker quiet(this);
    const bool assault = chart() == Chart::Assault;
    if (past_) {
        cancelAmendment();
    } else if (auto next = nextRoundOf(charts(), field(), number); assault && next) {
        request_ = std::move(*next);
    } else if (assault && (request_.continues || !request_.cast.involved().empty())) {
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
void Draft::leavePhase() {
    const Moment now = document_.game().moment();
    const bool hasUnits = !request_.cast.involved().empty() || request_.cast.division;
    if (std::exchange(moment_, now) != now && hasUnits && !past_) {
        startAfresh();
    }
}

void Draft::restoreUndone() {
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

void Draft::followGame() {
    if (request_.continues && !past_ && !nextRoundOf(charts(), field(), *request_.continues)) {
        const QSignalBlocker quiet(this);
        startAfresh();
    }
    Cast& cast = request_.cast;
    const auto gone = [&](UnitId id) {
        return field().find(id) == nullptr || !field().find(id)->inPlay();
    };
    std::erase_if(cast.actors, gone);
    const bool lostTarget = std::erase_if(cast.targets, gone) > 0;
    if (cast.tandem && gone(*cast.tandem)) {
        cast.tandem.reset();
    }
    if (cast.division && std::ranges::count(divisionsOf(field()), *cast.division) == 0) {
        cast.division.reset();
    }
    if (auto* fire = std::get_if<Artillery>(&request_.situation); fire != nullptr && lostTarget) {
        fire->target.reset();
    }
    if (auto* assault = std::get_if<Assault>(&request_.situation); assault != nullptr && !past_) {
        assault->oneRound = true;
    }
    fillIn(charts(), field(), request_);
}

} // namespace adjutant::ui
