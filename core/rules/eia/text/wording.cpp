#include "core/rules/eia/text/wording.h"

#include "core/rules/eia/text/campaign_wording.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/rules/eia/units/who_dies.h"

namespace adjutant::eia {
namespace {

std::string namesIn(const Column& column) {
    Strings names{column.leader.value_or(Commander{}).name};
    for (const Contingent& part : column.troops) {
        if (names.back() != part.corps) {
            names.push_back(part.corps);
        }
    }
    return join(names);
}

class Teller {
public:
    Teller(const Charts& charts, const Record& record, Telling telling)
        : charts_(charts), record_(record), battle_(*record.battle),
          whole_(telling == Telling::Whole) {}

    /// With the dice that went with the step.
    Told tell() const {
        Told told = step();
        const auto& further = record_.further;
        for (std::size_t i = 0; i < further.size(); ++i) {
            const Told next =
                move(further[i], i + 1 < further.size() ? further[i + 1].before : *battle_.state);
            told.detail = join({told.detail, next.sentence()}, "; ");
        }
        return told;
    }

    Told move(const Move& made, const DayState& after) const {
        Told told = roll(made.before, after);
        told.headline += made.die ? "" : ", with no die needed";
        return told;
    }

private:
    Told step() const {
        const std::string& actor = battle_.name(record_.role);
        switch (record_.event) {
        case Event::Begin:
            return begin();
        case Event::Seal:
            return battle_.state ? Told{chits(), record_.after().outcome ? ending() : ""}
                                 : Told{actor + " seals a chit"};
        case Event::Roll:
            return move({*record_.before, record_.unrolled ? std::nullopt : std::optional(Die{})},
                        record_.after());
        case Event::Guard:
            return {actor + " commits its guard",
                    "for " + counted(record_.after().guard[record_.role].levels, "morale level")};
        case Event::WhoDies:
            return {actor + " chooses its losses", fallen(record_.role)};
        case Event::Call: {
            const Column& column = battle_.situation.armies[record_.role].columns.back();
            return {actor + " calls a reinforcement",
                    whole_ ? join({namesIn(column), counted(column.factors, "factor")}, ": ") : ""};
        }
        case Event::Command:
            return {fmt::format("{} takes the command of {}",
                                battle_.situation.armies[record_.role].commander->name, actor)};
        case Event::AnotherDay:
            return {fmt::format("Day {} of {} against {}", battle_.day,
                                battle_.name(Role::Attacker), battle_.name(Role::Defender)),
                    armies()};
        default:
            return {
                fmt::format("The battle of {} against {} {}", battle_.name(Role::Attacker),
                            battle_.name(Role::Defender),
                            battle_.state && battle_.state->outcome ? "is over" : "is abandoned"),
                join({ending(),
                      battle_.owesPursuit()
                          ? battle_.name(battle_.state->roller) + " gives up the pursuit"
                          : "",
                      corpsLosses()},
                     "; ")};
        }
    }

