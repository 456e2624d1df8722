#include "core/rules/republic/charts/panic.h"

#include "core/rules/republic/charts/chart_of.h"
#include "core/rules/republic/play/reactions.h"

namespace adjutant::republic {

static void fields(auto& io, Panic& v) {
    io("grade", v.grade);
    io("panic_hits", v.panicHits);
}

static void fields(auto& io, PanicResult& v) {
    io("reaction", v.reaction);
    io.optional("inches", v.inches);
    io.optional("facing", v.facing);
}

namespace {

PanicResult resultOf(const Reaction& row) {
    return {row.id, row.inches.value, row.facing.value};
}

} // namespace

static Result<LookUp<PanicResult>> prepare(const Charts& charts, const Panic& panic,
                                           Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, panic.grade));
    if (panic.panicHits < 0) {
        return badInput("panic hits are 0 or more, not {}", panic.panicHits);
    }
    if (panic.panicHits == 0) {
        tracer.say("Without a panic hit there is no reaction");
    }
    const auto reaction = react(charts, *grade, panic.panicHits, Mark::Final, tracer);
    return LookUp<PanicResult>{
        reaction ? resultOf(**findById("reaction", charts.reactions, *reaction)) : PanicResult{}};
}

static std::string action(const Charts& charts, const Panic& panic, const Names& names) {
    return fmt::format("{} panics with {}P", nameOr(names.actor, charts, panic.grade),
                       panic.panicHits);
}

static Verdict verdict(const Charts& charts, const Panic& /*panic*/, const PanicResult& result,
                       const Names& names) {
    if (!result.reaction) {
        return {"-", "no reaction", "", ofUnit(names.actor, "stands firm")};
    }
    return {charts.labels.of(*result.reaction), reactionText(charts, *result.reaction), "", "",
            harmOf(charts, result.reaction)};
}

namespace {

class PanicChart final : public ChartOf<Panic, PanicResult> {
public:
    PanicChart()
        : ChartOf({.id = {"panic"},
                   .title = "Unit panic",
                   .tab = "Panic",
                   .inputs = {unitInput("Unit", isTroops),
                              gradeInput(Bound<GradeId>(&Panic::grade)), hitsInput()},
                   .rollers = {}},
                  {.shapes = {{"panic",
                               {.openColumns = true,
                                .fixedColumns = {"1", "division-pass", "division-reaction"},
                                .rowsFollow = "grades"}}}}) {}

    void readTables(Compiler& compiler) const override {
        Charts& charts = compiler.charts();
        // The last column serves for more hits anyway, so a heading of 4+ is 4.
        for (Cell& heading : charts.pack.tables.at("panic").headings) {
            const Band band = parseBand(heading.text).value_or(Band{});
            heading.text = band.least && !band.most ? std::to_string(*band.least) : heading.text;
        }
        TableReader table = compiler.openByGrade("panic");
        const auto reaction = orWord(reactionCell(charts.labels, idsOf(charts.reactions)), "-");
        int levels = 1;
        while (table.table().findColumn(std::to_string(levels + 1))) {
            ++levels;
        }
        if (table.columnCount() > static_cast<std::size_t>(levels) + 3) {
            table.error({"panic"}, "the columns are grade, the panic hits 1, 2, 3 and so on "
                                   "without a gap, division-pass and division-reaction");
        }
        for (Grade& grade : charts.grades) {
            const auto row = table.row(grade.id.text);
            for (int level = 1; level <= levels; ++level) {
                grade.panic.push_back(table.at(row, std::to_string(level), reaction));
            }
        }
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        Strings columns;
        std::ranges::transform(levelsOf(chartsOf(charts)), std::back_inserter(columns), &Offer::id);
        return {displayTable(charts, "panic", columns), displayTable(charts, "reactions")};
    }

    Harm harmIn(const ChartSet& charts, const DisplayCell& cell) const override {
        const ReactionId named{charts.pack.find(cell.ref)->text};
        return findById("reaction", chartsOf(charts).reactions, named)
                   ? harmOf(chartsOf(charts), named)
                   : Harm{};
    }

    Strings method(const ChartSet& charts) const override {
        return {fmt::format(
            "A unit reacts to its total of P this turn. P are cleared at the end of the turn: {}.",
            settingText(chartsOf(charts), "panic-hits-clear-each-turn"))};
    }

    void unitsChanged(const ChartSet& /*charts*/, const UnitList& board, Part part,
                      Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.in(part))) {
            given(request).panicHits = std::max(1, unit->condition.panicHits);
        }
    }

    Picks fillIn(const ChartSet& /*charts*/, const UnitList& board,
                 Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.actors)) {
            given(request).grade = unit->profile.grade;
        }
        return {};
    }

    /// A total of panic hits that came from the unit follows it; one that was typed stays.
    Result<> reopen(const ChartSet& /*charts*/, const UnitList& board, const Detail& detail,
                    Request& request) const override {
        const auto& past = dynamic_cast<const Record&>(detail);
        const Unit* unit =
            past.basis.empty() ? nullptr : boardOf(board).find(past.basis.front().unit);
        if (unit == nullptr || past.basis.front().panicHits != given(request).panicHits) {
            return {};
        }
        if (unit->condition.panicHits == 0) {
            return badInput("{} no longer had panic hits then", unit->label);
        }
        given(request).panicHits = unit->condition.panicHits;
        return {};
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        for (const UnitId id : ruled.request.participants.actors) {
            const int more =
                given(ruled.request).panicHits - consequences.board().find(id)->condition.panicHits;
            if (more > 0) {
                consequences.add(effect::TakeHits{id, {.panic = more}});
            }
            if (const auto& reaction = found(ruled.outcome).reaction) {
                consequences.add(effect::React{id, *reaction});
            }
        }
    }

    NamedOutcomes namedOutcomes(const ChartSet& charts, const Request& /*request*/) const override {
        NamedOutcomes named{{"None", outcome({})}};
        for (const Reaction& row : chartsOf(charts).reactions) {
            named.emplace_back(charts.labels.of(row.id), outcome(resultOf(row)));
        }
        return named;
    }

private:
    static Offers levelsOf(const ChartSet& charts) {
        const std::size_t most = chartsOf(charts).grades.front().panic.size();
        Offers levels;
        for (std::size_t level = 1; level <= most; ++level) {
            levels.push_back({std::to_string(level),
                              fmt::format("{}P{}", level, level < most ? "" : " or more")});
        }
        return levels;
    }

    static Input hitsInput() {
        return {
            .name = "panic-hits",
            .label = "Panic hits",
            .help = "Panic hits so far this turn",
            .kind = input::Choice{levelsOf,
                                  [](const ChartSet& charts, const Request& request) {
                                      return std::to_string(std::min<std::size_t>(
                                          given(request).panicHits,
                                          chartsOf(charts).grades.front().panic.size()));
                                  },
                                  [](Request& request, const std::string& level) {
                                      given(request).panicHits = std::stoi(level);
                                  }},
            .read = [](const ChartSet&, const UnitList&, const Options& options, Request& request) {
                return options.read("panic-hits", given(request).panicHits);
            }};
    }
};

} // namespace

const RepublicChart& panicChart() {
    static const PanicChart chart;
    return chart;
}

} // namespace adjutant::republic
