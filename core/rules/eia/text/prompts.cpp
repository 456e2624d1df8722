#include "core/rules/eia/text/prompts.h"

#include "core/base/numbers.h"
#include "core/rules/eia/text/wording.h"

namespace adjutant::eia {

namespace {

constexpr int highestFace = facesOf(DieSize::D6);

Volley volleyOf(const Day& day, const DayState& state, Role role, Die die) {
    const Engagement& rules = day.rules();
    return rules.shoot(rules.aim(role, state.round, state.fronts, state.guard[role].levels, {}),
                       die, {});
}

FacePreview facePreview(const Day& day, const DayState& state, Die die, const DayState& after) {
    const Role role = state.roller;
    const Role enemy = enemyOf(role);
    const auto lost = [](int factors) { return Cell{fmt::format("{} lost", factors)}; };
    const auto comes = [](bool arrives) {
        return arrives ? FacePreview{{"Arrives"}, Harm{2}} : FacePreview{{"Away"}};
    };
    switch (state.step) {
    case Step::Withdrawal:
        return {{after.outcome ? "Withdraws" : "Fights"}, Harm{after.outcome ? 0 : -2}};
    case Step::Guard: {
        const int fallen = after.guard[role].lost - state.guard[role].lost;
        return {lost(fallen), Harm{-std::min(fallen, worstHarm)}};
    }
    case Step::Arrival:
        return comes(after.fronts[role].flankArrived);
    case Step::Reinforcing:
        return comes(after.fronts[role].hasColumn(state.column));
    case Step::Pursuit:
        return after.pursuit ? FacePreview{{counted(after.pursuit->losses, "loss", "losses")},
                                           Harm{std::min(after.pursuit->losses, worstHarm - 1)}}
                             : FacePreview{{"No pursuit"}};
    case Step::Bombardment: {
        const int hit =
            day.rules().shoot(day.rules().aimGuns(role, state.fronts, {}), die, {}).losses;
        return {lost(hit), Harm{std::min(hit, 2)}};
    }
    default:
        break;
    }
    const Volley volley = volleyOf(day, state, role, die);
    const Harm harm = harmOf(day.rules(), enemy, state.fronts[enemy], volley);
    const std::string failure = state.guard[role].levels > 0 ? "fails" : tenthsText(volley.morale);
    return {{join({lost(std::min(volley.losses, state.fronts[enemy].present())).text,
                   harm == Harm{worstHarm} ? "breaks" : failure},
                  " · ")},
            harm};
}

} // namespace

Harm harmOf(const Engagement& rules, Role victim, const Front& front, Volley volley) {
    if (rules.isBroken(victim, Engagement::suffer(front, volley))) {
        return Harm{worstHarm};
    }
    const int left = toInt(rules.force(victim).morale) - front.moraleLost;
    return Harm{volley == Volley{} ? 0 : 1 + (worstHarm - 1) * toInt(volley.morale) / left};
}

std::string prompt(const Day& day, const Battle& battle) {
    const DayState& state = *battle.state;
    const Engagement& rules = day.rules();
    const std::string& who = battle.name(state.roller);
    if (!day.fits(state)) {
        return "The charts no longer allow this step of the battle";
    }
    switch (state.step) {
    case Step::Withdrawal:
        return fmt::format("{} rolls to withdraw: needs {} or less", who,
                           rules.withdrawalNeeds({}));
    case Step::Bombardment:
        return fmt::format("Round {}: {} rolls to bombard", state.round, who);
    case Step::Guard:
        return who + " rolls for the losses of its guard";
    case Step::Fire:
        return fmt::format("Round {}: {} rolls, firing with {}", state.round, who,
                           counted(state.fronts[state.roller].firing(), "factor"));
    case Step::Arrival:
        return fmt::format("{} rolls for its flank: needs {} or less", who,
                           rules.arrivalNeeds(state.round, {}));
    case Step::Reinforcing:
        return fmt::format("{} rolls for {}: needs {} or less", who,
                           columnName(battle.situation.armies[state.roller], state.column),
                           rules.columnNeeds(state.roller, state.column, {}));
    case Step::Pursuit:
        if (const auto allowed = day.pursuitClass(state, {})) {
            return fmt::format("{} rolls to pursue, at class {} with {} mounted", who, *allowed,
                               rules.pursuers(state.roller, Day::pursuing(state, state.roller)));
        }
        return who + " cannot pursue: any die ends the day";
    case Step::Over:
        break;
    }
    return "The day is over";
}

std::vector<FacePreview> facePreviews(const Day& day, const DayState& state) {
    std::vector<FacePreview> previews;
    for (int face = 1; day.needs(state) && day.fits(state) && face <= highestFace; ++face) {
        Trace trace;
        const DayState after = day.advance(state, {face}, Tracer(trace));
        previews.emplace_back(facePreview(day, state, {face}, after)).brief.standIn =
            !trace.standIns.empty();
    }
    return previews;
}

std::string whatBreaks(const Day& day, const DayState& state) {
    if (state.step != Step::Fire || !day.fits(state)) {
        return {};
    }
    const Role enemy = enemyOf(state.roller);
    const std::string& own = day.rules().force(state.roller).name;
    const std::string& other = day.rules().force(enemy).name;
    int needs = highestFace + 1;
    while (needs > 1 &&
           day.rules().isBroken(
               enemy, Engagement::suffer(state.fronts[enemy],
                                         volleyOf(day, state, state.roller, {needs - 1})))) {
        --needs;
    }
    if (needs > highestFace) {
        return fmt::format("{} cannot break {} in this round", own, other);
    }
    return needs == 1 ? fmt::format("{} breaks {} on any die", own, other)
                      : fmt::format("{} needs a {}{} to break {} in this round", own, needs,
                                    needs < highestFace ? " or more" : "", other);
}

Harm harmOf(int sunk, const Navy& victim) {
    return Harm{sunk == 0 ? 0 : std::min(worstHarm, 1 + 2 * worstHarm * sunk / victim.ships())};
}

std::string prompt(const NavalBattle& battle, const NavalBattle::State& state) {
    const auto due = battle.next(state);
    if (!due) {
        return {};
    }
    const std::string& who = battle.navies()[due->role].name;
    const int bonus = battle.modifier(*due);
    return join({due->use == NavalDie::Use::WindGauge
                     ? who + " rolls for the wind gauge"
                     : fmt::format("{} fires with {}", who,
                                   counted(battle.firing(state, due->role), "ship")),
                 bonus == 0 ? "" : "at " + signedText(bonus)});
}

std::vector<FacePreview> facePreviews(const NavalBattle& battle, const NavalBattle::State& state) {
    std::vector<FacePreview> previews;
    const auto due = battle.next(state);
    for (int face = 1; due && face <= highestFace; ++face) {
        Trace trace;
        const auto after = battle.advance(state, {face}, Tracer(trace));
        FacePreview& preview = previews.emplace_back();
        if (const auto sunk = after.sinks[due->role]) {
            preview = {{fmt::format("{} sunk", *sunk)},
                       harmOf(*sunk, battle.navies()[enemyOf(due->role)])};
        } else if (after.unfilled) {
            preview.brief.text = "not entered";
        } else if (due->role == Role::Attacker) {
            preview.brief.text = fmt::format("{} in all", *after.wind.attacker);
        } else {
            preview.brief.text =
                after.wind.defender > after.wind.attacker
                    ? "Fires first"
                    : (after.wind.defender < after.wind.attacker ? "Fires second" : "Both at once");
        }
        preview.brief.standIn = !trace.standIns.empty();
    }
    return previews;
}

} // namespace adjutant::eia
