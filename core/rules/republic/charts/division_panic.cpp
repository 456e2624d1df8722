#include "core/rules/republic/charts/division_panic.h"

#include "core/rules/republic/charts/chart_of.h"
#include "core/rules/republic/play/reactions.h"
#include "core/rules/republic/units/formations.h"

namespace adjutant::republic {

static void fields(auto& io, DivisionPanic& v) {
    io("grade", v.grade);
    io.optional("with", v.picks);
}

static void fields(auto& io, DivisionPanicResult& v) {
    io("reaction", v.reaction);
}

namespace {

struct DivisionTable {
    struct Row {
        Sourced<int> pass;
        Sourced<ReactionId> reaction;
    };

    std::map<GradeId, Row> rows;
    /// A unit with this many makes its division test.
    Sourced<int> panicHits;
};

bool fightsIn(const Division& division, const Unit& unit) {
    return unit.inPlay() && !unit.profile.isLeader() && unit.profile.isIn(division);
}

} // namespace

static Result<OneDie<DivisionPanicResult>> prepare(const Charts& charts, const DivisionPanic& test,
                                                   Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, test.grade));
    ADJ_CHECK(pickable(charts, divisionPanicChart().id()).check(test.picks));
    const auto& row = charts.get<DivisionTable>().rows.at(grade->id);
    tracer.use(row.pass, Mark::Start);
    return OneDie<DivisionPanicResult>([&charts, &row, test](const auto& faces,
                                                             Tracer trace) -> DivisionPanicResult {
        const int roll =
            modifiedDie(charts, {"division-panic"}, test.picks, Morale::Formed, faces[0], trace);
        if (roll >= row.pass.value) {
            trace.mark(row.pass.ref, Mark::Final);
            trace.say("{} reaches {}", roll, row.pass.value);
            return {};
        }
        const ReactionId& reaction = trace.use(row.reaction, Mark::Final);
        if (trace) {
            trace.say("{} falls short of {}: {} → {}", roll, row.pass.value,
                      midSentence(charts, reaction), reactionText(charts, reaction, trace));
        }
        return {reaction};
    });
}

static std::string action(const Charts& charts, const DivisionPanic& test, const Names& names) {
    return nameOr(names.actor, charts.labels.of(test.grade) + " division") + " tests for panic";
}

static Verdict verdict(const Charts& charts, const DivisionPanic& /*test*/,
                       const DivisionPanicResult& result, const Names& names) {
    if (!result.reaction) {
        return {"Holds", "the division holds", "", ofUnit(names.actor, "holds")};
    }
    return {charts.labels.of(*result.reaction), "the division panics",
            "every unit must " + reactionText(charts, *result.reaction),
            ofUnit(names.actor, "panics"), harmOf(charts, result.reaction)};
}

