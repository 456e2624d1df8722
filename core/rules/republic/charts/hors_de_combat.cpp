#include "core/rules/republic/charts/hors_de_combat.h"

#include "core/base/numbers.h"
#include "core/rules/republic/charts/chart_of.h"

namespace adjutant::republic {

static void fields(auto& io, HorsDeCombat& v) {
    io.optional("with", v.picks);
}

static void fields(auto& io, HorsDeCombatResult& v) {
    io("casualty", v.casualty);
}

namespace {

struct LeaderTable {
    Sourced<int> casualty;
};

/// Those of his own formation that have lost bases this turn.
UnitIds unitsHitUnder(const Board& board, const Unit& leader) {
    const Division command = leader.profile.formation();
    UnitIds units;
    for (const Unit& unit : board.units()) {
        if (unit.tally.baseHits > 0 && !unit.condition.awaited && unit.profile.isUnder(command)) {
            units.push_back(unit.id);
        }
    }
    return units;
}

} // namespace

static Result<FixedRoll<HorsDeCombatResult, 2>>
prepare(const Charts& charts, const HorsDeCombat& check, Tracer /*tracer*/) {
    ADJ_CHECK(pickable(charts, horsDeCombatChart().id()).check(check.picks));
    return FixedRoll<HorsDeCombatResult, 2>([&charts, check](const auto& faces, Tracer trace) {
        if (faces[0] != faces[1]) {
            trace.say("{}-{} is not a double", faces[0], faces[1]);
            return HorsDeCombatResult{false};
        }
        const ModifierSum sum =
            sumModifiers(charts, {"hors-de-combat"}, check.picks, Morale::Formed, trace);
        const int doubled = faces[0] + sum.total;
        if (!sum.parts.empty()) {
            trace.say("{0}-{0}, {1}: {2}-{2}", faces[0], sum.parts, doubled);
        }
        const auto& needed = charts.get<LeaderTable>().casualty;
        const bool casualty = doubled >= trace.use(needed, Mark::Final);
        trace.say("{0}-{0} {1} {2}-{3}", doubled, casualty ? "reaches" : "falls short of",
                  needed.value, needed.value);
        return HorsDeCombatResult{casualty};
    });
}

static std::string action(const Charts& /*charts*/, const HorsDeCombat& /*check*/,
                          const Names& names) {
    return nameOr(names.actor, "A leader") + " is under fire";
}

static Verdict verdict(const Charts& /*charts*/, const HorsDeCombat& /*check*/,
                       const HorsDeCombatResult& result, const Names& names) {
    return result.casualty ? Verdict{"Lost", "hors de combat", "the leader is a casualty",
                                     ofUnit(names.actor, "is hors de combat"), Harm{worstHarm}}
                           : Verdict{"-", "unhurt", "", ofUnit(names.actor, "is unhurt")};
}

namespace {

/// Any of the leader's side that has lost a base this turn may have been near him.
input::Units unitsNearby() {
    input::Units units = unitsOfKind(Part::Nearby, isTroops, true);
    units.ticks = [](const UnitList& board, const Participants& participants) {
        const Unit* leader = boardOf(board).leadOf(participants.actors);
        input::Units::Ticks hit;
        for (const Unit& unit : boardOf(board).units()) {
            if (leader != nullptr && unit.tally.baseHits > 0 &&
                unit.profile.side == leader->profile.side) {
                hit.emplace_back(unit.id, fmt::format("{} ({}B)", unit.label, unit.tally.baseHits));
            }
        }
        return hit;
    };
    return units;
}

class HorsDeCombatChart final : public ChartOf<HorsDeCombat, HorsDeCombatResult>, public Demanded {
public:
    HorsDeCombatChart()
        : ChartOf({.id = {"hors-de-combat"},
                   .title = "Hors de combat",
                   .tab = "Leaders",
                   .once = {.bySide = true, .struck = "hit"},
                   .inputs = {unitInput("Leader",
                                        [](const Profile& profile) { return profile.isLeader(); }),
                              {"near",
                               "Within 4\"",
                               "A unit within 4 inches that took base hits",
                               unitsNearby(),
                               {},
                               true},
                              modifiersInput(Bound<Picks>(&HorsDeCombat::picks))},
                   .isDemanded = true},
                  {.modifierLists = {{{"hors-de-combat"}, "Modifiers"}},
                   .namedModifiers = {{"base-hit"}}}) {}

