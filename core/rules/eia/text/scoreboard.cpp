#include "core/rules/eia/text/scoreboard.h"

#include "core/base/numbers.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/text/campaign_wording.h"
#include "core/rules/eia/text/prompts.h"
#include "core/rules/eia/units/unit_text.h"

namespace adjutant::eia {

namespace {

std::string dieText(std::optional<Die> die, int modifier, const std::string& otherwise) {
    return join(
        {die ? std::to_string(die->face) : otherwise,
         modifier == 0 ? "" : fmt::format("{} {}", modifier < 0 ? "−" : "+", std::abs(modifier))},
        " ");
}

ScoreLine headingsFor(Both<std::string> names) {
    constexpr std::size_t longest = 13;
    if (std::max(charactersIn(names.attacker), charactersIn(names.defender)) > longest) {
        names = {"Attacker", "Defender"};
    }
    ScoreLine line(1);
    for (const Role role : bothRoles) {
        line.insert(line.end(),
                    {{{names[role] + "'s table"}}, {{"Die"}}, {{names[enemyOf(role)] + " loses"}}});
    }
    return line;
}

/// The table, the die and the losses of one side.
std::span<ScoreCell> cellsOf(ScoreLine& line, Role role) {
    constexpr std::size_t cells = 3;
    line.resize(1 + 2 * cells);
    return std::span(line).subspan(1 + cells * toInt(role), cells);
}

class RoundsTable {
public:
    explicit RoundsTable(Scoreboard& board) : lines_(board.lines) {}

    void add(const BattleDie& thrown, std::size_t index) {
        const DayState& before = *thrown.before;
        const auto day = dayOf(chartsOf(thrown.entry->charts), thrown.battle());
        if (!day || !day->fits(before) ||
            (before.step != Step::Fire && before.step != Step::Bombardment)) {
            const Told told = tellDie(thrown);
            lines_.push_back(
                {{.value = {told.headline +
                            (thrown.die ? fmt::format(" (die {})", thrown.die->face) : "")},
                  .die = thrown.die ? std::optional(index) : std::nullopt}});
            return;
        }
        const Role enemy = enemyOf(before.roller);
        const bool guns = before.step == Step::Bombardment;
        Trace trace;
        const Aim aim = addAim(day->rules(), before, thrown.die, "none", ScoreCell::Time::Past);
        Volley volley = day->rules().shoot(aim, thrown.die.value_or(Die{}), Tracer(trace));
        volley = {std::min(volley.losses, before.fronts[enemy].present()),
                  guns ? Tenths{} : volley.morale};
        const auto cells = cellsOf(lineFor(before), before.roller);
        cells[1].die = thrown.die ? std::optional(index) : std::nullopt;
        cells[2].value = {std::to_string(volley.losses) +
                              (guns ? "" : fmt::format(" · {} morale", tenthsText(volley.morale))),
                          !trace.standIns.empty()};
        cells[2].harm = harmOf(day->rules(), enemy, before.fronts[enemy], volley);
    }

    /// Heads the lines that follow, unless the day is 0 or has been headed.
    void beginDay(int day) {
        if (day > day_) {
            day_ = day;
            lines_.push_back({{{fmt::format("Day {}", day)}}});
            firstOfDay_ = std::ssize(lines_);
        }
    }

    /// The die that is due, and the tables of the rounds to come.
    void addWhatFollows(const Day& day, const DayState& now) {
        if (now.outcome || !day.fits(now)) {
            return;
        }
        const bool inRound =
            now.step == Step::Bombardment || now.step == Step::Guard || now.step == Step::Fire;
        if (now.step == Step::Bombardment) {
            addAim(day.rules(), now, std::nullopt, "…", ScoreCell::Time::Due);
        }
        DayState state = now;
        state.step = Step::Fire;
        for (state.round += inRound ? 0 : 1; state.round <= roundsInADay;
             ++state.round, state.guard = {}) {
            for (const Role role : bothRoles) {
                const bool isPresent = now.step == Step::Fire && state.round == now.round;
                state.roller = role;
                if (!isPresent || role >= now.roller) {
                    const bool isDue = isPresent && role == now.roller;
                    addAim(day.rules(), state, std::nullopt, isDue ? "…" : "",
                           isDue ? ScoreCell::Time::Due : ScoreCell::Time::Ahead);
                }
            }
        }
    }

private:
    ScoreLine& lineFor(const DayState& state) {
        const std::string name =
            fmt::format("{} {}", state.step == Step::Bombardment ? "Guns" : "Round", state.round);
        const auto known =
            std::ranges::find(lines_.begin() + firstOfDay_, lines_.end(), name,
                              [](const ScoreLine& line) { return line.front().value.text; });
        return known == lines_.end() ? lines_.emplace_back(ScoreLine{{{name}}}) : *known;
    }

