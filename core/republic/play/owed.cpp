#include "core/republic/play/owed.h"

#include "core/game/turn.h"
#include "core/republic/play/commands.h"
#include "core/republic/units/participants.h"

namespace adjutant::republic {
namespace {

bool playsChart(const Charts& charts, const Moment& moment, Chart chart) {
    const Phase* phase = findPhase(charts, moment.phase);
    return phase != nullptr && std::ranges::count(phase->charts, idOf(chart)) > 0;
}

class Reckoning {
public:
    explicit Reckoning(const Game& game)
        : charts_(chartsOf(game.charts())), board_(boardOf(game)), now_(game.moment()),
          next_(nextMoment(charts_, board_.sides(), now_)) {}

    std::vector<Check> all() {
        addRallies();
        addAssaults();
        addLeaders();
        addDivisions();
        return std::move(checks_);
    }

private:
    /// A check is due in its own phase, and when the turn is about to end without it.
    bool isDue(Chart chart) const {
        return playsChart(charts_, now_, chart) || next_.turn != now_.turn;
    }

    void addRallies() {
        for (const Unit& unit : board_.units()) {
            if (unit.tally.rallyDue && unit.inPlay() && unit.condition.morale != Morale::Formed) {
                checks_.push_back({{idOf(Chart::Rally), unit.profile.name, unit.profile.side,
                                    "Rally " + unit.profile.name, true},
                                   {CheckKind::Rally, unit.id}});
            }
        }
    }

    void addAssaults() {
        std::vector<std::pair<int, Check>> found;
        for (const auto& [number, open] : board_.assaults()) {
            const Ruled& ruled = *open.record->ruled;
            const Unit* lead = ruled.request.participants.actors.empty()
                                   ? nullptr
                                   : board_.find(ruled.request.participants.actors.front());
            const int rounds = std::get<AssaultResult>(ruled.outcome).rounds;
            const auto add = [&, entry = number](int order, CheckKind kind) {
                const effect::Waive identity{.check = kind, .assault = entry};
                const bool due = isDue(Chart::Assault) || next_.side != now_.side;
                const std::string text =
                    assaultCheckText(identity, ruled, board_.assaults().at(entry).record->names);
                const Participants& participants = ruled.request.participants;
                std::vector<int> parties;
                std::ranges::transform(kind == CheckKind::Breakthrough ? participants.actors
                                                                       : participants.involved(),
                                       std::back_inserter(parties), toInt<UnitId>);
                found.emplace_back(
                    order, Check{{idOf(Chart::Assault), lead != nullptr ? lead->profile.name : "",
                                  lead != nullptr ? lead->profile.side : "", text, due, parties},
                                 identity});
            };
            if (open.unshared) {
                add(0, CheckKind::ShareHits);
            }
            if (open.goesOn && nextRoundOf(charts_, board_, number)) {
                add(rounds, CheckKind::Assault);
            }
            if (open.breakthrough && (lead == nullptr || lead->inPlay())) {
                add(rounds, CheckKind::Breakthrough);
            }
        }
        std::ranges::stable_sort(found, {}, &std::pair<int, Check>::first);
        for (auto& item : found) {
            checks_.push_back(std::move(item.second));
        }
    }

    void addLeaders() {
        std::map<std::string, int> baseHits;
        for (const Unit& unit : board_.units()) {
            if (unit.tally.baseHits > 0) {
                baseHits[unit.profile.side] += unit.tally.baseHits;
            }
        }
        for (const Unit& unit : board_.units()) {
            if (unit.profile.isLeader() && unit.inPlay() &&
                baseHits[unit.profile.side] > unit.tally.baseHitsAnswered) {
                checks_.push_back(
                    {{idOf(Chart::HorsDeCombat), unit.profile.name, unit.profile.side,
                      "Hors de combat: " + unit.profile.name, isDue(Chart::HorsDeCombat)},
                     {CheckKind::Leader, unit.id}});
            }
        }
    }

