#include "core/rules/eia/charts/day.h"

#include "core/base/numbers.h"

namespace adjutant::eia {
namespace {
void await(DayState& state, Step step, Role roller) {
    state.step = step;
    state.roller = roller;
}

/// The side has a guard that is not committed, and the round's first die is next.
bool isGuardFree(const DayState& state, Role role) {
    return state.step == Step::Fire && state.roller == Role::Attacker &&
           state.guard[role].factors > 0 && state.guard[role].levels == 0;
}

} // namespace

DayState Day::start() const {
    DayState state{.fronts = rules_.opening()};
    for (const Role role : bothRoles) {
        state.guard[role].factors = rules_.force(role).guard;
    }
    const auto& withdrawal = rules_.pairing().withdrawal.value;
    if (!withdrawal) {
        beginRound(state);
    } else if (withdrawal->automatic) {
        end(state, eia::Ending::Withdrawn);
    } else {
        await(state, Step::Withdrawal, Role::Defender);
    }
    return state;
}

std::optional<DieRequest> Day::needs(const DayState& state) const {
    static constexpr std::array<Both<std::string_view>, 7> purposes{
        {{"", "the defender's withdrawal die"},
         {"the attacker's bombardment die", "the defender's bombardment die"},
         {"the attacker's guard die", "the defender's guard die"},
         {"the attacker's die", "the defender's die"},
         {"the die for the attacker's flank", "the die for the defender's flank"},
         {"the die for the attacker's column", "the die for the defender's column"},
         {"the attacker's pursuit die", "the defender's pursuit die"}}};
    if (state.step == Step::Over || (state.step == Step::Pursuit && until_ == Until::Decided)) {
        return std::nullopt;
    }
    return DieRequest{DieSize::D6, purposes.at(toInt(state.step))[state.roller]};
}

DayResult Day::outcome(const DayState& state) const {
    return {*state.outcome,
            state.round,
            state.losses,
            {Tenths{state.fronts.attacker.moraleLost}, Tenths{state.fronts.defender.moraleLost}},
            state.pursuit};
}

void Day::apply(DayState& state, Die die, Tracer tracer) const {
    switch (state.step) {
    case Step::Withdrawal:
        if (die.face <= rules_.withdrawalNeeds(tracer)) {
            end(state, eia::Ending::Withdrawn);
        } else {
            beginRound(state);
        }
        break;
    case Step::Bombardment:
        bombard(state, die, tracer);
        break;
    case Step::Guard:
        rollForGuard(state, die, tracer);
        break;
    case Step::Fire:
        fire(state, die, tracer);
        break;
    case Step::Arrival:
        rollForFlank(state, die, tracer);
        break;
    case Step::Reinforcing:
        if (die.face <= rules_.columnNeeds(state.roller, state.column, tracer)) {
            state.fronts[state.roller] =
                rules_.reinforced(state.roller, state.fronts[state.roller], state.column);
            state.guard[state.roller].factors +=
                factorsIn(rules_.force(state.roller).columns[state.column].troops, troop::guard);
        }
        if (std::exchange(state.calledLate, false)) {
            beginRound(state);
        } else {
            callColumns(state, state.roller, state.column + 1);
        }
        break;
    case Step::Pursuit:
        pursue(state, die, tracer);
        break;
    case Step::Over:
        break;
    }
}

void Day::beginRound(DayState& state) const {
    ++state.round;
    state.column = 0;
    await(state, Step::Fire, Role::Attacker);
    for (const Role role : {Role::Defender, Role::Attacker}) {
        if (rules_.bombards() && state.fronts[role].artillery > 0) {
            await(state, Step::Bombardment, role);
        }
    }
}

bool Day::fits(const DayState& state) const {
    const auto& withdrawal = rules_.pairing().withdrawal.value;
    if (state.outcome) {
        return true;
    }
    if (withdrawal ? withdrawal->automatic : state.step == Step::Withdrawal) {
        return false;
    }
    return state.step != Step::Arrival || rules_.outflanker() == state.roller;
}

bool Day::isAtRoundStart(const DayState& state) const {
    DayState fresh = state;
    beginRound(fresh);
    return fresh.step == state.step && fresh.roller == state.roller &&
           state.guard.attacker.levels + state.guard.defender.levels == 0;
}

DayState Day::withLastColumnCalled(DayState state, Role role) const {
    if (!state.outcome && state.round > 1 && isAtRoundStart(state)) {
        --state.round;
        state.column = static_cast<int>(rules_.force(role).columns.size()) - 1;
        state.calledLate = true;
        await(state, Step::Reinforcing, role);
    }
    return state;
}

void Day::takeLosses(DayState& state, Role role, Volley volley) const {
    Front& front = state.fronts[role];
    const int before = front.present();
    front = Engagement::suffer(front, volley);
    state.losses[role] += before - front.present();
    // Guard is the last of the other troops to die.
    state.guard[role].factors =
        std::min(state.guard[role].factors, front.present() + rules_.absentGuard(role, front) -
                                                front.cavalry - front.artillery);
}

void Day::exchange(DayState& state, Volley ofDefender) const {
    takeLosses(state, Role::Attacker, ofDefender);
    takeLosses(state, Role::Defender, std::exchange(state.held, {}));
}

void Day::bombard(DayState& state, Die die, Tracer tracer) const {
    const Volley volley{
        rules_.shoot(rules_.aimGuns(state.roller, state.fronts, tracer), die, tracer).losses};
    if (state.roller == Role::Attacker) {
        state.held = volley;
        if (state.fronts.defender.artillery > 0) {
            await(state, Step::Bombardment, Role::Defender);
            return;
        }
    }
    exchange(state, state.roller == Role::Defender ? volley : Volley{});
    await(state, Step::Fire, Role::Attacker);
    if (const auto ended = outcomeOf(
            {state.fronts.attacker.present() == 0, state.fronts.defender.present() == 0})) {
        end(state, *ended, tracer);
    }
}

int Day::guardOffer(const DayState& state, Role role) const {
    return isGuardFree(state, role) && guardPresent(state, role) > 0 ? rules_.force(role).guardShift
                                                                     : 0;
}

bool Day::isGuardAway(const DayState& state, Role role) const {
    return isGuardFree(state, role) && guardPresent(state, role) == 0 &&
           rules_.force(role).guardShift > 0;
}

Result<DayState> Day::commitGuard(DayState state, Role role, int levels) const {
    const Engagement::Force& force = rules_.force(role);
    if (force.guardShift == 0) {
        return badInput("{} cannot commit a guard: that needs the guard rule, and a nation whose "
                        "guard-shift is 1 or more",
                        force.name);
    }
    if (levels < 1 || levels > force.guardShift) {
        return badInput("{} can commit its guard for 1 to {} morale levels, not {}", force.name,
                        force.guardShift, levels);
    }
    if (state.guard[role].factors <= 0) {
        return badInput("{} has no guard factors to commit", force.name);
    }
    if (isGuardAway(state, role)) {
        return badInput("the guard of {} is with the flank, which has not arrived", force.name);
    }
    if (guardOffer(state, role) == 0) {
        return badInput("a guard is committed once, just before the first die of a round");
    }
    state.guard[role].levels = levels;
    await(state, Step::Guard, role);
    return state;
}

void Day::rollForGuard(DayState& state, Die die, Tracer tracer) const {
    GuardState& guard = state.guard[state.roller];
    const auto& rows = rules_.charts().guardLosses;
    const auto& cell =
        rows.at(std::clamp<std::size_t>(guard.levels, 1, rows.size()) - 1).at(die.face - 1);
    const int committed = guardPresent(state, state.roller);
    const int lost =
        std::min({tracer.use(cell, Mark::Final), committed, state.fronts[state.roller].present()});
    if (tracer) {
        tracer.say("Die {} for {}: {} guard lost, of {}", die.face, counted(guard.levels, "level"),
                   shown(cell), committed);
    }
    guard.factors -= lost;
    guard.lost += lost;
    takeLosses(state, state.roller, {lost});

    guard.wipedOut = lost > 0 && lost == committed;
    await(state, Step::Fire, Role::Attacker);
}

void Day::fire(DayState& state, Die die, Tracer tracer) const {
    const Role role = state.roller;
    const Volley volley = rules_.shoot(
        rules_.aim(role, state.round, state.fronts, state.guard[role].levels, tracer), die, tracer);
    if (role == Role::Attacker) {
        state.held = volley;
        await(state, Step::Fire, Role::Defender);
        return;
    }
    exchange(state, volley);
    Both<bool> broken;
    for (const Role side : bothRoles) {
        broken[side] = rules_.isBroken(side, state.fronts[side]) || state.guard[side].wipedOut;
    }
    const Both<bool> brokenByFire = broken;
    for (const Role side : bothRoles) {
        const bool guardFailed =
            std::exchange(state.guard[side].levels, 0) > 0 && !brokenByFire[enemyOf(side)];
        broken[side] = broken[side] || guardFailed;
        if (!tracer) {
            continue;
        }
        const Engagement::Force& force = rules_.force(side);
        tracer.say("{} has lost {} of {} morale and has {} present{}", force.name,
                   tenthsText(Tenths{state.fronts[side].moraleLost}), tenthsText(force.morale),
                   counted(state.fronts[side].present(), "factor"),
                   state.guard[side].wipedOut
                       ? "; its guard is destroyed"
                       : (guardFailed ? "; its guard failed to break the enemy" : ""));
    }
    const auto outflanker = rules_.outflanker();
    if (const auto ended = outcomeOf(broken); ended || state.round >= roundsInADay) {
        end(state, ended.value_or(eia::Ending::Undecided), tracer);
    } else if (outflanker && !state.fronts[*outflanker].flankArrived) {
        await(state, Step::Arrival, *outflanker);
    } else {
        callColumns(state, Role::Attacker, 0);
    }
}

void Day::rollForFlank(DayState& state, Die die, Tracer tracer) const {
    const bool arrives = die.face <= rules_.arrivalNeeds(state.round, tracer);
    state.fronts[state.roller].flankArrived = arrives;
    if (!arrives && rules_.pairing().has(Note::D)) {
        end(state, eia::Ending::Withdrawn);
    } else {
        callColumns(state, Role::Attacker, 0);
    }
}

void Day::callColumns(DayState& state, Role role, int from) const {
    for (state.column = from; state.column < std::ssize(rules_.force(role).columns);
         ++state.column) {
        if (!state.fronts[role].hasColumn(state.column)) {
            await(state, Step::Reinforcing, role);
            return;
        }
    }
    if (role == Role::Attacker) {
        callColumns(state, Role::Defender, 0);
    } else {
        beginRound(state);
    }
}

void Day::end(DayState& state, eia::Ending outcome, Tracer tracer) const {
    state.outcome = outcome;
    awaitPursuit(state, tracer);
}

Front Day::pursuing(const DayState& state, Role role) {
    Front front = state.fronts[role];
    front.cavalry = static_cast<std::int16_t>(front.cavalry + state.garrisonHorseLost[role]);
    return front;
}

bool Day::victorHasHorse(const DayState& state) const {
    const auto victor = victorOf(state.outcome);
    return victor && rules_.allowsPursuit() &&
           rules_.pursuers(*victor, pursuing(state, *victor)) > 0;
}

void Day::awaitPursuit(DayState& state, Tracer tracer) const {
    const bool pursues = victorHasHorse(state) && pursuitClass(state, {});
    // A class that there is, the pursuit's own die explains.
    if (tracer && !pursues && victorHasHorse(state)) {
        pursuitClass(state, tracer);
    }
    await(state, pursues ? Step::Pursuit : Step::Over,
          victorOf(state.outcome).value_or(Role::Attacker));
}

std::optional<int> Day::pursuitClass(const DayState& state, Tracer tracer) const {
    return rules_.pursuitClass(state.fronts[*victorOf(state.outcome)], state.round, tracer);
}

void Day::pursue(DayState& state, Die die, Tracer tracer) const {
    state.step = Step::Over;
    // A saved battle may await a pursuit that the charts or the rules no longer allow.
    if (const auto allowed = pursuitClass(state, tracer)) {
        state.pursuit =
            rules_.pursue(state.roller, pursuing(state, state.roller), *allowed, die, tracer);
    }
}

} // namespace adjutant::eia
