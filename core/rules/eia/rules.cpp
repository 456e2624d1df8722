#include "core/rules/eia/rules.h"

#include "core/base/files/files.h"
#include "core/game/rolls/checks.h"
#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/play/naval_chart.h"
#include "core/rules/eia/play/player_rolls.h"
#include "core/rules/eia/text/prompts.h"
#include "core/rules/eia/text/reference.h"
#include "core/rules/eia/text/storyteller.h"
#include "core/rules/eia/units/rosters.h"
#include "core/rules/eia/units/stats.h"

namespace adjutant::eia {
namespace {

class EmpiresInArms : public RuleSet {
public:
    EmpiresInArms() : RuleSet("eia", DieSize::D6, "factors") {}

    std::vector<Stat> stats(const ChartSet& charts) const override {
        return statsOf(chartsOf(charts));
    }

    std::vector<const Chart*> charts() const override { return {&navalBattleChart()}; }

    std::vector<ChartName> chartNames() const override {
        return {{battleChart, "Battle"}, {navalChart, "Naval battle"}};
    }

    Reference reference(const ChartSetPtr& charts) const override {
        return referenceOf(chartsOf(charts));
    }

    Shapes shapes() const override {
        return {{"casualties", {.openRows = true}},
                {"pursuit-class", {.openRows = true, .fixedRows = {"more"}}},
                {"terrain", {.openRows = true, .fixedRows = {Ground{}.terrain.text}}},
                {"nations", {.openRows = true, .fixedRows = {"austria", "russia", "turkey"}}},
                {"troops",
                 {.openRows = true,
                  .fixedRows = {troop::infantry.text, troop::cavalry.text, troop::guard.text,
                                troop::artillery.text, troop::militia.text}}},
                {"guard", {.openRows = true}},
                {"pursuit", {.openRows = true, .openColumns = true}},
                {"combat", {.openColumns = true}},
                {"tactics", {.openRows = true}},
                {"labels", labelsShape}};
    }

    std::shared_ptr<ChartSet> compileTables(Pack pack, Faults& faults) const override {
        return compileCharts(std::move(pack), faults);
    }

    Result<DetailPtr> readDetail(std::string_view json) const override { return readRecord(json); }

    std::unique_ptr<AbstractBoard> emptyBoard() const override { return std::make_unique<Board>(); }

    const PlayerRolls* battleRolls() const override { return &eia::playerRolls(); }

    const Rosters* rosters() const override { return &eia::rosters(); }

    const Storyteller& storyteller() const override { return eia::storyteller(); }

    std::optional<Sample> sample(const ChartSetPtr& builtIn) const override {
        return Sample{
            startingForces(
                readForces(chartsOf(builtIn), resourceFiles("samples").at("eia.csv")).forces),
            {.title = "The Third Coalition", .firstMonth = parseMonth("October 1805")},
            "The strengths and ratings are made up, for trying things out."};
    }

    DetailPtr unitsAfresh(const Game& /*game*/, const AbstractBoard& beforePlay) const override {
        const Board& board = boardOf(beforePlay);
        return startingForces({board.campaign().units(), board.campaign().powers()},
                              board.armies());
    }

    std::vector<Check> checks(const Game& game) const override {
        const Battle* battle = boardOf(game).battle();
        if (battle == nullptr || battle->isDayOver()) {
            return {};
        }
        const auto day = dayOf(chartsOf(game.charts()), *battle);
        std::vector<Check> checks;
        for (const Role role : bothRoles) {
            const Army& army = battle->situation.armies[role];
            if (!battle->orders[role]) {
                checks.push_back(
                    {{battleChart, army.name, army.side, army.name + " is to seal a chit", true}});
            }
            if (day && battle->state->roller == role) {
                checks.push_back(
                    {{battleChart, army.name, army.side, prompt(*day, *battle), true}});
            }
        }
        return checks;
    }
};

} // namespace

const RuleSet& rules() {
    static const EmpiresInArms empires;
    return empires;
}

} // namespace adjutant::eia
