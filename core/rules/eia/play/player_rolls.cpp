#include "core/rules/eia/play/player_rolls.h"

#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/play/story.h"
#include "core/rules/eia/text/prompts.h"

namespace adjutant::eia {

namespace {

/// Names the last step, so that a die that comes late is not taken for a later one. Whoever gives
/// it goes by the battle and not by the order of dice, and so is asked for no needless die.
const std::string afterOption = "after";

Result<const Battle*> battleAwaiting(const Game& game, const Seat& seat,
                                     const RollRequest& request) {
    const Board& board = boardOf(game);
    const Battle* battle = board.battle();

    ADJ_CHECK(checkOptionNames(request.options, {afterOption}));
    if (battle == nullptr || !battle->state || battle->isDayOver()) {
        return forbidden("no die of a battle is due");
    }
    if (battle->situation.armies[battle->state->roller].side != seat.side) {
        return forbidden("it is the die of {}", battle->name(battle->state->roller));
    }
    int after = toInt(*board.lastStep());
    ADJ_CHECK(request.options.read(afterOption, after));
    if (after != toInt(*board.lastStep())) {
        return forbidden("the battle has moved on");
    }
    return battle;
}

std::string nameOfDay(const Battle& battle) {
    return fmt::format("{}.{}", battle.begun, battle.day);
}

/// What the die that is due is for.
std::string purposeOf(const DayState& state) {
    switch (state.step) {
    case Step::Withdrawal:
        return "withdrawal";
    case Step::Bombardment:
        return fmt::format("bombardment, round {}", state.round);
    case Step::Guard:
        return "the guard's losses";
    case Step::Arrival:
        return "the flank's arrival";
    case Step::Reinforcing:
        return "a reinforcement";
    case Step::Pursuit:
        return "pursuit";
    default:
        return fmt::format("fire, round {}", state.round);
    }
}

class CommandersRolls : public PlayerRolls {
public:
    std::vector<Opening> openings(const Game& game, const Seat& seat) const override {
        const auto battle = battleAwaiting(game, seat, {.chart = battleChart});
        if (!battle) {
            return {};
        }
        return {{.chart = battleChart,
                 .title = (*battle)->title(),
                 .label = "Your die: " + purposeOf(*(*battle)->state),
                 .options = {{afterOption, std::to_string(toInt(*boardOf(game).lastStep()))}},
                 .call = Opening::Call::Due}};
    }

    Result<Form> form(const Game& game, const Seat& seat,
                      const RollRequest& request) const override {
        const Charts& charts = chartsOf(game.charts());
        ADJ_TRY(const Battle* battle, battleAwaiting(game, seat, request));
        ADJ_TRY(const Day day, dayOf(charts, *battle));

        Form form{.title = capitalized(purposeOf(*battle->state)),
                  .detail = join({battle->title(), whatBreaks(day, *battle->state)}, ". "),
                  .prompt = prompt(day, *battle),
                  .ready = true};
        if (needsNoDie(charts, *battle)) {
            form.prompt = "This die needs no roll, as every face gives the same";
            return form;
        }
        for (int face = 1; const FacePreview& preview : facePreviews(day, *battle->state)) {
            form.faces.push_back({{face++}, preview});
        }
        return form;
    }

    Result<Entry> roll(const Game& game, const Seat& seat, const RollRequest& request,
                       Roller& roller) const override {
        ADJ_CHECK(battleAwaiting(game, seat, request));
        const Dice dice = request.dice.value_or(Dice{roller.roll(DieSize::D6)});
        if (dice.size() > 1) {
            return badInput("a step takes one die, not {}", dice.size());
        }
        ADJ_TRY(Entry entry, dice.empty() ? passEntry(game) : rollEntry(game, dice.front()));
        return request.options.has(afterOption) ? withNeedlessDicePassed(game, entry) : entry;
    }

    Result<Form> rethrow(const Game& game, const Seat& /*seat*/, EntryNumber roll,
                         const Dice& /*soFar*/) const override {
        const auto thrown = battleDiceOf(game.inForce(roll));
        Form form{.title = thrown.empty() ? "" : capitalized(purposeOf(*thrown.front().before)),
                  .prompt = "Tap the die",
                  .ready = true};
        for (int face = 1; face <= facesOf(DieSize::D6); ++face) {
            form.faces.push_back({{face}});
        }
        return form;
    }

