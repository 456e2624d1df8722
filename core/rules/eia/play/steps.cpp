#include "core/rules/eia/play/steps.h"

#include "core/rules/eia/charts/points.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/text/wording.h"
#include "core/rules/eia/units/flank.h"
#include "core/rules/eia/units/who_dies.h"

namespace adjutant::eia {

namespace {

constexpr int facesOfADie = facesOf(DieSize::D6);

StepDraft stepFrom(const Battle& was, Event event, Role role = Role::Attacker) {
    StepDraft step;
    step.record.event = event;
    step.record.battle = was;
    step.record.role = role;
    step.record.before = was.state;
    return step;
}

Result<> reveal(const Charts& charts, Battle& battle, Tracer tracer) {
    battle.state.emplace();
    ADJ_TRY(const Day day, dayOf(charts, battle));
    battle.state = day.start();
    const Pairing& pairing = day.rules().pairing();
    tracer.use(pairing.notes);
    if (battle.state->outcome) {
        tracer.use(pairing.withdrawal);
    }
    for (const Strings& lines : {tablesInWords(charts, pairing, day.rules().terrain()),
                                 notesThatApply(day.rules(), battle.situation)}) {
        for (const auto& line : lines) {
            tracer.say("{}", line);
        }
    }
    for (const Role role : bothRoles) {
        tracer.use(pairing.tables[role]);
        commandOf(charts, battle.situation.armies[role], tracer);
        if (day.rules().force(role).morale != battle.situation.morale[role]) {
            tracer.say("{} fights with morale {}", battle.name(role),
                       tenthsText(day.rules().force(role).morale));
        }
        for (const std::string& text :
             flankWarnings(battle.situation.armies[role], *battle.orders[role])) {
            tracer.warn("{}", text);
        }
    }
    return {};
}

void advance(const Day& day, Battle& battle, Die die, Tracer tracer) {
    const DayState before = *battle.state;
    battle.state = day.advance(before, die, tracer);
    proposeFallen(day, battle, before, tracer);
    if (!before.outcome) {
        awardPoints(day, battle, tracer);
    }
}

bool areFacesAlike(const Day& day, const Battle& battle) {
    const auto resultOf = [&](int face) {
        Battle after = battle;
        advance(day, after, {face}, {});
        // A pursuit is what it kills.
        after.state->pursuit.reset();
        return std::pair(after.state, after.fallen);
    };
    const auto first = resultOf(1);
    for (int face = facesOfADie; face > 1; --face) {
        if (resultOf(face) != first) {
            return false;
        }
    }
    return true;
}

/// Returns the chance of that result.
Result<double> takeDie(const Charts& charts, Battle& battle, std::optional<Die> die, Trace& trace) {
    ADJ_TRY(const Day day, dayOf(charts, battle));
    const DayState before = *battle.state;
    if (!day.needs(before)) {
        return badInput("too many dice: the day is over");
    }
    if (die && (die->face < 1 || die->face > facesOfADie)) {
        return badInput("a die shows 1 to {}, not {}", facesOfADie, die->face);
    }
    if (!day.fits(before)) {
        return badInput("the charts no longer allow this step of the battle; undo the change to "
                        "them, or end the battle");
    }
    if (!die && !areFacesAlike(day, battle)) {
        return badInput("{} is needed", day.needs(before)->purpose);
    }
    const auto said = std::ssize(trace.steps);
    advance(day, battle, die.value_or(Die{}), Tracer(trace));
    if (!die) {
        trace.steps.erase(
            std::remove_if(trace.steps.begin() + said, trace.steps.end(),
                           [](const std::string& line) { return line.starts_with("Die "); }),
            trace.steps.end());
        Tracer(trace).say("{} is not rolled, as every face gives the same",
                          capitalized(std::string(day.needs(before)->purpose)));
        return 1;
    }
    int alike = 0;
    for (int face = 1; face <= facesOfADie; ++face) {
        alike += day.advance(before, {face}, {}) == day.advance(before, *die, {}) ? 1 : 0;
    }
    return static_cast<double>(alike) / facesOfADie;
}

} // namespace

Entry StepDraft::entry(EntryKind kind, std::optional<EntryNumber> refersTo) const {
    return {.kind = kind,
            .refersTo = refersTo,
            .chart = battleChart,
            .dice = dice,
            .chance = dice.empty() ? std::nullopt : chance,
            .detail = std::make_shared<const Record>(record),
            .trace = StoredTrace(trace)};
}

Result<StepDraft> beginOn(const Charts& charts, Both<Army> armies, const Ground& ground,
                          std::optional<Both<Order>> orders) {
    StepDraft step = stepFrom({}, Event::Begin);
    Battle& battle = *step.record.battle;
    const Tracer tracer(step.trace);
    if (!armies.attacker.units.empty() && armies.attacker.side == armies.defender.side) {
        tracer.warn("{} is on both sides", armies.attacker.side);
    }
    battle.situation = openingSituation(charts, std::move(armies), ground, tracer);
    if (!isInTheField(ground.kind)) {
        orders = Both<Order>{};
    }
    if (orders) {
        for (const Role role : bothRoles) {
            const Order& order = (*orders)[role];
            battle.orders[role] = order.chit == outflank
                                      ? withFlankSettled(battle.situation.armies[role], order)
                                      : order;
        }
        ADJ_CHECK(reveal(charts, battle, tracer));
    }
    return step;
}

void forgoPursuit(StepDraft& step, const std::string& victor) {
    step.record.pursuitForgone = victor;
    Tracer(step.trace).warn("{} gives up the pursuit of the battle before", victor);
}

Result<StepDraft> sealOn(const Charts& charts, const Battle& was, Role role, const Order& order) {
    if (!isInTheField(was.situation.ground.kind)) {
        return badInput("this kind of battle has no chits");
    }
    if (was.orders[role]) {
        return badInput("{} has already sealed a chit for this day", was.name(role));
    }
    const Army& army = was.situation.armies[role];
    const Order settled = withFlankSettled(army, order);
    ADJ_CHECK(checkOrder(charts, army, role, order.corps.empty() ? order : settled));
    // Always, as to waive it for some of the enemy's chits would give his away.
    ADJ_CHECK(checkFlankGiven(army, settled));
    StepDraft step = stepFrom(was, Event::Seal, role);
    step.record.battle->orders[role] = settled;
    if (was.orders[enemyOf(role)]) {
        ADJ_CHECK(reveal(charts, *step.record.battle, Tracer(step.trace)));
    }
    return step;
}

Result<StepDraft> rollOn(const Charts& charts, const Battle& was, std::optional<Die> die) {
    StepDraft step = stepFrom(was, Event::Roll, was.state.value_or(DayState{}).roller);
    ADJ_TRY(step.chance, takeDie(charts, *step.record.battle, die, step.trace));
    step.record.unrolled = !die;
    step.dice = die ? Dice{*die} : Dice{};
    return step;
}

Result<StepDraft> guardOn(const Charts& charts, const Battle& was, Role role, int levels) {
    ADJ_TRY(const Day day, dayOf(charts, was));
    StepDraft step = stepFrom(was, Event::Guard, role);
    ADJ_TRY(step.record.battle->state, day.commitGuard(*was.state, role, levels));
    if (const int factors = day.guardPresent(*was.state, role); factors < levels) {
        Tracer(step.trace)
            .warn("the guard of {} has only {} for a shift of {}", was.name(role),
                  counted(factors, "factor"), levels);
    }
    return step;
}

Result<StepDraft> whoDiesOn(const Charts& charts, const Battle& was, Role role,
                            const Fallen& fallen) {
    ADJ_TRY(const Day day, dayOf(charts, was));
    StepDraft step = stepFrom(was, Event::WhoDies, role);
    ADJ_CHECK(chooseFallen(day, *step.record.battle, role, fallen, Tracer(step.trace)));
    return step;
}

Result<StepDraft> callOn(const Charts& charts, const Battle& was, Role role, const Column& column) {
    if (was.state && was.state->outcome) {
        return badInput("the day is decided, so it is too late for a reinforcement");
    }
    StepDraft step = stepFrom(was, Event::Call, role);
    Battle& battle = *step.record.battle;
    battle.situation.armies[role].columns.push_back(column);
    ADJ_CHECK(checkArmy(charts, battle.situation.armies[role]));
    if (battle.state) {
        ADJ_TRY(const Day day, dayOf(charts, battle));
        // Another column that was called late would lose its die.
        if (battle.state->calledLate) {
            return badInput("roll for the last column that was called first");
        }
        battle.state = day.withLastColumnCalled(*battle.state, role);
        if (battle.state->round == roundsInADay) {
            Tracer(step.trace)
                .warn("the last round has begun, so the column cannot arrive this day");
        }
    }
    return step;
}

Result<StepDraft> commandOn(const Battle& was, Role role, std::size_t column) {
    if (std::ranges::count(was.leadersOnOffer(role), column) == 0) {
        return badInput("no leader has arrived to take the command of {}", was.name(role));
    }
    StepDraft step = stepFrom(was, Event::Command, role);
    Army& army = step.record.battle->situation.armies[role];
    army.commander = army.columns[column].leader;
    army.nation = army.columns[column].leadersNation;
    if (was.state->step == Step::Fire && was.state->roller == Role::Defender) {
        Tracer(step.trace).warn("the command passes in the middle of a round");
    }
    return step;
}

Result<StepDraft> anotherDayOn(const Charts& charts, const Battle& was) {
    if (!was.state || was.state->outcome != Ending::Undecided) {
        return badInput("only an undecided day is followed by another");
    }
    if (was.situation.ground.kind != BattleKind::Field) {
        return badInput("this kind of battle lasts one day only");
    }
    StepDraft step = stepFrom(was, Event::AnotherDay);
    const Tracer tracer(step.trace);
    const auto& loss = charts.settings.extraDayMoraleLoss;
    tracer.say("Each army's morale falls by {}", loss.mark(tenthsText(tracer.use(loss))));
    Battle& battle = step.record.battle.emplace(Battle{was.situation, was.day + 1});
    battle.begun = was.begun;
    if (was.day == 1 || was.earlierLosses) {
        battle.earlierLosses = {was.losses(Role::Attacker), was.losses(Role::Defender)};
    }
    for (const Role role : bothRoles) {
        battle.situation.armies[role] = was.survivors(role);
        battle.situation.morale[role] = std::max(Tenths{}, was.situation.morale[role] - loss.value);
    }
    return step;
}

StepDraft endOn(const Battle& was) {
    return stepFrom(was, Event::End);
}

Result<StepDraft> chooseAgain(const Charts& charts, const Battle& was, const Record& step) {
    const Battle& left = *step.battle;
    const Army& army = left.situation.armies[step.role];
    switch (step.event) {
    case Event::Seal:
        return sealOn(charts, was, step.role, left.orders[step.role].value_or(Order{}));
    case Event::Guard:
        return guardOn(charts, was, step.role, step.after().guard[step.role].levels);
    case Event::WhoDies:
        return whoDiesOn(charts, was, step.role, left.fallen[step.role]);
    case Event::Call:
        return callOn(charts, was, step.role, army.columns.back());
    case Event::Command:
        return commandOn(was, step.role,
                         std::ranges::find(army.columns, army.commander, &Column::leader) -
                             army.columns.begin());
    case Event::AnotherDay:
        return anotherDayOn(charts, was);
    default:
        return endOn(was);
    }
}

bool needsNoDie(const Charts& charts, const Battle& battle) {
    const auto day = dayOf(charts, battle);
    if (!day || !day->needs(*battle.state) || !day->fits(*battle.state)) {
        return false;
    }
    const bool mayDecide = std::ranges::any_of(
        bothRoles, [&](Role role) { return day->guardOffer(*battle.state, role) > 0; });
    return !mayDecide && areFacesAlike(*day, battle);
}

Result<> goOn(const Charts& charts, StepDraft& step, std::optional<Die> die) {
    const auto before = step.battle().state;
    ADJ_TRY(const double chance, takeDie(charts, *step.record.battle, die, step.trace));
    step.record.further.push_back({*before, die});
    if (die) {
        step.dice.push_back(*die);
        step.chance = step.chance.value_or(1) * chance;
    }
    return {};
}

void passNeedlessDice(const Charts& charts, StepDraft& step) {
    while (step.record.event != Event::End && needsNoDie(charts, step.battle()) &&
           goOn(charts, step, std::nullopt)) {
    }
}

} // namespace adjutant::eia
