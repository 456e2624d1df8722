#include "core/rules/eia/play/player_rolls.h"

#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/steps.h"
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

class CommandersRolls : public PlayerRolls {
public:
    std::vector<Opening> openings(const Game& game, const Seat& seat) const override {
        const auto battle = battleAwaiting(game, seat, {.chart = battleChart});
        if (!battle) {
            return {};
        }
        return {{.chart = battleChart,
                 .title = (*battle)->title(),
                 .label = "Your die",
                 .options = {{afterOption, std::to_string(toInt(*boardOf(game).lastStep()))}},
                 .call = Opening::Call::Due}};
    }

    Result<Form> form(const Game& game, const Seat& seat,
                      const RollRequest& request) const override {
        const Charts& charts = chartsOf(game.charts());
        ADJ_TRY(const Battle* battle, battleAwaiting(game, seat, request));
        ADJ_TRY(const Day day, dayOf(charts, *battle));

        Form form{.title = battle->title(),
                  .detail = whatBreaks(day, *battle->state),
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
