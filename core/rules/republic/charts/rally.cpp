#include "core/rules/republic/charts/rally.h"

#include "core/rules/republic/charts/chart_of.h"

namespace adjutant::republic {

static void fields(auto& io, Rally& v) {
    fields(io, v.troops);
    io.optional("with", v.picks);
}

static void fields(auto& io, RallyResult& v) {
    io("morale", v.morale);
}

namespace {

struct RallyTable {
    /// One for each state of morale.
    std::map<GradeId, std::vector<Sourced<int>>> numbers;
};

} // namespace

static Result<OneDie<RallyResult>> prepare(const Charts& charts, const Rally& rally,
                                           Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, rally.troops.grade));
    ADJ_CHECK(pickable(charts, rallyChart().id()).check(rally.picks));
    const auto& numbers = charts.get<RallyTable>().numbers.at(grade->id);
    const auto& oldNumber = numbers.at(toInt(rally.troops.morale));
    const int start = tracer.use(oldNumber, Mark::Start);
    tracer.say("{}, {}: rally number {}", charts.labels.of(grade->id),
               moraleText(charts, rally.troops.morale), oldNumber.value);
    return OneDie<RallyResult>([&charts, &numbers, rally, start](const auto& faces, Tracer trace) {
        const int roll =
            modifiedDie(charts, {"rally"}, rally.picks, rally.troops.morale, faces[0], trace);
        const int sum = start + roll;
        const auto best =
            std::ranges::find_if(numbers, [&](const auto& number) { return sum >= number.value; });
        const bool reached = best != numbers.end();
        const auto morale =
            reached ? static_cast<Morale>(best - numbers.begin()) : Morale::Demoralized;
        const auto& number = numbers.at(toInt(morale));
        trace.use(number, Mark::Final);
        if (trace) {
            trace.say("{} {} {} = {}, which {} {} ({})", start, roll < 0 ? "-" : "+",
                      std::abs(roll), sum, reached ? "reaches" : "is below even",
                      moraleText(charts, morale), number.value);
        }
        return RallyResult{morale};
    });
}

static std::string action(const Charts& charts, const Rally& rally, const Names& names) {
    return nameOr(names.actor, charts, rally.troops.grade) + " rallies";
}

static Verdict verdict(const Charts& charts, const Rally& rally, const RallyResult& result,
                       const Names& names) {
    const Morale before = rally.troops.morale;
    return {charts.labels.of(nameOf(result.morale)), moraleText(charts, result.morale),
            result.morale == before
                ? "no change"
                : fmt::format("{} from {}", result.morale < before ? "up" : "down",
                              moraleText(charts, before)),
            ofUnit(names.actor, (result.morale == before ? "is still " : "is ") +
                                    moraleText(charts, result.morale)),
            Harm{toInt(result.morale)}};
}

namespace {

class RallyChart final : public ChartOf<Rally, RallyResult>, public Demanded {
public:
    RallyChart()
        : ChartOf({.id = {"rally"},
                   .title = "Rally",
                   .once = {"has rallied in this phase"},
                   .inputs = {unitInput("Unit", isTroops),
                              gradeInput(Bound<GradeId>(&Rally::troops, &Troops::grade)),
                              moraleInput(Bound<Morale>(&Rally::troops, &Troops::morale)),
                              modifiersInput(Bound<Picks>(&Rally::picks))},
                   .isDemanded = true,
                   .testsEach =
                       [](const UnitList& board, UnitId id) {
                           return boardOf(board).find(id)->condition.morale != Morale::Formed;
                       }},
                  {.modifierLists = {{.id = {"rally"}, .countsMorale = true}},
                   .shapes = {{"rally", {.rowsFollow = "grades"}}}}) {}

    void readTables(Compiler& compiler) const override {
        TableReader table = compiler.openByGrade("rally");
        auto& byGrade = compiler.charts().add<RallyTable>().numbers;
        for (const Grade& grade : compiler.charts().grades) {
            const auto row = table.row(grade.id.text);
            auto& numbers = byGrade[grade.id];
            for (const Morale morale : valuesOf<Morale>()) {
                numbers.push_back(table.at(row, nameOf(morale), neededCell()));
                compiler.warnIf(
                    numbers.size() > 1 && numbers.back().value >= numbers.end()[-2].value,
                    numbers.back().ref,
                    "rally numbers are out of order: they should fall from formed to demoralized");
            }
        }
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "rally")};
    }

    Harm harmIn(const ChartSet& /*charts*/, const DisplayCell& cell) const override {
        return Harm{toInt(enumNamed<Morale>(cell.ref.column).value_or(Morale::Formed))};
    }

    Strings method(const ChartSet& /*charts*/) const override {
        return {"The present morale's number plus the modified die gives the best state that it "
                "reaches."};
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        const Unit* unit = boardOf(board).leadOf(request.participants.actors);
        if (unit == nullptr) {
            return {};
        }
        given(request).troops = unit->troops();
        return {{{"base-lost"}, unit->condition.bases < unit->profile.bases ? 1 : 0}};
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        for (const UnitId id : ruled.request.participants.actors) {
            consequences.add(effect::Rallied{id, found(ruled.outcome).morale});
        }
    }

    NamedOutcomes namedOutcomes(const ChartSet& charts, const Request& /*request*/) const override {
        NamedOutcomes named;
        for (const Morale morale : valuesOf<Morale>()) {
            named.emplace_back(charts.labels.of(nameOf(morale)), outcome({morale}));
        }
        return named;
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& /*seen*/) const override {
        return std::nullopt;
    }

    std::vector<Effect> phaseBegins(const Moment& moment) const override {
        return {effect::RalliesDue{moment.side}};
    }

    std::vector<Check> owed(const Charts& /*charts*/, const Board& board) const override {
        std::vector<Check> checks;
        for (const Unit& unit : board.units()) {
            if (unit.tally.rallyDue && unit.inPlay() && facts().testsEach(board, unit.id)) {
                checks.push_back({{id(),
                                   unit.profile.name,
                                   unit.profile.side,
                                   "Rally " + unit.label,
                                   true,
                                   {unit.id}},
                                  {.unit = unit.id}});
            }
        }
        return checks;
    }

    bool restsOnWhatIsSeen(const Charts& /*charts*/, const Board& board, const Demand& check,
                           const IsSeen& isSeen) const override {
        return isSeen(*board.find(*check.unit));
    }
};

} // namespace

const RepublicChart& rallyChart() {
    static const RallyChart chart;
    return chart;
}

} // namespace adjutant::republic
