#include "core/rules/republic/rules.h"

#include "core/base/files/files.h"
#include "core/game/rolls/rulings.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/arrivals.h"
#include "core/rules/republic/play/fog.h"
#include "core/rules/republic/play/targets.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/owed.h"
#include "core/rules/republic/tables/compiler.h"
#include "core/rules/republic/text/reference.h"
#include "core/rules/republic/text/storyteller.h"
#include "core/rules/republic/units/roster.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/rules/republic/units/rosters.h"
#include "core/rules/republic/units/stats.h"

namespace adjutant::republic {
namespace {

class Republic : public RuleSet {
public:
    Republic() : RuleSet("republic", DieSize::D10, "bases") {}

    std::vector<Stat> stats(const ChartSet& charts) const override {
        auto all = statsOf(chartsOf(charts));
        std::ranges::find(all, lostStat().id, &Stat::id)->is = "Bases = 0";
        return all;
    }

    Shapes shapes() const override {
        const Shape open{.openRows = true};
        Shapes all{{"grades", open},
                   {"labels", labelsShape},
                   {"modifiers", {.openRows = true, .tyingColumns = {"group"}}},
                   {"reactions", open},
                   {"turn-sequence", turnSequenceShape}};
        std::vector<ModifierId> named{moraleHitModifier};
        for (const RepublicChart* chart : allCharts()) {
            all.insert(chart->tables().shapes.begin(), chart->tables().shapes.end());
            std::ranges::copy(chart->tables().namedModifiers, std::back_inserter(named));
        }
        const Table& builtIn = builtInPack().tables.at("modifiers");
        for (std::size_t row = 0; row < builtIn.rows.size(); ++row) {
            if (std::ranges::count(named, ModifierId{builtIn.rows[row][1].text}) > 0) {
                all["modifiers"].fixedRows.push_back(builtIn.rowId(row));
            }
        }
        return all;
    }

    Pack optionalTables(const ChartSetPtr& charts) const override {
        Pack all;
        for (const RepublicChart* chart : allCharts()) {
            all.tables.merge(chart->optionalTables(chartsOf(charts)).tables);
        }
        const Shapes known = shapes();
        std::erase_if(all.tables, [&](const auto& table) {
            return !known.contains(table.first) || charts->pack.tables.contains(table.first);
        });
        return all;
    }

    const own::Targets* targets() const override { return &unitsAsTargets(); }

    const Rosters* rosters() const override { return &republic::rosters(); }

    const Storyteller& storyteller() const override { return republic::storyteller(); }

    std::optional<Sample> sample(const ChartSetPtr& builtIn) const override {
        const Scenario scenario{
            .title = "Gettysburg, first day", .start = parseTimeOfDay("10:00"), .lastTurn = 12};
        const auto roster =
            readRoster(chartsOf(builtIn), resourceFiles("samples").at("republic.csv"),
                       {.clock = clockOf(scenario, *builtIn)});
        return Sample{startingUnits(roster.whole().value(), *builtIn, scenario), scenario,
                      "1 July 1863. The grades, strengths, guns and times of arrival are only "
                      "estimates."};
    }

    DetailPtr unitsAfresh(const Game& game, const AbstractBoard& beforePlay) const override {
        return republic::unitsAfresh(game, boardOf(beforePlay));
    }

    std::vector<const Chart*> charts() const override {
        return {allCharts().begin(), allCharts().end()};
    }

    Reference reference(const ChartSetPtr& charts) const override {
        return referenceOf(chartsOf(charts));
    }

    std::shared_ptr<ChartSet> compileTables(Pack pack, Faults& faults) const override {
        return Compiler::compile(std::move(pack), faults);
    }

    Result<DetailPtr> readDetail(std::string_view json) const override { return readRecord(json); }

    std::unique_ptr<AbstractBoard> emptyBoard() const override { return std::make_unique<Board>(); }

    DetailPtr phaseChange(const Game& game, const Moment& next) const override {
        auto record = std::make_shared<Record>();
        record->effects = phaseEffects(game, next);
        return record;
    }

    Result<DetailPtr> clockChange(const Game& game, const Scenario& next) const override {
        return arrivalsRetimed(game, clockOf(next, *game.charts()));
    }

    std::vector<Check> checks(const Game& game) const override { return checksDemanded(game); }

    DetailPtr waiver(const std::vector<Check>& checks, const std::string& name) const override {
        auto record = std::make_shared<Record>();
        std::ranges::transform(checks, std::back_inserter(record->effects), waiverOf);
        record->names.actor = name;
        return record;
    }
};

} // namespace

const RuleSet& rules() {
    static const Republic republic;
    return republic;
}

} // namespace adjutant::republic
