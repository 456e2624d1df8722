#include "tests/support/sheet_fuzz.h"

#include "core/charts/options.h"
#include "core/charts/own/play/chain_odds.h"
#include "core/charts/own/sheet/review.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/ruling.h"
#include "core/game/rolls/game_charts.h"
#include "core/game/rolls/rulings.h"
#include "core/game/views/view.h"
#include "core/rules/own/rosters.h"
#include "core/rules/own/rules.h"
#include "core/tables/files/pack_files.h"

namespace adjutant::test {

static std::string playSheet(const ChartSetPtr& charts) {
    const Game empty(own::rules(), setUpEntry(charts));
    const Roster roster =
        own::rosters().read(empty, "Side,Name,Stands\nRed,A,3\nRed,B,0\nBlue,C,5", {});
    Game game(own::rules(), setUpEntry(charts, roster.startingUnits(empty)));
    const auto request =
        applyOptions(
            *charts, game.board(), requestNamed(game, "fire").value(),
            {{"unit", "A"}, {"unit", "B"}, {"target", "C"}, {"with", "cover"}, {"count", "3"}})
            .or_else([&](const Error&) {
                return applyOptions(*charts, game.board(), requestNamed(game, "fire").value(),
                                    {{"unit", "A"}, {"target", "C"}, {"with", "cover"}});
            });
    own::keyRowsOf(charts->rulebook->charts.front(), charts->pack);
    if (!request) {
        return {};
    }
    constexpr std::size_t mostWork = 3000;
    if (const auto odds = own::chainOdds(*own::definitionOf(*request), *request, {}, mostWork)) {
        double all = 0;
        for (const auto& [changes, chance] : own::changesIn(*odds)) {
            all += chance;
        }
        if (std::abs(all - 1) > 1e-6) {
            return fmt::format("the odds add up to {}", all);
        }
    }
    Roller roller(1);
    const auto entry = rollRest(*charts, *request, {}, roller).and_then([&](const Dice& dice) {
        return rulingEntry(game, *request, dice);
    });
    if (!entry) {
        return {};
    }
    viewCard(game, viewEntry(game, game.addDraft(*entry), Viewer::umpire()).value());
    const auto stored = own::readRoll(entry->detail->json(), diceText(entry->dice), charts, {});
    return stored && stored->roll->json() == entry->detail->json() && stored->dice == entry->dice
               ? ""
               : "it does not read back";
}

std::string trySheetText(const std::string& text) {
    const Strings usual{"Stands x 2", "Stands = 0", "Raw", "1", "1d6", "Target loses a stand"};
    for (std::size_t place = 0; place < usual.size(); ++place) {
        Strings cells = usual;
        cells[place] = oneLine(text);
        const auto charts = loadCharts(
            own::rules(),
            {{"stats.csv", "stat,kind,values,of,is\nStands,number,,,\nQuality,word,Raw; "
                           "Veteran,,\nOrder,ladder,Steady; Shaken,,\nPoints,number,,side,\n" +
                               csvLine({"Power", "number", "", "", cells[0]}) +
                               csvLine({"Lost", "marker", "", "", cells[1]})},
             {"fire-modifiers.csv", "label,value,when\n" + csvLine({"Green", "-1", cells[2]}) +
                                        csvLine({"Cover", cells[3], ""})},
             {"charts.csv", "chart,label,dice,rows,units\n" +
                                csvLine({"fire", "Fire", cells[4], "roll", "many v 1"})},
             {"fire.csv", "Roll,Result\n" + csvLine({"1 or less", "Unit loses (Power) stands"}) +
                              csvLine({"2+", cells[5]})}});
        if (const std::string complaint = charts ? playSheet(*charts) : ""; !complaint.empty()) {
            return fmt::format("{} in place {}: {}", text, place, complaint);
        }
    }
    return {};
}

} // namespace adjutant::test