    Told begin() const {
        const Ground& ground = battle_.situation.ground;
        Strings rules;
        for (const OptionalRule rule : ground.rules) {
            rules.push_back(lowercase(asWords(nameOf(rule))));
        }
        const bool onWalls = ground.kind == BattleKind::SiegeAssault;
        return {
            join({fmt::format("{} attacks {}", battle_.name(Role::Attacker),
                              battle_.name(Role::Defender)),
                  ground.place},
                 " at "),
            join({join({ground.kind == BattleKind::Field
                            ? ""
                            : lowercase(Battle{{.ground = {.kind = ground.kind}}}.title()),
                        onWalls ? "" : lowercase(charts_.labels.of(ground.terrain)) + " terrain",
                        ground.river ? "over a river" : "",
                        rules.empty() ? "" : "with " + listed(rules)}),
                  armies(), battle_.state && isInTheField(ground.kind) ? chits() : "",
                  battle_.state && record_.after().outcome ? ending() : "",
                  record_.pursuitForgone.empty()
                      ? ""
                      : record_.pursuitForgone + " gives up the pursuit of the battle before"},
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
                battle_.orders[role]->chit == outflank ? battle_.orders[role]->flank : 0;
            return charts_.labels.of(battle_.orders[role]->chit) +
                   (flank > 0 ? fmt::format(" (flank of {})", flank) : "");
        };
        return chit(Role::Attacker) + " against " + chit(Role::Defender);
    }

    std::string ending() const { return endingText(battle_); }

    std::string fallen(Role role) const {
        const std::string pursued =
            fallenText(charts_, battle_, role, battle_.fallen[role].inPursuit);
        return join({fallenText(charts_, battle_, role, battle_.fallen[role].inBattle),
                     pursued.empty() ? "" : "in the pursuit " + pursued},
                    "; ");
    }

    std::string harm(int factors, Tenths morale, bool shakes) const {
        return counted(factors, "factor") +
               (shakes ? fmt::format(" and {} morale", tenthsText(morale)) : "");
    }

    std::string guardFailure(const DayState& before, const DayState& after) const {
        const auto victor = victorOf(after.outcome);
        return victor && before.guard[enemyOf(*victor)].levels > 0
                   ? fmt::format("the guard of {} did not break the enemy",
                                 battle_.name(enemyOf(*victor)))
                   : "";
    }

    std::string corpsLosses() const {
        if (!battle_.state && !battle_.earlierLosses) {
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
                    "it will cost the enemy " + harm(after.held.losses, after.held.morale, !guns)};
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
        const bool points = battle_.politicalPoints > 0;
        return {
            fmt::format("{}: {}", round, ending()),
            join({guardFailure(before, after), join(losses),
                  points && battle_.awards.empty()
                      ? counted(battle_.politicalPoints, "political point") +
                            " to the victor, from the loser"
                      : "",
                  battle_.awards.empty() ? "" : "political points: " + awardsText(battle_.awards),
                  victorOf(after.outcome) && after.step == Step::Over &&
                          isInTheField(battle_.situation.ground.kind)
                      ? "no pursuit"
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
                    after.outcome ? ending() : ""};
        case Step::Reinforcing:
            return {fmt::format(
                "{}{} {}", capitalized(columnName(battle_.situation.armies[role], before.column)),
                battle_.situation.armies[role].columns[before.column].leader ? "" : " of " + name,
                after.fronts[role].hasColumn(before.column) ? "arrives" : "does not arrive")};
        case Step::Pursuit: {
            if (!after.pursuit) {
                return {name + " does not pursue"};
            }
            const std::string paid = fallenText(charts_, battle_, enemyOf(role),
                                                battle_.fallen[enemyOf(role)].inPursuit);
            return {fmt::format("{} pursues: {}", name,
                                counted(after.pursuit->losses, "loss", "losses")),
                    paid.empty()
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

} // namespace

std::string columnName(const Army& army, std::size_t column) {
    const auto& leader = army.columns.at(column).leader;
    return leader ? leader->name + "'s column" : fmt::format("column {}", column + 1);
}

Strings changedChits(const Game& game, const Entry& step) {
    const Battle& battle = *recordOf(step)->battle;
    Strings lines;
    for (const Role role : bothRoles) {
        if (const auto shown = chitShownBefore(game, step, role)) {
            lines.push_back(fmt::format("{} changed its chit from {} to {} after both were shown",
                                        battle.name(role), step.charts->labels.of(*shown),
                                        step.charts->labels.of(battle.orders[role]->chit)));
        }
    }
    return lines;
}

std::string endingText(const Battle& battle) {
    if (!battle.state || !battle.state->outcome) {
        return {};
    }
    const Ending outcome = *battle.state->outcome;
    const BattleKind kind = battle.situation.ground.kind;
    const char* const city = battle.cityFalls()
                                 ? ", and the city falls"
                                 : (kind == BattleKind::SiegeAssault ? ", and the city holds" : "");
    if (const auto victor = victorOf(outcome)) {
        return fmt::format("{} breaks: {} wins{}", battle.name(enemyOf(*victor)),
                           battle.name(*victor), city);
    }
    if (outcome != Ending::Undecided) {
        return outcome == Ending::BothBreak ? std::string("Both armies break") + city
                                            : battle.name(Role::Defender) + " withdraws";
    }
    return kind == BattleKind::Limited || kind == BattleKind::SiegeAssault
               ? (battle.cityFalls() ? "It is undecided, but the city falls"
                                     : "It is undecided, and the siege goes on")
               : "The day is undecided";
}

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

Strings notesThatApply(const Engagement& rules, const Encounter& situation) {
    const auto anySide = [](const auto& holds) { return std::ranges::any_of(bothRoles, holds); };
    const bool heartened =
        anySide([&](Role role) { return rules.force(role).morale != situation.morale[role]; });
    const bool austrian = anySide([&](Role role) { return rules.force(role).austrian; });
    if (!isInTheField(situation.ground.kind)) {
        return {};
    }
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

Strings tablesInWords(const Charts& charts, const Pairing& pairing, const Terrain& terrain) {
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

    return lines;
}

Told tell(const Charts& charts, const Record& record, Telling telling) {
    if (record.battle) {
        return Teller(charts, record, telling).tell();
    }
    return record.naval ? tellNaval(*record.naval, telling) : tellChange(charts, record, telling);
}

Told tellDie(const BattleDie& thrown) {
    return Teller(chartsOf(thrown.entry->charts), *recordOf(*thrown.entry), Telling::Whole)
        .move({*thrown.before, thrown.die}, *thrown.after);
}

} // namespace adjutant::eia
