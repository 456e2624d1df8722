#include "core/eia/rules.h"

#include "core/base/json.h"
#include "core/charts/pack_files.h"
#include "core/eia/play/commands.h"
#include "core/eia/text/reference.h"
#include "core/eia/text/wording.h"
#include "core/eia/units/army_text.h"
#include "core/game/view.h"

namespace adjutant::eia {
namespace {

std::vector<const Army*> armiesIn(const Record& record) {
    if (record.battle) {
        return {&record.battle->situation.armies.attacker,
                &record.battle->situation.armies.defender};
    }
    std::vector<const Army*> armies;
    armies.reserve(record.armies.size());
    for (const Army& army : record.armies) {
        armies.push_back(&army);
    }
    return armies;
}

std::optional<Role> roleIn(const Battle* battle, const Army& army) {
    for (const Role role : bothRoles) {
        if (battle != nullptr && battle->situation.armies[role].id == army.id) {
            return role;
        }
    }
    return std::nullopt;
}

/// The share of its morale that an army has left in the day's battle.
double moraleLeft(const Battle* battle, const Army& army) {
    const auto role = roleIn(battle, army);
    if (!role || !battle->state) {
        return 1;
    }
    if (battle->isBroken(*role)) {
        return 0;
    }
    return std::max(0.0, 1 - static_cast<double>(battle->state->fronts[*role].moraleLost) /
                                 std::max(1, toInt(battle->situation.morale[*role])));
}

UnitSummary summarize(const Charts& charts, const Battle* battle, const Army& army, bool whole) {
    UnitSummary summary{.id = toInt(army.id),
                        .side = army.side,
                        .name = army.name,
                        .lost = army.factors() == 0,
                        .whole = whole};
    Json json{{"name", army.name}, {"side", army.side}, {"kind", "army"}, {"lost", summary.lost}};
    if (whole) {
        const auto role = roleIn(battle, army);
        const auto lowered = role ? battle->loweredMorale(*role) : std::nullopt;
        const auto& commander = army.commander;
        summary.kind = join(
            {army.nation.text.empty() ? "" : charts.labels.of(army.nation),
             commander ? fmt::format("commander {}/{}", commander->strategic, commander->tactical)
                       : "no commander"});
        summary.state = join({strengthText(charts, army, lowered),
                              army.losses > 0 ? fmt::format("{} lost", army.losses) : ""});
        for (const Contingent& part : army.contingents) {
            if (part.factors > 0) {
                summary.tracks.push_back(
                    {join({part.corps, charts.labels.of(part.troop)}, " "), part.factors});
            }
        }
        json.update(Json{{"factors", army.factors()},
                         {"cavalry", mountedFactors(charts, army.contingents)},
                         {"morale", toInt(lowered.value_or(moraleOf(charts, army))) / 10.0},
                         {"corps", army.corps()},
                         {"losses", army.losses}});
    }
    summary.json = [json] { return jsonText(json); };
    return summary;
}

class EmpiresInArms : public RuleSet {
public:
    std::string id() const override { return "eia"; }

    DieSize die() const override { return DieSize::D6; }

    std::string strengthNoun() const override { return "factors"; }

    std::vector<ChartName> chartNames() const override { return {{battleChart, "Battle"}}; }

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
                {"labels", {.openRows = true}}};
    }

    std::shared_ptr<ChartSet> compileTables(Pack pack, Faults& faults) const override {
        return compileCharts(std::move(pack), faults);
    }

    Result<DetailPtr> readDetail(std::string_view json) const override { return readRecord(json); }

    std::unique_ptr<AbstractBoard> emptyBoard() const override { return std::make_unique<Board>(); }

    DetailPtr phaseChange(const Game& /*game*/, const Moment& /*next*/) const override {
        return nullptr;
    }

    DetailPtr sampleUnits(const ChartSetPtr& builtIn) const override {
        const Charts& charts = chartsOf(builtIn);
        auto record = std::make_shared<Record>();
        const auto muster = [&](std::string_view army, const Strings& corps) {
            std::vector<Contingent> parts;
            for (const auto& text : corps) {
                std::ranges::move(readCorps(charts, text, 0).value(), std::back_inserter(parts));
            }
            record->armies.push_back(
                readArmy(charts, readPairs(army, armyKeys()).value(), parts).value().army);
            record->armies.back().id = ArmyId{static_cast<int>(record->armies.size())};
        };
        muster(
            "name=Army of the Rhine,side=France,nation=france,strategic=4,tactical=4,max-corps=4",
            {"name=I Corps,infantry=20,cavalry=3", "name=II Corps,infantry=16,cavalry=2",
             "name=Guard,guard=8,artillery=4", "name=Bavarians,nation=bavaria,infantry=10"});
        muster("name=Army of the "
               "Danube,side=Austria,nation=austria,strategic=3,tactical=4,max-corps=5",
               {"name=I Corps,infantry=15,cavalry=2", "name=II Corps,infantry=15,militia=6",
                "name=III Corps,infantry=15,militia=4", "name=Reserve,guard=5,cavalry=8"});
        return record;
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
        std::vector<UnitSummary> all;
        for (const Army& army : boardOf(board).armies()) {
            all.push_back(summarize(chartsOf(game.charts()), boardOf(board).battle(), army,
                                    !isFogged(game, viewer, army.side)));
        }
        return all;
    }

    std::vector<SideTotals> totals(const Game& game, const AbstractBoard& anyBoard,
                                   const Viewer& viewer) const override {
        const Board& board = boardOf(anyBoard);
        std::vector<SideTotals> all;
        for (const auto& side : board.sides()) {
            if (isFogged(game, viewer, side)) {
                continue;
            }
            SideTotals& sum = all.emplace_back(SideTotals{side});
            for (const Army& army : board.armies()) {
                if (army.side != side) {
                    continue;
                }
                sum.strength += army.factors();
                sum.losses += army.losses;
                sum.morale = std::min(sum.morale, moraleLeft(board.battle(), army));
            }
        }
        return all;
    }

    Strings rollers(const Game& /*game*/, const Entry& entry) const override {
        const Record* record = recordOf(entry);
        Strings sides(entry.dice.size(), record != nullptr && record->battle
                                             ? record->battle->situation.armies[record->role].side
                                             : "");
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
        return recordOf(entry) != nullptr &&
               std::ranges::any_of(armiesIn(*recordOf(entry)),
                                   [&](const Army* army) { return army->id == ArmyId{unit}; });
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
            armiesIn(record), [&](const Army* army) { return isFogged(game, viewer, army->side); });
        return Description{
            tell(chartsOf(entry.charts), record, whole ? Telling::Whole : Telling::PlainSight)
                .sentence(),
            whole};
    }
};

} // namespace

const RuleSet& rules() {
    static const EmpiresInArms empires;
    return empires;
}

} // namespace adjutant::eia
