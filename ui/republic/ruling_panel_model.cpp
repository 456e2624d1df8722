#include "ui/republic/ruling_panel_model.h"

#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/rulings/tasks.h"
#include "core/rules/republic/tables/modifiers.h"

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

std::vector<EntryNumber> RulingPanelModel::shownOfSide() const {
    const Game& game = document_.game();
    const bool stand = std::ranges::all_of(
        ofSide_, [&](EntryNumber number) { return game.standing(number) == Standing{}; });
    return stand ? ofSide_ : std::vector<EntryNumber>{};
}

std::pair<const Request*, Dice> RulingPanelModel::onShow() const {
    const Entry* entry = shown() ? &document_.game().entry(*shown()) : nullptr;
    if (entry == nullptr || entry->charts != document_.game().charts() ||
        (facet<FoughtInRounds>(&chart()) == nullptr && request_.participants.has(Role::Actor) &&
         ruledOf(*entry)->request.participants != request_.participants)) {
        return {&request_, dice_};
    }
    return {&ruledOf(*entry)->request, entry->dice};
}

bool RulingPanelModel::lacksTarget() const {
    const Participants& units = request_.participants;
    return !touched_ && !past_ && !request_.continues && units.has(Role::Actor) &&
           units.targets.empty() && !candidatesFor(board(), chart(), units, Role::Target).empty();
}

bool RulingPanelModel::isAimed() const {
    if (over_ || lacksTarget()) {
        return false;
    }
    return touched_ || past_ || request_.continues || request_.breaksThrough ||
           request_.participants != Participants{} ||
           std::ranges::none_of(board().units(), [&](const Unit& unit) {
               return unit.inPlay() && canAct(chart(), unit);
           });
}

void RulingPanelModel::show(EntryNumber number) {
    startAfresh();
    request_.participants = ruledOf(document_.game().inForce(number))->request.participants;
    over_ = true;
    shown_ = number;
    Q_EMIT changed();
}

void RulingPanelModel::dismissFinished() {
    if (std::exchange(over_, false)) {
        request_.participants = {};
    }
}

void RulingPanelModel::edited() {
    dismissFinished();
    touched_ = true;
    ofSide_.clear();
    shown_.reset();
    refusal_.reset();
    Q_EMIT changed();
}

