#include "core/rules/own/samples.h"

#include "core/base/files/files.h"
#include "core/rules/own/rosters.h"
#include "core/rules/own/rules.h"
#include "core/tables/files/pack_files.h"

namespace adjutant::own {

ChartSetPtr SampleGame::charts() const {
    PackFiles files;
    for (const auto& [file, content] : resourceFiles("games/" + id)) {
        files[file] = content;
    }
    return loadCharts(rules(), files).value();
}

Game SampleGame::game() const {
    const Scenario plot{.title = scenario, .lastTurn = lastTurn};
    const Game empty(rules(), setUpEntry(charts(), nullptr, plot));
    const Roster roster = rosters().read(empty, resourceFiles("samples").at(id + ".csv"), {});
    Game made(rules(), setUpEntry(empty.charts(), roster.startingUnits(empty), plot));
    made.addDraft({.text = briefing});
    return made;
}

const std::vector<SampleGame>& sampleGames() {
    static const std::vector<SampleGame> all{
        {"volley", "Volley", "handfuls of dice that hit, are saved and end in a test", "The ford",
         6,
         "The Crown must have two units across the ford at the end of turn 6. The Rebels start "
         "behind the far bank, and their riflemen come on from either flank in turn 3. Move 12 "
         "inches; muskets reach 18, and close range is 6."},
        {"brigade-fire", "Brigade Fire", "fire points, opposed charges and rallies",
         "Miller's ridge", 8,
         "The South holds the ridge and its stone wall. The North wins if it has a brigade on the "
         "crest at the end of turn 8; a second division comes up the road in turn 3. Move 12 "
         "inches; fire reaches 8, and long range is over 4."},
        {"river-line", "River Line", "stacks on an odds table, with weather and victory points",
         "The bridge at Lindau", 6,
         "Blue holds the bridge and the town behind it; its tanks arrive in turn 3. At the end of "
         "turn 6 the bridge and the town are worth 2 victory points each. Foot moves 3 hexes and "
         "armour 6, or half of that in mud."},
        {"shield-wall", "Shield Wall", "opposed rolls, with a look-up for the loser",
         "The raid on the salt road", 10,
         "The Coast stands on a low hill across the road, and the Highland riders come round a "
         "flank in turn 3. A side breaks when it has lost its general or three units. Foot moves 2 "
         "base widths and horse 4."}};
    return all;
}

} // namespace adjutant::own
