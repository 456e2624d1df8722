#include "core/eia/text/wording.h"

#include "core/eia/units/who_dies.h"

namespace adjutant::eia {
namespace {

class Teller {
public:
    Teller(const Charts& charts, const Record& record, Telling telling)
        : charts_(charts), record_(record), battle_(*record.battle),
          whole_(telling == Telling::Whole) {}

    Told tell() const {
        const std::string& actor = battle_.name(record_.role);
        switch (record_.event) {
        case Event::Begin:
            return begin();
        case Event::Seal:
            return battle_.state ? Told{chits(), ending()} : Told{actor + " seals a chit"};
        case Event::Roll:
            return roll(*record_.before, *battle_.state);
        case Event::Guard:
            return {actor + " commits its guard",
                    whole_ ? "for " +
                                 counted(battle_.state->guard[record_.role].levels, "morale level")
                           : ""};
        case Event::WhoDies:
            return {actor + " chooses its losses", whole_ ? fallen(record_.role) : ""};
        case Event::AnotherDay:
            return {fmt::format("Day {} of {} against {}", battle_.day,
                                battle_.name(Role::Attacker), battle_.name(Role::Defender)),
                    armies()};
        default:
            return {
                fmt::format("The battle of {} against {} {}", battle_.name(Role::Attacker),
                            battle_.name(Role::Defender),
                            battle_.state && battle_.state->outcome ? "is over" : "is abandoned"),
                join({ending(), toll()}, "; ")};
        }
    }

private:
    Told begin() const {
        const Ground& ground = battle_.situation.ground;
        Strings rules;
        for (const OptionalRule rule : ground.rules) {
            rules.push_back(lowercase(asWords(nameOf(rule))));
        }
        return {fmt::format("{} attacks {}", battle_.name(Role::Attacker),
                            battle_.name(Role::Defender)),
                join({join({lowercase(charts_.labels.of(ground.terrain)) + " terrain",
                            ground.river ? "over a river" : "",
                            rules.empty() ? "" : "with " + listed(rules)}),
                      armies(), battle_.state ? chits() : "", ending()},
                     "; ")};
    }

    std::string armies() const {
        if (!whole_) {
            return {};
        }
        const auto strength = [&](Role role) {
            return fmt::format("{} at morale {}",
                               counted(battle_.situation.armies[role].factors(), "factor"),
                               tenthsText(battle_.situation.morale[role]));
        };
        return strength(Role::Attacker) + " against " + strength(Role::Defender);
    }

    std::string chits() const {
        const auto chit = [&](Role role) {
            const int flank =
                battle_.orders[role]->chit == outflank && whole_ ? battle_.orders[role]->flank : 0;
            return charts_.labels.of(battle_.orders[role]->chit) +
                   (flank > 0 ? fmt::format(" (flank of {})", flank) : "");
        };
        return chit(Role::Attacker) + " against " + chit(Role::Defender);
    }

    std::string ending() const {
        if (!battle_.state || !battle_.state->outcome) {
            return {};
        }
        if (const auto victor = victorOf(battle_.state->outcome)) {
            return fmt::format("{} breaks: {} wins", battle_.name(enemyOf(*victor)),
                               battle_.name(*victor));
        }
        if (battle_.state->outcome == Outcome::Withdrawn) {
            return battle_.name(Role::Defender) + " withdraws";
        }
        return battle_.state->outcome == Outcome::BothBreak ? "Both armies break"
                                                            : "The day is undecided";
    }

    std::string fallen(Role role) const {
        const std::string pursued =
            fallenText(charts_, battle_, role, battle_.fallen[role].inPursuit);
        return join({fallenText(charts_, battle_, role, battle_.fallen[role].inBattle),
                     pursued.empty() ? "" : "in the pursuit " + pursued},
                    "; ");
    }

    std::string harm(int factors, Tenths morale, bool shakes) const {
        return counted(factors, "factor") +
               (whole_ && shakes ? fmt::format(" and {} morale", tenthsText(morale)) : "");
    }

    std::string guardFailure(const DayState& before, const DayState& after) const {
        const auto victor = victorOf(after.outcome);
        return victor && before.guard[enemyOf(*victor)].levels > 0
                   ? fmt::format("the guard of {} did not break the enemy",
                                 battle_.name(enemyOf(*victor)))
                   : "";
    }

    std::string toll() const {
        if (!whole_ || (!battle_.state && !battle_.earlierLosses)) {
            return {};
        }
        const std::string when =
            battle_.earlierLosses ? "in all" : fmt::format("on day {}", battle_.day);
        return fmt::format("{}, {} lost {} and {} {}", when, battle_.name(Role::Attacker),
                           counted(battle_.losses(Role::Attacker), "factor"),
                           battle_.name(Role::Defender), battle_.losses(Role::Defender));
    }