    Aim addAim(const Engagement& rules, const DayState& state, std::optional<Die> die,
               const std::string& otherwise, ScoreCell::Time time) {
        const Role role = state.roller;
        Trace trace;
        const Aim aim = state.step == Step::Bombardment
                            ? rules.aimGuns(role, state.fronts, Tracer(trace))
                            : rules.aim(role, state.round, state.fronts, state.guard[role].levels,
                                        Tracer(trace));
        const auto cells = cellsOf(lineFor(state), role);
        cells[0] = {.value = {levelsText(aim.levels), !trace.standIns.empty()}, .time = time};
        cells[1] = {
            .value = {time == ScoreCell::Time::Ahead ? "" : dieText(die, aim.modifier, otherwise)},
            .time = time};
        return aim;
    }

    std::vector<ScoreLine>& lines_;
    int day_ = 0;
    std::ptrdiff_t firstOfDay_ = 0;
};

Contender contenderOf(const Battle& battle, Role role, const Result<Day>& day, bool known) {
    const Army& army = battle.situation.armies[role];
    Contender side{army.side, army.name};
    if (!battle.state) {
        side.stance = battle.orders[role] ? "has sealed a chit" : "is to seal a chit";
    } else if (day) {
        side.stance = join({battle.orders[role]->chit.text.empty()
                                ? ""
                                : day->rules().charts().labels.of(battle.orders[role]->chit),
                            battle.isBroken(role) ? "broken" : ""},
                           " · ");
    }
    if (!known) {
        return side;
    }
    const Front front = battle.state.value_or(DayState{}).fronts[role];
    const int left = battle.survivors(role).factors();
    const int all = left + battle.losses(role);
    const Tenths morale = day ? day->rules().force(role).morale : battle.situation.morale[role];
    const Tenths spirit = std::max(Tenths{}, morale - Tenths{front.moraleLost});
    side.detail =
        join({battle.situation.ground.kind == BattleKind::SiegeAssault ? "" : commanderText(army),
              fmt::format("{} corps", day ? day->rules().corps(role, front) : army.corps()),
              front.flank == 0
                  ? ""
                  : fmt::format("flank of {} {}", front.flank, front.flankArrived ? "in" : "away")},
             " · ");
    side.gauges = {{"strength", std::to_string(left), "of " + counted(all, "factor"), left, all},
                   {"morale left", tenthsText(spirit),
                    fmt::format("of {} morale left", tenthsText(morale)), toInt(spirit),
                    toInt(morale)}};
    return side;
}

void addStages(Scoreboard& board, const Battle& battle) {
    const bool inField = isInTheField(battle.situation.ground.kind);
    board.stages = inField ? Strings{"Armies", "Chits", "Rounds", "Pursuit", "Result"}
                           : Strings{"Armies", "Rounds", "Result"};
    const char* const now =
        !battle.state
            ? "Chits"
            : (battle.isDayOver() ? "Result" : (battle.state->outcome ? "Pursuit" : "Rounds"));
    board.stage = std::ranges::find(board.stages, now) - board.stages.begin();
}

} // namespace

std::string commanderText(const Army& army) {
    if (!army.commander) {
        return "no leader";
    }
    return (army.commander->name.empty() ? "commander" : army.commander->name) + " " +
           ratingsText(*army.commander);
}

Scoreboard battleScoreboard(const Game& game, EntryNumber step, const Viewer& viewer, Days days) {
    const auto steps = stepsOfBattle(game, step);
    const Entry* last = &game.subjectOf(game.entry(step));
    const int wanted = recordOf(*last)->battle->day;
    for (const EntryNumber number : steps) {
        const Record& record = *recordOf(game.inForce(number));
        // The end of a battle holds it as it was, whatever has been amended since.
        last = record.battle->day <= wanted && record.event != Event::End ? &game.inForce(number)
                                                                          : last;
    }
    const Battle& battle = *recordOf(*last)->battle;
    const auto day = dayOf(chartsOf(last->charts), battle);
    Scoreboard board{
        join({battle.title(), battle.day > 1 ? fmt::format("day {}", battle.day) : ""})};
    addStages(board, battle);

    for (const Role role : bothRoles) {
        const std::string& side = battle.situation.armies[role].side;

        // Nobody is to pick a chit by the enemy's strength.
        board.contenders.push_back(
            contenderOf(battle, role, day, battle.state || viewer.knowsSecretsOf(side)));
    }
    const bool hasEarlierDays = days == Days::All && battle.day > 1;
    if (!day && !hasEarlierDays) {
        return board;
    }
    board.lines = {headingsFor(battle.names())};
    for (const std::string& change : changedChits(game, *last)) {
        board.lines.push_back({{{change}}});
    }
    RoundsTable table(board);
    const auto throws = battleDiceOf(game, steps);
    for (std::size_t i = 0; i < throws.size(); ++i) {
        if (const int on = throws[i].battle().day;
            on == battle.day || (hasEarlierDays && on < battle.day)) {
            table.beginDay(hasEarlierDays ? on : 0);
            table.add(throws[i], i);
        }
    }
    table.beginDay(hasEarlierDays && day ? battle.day : 0);
    if (const auto onward = dayOf(chartsOf(game.charts()), battle);
        onward && boardOf(game).lastStep() == (steps.empty() ? EntryNumber{} : steps.back())) {
        table.addWhatFollows(*onward, *battle.state);
    }
    return board;
}

Scoreboard navalScoreboard(const NavalBattle& battle, const Dice& dice, const std::string& place) {
    const Both<Navy>& navies = battle.navies();
    Scoreboard board{navalTitle(place), {"Fleets", "Wind gauge", "Fire", "Result"}};
    board.lines = {headingsFor({navies.attacker.name, navies.defender.name}),
                   {{{"Wind gauge"}}},
                   {{{"Fire"}}}};
    for (ScoreLine& line : board.lines) {
        line.resize(board.lines.front().size());
    }
    NavalBattle::State state;
    for (std::size_t i = 0; const auto due = battle.next(state); ++i) {
        const auto cells = cellsOf(board.lines[1 + toInt(due->use)], due->role);
        const auto die = i < dice.size() ? std::optional(dice[i]) : std::nullopt;
        cells[1] = {.value = {dieText(die, battle.modifier(*due), "…")},
                    .time = die ? ScoreCell::Time::Past : ScoreCell::Time::Due,
                    .die = die ? std::optional(i) : std::nullopt};
        if (!die) {
            break;
        }
        const int ships = battle.firing(state, due->role);
        state = battle.advance(state, *die, {});
        if (const auto sunk = state.sinks[due->role]) {
            const auto& cell = battle.cellFor(due->role, *die);
            cells[0].value = {fmt::format("{}% of {}", *cell.value, ships), cell.standIn};
            cells[2] = {{counted(*sunk, "ship")}, harmOf(*sunk, navies[enemyOf(due->role)])};
        }
    }
    board.stage = battle.next(state) ? 1 + toInt(battle.next(state)->use) : board.stages.size() - 1;
    for (const Role role : bothRoles) {
        const Navy& navy = navies[role];
        const int left = navy.ships() - state.sinks[enemyOf(role)].value_or(0);
        const bool leads = state.wind.defender && state.wind[role] > state.wind[enemyOf(role)];
        board.contenders.push_back(
            {navy.side,
             navy.name,
             leads ? "has the wind gauge" : "",
             join({navy.admiralsName.empty() && navy.admiral ? "an admiral" : navy.admiralsName,
                   counted(navy.fleets, "fleet")},
                  " · "),
             {{"strength", std::to_string(left), "of " + counted(navy.ships(), "ship"), left,
               navy.ships()}}});
    }
    return board;
}

Scoreboard navalScoreboard(const Game& game, EntryNumber number, const Viewer& viewer) {
    const Entry& version = game.inForce(number);
    const SeaFight& fight = *recordOf(version)->naval;
    Scoreboard board =
        navalScoreboard(fight.rules(chartsOf(version.charts)), version.dice, fight.place);
    for (Contender& side : board.contenders) {
        // With no umpire, both navies are shown before the dice.
        if (isFogged(game, viewer, side.side) && game.hasUmpire()) {
            side = {side.side, side.name};
            board.lines.clear();
        }
    }
    return board;
}

Scoreboard powersScoreboard(const Game& game, const AbstractBoard& board, const Viewer& viewer) {
    const Campaign& campaign = boardOf(board).campaign();
    Scoreboard all;
    int most = 0;
    for (const auto& [power, points] : campaign.powers()) {
        Contender& side = all.contenders.emplace_back(Contender{power, power, pointsText(points)});
        if (isFogged(game, viewer, power)) {
            continue;
        }
        int factors = 0;
        int corps = 0;
        int ships = 0;
        for (const Unit& unit : campaign.units()) {
            if (unit.power == power) {
                factors += unit.factors();
                corps += unit.troops.empty() || unit.kind == UnitKind::Garrison ? 0 : 1;
                ships += unit.ships;
            }
        }
        side.detail =
            join({fmt::format("{} corps", corps), ships == 0 ? "" : counted(ships, "ship")}, " · ");
        side.gauges = {
            {"strength", std::to_string(factors), factors == 1 ? "factor" : "factors", factors}};
        most = std::max(most, factors);
    }
    for (Contender& side : all.contenders) {
        for (Gauge& gauge : side.gauges) {
            gauge.whole = most;
        }
    }
    return all;
}

Scoreboard presentScoreboard(const Game& game, const Viewer& viewer) {
    const Board& board = boardOf(game);
    if (board.battle() != nullptr && !board.battle()->isDayOver()) {
        return battleScoreboard(game, game.inForce(*board.lastStep()).number, viewer);
    }
    if (const auto last = lastBattleEntry(game);
        last && game.entry(*last).moment.turn == game.moment().turn) {
        if (recordOf(game.entry(*last))->naval) {
            return navalScoreboard(game, *last, viewer);
        }
        if (board.battle() != nullptr) {
            return battleScoreboard(game, game.inForce(*last).number, viewer);
        }
    }
    return powersScoreboard(game, board, viewer);
}

} // namespace adjutant::eia