    Result<std::vector<Command>> withDice(const Game& game, EntryNumber roll,
                                          const RightDice& right) const override {
        const auto thrown = battleDiceOf(game.inForce(roll));
        if (thrown.empty() || right.dice.size() != 1) {
            return badInput("entry {} has no such die", toInt(roll));
        }
        ADJ_TRY(const Replay replay,
                replayBattle(game, roll, {{thrown.front().place(), right.dice.front()}}));
        if (replay.stuck || replay.entries.empty()) {
            return badInput("with that die the battle {}",
                            replay.stuck ? "needs one that was never rolled" : "is as it was");
        }
        return commandsOf(game, replay);
    }

    Strings standingOf(const Game& game, const Seat& seat) const override {
        const Battle* battle = boardOf(game).battle();
        if (battle == nullptr || battle->isDayOver()) {
            return {};
        }
        Strings lines;
        for (const Role role : bothRoles) {
            const auto& order = battle->orders[role];
            const bool isOwn =
                !seat.side.empty() && battle->situation.armies[role].side == seat.side;
            if (isOwn && order && !order->chit.text.empty()) {
                lines.push_back(fmt::format(
                    "You sealed {}{}", game.charts()->labels.of(order->chit),
                    order->flank > 0 ? fmt::format(", with a flank of {}", order->flank) : ""));
            } else if (!isOwn && !order) {
                lines.push_back("Waiting for the chit of " + battle->name(role));
            }
        }
        if (battle->state) {
            const Role roller = battle->state->roller;
            const bool isOwn =
                !seat.side.empty() && battle->situation.armies[roller].side == seat.side;
            lines.push_back(fmt::format("Waiting for {}: {}",
                                        isOwn ? "your die" : "the die of " + battle->name(roller),
                                        purposeOf(*battle->state)));
        }
        return lines;
    }

    /// Once another battle or day has begun, or this one is ended.
    bool isBygone(const Game& game, EntryNumber number) const override {
        const Battle* battle = boardOf(game).battle();
        const auto& then = recordOf(game.entry(number))->battle;
        return battle == nullptr || !then || nameOfDay(*battle) != nameOfDay(*then);
    }

    std::vector<ChitChoice> chitsToSeal(const Game& game, const Seat& seat) const override {
        const Battle* battle = boardOf(game).battle();
        std::vector<ChitChoice> choices;
        for (const Role role : bothRoles) {
            if (battle == nullptr || battle->orders[role] ||
                battle->situation.armies[role].side != seat.side) {
                continue;
            }
            choices.push_back({role == Role::Attacker ? ChitRole::Attacker : ChitRole::Defender,
                               battle->name(role), battle->name(enemyOf(role)), battle->day,
                               battle->situation.armies[role].factors()});
            choices.back().battle = nameOfDay(*battle);
            choices.back().smallestFlank = 1;
            choices.back().largestFlank = choices.back().factors - 1;
            for (const ChitId& chit : chartsOf(game.charts()).chits[role]) {
                choices.back().chits.push_back(
                    {chit.text, game.charts()->labels.of(chit), chit == outflank});
            }
        }
        return choices;
    }

    Result<Entry> seal(const Game& game, const Seat& seat,
                       const SealRequest& request) const override {
        const Role role = request.role == ChitRole::Attacker ? Role::Attacker : Role::Defender;
        ADJ_TRY(const Battle* battle, battleIn(game.board()));
        if (!request.battle.empty() && request.battle != nameOfDay(*battle)) {
            return badInput("that chit was for another battle or day, and was not sealed");
        }
        if (battle->situation.armies[role].side != seat.side) {
            return badInput("that army is not yours");
        }
        return sealEntry(game, role, {{request.chit}, request.flank});
    }
};

} // namespace

const PlayerRolls& playerRolls() {
    static const CommandersRolls rolls;
    return rolls;
}

} // namespace adjutant::eia