bool RulingPanelModel::isGiven(const Input& input) const {
    return (input.onCard && request_.participants.has(Role::Actor)) ||
           (input.givenBy && (request_.participants.has(*input.givenBy) || request_.continues));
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

void RulingPanelModel::forgetChoices() {
    lastLogged_ = request_;
    dropSpentModifiers();
    dice_.clear();
    if (const auto* fought = facet<FoughtInRounds>(&chart())) {
        request_.situation = fought->afresh(request_.situation);
    }
}

void RulingPanelModel::forgetRoll() {
    forgetChoices();
    request_.participants.targets.clear();
    chart().unitsChanged(charts(), board(), Role::Target, request_);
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
    dismissFinished();
    const UnitIds former = request_.participants.in(role);
    const bool replaces = (role == Role::Actor || role == Role::Target) && !past_ &&
                          !former.empty() && (units.empty() || units.front() != former.front());
    const bool partnersLeft = role == Role::Actor && former.size() > 1 && units.size() == 1;
    if (Picks* picks = picksOf(request_); partnersLeft && picks != nullptr) {
        picks->erase(chart().input("with")->as<input::Modifiers>()->ofBases.value_or(ModifierId{}));
    }
    // The two sides of a fight are picked in either order, so each outlasts a change of the other.
    if (replaces && role == Role::Actor && facet<FoughtInRounds>(&chart()) == nullptr) {
        forgetRoll();
    } else if (replaces) {
        forgetChoices();
    } else if (role != Role::Tandem && units != former) {
        dropSpentModifiers();
    }
    request_.participants.set(role, units);
    request_.shares.clear();
    if (role == Role::Actor && !units.empty() &&
        std::erase_if(request_.participants.targets,
                      [&](UnitId id) { return board().areFriends(id, units.front()); }) > 0) {
        chart().unitsChanged(charts(), board(), Role::Target, request_);
    }
    if (units != former) {
        chart().unitsChanged(charts(), board(), role, request_);
    }
    if (units != former && role == Role::Actor) {
        chart().propose(board(), request_);
    }
    {
        const QSignalBlocker untilSettled(this);
        edited();
    }
    touched_ = false;
    Q_EMIT changed();
}

void RulingPanelModel::setDivision(const std::optional<Division>& division) {
    if (!past_ && request_.participants.division && request_.participants.division != division) {
        forgetChoices();
    }
    dropSpentModifiers();
    request_.participants.division = division;
    edited();
}

std::optional<Role> RulingPanelModel::roleFor(const Unit& unit) const {
    const std::string& moving = document_.game().moment().side;
    const Unit* actor = over_ ? nullptr : board().leadOf(request_.participants.actors);
    const bool acts = canAct(chart(), unit);
    if (!canPlay(chart(), Role::Target, unit.profile)) {
        return acts ? std::optional(Role::Actor) : std::nullopt;
    }
    if (actor != nullptr && !request_.continues) {
        const bool takesOver = lastLogged_ && acts && unit.profile.side == moving;
        if (actor->profile.side != unit.profile.side && !takesOver) {
            return Role::Target;
        }
    } else if (unit.profile.side != moving &&
               (!acts || (chartNeeded(document_.game(), unit) == &chart() &&
                          facet<FoughtInRounds>(&chart()) != nullptr))) {
        return Role::Target;
    }
    return acts ? std::optional(Role::Actor) : std::nullopt;
}

void RulingPanelModel::pick(const Unit& unit, Role role) {
    if (request_.continues && !past_) {
        const QSignalBlocker quiet(this);
        startAfresh();
    }
    if (request_.continues) {
        return;
    }
    if (chart().unitsIn(role) == nullptr) {
        setDivision(unit.profile.formation());
    } else {
        setUnits(role, {unit.id});
    }
}

bool RulingPanelModel::join(const Unit& unit) {
    for (const Role role : request_.continues || over_ ? std::vector<Role>{}
                                                       : std::vector{Role::Actor, Role::Target}) {
        UnitIds party = request_.participants.in(role);
        if (party.empty() || !board().areFriends(unit.id, party.front()) ||
            !canPlay(chart(), role, unit.profile)) {
            continue;
        }
        if (std::erase(party, unit.id) > 0) {
            setUnits(role, party);
        } else if (chart().unitsIn(role)->several) {
            party.push_back(unit.id);
            setUnits(role, party);
        } else if (role == Role::Target && chart().unitsIn(Role::Tandem) != nullptr) {
            setUnits(Role::Tandem,
                     request_.participants.tandem == unit.id ? UnitIds{} : UnitIds{unit.id});
        } else {
            return false;
        }
        return true;
    }
    return false;
}

void RulingPanelModel::load(Request request) {
    past_.reset();
    setAside_.reset();
    lastLogged_.reset();
    dice_.clear();
    request_ = std::move(request);
    touched_ = over_ = false;
    ofSide_.clear();
    shown_.reset();
    refusal_.reset();
    Q_EMIT changed();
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
        dismissFinished();
        setAside_ = SetAside{request_, lastLogged_};
    }
    request_ = past.request;
    dice_ = past.dice;
    past_ = std::move(past);
    edited();
}

void RulingPanelModel::cancelAmendment() {
    if (const auto former = setAside_) {
        load(former->request);
        lastLogged_ = former->lastLogged;
    }
}

bool RulingPanelModel::isComplete() const {
    const auto used = diceUsed(charts(), request_, dice_);
    return used && resolveWhole(charts(), request_, *used).has_value();
}

void RulingPanelModel::enter(Die die) {
    followGame();
    if (!isAimed()) {
        return;
    }
    // In an amendment that has all its dice, a new die starts their correction.
    if (isComplete()) {
        dice_.clear();
    }
    dice_.push_back(die);
    if (!resolve(charts(), request_, dice_)) {
        dice_.pop_back();
        return;
    }
    if (isComplete() && !past_) {
        submit();
        return;
    }
    edited();
}

void RulingPanelModel::roll() {
    followGame();
    if (!isAimed()) {
        return;
    }
    // An amendment is no free re-roll: only dice that it lacks are rolled.
    if (const auto rolled = rollRest(charts(), request_, dice_, roller_); rolled || isComplete()) {
        dice_ = rolled.value_or(dice_);
        submit();
    }
}

std::vector<Check> RulingPanelModel::step() const {
    std::vector<Check> checks =
        facet<Demanded>(&chart()) == nullptr
            ? std::vector<Check>{}
            : facet<Demanded>(&chart())->owed(charts(), boardOf(document_.game()));
    std::erase_if(checks, [](const Check& check) { return check.summary.step.empty(); });
    for (Check& check : checks) {
        check.summary.proposed =
            check.summary.proposed != toggled_.contains(check.identity.unit.value_or(UnitId{}));
    }
    return checks;
}

