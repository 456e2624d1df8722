#include "core/game/rolls/pending_roll.h"

#include "core/charts/facets.h"
#include "core/charts/participants.h"
#include "core/game/players/no_umpire.h"
#include "core/units/formations.h"

namespace adjutant {

namespace {

void dropSpent(Picks& picks, const Picks& spent) {
    std::erase_if(picks,
                  [&](const auto& pick) { return countOf(spent, pick.first) == pick.second; });
}

} // namespace

PendingRoll::PendingRoll(const Game& game, const Chart& chart)
    : game_(game), public_(game.hasUmpire() ? nullptr : publicBoard(game)),
      home_(chart.blank().chart), request_(chart.blank()), moment_(game.moment()) {}

Request PendingRoll::blank() const {
    return onPresentCharts(game_, home_->blank()).value_or(home_->blank());
}

bool PendingRoll::isFight() const {
    return facet<FoughtInRounds>(request_.chart) != nullptr;
}

Result<Ruling> PendingRoll::ruling() const {
    ADJ_CHECK(checkParticipants(board(), request_));
    ADJ_TRY(const Dice used, diceUsed(charts(), request_, dice_));
    return resolve(charts(), request_, used);
}

bool PendingRoll::isComplete() const {
    const auto used = diceUsed(charts(), request_, dice_);
    return used && resolveWhole(charts(), request_, *used).has_value();
}

bool PendingRoll::isGiven(const Input& input) const {
    return (input.onCard && request_.participants.has(Part::Actor)) ||
           (input.givenBy && (request_.participants.has(*input.givenBy) ||
                              (request_.continues && !chart().facts().isOwn)));
}

std::optional<EntryNumber> PendingRoll::amending() const {
    return past_ ? std::optional(past_->number) : std::nullopt;
}

std::optional<EntryNumber> PendingRoll::shown() const {
    if (!shown_ || !game_.standing(*shown_).counts()) {
        return std::nullopt;
    }
    return game_.inForce(*shown_).number;
}

bool PendingRoll::isShownOnTable() const {
    const Entry* entry = shown() ? &game_.entry(*shown()) : nullptr;
    return entry != nullptr && entry->chart == chart().id() &&
           (isFight() || !request_.participants.has(Part::Actor) ||
            entry->ruling()->request.participants == request_.participants);
}

std::vector<EntryNumber> PendingRoll::shownOfSide() const {
    const bool stand = std::ranges::all_of(
        ofSide_, [&](EntryNumber number) { return game_.standing(number) == Standing{}; });
    return stand ? ofSide_ : std::vector<EntryNumber>{};
}

std::pair<const Request*, Dice> PendingRoll::onShow() const {
    if (const Entry* entry = isShownOnTable() ? &game_.entry(*shown()) : nullptr;
        entry != nullptr && entry->charts == game_.charts()) {
        return {&entry->ruling()->request, entry->dice};
    }
    return {&request_, dice_};
}

void PendingRoll::edited() {
    dismissFinished();
    touched_ = true;
    ofSide_.clear();
    shown_.reset();
}

void PendingRoll::dismissFinished() {
    if (std::exchange(over_, false)) {
        request_.participants = {};
    }
}

void PendingRoll::edit(const std::function<void(Request&)>& change) {
    const auto before = chart().handful(request_);
    change(request_);
    const auto after = chart().handful(request_);
    if (before.has_value() != after.has_value() || (after && after->parts != before->parts)) {
        // A pool that grows or shrinks keeps the dice that it has.
        dice_ = after && after->kind == Handful::Kind::Pool ? dice_ : Dice{};
        request_.total.reset();
    }
    edited();
}

void PendingRoll::choose(const input::Choice& choice, const std::string& id) {
    const bool others = choice.saysWho && choice.get(charts(), request_) != id;
    choice.set(request_, id);
    if (others) {
        dropSpentChoices();
    }
    edited();
}

void PendingRoll::mendChoices() {
    for (const Input& each : chart().facts().inputs) {
        if (const auto* which = each.as<input::WhichDice>();
            which != nullptr && which->text(request_).empty()) {
            which->text(request_) = fmt::format("1d{}", facesOf(game_.rules().die()));
        }
        const auto* choice = each.as<input::Choice>();
        if (choice != nullptr && each.axis != Headings::Either) {
            choice->set(request_, choice->get(charts(), request_));
        }
        if (choice == nullptr || choice->usual == input::Choice::Usual::None) {
            continue;
        }
        const Offers offers = choice->offers(charts());
        const auto isOffered = [&](const std::string& id) {
            return std::ranges::count(offers, id, &Offer::id) > 0;
        };
        if (isOffered(choice->get(charts(), request_))) {
            continue;
        }
        const std::size_t usual =
            choice->usual == input::Choice::Usual::Middle ? offers.size() / 2 : 0;
        choice->set(request_, !choice->usualId.empty() && isOffered(choice->usualId)
                                  ? choice->usualId
                                  : offers.at(usual).id);
    }
}

void PendingRoll::forgetChoices() {
    lastLogged_ = request_;
    dropSpentChoices();
    dropDice();
    if (isFight()) {
        request_.situation = chart().afresh(request_.situation);
    }
}

void PendingRoll::forgetRoll() {
    forgetChoices();
    request_.participants.targets.clear();
    chart().unitsChanged(charts(), board(), Part::Target, request_);
}

void PendingRoll::dropSpentChoices() {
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
                          [&](const input::Figure& figure) { clearIfSpent(figure.text); },
                          [&](const input::Choice& choice) {
                              if (choice.get(charts(), request_) == choice.get(charts(), *spent)) {
                                  choice.set(request_, "");
                              }
                          },
                          [&](const input::Units& units) {
                              if (units.part == Part::Nearby ||
                                  spent->participants.has(units.part)) {
                                  request_.participants.set(units.part, {});
                              }
                          },
                          [](const auto&) {}};
    for (const Input& each : chart().facts().inputs) {
        if (each.lastsOneRoll) {
            std::visit(drop, each.kind);
        }
    }
    dropSpent(request_.filled, spent->filled);
    dropSpent(request_.targetFilled, spent->targetFilled);
}

