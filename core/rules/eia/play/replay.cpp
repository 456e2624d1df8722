#include "core/rules/eia/play/replay.h"

#include "core/game/commands.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/units/muster.h"

namespace adjutant::eia {

namespace {

Result<Army> asItNowBegins(const Board& board, const Army& was) {
    const Army* kept = board.find(was.id);
    if (was.units.empty() && (kept == nullptr || kept->losses == was.losses)) {
        return was;
    }
    ADJ_TRY(Army army, was.units.empty() ? *kept : armyOf(board.campaign(), was.units));
    army.name = was.name;
    army.columns = was.columns;
    return army;
}

class Replayer {
public:
    Replayer(const Game& game, DiceByPlace dice, Recast recast, EntryNumber from)
        : game_(game), charts_(chartsOf(game.charts())), dice_(std::move(dice)),
          recast_(std::move(recast)), start_(game.boardBefore(from)) {}

    Result<Replay> run(const std::vector<EntryNumber>& steps) {
        for (const BattleDie& old : battleDiceOf(game_, steps)) {
            if (old.die) {
                dice_.try_emplace(old.place(), *old.die);
            }
        }
        const Record& first = *recordOf(game_.entry(steps.front()));
        if (const Battle* before = boardOf(*start_).battle();
            first.event != Event::Begin &&
            (before == nullptr || before->begun != first.battle->begun)) {
            return badInput("the start of this battle is void");
        }
        const Battle& last = *recordOf(game_.inForce(steps.back()))->battle;
        secretDay_ = last.state ? std::nullopt : std::optional(last.day);
        for (const EntryNumber number : steps) {
            const Record& old = *recordOf(game_.inForce(number));
            const bool isNewDay = old.event == Event::AnotherDay;
            if (!catchUpTo(placeOf(old.battle->day - (isNewDay ? 1 : 0), old.before))) {
                return Replay{.stuck = battle()};
            }
            ADJ_CHECK(retake(number, old));
        }

        const bool goesOn = boardOf(game_).lastStep() == steps.back();
        if (!catchUpTo(placeOf(last)) && !goesOn) {
            return Replay{.stuck = battle()};
        }
        if (!taken_.empty()) {
            passNeedlessDice(charts_, taken_.rbegin()->second);
        }
        return Replay{entriesFor(steps)};
    }

private:
    const Battle& battle() const {
        return taken_.empty() ? *boardOf(*start_).battle() : taken_.rbegin()->second.battle();
    }

    std::optional<Die> dieDue() const {
        const auto known = dice_.find(placeOf(battle()));
        return known == dice_.end() ? std::nullopt : std::optional(known->second);
    }

    /// Dice that have no entry of their own go with the step before them. False if one is missing.
    bool catchUpTo(const DiePlace& place) {
        while (!taken_.empty() && battle().state && !battle().isDayOver() &&
               placeOf(battle()) < place) {
            if (!goOn(charts_, taken_.rbegin()->second, dieDue())) {
                return false;
            }
        }
        return true;
    }

    Result<StepDraft> begin(const Record& old) const {
        Both<Army> armies;
        for (const Role role : bothRoles) {
            if (!recast_.units[role].empty()) {
                ADJ_TRY(armies[role], armyOf(boardOf(*start_).campaign(), recast_.units[role]));
                armies[role].columns = old.battle->situation.armies[role].columns;
                ADJ_CHECK(old.battle->situation.armies[role].units.empty()
                              ? badInput("{} was typed in, and has no units of the campaign",
                                         old.battle->name(role))
                              : checkArmy(charts_, armies[role]));
                continue;
            }
            auto army = asItNowBegins(boardOf(*start_), old.battle->situation.armies[role]);
            if (!army) {
                return badInput("{}; if the battle no longer takes place, void its first entry",
                                army.error().message);
            }
            armies[role] = std::move(*army);
        }
        ADJ_CHECK(checkApart(boardOf(*start_).campaign(), unitsOf(armies.attacker),
                             unitsOf(armies.defender)));
        Ground ground = old.battle->situation.ground;
        ground.terrain = recast_.terrain.value_or(ground.terrain);
        ground.river = recast_.river.value_or(ground.river);
        ADJ_CHECK(findById("terrain", charts_.terrains, ground.terrain));
        const auto& [attack, defence] = old.battle->orders;
        return beginOn(charts_, std::move(armies), ground,
                       attack && defence ? std::optional(Both<Order>{*attack, *defence})
                                         : std::nullopt);
    }