void RulingPanelModel::toggleInStep(UnitId id) {
    if (toggled_.erase(id) == 0) {
        toggled_.insert(id);
    }
    const auto ticked = stillToRoll();
    if (past_ || std::ranges::count(ticked, request_.participants.actors, [](const Request& one) {
                     return one.participants.actors;
                 }) > 0) {
        Q_EMIT changed();
    } else {
        load(ticked.empty() ? chart().blank() : ticked.front());
    }
}

std::vector<Request> RulingPanelModel::stillToRoll() const {
    if (facet<Demanded>(&chart()) == nullptr) {
        return requestsOfSide(document_.game(), chart());
    }
    std::vector<Request> requests;
    for (const Check& check : step()) {
        if (check.summary.proposed) {
            requests.push_back(requestFor(document_.game(), check).value());
        }
    }
    return requests;
}

bool RulingPanelModel::canRollForSide() const {
    return !past_ &&
           (facet<Demanded>(&chart()) == nullptr ? !yetToAct(document_.game(), chart()).empty()
                                                 : !stillToRoll().empty());
}

void RulingPanelModel::rollForSide() {
    std::vector<Command> commands;
    for (const Request& usual : stillToRoll()) {
        // The unit on the panel keeps the modifiers and dice that were given for it.
        const bool isOnPanel = usual.participants.actors == request_.participants.actors;
        const Request& request = isOnPanel ? request_ : usual;
        commands.emplace_back(
            [request, dice = rollRest(charts(), request, isOnPanel ? dice_ : Dice{}, roller_)](
                const Game& game) {
                return dice.and_then(
                    [&](const Dice& rolled) { return rulingEntry(game, request, rolled); });
            });
    }
    if (commands.empty() || !document_.performTogether(commands)) {
        return;
    }
    const QSignalBlocker quiet(this);
    startAfresh();
    for (int back = static_cast<int>(commands.size()); back-- > 0;) {
        ofSide_.push_back(EntryNumber{document_.game().size() - back});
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
        const Participants fought = request_.participants;
        startAfresh();
        request_.participants = fought;
        over_ = true;
    } else if (chart().facts().testsEach != nullptr || request_.participants.division ||
               facet<Demanded>(&chart()) != nullptr) {
        walkOn();
    } else {
        lastLogged_ = request_;
    }
    shown_ = number;
}

/// To the next who has yet to roll on this chart, or else to nobody, so that no die is rolled
/// twice.
void RulingPanelModel::walkOn() {
    if (request_.participants == Participants{}) {
        lastLogged_ = request_;
        return;
    }
    if (!step().empty()) {
        const auto ticked = stillToRoll();
        load(ticked.empty() ? chart().blank() : ticked.front());
        return;
    }
    const auto tasks = tasksOf(document_.game());
    const auto next = nextTask(tasks, &chart(), request_.participants);
    const auto request = next == tasks.end() || next->chart != &chart()
                             ? Result<Request>(chart().blank())
                             : requestFor(document_.game(), *next);
    load(request.value_or(chart().blank()));
}

/// Nothing of one phase stands ready to roll in the next.
void RulingPanelModel::leavePhase() {
    const Moment now = document_.game().moment();
    if (now.turn != moment_.turn) {
        toggled_.clear();
    }
    if (std::exchange(moment_, now) == now) {
        return;
    }
    if (past_) {
        setAside_ = SetAside{chart().blank()};
        return;
    }
    if (request_.participants != Participants{} || request_.continues) {
        startAfresh();
    } else {
        forgetRoll();
        load(Request(request_));
    }
}

void RulingPanelModel::restoreUndone() {
    const Game& game = document_.game();
    const Entry& last = game.entry(EntryNumber{game.size()});
    if (past_ || (last.kind != EntryKind::Undo && last.kind != EntryKind::Redo)) {
        return;
    }
    const Entry& entry = game.entry(*last.refersTo);
    if (entry.kind != EntryKind::Ruling || entry.sender || entry.chart != chart().id() ||
        ruledOf(entry) == nullptr) {
        return;
    }
    // The panel refreshes after each entry anyway.
    const QSignalBlocker quiet(this);
    load(ruledOf(entry)->request);
    touched_ = true;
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
        std::ranges::count(divisionsOf(board().units()), *participants.division) == 0) {
        participants.division.reset();
    }
    if (lostTarget && participants.targets.empty() && !past_) {
        forgetRoll();
        touched_ = false;
    } else if (lostTarget) {
        chart().unitsChanged(charts(), board(), Role::Target, request_);
    }
    if (const auto* fought = facet<FoughtInRounds>(&chart()); fought != nullptr && !past_) {
        fought->stopAfterRound(request_);
    }
    fillIn(charts(), board(), request_);
    mendChoices();
}

} // namespace adjutant::ui
