#include "tests/support/whole_games.h"

#include "core/charts/options.h"
#include "core/game/rolls/game_charts.h"
#include "core/game/views/unit_views.h"
#include "core/rules/own/rosters.h"
#include "core/rules/own/samples.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace adjutant::test {

static Game withUnits(const Game& empty, std::string_view roster) {
    const Roster read = own::rosters().read(empty, roster, {});
    need(read.check());
    return {empty.rules(), setUpEntry(empty.charts(), read.startingUnits(empty))};
}

Game caseGame(const std::string& id) {
    const Game sample = std::ranges::find(own::sampleGames(), id, &own::SampleGame::id)->game();
    return withUnits({sample.rules(), setUpEntry(sample.charts())},
                     need(readFile(dataFile("games/" + id + ".csv"), largestRoster)));
}

Game writtenGame(const std::map<std::string, std::string>& files, std::string_view roster) {
    return roster.empty() ? emptyGame("own", files) : withUnits(emptyGame("own", files), roster);
}

Game poolGame(int dice) {
    return writtenGame(
        {{"stats.csv",
          "stat,kind,is\nAttacks,number,\nModels,number,\nBroken,marker,\nLost,marker,Models = 0"},
         {"charts.csv",
          "chart,label,dice,rows,units\nhit,Hit,Attacks d6 at 3+,roll,1 v 1\nwound,Wound,d6 at "
          "4+,roll,1 v 1\nsave,Save,d6 under 5,roll,1\ntest,Test,2d6,roll,1"},
         {"hit.csv", "Hits,Result\n0,-\n1+,Unit rolls that many on Wound"},
         {"wound.csv", "Wounds,Result\n0,-\n1+,Target rolls that many on Save"},
         {"save.csv", "Failed,Result\n0,-\n1+,Unit loses that many models and rolls on Test"},
         {"test.csv", "2d6,Result\n2-7,Holds\n8+,Unit is broken"}},
        fmt::format("Side,Name,Attacks,Models\nRed,Host,{0},9\nBlue,Wall,1,{1}", dice, dice * 100));
}

Request requestIn(const Game& game, const std::string& chart, const std::string& options) {
    return need(applyOptions(*game.charts(), game.board(), need(requestNamed(game, chart)),
                             optionsIn(options)));
}

std::string statsOf(const Game& game, std::string_view unit) {
    const auto units = viewUnits(game, Viewer::umpire());
    const UnitView& view =
        *std::ranges::find(units, need(game.board().pickUnit(unit)), &UnitView::id);
    return join({view.kind, view.state}, "; ");
}

} // namespace adjutant::test
