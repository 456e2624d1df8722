#include "core/eia/reference.h"

#include "core/eia/wording.h"

namespace adjutant::eia {
namespace {

std::string everyNoteInWords() {
    Pairing pairing;
    std::ranges::copy(valuesOf<Note>(),
                      std::inserter(pairing.notes.value, pairing.notes.value.end()));
    return join(notesInWords(pairing), "; ") + ".";
}

} // namespace

Reference referenceOf(const Charts& charts) {
    const auto setting = [&](const std::string& id) {
        return charts.pack.find({"settings", id, "value"})->marked();
    };
    const auto section = [&](const std::string& table, Strings notes = {}) {
        return ReferenceSection{asWords(table), std::move(notes), {displayTable(charts, table)}};
    };
    Reference sections{
        section("tactics",
                {"Each side picks a chit in secret. Its tables for rounds 1/2/3 are given as "
                 "casualty level-morale level. Dice are D6. A withdrawal succeeds on a die at or "
                 "below the defender's strategic rating plus the number shown.",
                 everyNoteInWords()}),
        section("terrain",
                {"Terrain shifts both levels, within 1 to 5. After rounds 1 and 2, a flank arrives "
                 "on a die at or below its commander's strategic rating plus Arrival, plus 2 after "
                 "round 2; it then fires double. A column arrives at or below its own rating, less "
                 "1 if the terrain or a river hinders it."}),
        section("commanders",
                {fmt::format("The die modifier, by own tactical rating against the enemy's. A "
                             "rating is 1 lower above the corps limit, and 2 lower above twice "
                             "that. All modifiers together add {} at most.",
                             setting("most-die-modifier"))}),
        section("combat",
                {"Each side rolls once a round, for a percentage of its own factors as the enemy's "
                 "losses, and for the enemy's morale loss. Both results apply together. A side "
                 "breaks when it has lost all its morale, or has no factors present.",
                 fmt::format("Three rounds without a break are undecided. On another day, each "
                             "army's morale is {} lower.",
                             setting("extra-day-morale-loss"))}),
        section("casualties", {"Count the firing factors in blocks of 20, and the remainder."}),
        section("guard",
                {"Optional: before a round, commit the guard for 1 or 2 morale levels and roll for "
                 "its losses. If it is wiped out, or the enemy holds, its side breaks."}),
        section("pursuit-class",
                {"If just one side broke, cross the victor's morale lost with the rounds fought. "
                 "Terrain shifts the class, but not below 1."}),
        section("pursuit",
                {fmt::format("The die, plus {} for a cavalry leader, gives a percentage of the "
                             "victor's mounted factors. Each loss is 6 shares, which the loser "
                             "pays in factors as under Troops.",
                             setting("cavalry-leader-pursuit"))}),
        section("troops",
                {fmt::format("An army's morale is the mean of its factors'. A broken side with "
                             "cavalry loses at least one of it. Militia is spared once {} morale "
                             "is lost.",
                             setting("militia-spared-from"))}),
        section("nations"),
        section("settings")};
    std::erase_if(sections.back().tables.front(),
                  [](const auto& row) { return ChartInfo::holds(row.front().ref.row); });
    return sections;
}

} // namespace adjutant::eia