    void readTables(Compiler& compiler) const override {
        compiler.charts().add<LeaderTable>().casualty =
            compiler.setting("hors-de-combat-casualty", neededCell());
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        DisplayTable table = displayTable(charts, "settings");
        std::erase_if(table, [](const auto& row) {
            return row.front().ref.row != "hors-de-combat-casualty";
        });
        return {transposed(table)};
    }

    Strings method(const ChartSet& charts) const override {
        return {fmt::format("Roll two dice; only doubles count. The leader is lost if the doubled "
                            "number, modified, reaches {}.",
                            shown(chartsOf(charts).get<LeaderTable>().casualty))};
    }

    void propose(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        const Unit* leader = boardOf(board).leadOf(request.participants.actors);
        request.participants.nearby =
            leader == nullptr ? UnitIds{} : unitsHitUnder(boardOf(board), *leader);
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        int hits = 0;
        for (const UnitId id : request.participants.nearby) {
            hits +=
                boardOf(board).find(id) == nullptr ? 0 : boardOf(board).find(id)->tally.baseHits;
        }
        return {{{"base-hit"}, hits}};
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        for (const UnitId id :
             found(ruled.outcome).casualty ? ruled.request.participants.actors : UnitIds{}) {
            consequences.add(effect::LoseLeader{id});
        }
    }

    NamedOutcomes namedOutcomes(const ChartSet& /*charts*/,
                                const Request& /*request*/) const override {
        return {{"Casualty", outcome({true})}, {"Unhurt", outcome({false})}};
    }

    std::string oddsInBrief(const Odds& odds) const override {
        const double risk = chanceThat(odds, std::mem_fn(&HorsDeCombatResult::casualty));
        return risk > 0 ? "risk " + percentText(risk) : "Safe";
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& seen) const override {
        return nameOr(seen.actor, "A leader") + " is under fire";
    }

    bool hasUnownedSecrets(const Request& /*request*/) const override { return false; }

    std::vector<Check> owed(const Charts& /*charts*/, const Board& board) const override {
        std::map<std::string, int> baseHits;
        for (const Unit& unit : board.units()) {
            if (unit.tally.baseHits > 0) {
                baseHits[unit.profile.side] += unit.tally.baseHits;
            }
        }
        std::vector<Check> checks;
        for (const Unit& unit : board.units()) {
            if (unit.profile.isLeader() && unit.inPlay() &&
                baseHits[unit.profile.side] > unit.tally.baseHitsAnswered) {
                checks.push_back({{id(),
                                   unit.profile.name,
                                   unit.profile.side,
                                   "Hors de combat: " + unit.label,
                                   false,
                                   {unit.id},
                                   "Leader checks",
                                   baseHitsUnder(board, unit) > 0},
                                  {.unit = unit.id}});
            }
        }
        return checks;
    }

    bool restsOnWhatIsSeen(const Charts& /*charts*/, const Board& board, const Demand& check,
                           const IsSeen& isSeen) const override {
        const Unit& leader = *board.find(*check.unit);
        int seenHits = 0;
        for (const Unit& unit : board.units()) {
            seenHits +=
                unit.tally.baseHits > 0 && unit.profile.side == leader.profile.side && isSeen(unit)
                    ? unit.tally.baseHits
                    : 0;
        }
        return isSeen(leader) && seenHits > leader.tally.baseHitsAnswered;
    }

    void answered(const Board& board, Unit& leader) const override {
        leader.tally.baseHitsAnswered = board.baseHitsThisTurn(leader.profile.side);
    }
};

} // namespace

int baseHitsUnder(const Board& board, const Unit& leader) {
    int hits = 0;
    for (const UnitId id : unitsHitUnder(board, leader)) {
        hits += board.find(id)->tally.baseHits;
    }
    return hits;
}

const RepublicChart& horsDeCombatChart() {
    static const HorsDeCombatChart chart;
    return chart;
}

} // namespace adjutant::republic