void PendingRoll::show(EntryNumber number) {
    startAfresh();
    request_.participants = game_.inForce(number).ruling()->request.participants;
    over_ = true;
    shown_ = number;
}

void PendingRoll::load(Request request) {
    past_.reset();
    setAside_.reset();
    lastLogged_.reset();
    request_ = std::move(request);
    dropDice();
    touched_ = over_ = false;
    ofSide_.clear();
    shown_.reset();
}

void PendingRoll::startAfresh() {
    Request fresh = blank();
    fresh.situation = fresh.chart->afresh(request_.situation);
    load(std::move(fresh));
}

void PendingRoll::amend(Reopened past) {
    if (!past_) {
        dismissFinished();
        setAside_ = SetAside{request_, lastLogged_};
    }
    request_ = past.request;
    dice_ = past.dice;
    past_ = std::move(past);
    edited();
}

void PendingRoll::cancelAmendment() {
    if (const auto former = setAside_) {
        load(former->request);
        lastLogged_ = former->lastLogged;
    }
}

bool PendingRoll::enter(Die die) {
    followGame();
    if (!isAimed()) {
        return false;
    }
    // In an amendment that has all its dice, a new die starts their correction.
    Request request = request_;
    request.total.reset();
    Dice dice = isComplete() || !ruling() ? Dice{} : dice_;
    dice.push_back(die);
    // The faces of a pool are its totals.
    if (const auto handful = chart().handful(request);
        handful && handful->kind == Handful::Kind::Pool) {
        if (!resolve(charts(), request, {}) || !handful->checkTotal(die.face)) {
            return false;
        }
        request.total = die.face;
        dice.clear();
    } else if (!resolve(charts(), request, dice)) {
        return false;
    }
    request_ = std::move(request);
    dice_ = std::move(dice);
    const bool isToLog = isComplete() && !past_;
    if (!isToLog) {
        edited();
    }
    return isToLog;
}

Result<bool> PendingRoll::enterTyped(std::string_view typed) {
    followGame();
    if (!isAimed()) {
        return false;
    }
    ADJ_TRY(dice_, readThrow(request_, typed));
    edited();
    // It waits, if the result counts faces that a total does not tell.
    return !past_ && (!request_.total || !chart().facts().isOwn || ruling());
}