    Result<StepDraft> choose(const Record& old) const {
        if (old.event != Event::Call) {
            return chooseAgain(charts_, battle(), old);
        }
        const Army& army = old.battle->situation.armies[old.role];
        const Column& was = army.columns.back();
        auto column = was.troops.empty() ? was
                                         : columnOf(charts_, boardOf(*start_).campaign(),
                                                    unitsOf({.columns = {was}}), army)
                                               .value_or(was);
        column.terrain = was.terrain;
        column.river = was.river;
        return callOn(charts_, battle(), old.role, column);
    }

    /// A chit that is still secret is sealed anew once its army has changed. To keep those that
    /// still fit would tell which it was.
    bool isSealedOnOtherTerms(const Record& old) const {
        return old.event == Event::Seal && old.battle->day == secretDay_ &&
               battle().situation.armies[old.role].contingents !=
                   old.battle->situation.armies[old.role].contingents;
    }

    /// A step that no longer happens is left out.
    Result<> retake(EntryNumber number, const Record& old) {
        if (old.event == Event::Begin) {
            ADJ_TRY(taken_[number], begin(old));
            taken_[number].record.battle->begun = old.battle->begun;
            if (!old.pursuitForgone.empty()) {
                forgoPursuit(taken_[number], old.pursuitForgone);
            }
            return {};
        }
        const bool spansDays = old.event == Event::AnotherDay || old.event == Event::End;
        const bool isDue = old.event == Event::Roll
                               ? placeOf(battle()) == placeOf(old.battle->day, old.before)
                               : spansDays || battle().day == old.battle->day;
        if (!isDue || isSealedOnOtherTerms(old)) {
            return {};
        }
        auto step = old.event == Event::Roll ? rollOn(charts_, battle(), dieDue()) : choose(old);
        if (step) {
            taken_[number] = std::move(*step);
        } else if (old.event == Event::Seal) {
            return Failure(step.error());
        }
        return {};
    }

    std::vector<Entry> entriesFor(const std::vector<EntryNumber>& steps) const {
        std::vector<Entry> entries;
        for (const EntryNumber number : steps) {
            const auto step = taken_.find(number);
            const Entry& old = game_.inForce(number);
            if (step == taken_.end()) {
                entries.push_back(
                    {.kind = EntryKind::Void,
                     .refersTo = number,
                     .text = recordOf(old)->event == Event::Seal &&
                                     recordOf(old)->battle->day == secretDay_
                                 ? "the battle has changed, so the chit is sealed anew"
                                 : "it no longer happens"});
            } else if (step->second.dice != old.dice ||
                       step->second.record.json() != old.detail->json()) {
                entries.push_back(step->second.entry(EntryKind::Amend, number));
            }
        }
        for (std::size_t i = 1; i < entries.size(); ++i) {
            entries[i].follows = true;
        }
        return entries;
    }

    const Game& game_;
    const Charts& charts_;
    DiceByPlace dice_;
    Recast recast_;
    std::unique_ptr<AbstractBoard> start_;
    std::map<EntryNumber, StepDraft> taken_;
    /// The day whose chits have not been shown, if there is one.
    std::optional<int> secretDay_;
};

} // namespace

Result<Replay> replayBattle(const Game& game, EntryNumber from, const DiceByPlace& dice,
                            const Recast& recast) {
    ADJ_TRY(const EntryNumber original, amendable(game, from));
    std::vector<EntryNumber> steps = stepsOfBattle(game, original);
    auto first = std::ranges::find(steps, original);
    // The dice that a step out of place lacks go with the step before it.
    first -=
        first != steps.begin() && first != steps.end() && game.board().isStale(original) ? 1 : 0;
    steps.erase(steps.begin(), first);
    if (steps.empty()) {
        return badInput("entry {} is not a step of a battle", toInt(original));
    }
    if (recast != Recast{} && recordOf(game.entry(original))->event != Event::Begin) {
        return badInput(
            "the ground and the armies are amended on the battle's first entry, which is {}",
            toInt(game.firstStepOf(original)));
    }
    return Replayer(game, dice, recast, steps.front()).run(steps);
}

std::vector<Command> commandsOf(const Game& game, const Replay& replay) {
    std::vector<Command> commands;
    commands.reserve(replay.entries.size());
    for (int size = game.size(); const Entry& entry : replay.entries) {
        commands.emplace_back([entry, expected = size++](const Game& now) -> Result<Entry> {
            if (now.size() != expected) {
                return badInput("the game has moved on meanwhile; amend the die again");
            }
            return entry;
        });
    }
    return commands;
}

} // namespace adjutant::eia
