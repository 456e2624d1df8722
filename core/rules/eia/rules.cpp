#include "core/rules/eia/rules.h"

#include "core/base/files/files.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/play/player_rolls.h"
#include "core/rules/eia/text/card.h"
#include "core/rules/eia/text/prompts.h"
#include "core/rules/eia/text/reference.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/text/storyteller.h"
#include "core/rules/eia/text/summary.h"
#include "core/rules/eia/text/wording.h"
#include "core/tables/files/pack_files.h"

namespace adjutant::eia {
namespace {

/// The sides whose figures the record tells.
Strings sidesIn(const Record& record) {
    Strings sides;
    std::ranges::transform(record.armies, std::back_inserter(sides), &Army::side);
    std::ranges::transform(record.units, std::back_inserter(sides), &Unit::power);
    std::ranges::transform(record.former, std::back_inserter(sides), &Unit::power);
    for (const Role role : bothRoles) {
        if (record.battle) {
            sides.push_back(record.battle->situation.armies[role].side);
        } else if (record.naval) {
            sides.push_back(record.naval->navies[role].side);
        }
    }
    return sides;
}

class EmpiresInArms : public RuleSet {
public:
    std::string id() const override { return "eia"; }

    DieSize die() const override { return DieSize::D6; }

    std::string strengthNoun() const override { return "factors"; }

    std::vector<ChartName> chartNames() const override {
        return {{battleChart, "Battle"}, {navalChart, "Naval battle"}};
    }

    Reference reference(const ChartSetPtr& charts) const override {
        return referenceOf(chartsOf(charts));
    }

