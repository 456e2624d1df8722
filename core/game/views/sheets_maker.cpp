#include "core/charts/own/wording.h"
#include "core/game/ledger/reminders.h"
#include "core/game/turn.h"
#include "core/game/views/change_views.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/storyteller.h"

#include <algorithm>

namespace adjutant {

namespace {

/// Adds the leaders of the formations that these units are in, whoever plays those.
std::vector<UnitView> withLeaders(const std::vector<UnitView>& own, std::vector<UnitView> side) {
    std::erase_if(side, [&](const UnitView& unit) {
        return unit.player != own.front().player &&
               (!unit.isLeader || std::ranges::none_of(own, [&](const UnitView& led) {
                   return unit.division.empty() ? unit.corps.empty() || unit.corps == led.corps
                                                : unit.formation == led.formation;
               }));
    });
    return side;
}

} // namespace

Strings notesFor(const Game& game, const std::string& side) {
    Strings notes;
    for (int number = 1; number <= game.size(); ++number) {
        const Entry& note = game.entry(EntryNumber{number});
        if (note.kind == EntryKind::Note && note.audience == Audience{Scope::Side, side} &&
            !note.refersTo && game.standing(note.number).counts() &&
            (!note.due || game.board().reminders().contains(note.number))) {
            notes.push_back(game.inForce(note.number).text +
                            (note.due ? " (due " + dueWords(game, *note.due) + ")" : ""));
        }
    }
    return notes;
}

PlayersSheets sheetsOf(const Game& game, const ReportOptions& options) {
    const auto isWanted = [&](const std::string& side) {
        return options.side.empty() || side == options.side;
    };
    std::vector<UnitView> all = viewUnits(game, options.viewer);
    std::erase_if(all, [&](const UnitView& unit) {
        return !unit.whole || !isWanted(unit.side) || options.unit.value_or(unit.id) != unit.id;
    });
    PlayersSheets sheets{options.title, momentText(game, game.moment()),
                         scoresText(viewScores(game, game.board())),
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
             std::move(units), std::move(owed), isOwn ? notesFor(game, seat.side) : Strings{}});
    };
    for (const auto& side : groupedBy(all, &UnitView::side)) {
        for (const auto& units : groupedBy(side, &UnitView::player)) {
            addPage({units.front().side, units.front().player}, withLeaders(units, side));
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
