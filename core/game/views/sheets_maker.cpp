#include "core/charts/own/wording.h"
#include "core/game/turn.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/storyteller.h"

namespace adjutant {

PlayersSheets sheetsOf(const Game& game, const ReportOptions& options) {
    const auto isWanted = [&](const std::string& side) {
        return options.side.empty() || side == options.side;
    };
    std::vector<UnitView> all = viewUnits(game, options.viewer);
    std::erase_if(all, [&](const UnitView& unit) {
        return !unit.whole || !isWanted(unit.side) || options.unit.value_or(unit.id) != unit.id;
    });
    PlayersSheets sheets{options.title, momentText(game, game.moment()),
                         game.rules().storyteller().pointsOn(game.board()),
                         !game.charts()->phases.empty() || game.rules().charts().empty()};
    const auto addPage = [&](const Seat& seat, std::vector<UnitView> units) {
        const bool isOwn = options.viewer.knowsSecretsOf(seat.side);
        const Viewer reader = isOwn ? seat.viewer() : options.viewer;
        Strings owed;
        for (const OwedCheck& check : viewOwed(game, reader)) {
            if (check.proposed && isOwedBy(check, units)) {
                owed.push_back(check.text);
            }
        }
        sheets.pages.push_back(
            {seat, isOwn ? fmt::format("For {} only", seat.title()) : readersOf(reader), isOwn,
             std::move(units), std::move(owed)});
    };
    for (const auto& side : groupedBy(all, &UnitView::side)) {
        for (const auto& units : groupedBy(side, &UnitView::player)) {
            addPage({units.front().side, units.front().player}, units);
        }
    }
    for (const std::string& side : game.tracksUnits() ? Strings{} : game.board().sides()) {
        if (isWanted(side)) {
            addPage({side}, {});
        }
    }
    return sheets;
}

QuickReference quickReference(const RuleSet& rules, const ChartSetPtr& charts) {
    return {charts, rules.reference(charts), own::referenceOf(*charts), !rules.charts().empty()};
}

} // namespace adjutant