    const Pack& builtInPack() const override {
        static const Pack pack = readResourcePack("charts/" + id());
        return pack;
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

    DetailPtr phaseChange(const Game& /*game*/, const Moment& /*next*/) const override {
        return nullptr;
    }

    const PlayerRolls* playerRolls() const override { return &eia::playerRolls(); }

    const Storyteller& storyteller() const override { return eia::storyteller(); }

    DetailPtr sampleUnits(const ChartSetPtr& builtIn) const override {
        return startingForces(
            readForces(chartsOf(builtIn), resourceFiles("samples").at("eia.csv")).forces);
    }

    Scenario sampleScenario() const override {
        return {.title = "The Third Coalition", .firstMonth = parseMonth("October 1805")};
    }

    std::string sampleNote() const override {
        return "The strengths and ratings are this project's own, for trying things out.";
    }

    DetailPtr unitsAfresh(const Game& /*game*/, const AbstractBoard& beforePlay) const override {
        const Board& board = boardOf(beforePlay);
        return startingForces({board.campaign().units(), board.campaign().powers()},
                              board.armies());
    }

    std::vector<OwedCheck> owed(const Game& game, const Viewer& viewer) const override {
        const Battle* battle = boardOf(game).battle();
        if (battle == nullptr || battle->isDayOver()) {
            return {};
        }
        const auto day = dayOf(chartsOf(game.charts()), *battle);
        std::vector<OwedCheck> checks;
        for (const Role role : bothRoles) {
            const Army& army = battle->situation.armies[role];
            if (!battle->orders[role]) {
                checks.push_back(
                    {battleChart, army.name, army.side, army.name + " is to seal a chit", true});
            }
            if (day && battle->state->roller == role) {
                checks.push_back({battleChart, army.name, army.side,
                                  game.hasFog() && viewer.role != Viewer::Role::Umpire
                                      ? army.name + " is to roll"
                                      : prompt(*day, *battle),
                                  true});
            }
        }
        return checks;
    }

    std::vector<UnitSummary> units(const Game& game, const AbstractBoard& board,
                                   const Viewer& viewer) const override {
        return summarizeUnits(game, boardOf(board), viewer);
    }

    std::vector<SideTotals> totals(const Game& game, const AbstractBoard& board,
                                   const Viewer& viewer) const override {
        return totalsOf(game, boardOf(board), viewer);
    }

    std::optional<Scoreboard> scoreboard(const Game& game, const Viewer& viewer) const override {
        return presentScoreboard(game, viewer);
    }

    std::string statusJson(const Game& game, const Viewer& viewer) const override {
        return campaignJson(game, viewer);
    }

    std::optional<Card> cardOf(const Game& game,
                               std::span<const EntryNumber> entries) const override {
        const Entry& entry = game.entry(entries.back());
        const Record* record = recordOf(entry);
        if (record == nullptr || (!record->battle && !record->naval)) {
            return std::nullopt;
        }
        Card card = battleCard(entry);
        std::ranges::move(record->battle ? changedChits(game, entry) : Strings{},
                          std::back_inserter(card.details));
        return card;
    }

    Strings rollers(const Game& game, const Entry& entry) const override {
        if (const Record* step = recordOf(entry);
            step != nullptr && step->battle && isVoid(game, *step->battle)) {
            return {};
        }
        Strings sides;
        for (const BattleDie& thrown : battleDiceOf(entry)) {
            if (thrown.die) {
                sides.push_back(thrown.battle().situation.armies[thrown.before->roller].side);
            }
        }
        if (const Record* record = recordOf(entry); record != nullptr && record->naval) {
            const NavalBattle battle = record->naval->rules(chartsOf(entry.charts));
            NavalBattle::State state;
            for (auto die = entry.dice.begin(); die != entry.dice.end() && battle.next(state);
                 ++die) {
                sides.push_back(battle.navies()[battle.next(state)->role].side);
                state = battle.advance(state, *die, {});
            }
        }
        sides.resize(entry.dice.size());
        return sides;
    }

    std::string chapterOf(const Entry& entry) const override {
        const Record* record = recordOf(entry);
        if (record == nullptr || !record->battle) {
            return {};
        }
        const Battle& battle = *record->battle;
        const auto& state = record->event == Event::Roll ? record->before : battle.state;
        const bool fighting = record->event != Event::Begin && record->event != Event::Seal &&
                              state && state->round > 0;
        return join(
            {fmt::format("{} against {}", battle.name(Role::Attacker), battle.name(Role::Defender)),
             battle.day > 1 ? fmt::format("day {}", battle.day) : "",
             !fighting ? ""
                       : (state->outcome ? "afterwards" : fmt::format("round {}", state->round))});
    }

    bool concerns(const Entry& entry, int unit) const override {
        return std::ranges::count(unitsChangedBy(entry), unit) > 0;
    }

    std::vector<int> unitsChangedBy(const Entry& entry) const override {
        const Record* record = recordOf(entry);
        if (record == nullptr) {
            return {};
        }
        std::vector<int> ids;
        const auto addArmy = [&](const Army& army) {
            if (army.id != ArmyId{}) {
                ids.push_back(toInt(army.id));
            }
            std::ranges::transform(unitsOf(army), std::back_inserter(ids), summaryId);
        };
        std::ranges::for_each(record->armies, addArmy);
        std::ranges::transform(record->units, std::back_inserter(ids), summaryId, &Unit::id);
        for (const Role role : bothRoles) {
            if (record->battle) {
                addArmy(record->battle->situation.armies[role]);
            } else if (record->naval) {
                std::ranges::transform(record->naval->navies[role].units, std::back_inserter(ids),
                                       summaryId);
            }
        }
        return ids;
    }

    Result<> checkChartsFit(const Game& game, const ChartSetPtr& next) const override {
        const Charts& charts = chartsOf(next);
        const auto inUse = [](const std::string& user, const Error& error) {
            return badInput("{} still uses what these charts lack: {}", user, error.message);
        };
        for (const Army& army : boardOf(game).armies()) {
            if (const auto known = checkNamesKnown(charts, army); !known) {
                return inUse(army.name, known.error());
            }
        }
        for (const Unit& unit : boardOf(game).campaign().units()) {
            if (const auto known = checkUnit(charts, unit); !known) {
                return inUse(unit.name, known.error());
            }
        }
        const Battle* battle = boardOf(game).battle();
        if (battle == nullptr) {
            return {};
        }
        if (const auto terrain =
                findById("terrain", charts.terrains, battle->situation.ground.terrain);
            !terrain) {
            return inUse("the battle", terrain.error());
        }
        if (!battle->state && charts.chits != chartsOf(game.charts()).chits) {
            return badInput("the chits cannot change while they are being sealed");
        }
        if (const auto day = dayOf(charts, *battle); battle->state && !day) {
            return inUse("the battle", day.error());
        }
        return {};
    }

    std::optional<Description> describe(const Game& game, const Entry& entry,
                                        const Viewer& viewer) const override {
        const Record& record = *recordOf(entry);
        const bool whole = std::ranges::none_of(
            sidesIn(record), [&](const std::string& side) { return isFogged(game, viewer, side); });
        Told told =
            tell(chartsOf(entry.charts), record, whole ? Telling::Whole : Telling::PlainSight);
        if (record.event == Event::Seal || record.event == Event::Begin) {
            told.detail = join({told.detail, join(changedChits(game, entry), "; ")}, "; ");
        }
        return Description{told.sentence(), whole};
    }
};

} // namespace

const RuleSet& rules() {
    static const EmpiresInArms empires;
    return empires;
}

} // namespace adjutant::eia