bool PendingRoll::rollWhatIsLacking() {
    followGame();
    if (!isAimed()) {
        return false;
    }
    // An amendment is no free re-roll: only dice that it lacks are rolled.
    const auto rolled = rollRest(charts(), request_, dice_, roller_);
    dice_ = rolled.value_or(dice_);
    return rolled || isComplete();
}

void PendingRoll::takeBackDie() {
    if (!dice_.empty()) {
        dice_.pop_back();
        edited();
    }
}

void PendingRoll::dropDice() {
    dice_.clear();
    request_.total.reset();
}

Command PendingRoll::command() const {
    if (past_) {
        return [changed = Reopened{past_->number, past_->board, request_, dice_}](
                   const Game& game) { return amendEntry(game, changed); };
    }
    return [asked = request_, dice = dice_](const Game& game) -> Result<Entry> {
        // Another program may have changed the units or the charts a moment ago.
        ADJ_TRY(Request request, onPresentCharts(game, asked));
        fillIn(chartsFor(game, request), game.board(), request);
        return rulingEntry(game, request, dice);
    };
}

void PendingRoll::gameGrew() {
    public_ = game_.hasUmpire() ? nullptr : publicBoard(game_);
    leavePhase();
    restoreUndone();
}

/// Nothing of one phase stands ready to roll in the next.
void PendingRoll::leavePhase() {
    const Moment now = game_.moment();
    if (now.turn != moment_.turn) {
        toggled_.clear();
    }
    if (std::exchange(moment_, now) == now) {
        return;
    }
    if (past_) {
        setAside_ = SetAside{blank()};
    } else if (request_.participants != Participants{} || request_.continues ||
               chart().facts().isOwn) {
        startAfresh();
    } else {
        forgetRoll();
        load(Request(request_));
    }
}

void PendingRoll::restoreUndone() {
    const Entry& last = game_.entry(EntryNumber{game_.size()});
    if (past_ || (last.kind != EntryKind::Undo && last.kind != EntryKind::Redo)) {
        return;
    }
    const Entry& entry = game_.entry(*last.refersTo);
    if (entry.kind != EntryKind::Ruling || entry.sender || public_ ||
        (entry.chart != home_->id() &&
         game_.entry(game_.firstStepOf(entry.number)).chart != home_->id()) ||
        entry.ruling() == nullptr || entry.ruling()->request.ownTables) {
        return;
    }
    load(entry.ruling()->request);
    request_.isPublic = game_.hasFog() && entry.audience.scope == Scope::Everyone &&
                        request_.participants == Participants{};
    touched_ = true;
    lastLogged_ = request_;
    if (last.kind == EntryKind::Redo) {
        logged(entry.number);
    }
}

void PendingRoll::followGame() {
    if (past_ && findChart(game_, chart().id()) == nullptr) {
        request_.ownTables = game_.inForce(past_->number).charts;
    }
    request_ = onPresentCharts(game_, request_).value_or(request_);
    const UnitIds& rollers = request_.participants.actors;
    if (request_.continues && !past_ &&
        !chart().requestFor(
            charts(), board(),
            {Demand::Kind::AtOnce,
             rollers.empty() || isFight() ? std::nullopt : std::optional(rollers.front()),
             {},
             request_.continues})) {
        startAfresh();
    }
    Participants& participants = request_.participants;
    const auto gone = [&](UnitId id) {
        const auto unit = board().unit(id);
        return !unit || !unit->inPlay();
    };
    std::erase_if(participants.actors, gone);
    const bool lostTarget = std::erase_if(participants.targets, gone) > 0;
    if (participants.tandem && gone(*participants.tandem)) {
        participants.tandem.reset();
    }
    if (participants.division &&
        std::ranges::count(divisionsOf(board().boardUnits()), *participants.division) == 0) {
        participants.division.reset();
    }
    if (lostTarget && participants.targets.empty() && !past_) {
        forgetRoll();
        touched_ = false;
    } else if (lostTarget) {
        chart().unitsChanged(charts(), board(), Part::Target, request_);
    }
    if (isFight() && !past_) {
        facet<FoughtInRounds>(request_.chart)->stopAfterRound(request_);
    }
    fillIn(charts(), board(), request_);
    mendChoices();
}

} // namespace adjutant