    Told exchange(const DayState& before, const DayState& after) const {
        const bool guns = before.step == Step::Bombardment;
        const std::string round =
            fmt::format("Round {}{}", before.round, guns ? " bombardment" : "");
        if (after.step == before.step && after.round == before.round &&
            after.roller != before.roller) {
            return {fmt::format("{}: {} fires", round, battle_.name(before.roller)),
                    whole_ ? "it will cost the enemy " +
                                 harm(after.held.losses, after.held.morale, !guns)
                           : ""};
        }
        Strings losses;
        for (const Role role : bothRoles) {
            losses.push_back(fmt::format(
                "{} loses {}", battle_.name(role),
                harm(after.losses[role] - before.losses[role],
                     Tenths{after.fronts[role].moraleLost - before.fronts[role].moraleLost},
                     !guns)));
        }
        if (!after.outcome) {
            return {round + (guns ? " is over" : ": both armies stand"), join(losses)};
        }
        const bool points = battle_.politicalPoints > 0 && whole_;
        return {fmt::format("{}: {}", round, ending()),
                join({guardFailure(before, after), join(losses),
                      points ? counted(battle_.politicalPoints, "political point") +
                                   " to the victor, from the loser"
                             : "",
                      whole_ && victorOf(after.outcome) && after.step == Step::Over ? "no pursuit"
                                                                                    : ""},
                     "; ")};
    }

    Told roll(const DayState& before, const DayState& after) const {
        const Role role = before.roller;
        const std::string& name = battle_.name(role);
        switch (before.step) {
        case Step::Withdrawal:
            return {after.outcome ? ending() : name + " fails to withdraw"};
        case Step::Guard:
            return {
                fmt::format("The guard of {} loses {}", name,
                            counted(after.guard[role].lost - before.guard[role].lost, "factor"))};
        case Step::Arrival:
            return {fmt::format("The flank of {} {}", name,
                                after.fronts[role].flankArrived ? "arrives" : "does not arrive"),
                    ending()};
        case Step::Reinforcing:
            return {fmt::format("Column {} of {} {}", before.column + 1, name,
                                after.fronts[role].hasColumn(before.column) ? "arrives"
                                                                            : "does not arrive")};
        case Step::Pursuit: {
            if (!after.pursuit) {
                return {name + " does not pursue"};
            }
            const std::string paid = fallenText(charts_, battle_, enemyOf(role),
                                                battle_.fallen[enemyOf(role)].inPursuit);
            return {fmt::format("{} pursues: {}", name,
                                counted(after.pursuit->losses, "loss", "losses")),
                    paid.empty() || !whole_
                        ? ""
                        : fmt::format("{} pays with {}", battle_.name(enemyOf(role)), paid)};
        }
        default:
            return exchange(before, after);
        }
    }

