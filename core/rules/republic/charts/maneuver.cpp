#include "core/rules/republic/charts/maneuver.h"

#include "core/rules/republic/charts/chart_of.h"

namespace adjutant::republic {

static void fields(auto& io, Maneuver& v) {
    fields(io, v.troops);
    io.optional("with", v.picks);
}

static void fields(auto& io, ManeuverResult& v) {
    io("allowed", v.allowed);
}

namespace {

struct Action {
    ActionId id;
    std::map<GradeId, Sourced<int>> needed;
};

using Actions = std::vector<Action>;

} // namespace

static Result<OneDie<ManeuverResult>> prepare(const Charts& charts, const Maneuver& test,
                                              Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, test.troops.grade));
    ADJ_CHECK(pickable(charts, maneuverChart().id()).check(test.picks));
    tracer.mark({"maneuver", "", grade->id.text}, Mark::Read);
    return OneDie<ManeuverResult>([&charts, test, grade](const auto& faces, Tracer trace) {
        const int roll =
            modifiedDie(charts, {"maneuver"}, test.picks, test.troops.morale, faces[0], trace);
        ManeuverResult result;
        Strings reached;
        Strings missed;
        for (const Action& row : charts.get<Actions>()) {
            const auto& needed = row.needed.at(grade->id);
            const bool allowed = roll >= trace.use(needed);
            if (allowed) {
                result.allowed.push_back(row.id);
                trace.mark(needed.ref, Mark::Final);
            }
            if (trace) {
                (allowed ? reached : missed)
                    .push_back(fmt::format("{} ({})", midSentence(charts, row.id), needed.value));
            }
        }
        if (!reached.empty()) {
            trace.say("{} reaches {}", roll, listed(reached));
        }
        if (!missed.empty()) {
            trace.say("{} falls short of {}", roll, listed(missed));
        }
        return result;
    });
}

static std::string action(const Charts& charts, const Maneuver& test, const Names& names) {
    return nameOr(names.actor, charts, test.troops.grade) + " rolls to maneuver";
}

static Verdict verdict(const Charts& charts, const Maneuver& /*test*/, const ManeuverResult& result,
                       const Names& names) {
    if (result.allowed.empty()) {
        return {"-", "may not move", "", ofUnit(names.actor, "may not move"), Harm{worstHarm - 1}};
    }
    Strings allowed;
    Strings barred;
    for (const Action& row : charts.get<Actions>()) {
        (std::ranges::count(result.allowed, row.id) > 0 ? allowed : barred)
            .push_back(midSentence(charts, row.id));
    }
    return {charts.labels.of(result.allowed.back()), "may " + listed(allowed, "or"),
            barred.empty() ? "" : "may not " + listed(barred, "or"),
            ofUnit(names.actor, barred.empty() ? "may do as it likes"
                                               : (barred.size() < allowed.size()
                                                      ? "may not " + listed(barred, "or")
                                                      : "may only " + listed(allowed, "or"))),
            Harm{std::min(worstHarm, static_cast<int>(barred.size()))}};
}

namespace {

class ManeuverChart final : public ChartOf<Maneuver, ManeuverResult> {
public:
    ManeuverChart()
        : ChartOf(
              {.id = {"maneuver"},
               .title = "Maneuver",
               .once = {"has rolled in this phase", "unit yet to roll", "units yet to roll", true},
               .inputs = {unitInput("Unit", isTroops),
                          gradeInput(Bound<GradeId>(&Maneuver::troops, &Troops::grade)),
                          moraleInput(Bound<Morale>(&Maneuver::troops, &Troops::morale)),
                          modifiersInput(Bound<Picks>(&Maneuver::picks))},
               .testsEach = [](const UnitList&, UnitId) { return true; }},
              {.modifierLists = {{.id = {"maneuver"}, .countsMorale = true}},
               .shapes = {{"maneuver", {.openRows = true, .columnsFollow = "grades"}}}}) {}

    void readTables(Compiler& compiler) const override {
        TableReader table = compiler.open("maneuver");
        auto& actions = compiler.charts().add<Actions>();
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            Action& added = actions.emplace_back(Action{{table.rowId(row)}});
            for (const Grade& grade : compiler.charts().grades) {
                const auto& needed = added.needed[grade.id] =
                    table.at(row, grade.id.text, neededCell());
                compiler.warnIf(
                    row > 0 && needed.value < actions[row - 1].needed[grade.id].value, needed.ref,
                    "thresholds are out of order: this action is easier than the one above");
            }
        }
        for (std::size_t column = 1; column < table.columnCount(); ++column) {
            compiler.requireGrade(table, table.table().headings[column].text,
                                  table.table().headingRef(column));
        }
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "maneuver")};
    }

    Strings method(const ChartSet& /*charts*/) const override {
        return {"The modified die allows every action whose number it reaches."};
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.actors)) {
            given(request).troops = unit->troops();
        }
        return {};
    }

    void remember(const Ruled& ruled, Unit& unit) const override {
        unit.tally.allowed = found(ruled.outcome).allowed;
    }

    NamedOutcomes namedOutcomes(const ChartSet& charts, const Request& /*request*/) const override {
        ManeuverResult result;
        NamedOutcomes named{{"None", outcome(result)}};
        for (const Action& row : chartsOf(charts).get<Actions>()) {
            result.allowed.push_back(row.id);
            named.emplace_back(charts.labels.of(row.id), outcome(result));
        }
        return named;
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& /*seen*/) const override {
        return std::nullopt;
    }
};

} // namespace

std::string maneuverObjection(const Charts& charts, const Board& board, const UnitIds& units,
                              Intent intent) {
    // A club's table may have no such row.
    const ActionId assault{"assault"};
    const bool needsAssault = intent == Intent::Assault &&
                              std::ranges::count(charts.get<Actions>(), assault, &Action::id) > 0;
    for (const UnitId id : units) {
        const Unit* unit = board.find(id);
        if (unit == nullptr || !unit->tally.allowed) {
            continue;
        }
        const std::vector<ActionId>& allowed = *unit->tally.allowed;
        if (allowed.empty() || (needsAssault && std::ranges::count(allowed, assault) == 0)) {
            return verdict(charts, {}, ManeuverResult{allowed}, {unit->label}).fate +
                   ", by its maneuver roll";
        }
    }
    return {};
}

std::string maneuverLimit(const Charts& charts, const Unit& unit) {
    const auto& actions = charts.get<Actions>();
    const auto isBarred = [&](const Action& row) {
        return std::ranges::count(*unit.tally.allowed, row.id) == 0;
    };
    const auto barred = unit.tally.allowed ? std::ranges::count_if(actions, isBarred) : 0;
    if (barred == 0 || unit.tally.allowed->empty()) {
        return barred == 0 ? "" : "No move";
    }
    return barred == 1 ? "No " + midSentence(charts, std::ranges::find_if(actions, isBarred)->id)
                       : charts.labels.of(unit.tally.allowed->back()) +
                             (unit.tally.allowed->size() == 1 ? " only" : " at most");
}

const RepublicChart& maneuverChart() {
    static const ManeuverChart chart;
    return chart;
}

} // namespace adjutant::republic
