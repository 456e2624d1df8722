#include "core/rules/eia/units/rosters.h"

#include "core/game/views/unit_views.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/play/campaign_commands.h"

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
