#include "core/rules/republic/charts/skirmish_block.h"

#include "core/rules/republic/charts/chart_of.h"

namespace adjutant::republic {

static void fields(auto& io, SkirmishBlock& v) {
    io("skirmisher", v.skirmisher);
    io.optional("with", v.picks);
}

static void fields(auto& io, SkirmishBlockResult& v) {
    io("blocked", v.blocked);
}

namespace {

struct Blocker {
    SkirmisherId id;
    Sourced<int> block;
};

using Blockers = std::vector<Blocker>;

} // namespace

static Result<OneDie<SkirmishBlockResult>> prepare(const Charts& charts, const SkirmishBlock& block,
                                                   Tracer /*tracer*/) {
    ADJ_TRY(const Blocker* row, findById("skirmisher", charts.get<Blockers>(), block.skirmisher));
    ADJ_CHECK(pickable(charts, skirmishBlockChart().id()).check(block.picks));
    return OneDie<SkirmishBlockResult>([&charts, block, row](const auto& faces, Tracer trace) {
        const int roll =
            modifiedDie(charts, {"skirmish-block"}, block.picks, Morale::Formed, faces[0], trace);
        const bool blocked = roll >= trace.use(row->block, Mark::Final);
        trace.say("{} {} {}", roll, blocked ? "reaches" : "falls short of", row->block.value);
        return SkirmishBlockResult{blocked};
    });
}

static std::string action(const Charts& charts, const SkirmishBlock& block, const Names& names) {
    return join({charts.labels.of(block.skirmisher), "skirmishers",
                 names.actor.empty() ? "" : "of " + names.actor, "try to block"},
                " ");
}

static Verdict verdict(const Charts& /*charts*/, const SkirmishBlock& /*block*/,
                       const SkirmishBlockResult& result, const Names& names) {
    return result.blocked
               ? Verdict{"Block", "blocked", "the enemy marker may not attack this player turn",
                         ofUnit(names.actor, "blocks the skirmishers"), Harm{2}}
               : Verdict{"-", "not blocked", "", ofUnit(names.actor, "fails to block")};
}

namespace {

class SkirmishBlockChart final : public ChartOf<SkirmishBlock, SkirmishBlockResult> {
public:
    SkirmishBlockChart()
        : ChartOf({.id = {"skirmish-block"},
                   .title = "Skirmish block",
                   .tab = "Block",
                   .inputs = {unitInput("Brigade", isBrigade),
                              skirmisherInput(Bound<SkirmisherId>(&SkirmishBlock::skirmisher)),
                              modifiersInput(Bound<Picks>(&SkirmishBlock::picks))},
                   .isAnswer = true},
                  {.modifierLists = {{{"skirmish-block"}}}}) {}

    void readTables(Compiler& compiler) const override {
        TableReader table = compiler.open("skirmish");
        auto& rows = compiler.charts().add<Blockers>();
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            rows.push_back({{table.rowId(row)}, table.at(row, "block", neededCell())});
            const auto& [id, block] = rows.back();
            compiler.charts().onPaper[block.ref] = bandText({block.value, std::nullopt});
        }
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "skirmish", {"block"})};
    }

    Strings method(const ChartSet& /*charts*/) const override {
        return {"A block succeeds if the modified die reaches the number."};
    }

    void unitsChanged(const ChartSet& charts, const UnitList& board, Part part,
                      Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.actors);
            unit != nullptr && part == Part::Actor) {
            given(request).skirmisher = skirmishersOf(chartsOf(charts), *unit);
        }
    }

    void remember(const Ruled& ruled, Unit& unit) const override {
        unit.skirmishers = given(ruled.request).skirmisher;
    }

    NamedOutcomes namedOutcomes(const ChartSet& /*charts*/,
                                const Request& /*request*/) const override {
        return {{"Blocked", outcome({true})}, {"Not blocked", outcome({false})}};
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& seen) const override {
        return nameOr(seen.actor, "A unit") + " tries to block skirmishers";
    }
};

} // namespace

const RepublicChart& skirmishBlockChart() {
    static const SkirmishBlockChart chart;
    return chart;
}

} // namespace adjutant::republic
