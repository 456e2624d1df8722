#include "core/rules/eia/units/rosters.h"

#include "core/game/views/unit_views.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/campaign_commands.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/units/unit_text.h"

namespace adjutant::eia {

namespace {

class CampaignRosters : public Rosters {
public:
    std::vector<RosterField> fields(const ChartSet& charts) const override {
        return forcesFields(chartsOf(charts));
    }

    bool canHideUnits() const override { return false; }

    bool isSurelyOwn(const ChartSet& charts, std::string_view bytes,
                     const FileChoices& choices) const override {
        return holdsForces(chartsOf(charts), bytes, choices);
    }

    Roster read(const Game& game, std::string_view bytes,
                const RosterChoices& choices) const override {
        const auto reading =
            std::make_shared<const ForcesReading>(readForces(game, bytes, choices));
        return {
            *reading,
            [reading](const Game& /*now*/, bool /*hidden*/) { return joinEntry(*reading); },
            [reading](const Game& /*empty*/) { return startingForces(reading->forces); },
            [reading](const Game& empty) {
                const Game mustered(empty.rules(),
                                    setUpEntry(empty.charts(), startingForces(reading->forces)));
                std::vector<Roster::Line> lines;
                for (const UnitView& unit : viewUnits(mustered, Viewer::umpire(), Depth::Data)) {
                    lines.push_back({unit.json, fmt::format("{} / {}: {}; {}", unit.side, unit.name,
                                                            unit.kind, unit.state)});
                }
                return lines;
            }};
    }

    FieldId sideField() const override { return {"power"}; }

    Result<Entry> removal(const Game& game, UnitId unit) const override {
        return isKeptArmy(unit) ? disbandEntry(game, armyIdOf(unit)) : removeEntry(game, unit);
    }

    Result<Entry> detachment(const Game& game, UnitId like,
                             const Detachment& wanted) const override {
        const Unit* from = boardOf(game).campaign().find(like);
        if (from == nullptr) {
            return badInput("only a corps, garrison or fleet of a campaign detaches another");
        }
        ADJ_TRY(const UnitKind kind,
                wanted.sort.empty() ? from->kind : pickEnum<UnitKind>("kind", wanted.sort));
        Unit unit{.power = from->power, .name = wanted.name, .kind = kind, .nation = from->nation};
        unit.leader = kind == UnitKind::Garrison ? UnitId{} : from->leader;
        return unitEntry(game, std::move(unit));
    }

    std::optional<Result<Entry>> phrase(const Game& game, UnitId id,
                                        const std::string& typed) const override {
        const Campaign& campaign = boardOf(game).campaign();
        if (campaign.find(id) == nullptr) {
            return std::nullopt;
        }
        Unit unit = *campaign.find(id);
        const std::string word = lowercase(typed.substr(0, typed.find(' ')));
        const std::string rest = typed.substr(std::min(word.size() + 1, typed.size()));
        const bool clears = matchKey(rest) == "none" || matchKey(rest) == "nobody";
        if (word == "at" && !rest.empty()) {
            unit.place = clears ? "" : rest;
            return unitEntry(game, unit);
        }
        if (word == "under") {
            const auto own = pickUnit(campaign, unit.power + ":" + rest);
            return (clears ? UnitId{} : (own ? own : pickUnit(campaign, rest)))
                .and_then([&](UnitId leader) { return attachEntry(game, id, leader); });
        }
        if (unit.kind != UnitKind::Leader || typed.find_first_of("+-0123456789") != 0) {
            return std::nullopt;
        }
        return withStrength(chartsOf(game.charts()), unit, typed).and_then([&](const Unit& rated) {
            return unitEntry(game, rated);
        });
    }

    Result<std::string> csv(const Game& game, RosterExport which) const override {
        if (boardOf(game).campaign().units().empty()) {
            return badInput("this game has no corps, fleets or leaders to export");
        }
        return forcesCsv(chartsOf(game.charts()), which == RosterExport::Survivors
                                                      ? survivingForces(game)
                                                      : forcesAtStart(game));
    }
};

} // namespace

const Rosters& rosters() {
    static const CampaignRosters all;
    return all;
}

} // namespace adjutant::eia