    void addDivisions() {
        std::set<Division> shaken;
        for (const Unit& unit : board_.units()) {
            if (!unit.removed &&
                unit.condition.panicHits >= charts_.settings.divisionPanicHits.value) {
                shaken.insert({unit.profile.side, unit.profile.division});
            }
        }
        if (shaken.empty()) {
            return;
        }
        for (const Division& division : divisionsOf(board_)) {
            if (shaken.contains(division) && !board_.hasTested(division)) {
                checks_.push_back(
                    {{idOf(Chart::DivisionPanic), division.name, division.side,
                      "Division panic: " + division.name, isDue(Chart::DivisionPanic)},
                     {.check = CheckKind::Division, .division = division}});
            }
        }
    }

    const Charts& charts_;
    const Board& board_;
    Moment now_;
    Moment next_;
    std::vector<Check> checks_;
};

} // namespace

std::vector<Check> checksOwed(const Game& game) {
    return Reckoning(game).all();
}

std::string assaultCheckText(const effect::Waive& check, const Ruled& ruled, const Names& names) {
    const std::string who = names.actor.empty() && names.target.empty()
                                ? fmt::format("the assault of entry {}", toInt(*check.assault))
                                : fmt::format("{} against {}", nameOr(names.actor, "the attacker"),
                                              nameOr(names.target, "the defender"));
    if (check.check == CheckKind::Assault) {
        return fmt::format("Round {} of {}", std::get<AssaultResult>(ruled.outcome).rounds + 1,
                           who);
    }
    return (check.check == CheckKind::ShareHits ? "Share the hits of " : "Breakthrough after ") +
           who;
}

Result<Request> requestFor(const Game& game, const Check& check) {
    const Charts& charts = chartsOf(game.charts());
    const Board& board = boardOf(game);
    const effect::Waive& which = check.identity;
    if (which.check == CheckKind::Assault) {
        return nextRoundOf(charts, board, *which.assault);
    }
    Request request{blankSituation(enumNamed<Chart>(check.summary.chart.text).value()),
                    {.division = which.division}};
    if (which.unit) {
        request.participants.actors = {*which.unit};
    }
    if (which.assault) {
        const auto open = board.assaults().find(*which.assault);
        if (open == board.assaults().end()) {
            return badInput("that check is no longer owed");
        }
        const Ruled& ruled = *open->second.record->ruled;
        Assault onward = nextRound(std::get<Assault>(ruled.request.situation),
                                   std::get<AssaultResult>(ruled.outcome));
        onward.roundsFought = 0;
        onward.attacker.picks.clear();
        onward.defender = {{onward.defender.troops.grade}};
        request.situation = onward;
        request.participants.actors = ruled.request.participants.actors;
        request.breaksThrough = which.assault;
    }
    fillIn(charts, board, request);
    return request;
}

Result<Entry> waiveEntry(const Game& game, const Check& check) {
    if (std::ranges::count(checksOwed(game), check.summary, &Check::summary) == 0) {
        return badInput("that check is no longer owed");
    }
    auto record = std::make_shared<Record>();
    record->effects.emplace_back(check.identity);
    record->names.actor = check.summary.text;
    return Entry{
        .kind = EntryKind::Change, .chart = check.summary.chart, .detail = std::move(record)};
}

std::vector<Effect> phaseEffects(const Charts& charts, const Moment& now, const Moment& next) {
    std::vector<Effect> effects;
    if (next.side != now.side || next.turn != now.turn) {
        effects.emplace_back(effect::EndPlayerTurn{});
    }
    if (next.turn != now.turn) {
        effects.emplace_back(effect::EndTurn{charts.settings.panicHitsClearEachTurn.value});
    }
    if (playsChart(charts, next, Chart::Rally)) {
        effects.emplace_back(effect::RalliesDue{next.side});
    }
    return effects;
}

} // namespace adjutant::republic