namespace {

/// The commonest grade among the units still in play; of a tie, the lower.
GradeId majorityGrade(const Charts& charts, const Board& board, const Division& division) {
    GradeId majority;
    std::ptrdiff_t most = 1;
    const auto members = unitsThatTest(board.units(), division);
    for (const Grade& grade : charts.grades) {
        const auto count = std::ranges::count_if(members, [&](const Unit* unit) {
            return fightsIn(division, *unit) && unit->profile.grade == grade.id;
        });
        if (count >= most) {
            most = count;
            majority = grade.id;
        }
    }
    return majority;
}

class DivisionPanicChart final : public ChartOf<DivisionPanic, DivisionPanicResult>,
                                 public Demanded {
public:
    DivisionPanicChart()
        : ChartOf({.id = {"division-panic"},
                   .title = "Division panic",
                   .tab = "Division",
                   .once = {"has tested in this turn"},
                   .inputs = {{"unit", "Division", "The division, by name", input::Formation{}},
                              gradeInput(Bound<GradeId>(&DivisionPanic::grade)),
                              modifiersInput(Bound<Picks>(&DivisionPanic::picks))},
                   .isDemanded = true},
                  {.modifierLists = {{{"division-panic"}}}}) {}

    void readTables(Compiler& compiler) const override {
        Charts& charts = compiler.charts();
        auto& tables = charts.add<DivisionTable>();
        tables.panicHits = compiler.setting("division-panic-hits", atLeastCell(1, 99));
        TableReader table = compiler.open("panic");
        for (const Grade& grade : charts.grades) {
            const auto row = table.row(grade.id.text);
            tables.rows[grade.id] = {
                table.at(row, "division-pass", neededCell()),
                table.at(row, "division-reaction",
                         reactionCell(charts.labels, idsOf(charts.reactions)))};
        }
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "panic", {"division-pass", "division-reaction"}),
                displayTable(charts, "reactions")};
    }

    Harm harmIn(const ChartSet& charts, const DisplayCell& cell) const override {
        const ReactionId named{charts.pack.find(cell.ref)->text};
        return findById("reaction", chartsOf(charts).reactions, named)
                   ? harmOf(chartsOf(charts), named)
                   : Harm{};
    }

    Strings method(const ChartSet& charts) const override {
        return {fmt::format(
            "A division in which a unit has reached {} P tests at the end of the turn, on its "
            "majority grade: below its pass number, every unit makes the division reaction.",
            shown(chartsOf(charts).get<DivisionTable>().panicHits))};
    }

    Picks fillIn(const ChartSet& charts, const UnitList& board, Request& request) const override {
        const auto& division = request.participants.division;
        if (!division) {
            return {};
        }
        given(request).grade = majorityGrade(chartsOf(charts), boardOf(board), *division);
        // The first leader listed in a division leads it.
        const auto members = unitsThatTest(boardOf(board).units(), *division);
        const auto first = std::ranges::find_if(
            members, [](const Unit* unit) { return !unit->removed && unit->profile.isLeader(); });
        if (first == members.end()) {
            return {};
        }
        const Unit* leader = *first;
        const bool inspires = !leader->isLost() && leader->profile.leader == Leadership::Energetic;
        return {{{"leader-lost"}, leader->isLost() ? 1 : 0},
                {{"energetic-leader"}, inspires ? 1 : 0}};
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        const auto& division = ruled.request.participants.division;
        const auto& reaction = found(ruled.outcome).reaction;
        for (const Unit& unit : consequences.board().units()) {
            if (division && reaction && fightsIn(*division, unit)) {
                consequences.add(effect::React{unit.id, *reaction});
            }
        }
    }

    NamedOutcomes namedOutcomes(const ChartSet& charts, const Request& /*request*/) const override {
        NamedOutcomes named{{"Holds", outcome({})}};
        for (const Reaction& row : chartsOf(charts).reactions) {
            named.emplace_back(charts.labels.of(row.id), outcome({row.id}));
        }
        return named;
    }

    std::vector<Check> owed(const Charts& charts, const Board& board) const override {
        const int enough = charts.get<DivisionTable>().panicHits.value;
        std::set<Division> shaken;
        for (const Unit& unit : board.units()) {
            if (!unit.removed && unit.condition.panicHits >= enough) {
                shaken.insert(unit.profile.formation());
            }
        }
        std::vector<Check> checks;
        const BoardUnits units = shaken.empty() ? BoardUnits{} : board.boardUnits();
        for (const Division& division : divisionsOf(units)) {
            if (shaken.contains(division) && !board.hasTested(division)) {
                const UnitIds parties = unitsUnder(units, division);
                checks.push_back({{id(), division.name, division.side,
                                   "Division panic: " + labelOf(units, division), false, parties},
                                  {.division = division}});
            }
        }
        return checks;
    }

    bool restsOnWhatIsSeen(const Charts& charts, const Board& board, const Demand& check,
                           const IsSeen& isSeen) const override {
        const int enough = charts.get<DivisionTable>().panicHits.value;
        return std::ranges::any_of(board.units(), [&](const Unit& unit) {
            return unit.profile.isIn(*check.division) && isSeen(unit) &&
                   unit.condition.panicHits >= enough;
        });
    }
};

} // namespace

const RepublicChart& divisionPanicChart() {
    static const DivisionPanicChart chart;
    return chart;
}

} // namespace adjutant::republic