    const Charts& charts_;
    const Record& record_;
    const Battle& battle_;
    bool whole_;
};

std::string facePreview(const Day& day, const DayState& state, Die die) {
    const Role role = state.roller;
    const DayState after = day.advance(state, die, {});
    switch (state.step) {
    case Step::Withdrawal:
        return after.outcome ? "Withdraws" : "Fights";
    case Step::Guard:
        return fmt::format("{} lost", after.guard[role].lost - state.guard[role].lost);
    case Step::Arrival:
        return after.fronts[role].flankArrived ? "Arrives" : "Away";
    case Step::Reinforcing:
        return after.fronts[role].hasColumn(state.column) ? "Arrives" : "Away";
    case Step::Pursuit:
        return after.pursuit ? counted(after.pursuit->losses, "loss", "losses") : "No pursuit";
    case Step::Bombardment:
        return fmt::format(
            "{} lost",
            day.rules().shoot(day.rules().aimGuns(role, state.fronts, {}), die, {}).losses);
    default:
        break;
    }
    const Volley volley = day.rules().shoot(
        day.rules().aim(role, state.round, state.fronts, state.guard[role].levels, {}), die, {});
    const bool breaks = day.rules().isBroken(
        enemyOf(role), Engagement::suffer(state.fronts[enemyOf(role)], volley));
    return fmt::format(
        "{} lost, {}", std::min(volley.losses, state.fronts[enemyOf(role)].present()),
        breaks ? "breaks"
               : (state.guard[role].levels > 0 ? "guard fails" : tenthsText(volley.morale)));
}

} // namespace

Strings notesInWords(const Pairing& pairing) {
    static constexpr auto notes =
        nameList("nobody splits, and nothing is doubled",
                 "a side with a Turkish commander has 1.0 more morale",
                 "a side with an Austrian commander adds 1 to its dice",
                 "if the flank does not arrive after round 1, the defender withdraws",
                 "the attacker's strategic rating is 1 higher for the flank's arrival",
                 "the commanders' ratings do not count",
                 "a defender with a Russian commander has 1.0 more morale",
                 "an all-mounted defender's strategic rating is 1 higher for withdrawing",
                 "the outflanking side splits, and rolls for its flank to arrive");
    Strings lines;
    if (const auto& withdrawal = pairing.withdrawal.value) {
        lines.push_back(pairing.withdrawal.mark(
            withdrawal->automatic
                ? "The defender withdraws at once"
                : "The defender withdraws on its strategic rating" +
                      (withdrawal->bonus == 0 ? "" : fmt::format(" {:+}", withdrawal->bonus)) +
                      " or less"));
    }
    for (const Note note : pairing.notes.value) {
        lines.push_back(
            pairing.notes.mark(fmt::format("({}) {}", nameOf(note), notes.at(toInt(note)))));
    }
    return lines;
}

Strings notesThatApply(const Engagement& rules, const Situation& situation) {
    const auto anySide = [](const auto& holds) { return std::ranges::any_of(bothRoles, holds); };
    const bool heartened =
        anySide([&](Role role) { return rules.force(role).morale != situation.morale[role]; });
    const bool austrian = anySide([&](Role role) { return rules.force(role).austrian; });
    Pairing pairing = rules.pairing();
    std::erase_if(pairing.notes.value, [&](Note note) {
        return ((note == Note::B || note == Note::G) && !heartened) ||
               (note == Note::C && !austrian) ||
               (note == Note::H && !rules.force(Role::Defender).allMounted);
    });
    return notesInWords(pairing);
}

std::string tablesText(const Sourced<std::vector<Levels>>& cell, const Terrain& terrain,
                       Role role) {
    std::vector<Levels> tables = cell.value;
    for (Levels& levels : tables) {
        levels = shiftedBy(terrain, role, levels);
    }
    return cell.mark(tablesText(tables));
}

Strings pairingInWords(const Charts& charts, const Pairing& pairing, const Terrain& terrain) {
    Strings lines;
    for (const Role role : bothRoles) {
        const auto inWords = [&](const Sourced<std::vector<Levels>>& cell) {
            const std::string listed = cell.mark(tablesText(cell.value));
            const std::string shifted = tablesText(cell, terrain, role);
            return shifted == listed ? listed
                                     : fmt::format("{} in {} ({} on the chart)", shifted,
                                                   lowercase(charts.labels.of(terrain.id)), listed);
        };
        const auto& flank = pairing.flankTables[role];
        if (!pairing.tables[role].value.empty()) {
            lines.push_back(fmt::format(
                "{} {}{}", capitalized(nameOf(role)), inWords(pairing.tables[role]),
                flank.value.empty() ? "" : ", after the flank arrives " + inWords(flank)));
        }
    }
    std::ranges::move(notesInWords(pairing), std::back_inserter(lines));
    return lines;
}

Told tell(const Charts& charts, const Record& record, Telling telling) {
    if (record.battle) {
        return Teller(charts, record, telling).tell();
    }
    Strings parts;
    for (const Army& army : record.armies) {
        const bool leaves = record.event == Event::Disband;
        parts.push_back(
            join({army.name + (leaves ? " is disbanded" : " takes the field"),
                  leaves || telling != Telling::Whole ? "" : strengthText(charts, army)},
                 ": "));
    }
    return {join(parts, "; ")};
}

std::string prompt(const Day& day, const Battle& battle) {
    const DayState& state = *battle.state;
    const Engagement& rules = day.rules();
    const std::string who = fmt::format("{} ({})", battle.name(state.roller), nameOf(state.roller));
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
        return fmt::format("Round {}: {} rolls for the enemy's loss of factors and morale",
                           state.round, who);
    case Step::Arrival:
        return fmt::format("{} rolls for its flank: needs {} or less", who,
                           rules.arrivalNeeds(state.round, {}));
    case Step::Reinforcing:
        return fmt::format("{} rolls for column {}: needs {} or less", who, state.column + 1,
                           rules.columnNeeds(state.roller, state.column, {}));
    case Step::Pursuit:
        if (const auto allowed = day.pursuitClass(state, {})) {
            return fmt::format("{} rolls to pursue, at class {}", who, *allowed);
        }
        return who + " cannot pursue: any die ends the day";
    case Step::Over:
        break;
    }
    return "The day is over";
}

Strings facePreviews(const Day& day, const DayState& state) {
    Strings previews;
    for (int face = 1; day.needs(state) && day.fits(state) && face <= facesOf(DieSize::D6);
         ++face) {
        Trace trace;
        day.advance(state, {face}, Tracer(trace));
        previews.push_back(Cell{facePreview(day, state, {face}), !trace.standIns.empty()}.marked());
    }
    return previews;
}

} // namespace adjutant::eia
