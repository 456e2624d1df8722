#include "core/eia/text/reference.h"

#include "core/eia/text/wording.h"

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
    const auto setting = [&](const std::string& id) { return charts.pack.setting(id).marked(); };
    const auto section = [&](const std::string& table, Strings notes = {}) {
        return ReferenceSection{asWords(table), std::move(notes), {displayTable(charts, table)}};
    };
    Reference sections{
        section("tactics",
                {"Reveal the chits together. A cell names each side's combat table for rounds "
                 "1/2/3: casualty level, then morale level. All rolls use one D6.",
                 "To withdraw, roll no more than strategic rating + Withdraw.",
                 everyNoteInWords()}),
        section("terrain",
                {fmt::format("Add these to the levels, which stay between 1 and {}.", highestLevel),
                 "Outflanking: the pinning force stands alone at first. When round 1 or "
                 "2 is over, roll no more than strategic rating + Arrival (+2 on the "
                 "second try) to bring the flank in. Its factors then fire twice over, "
                 "and both armies change to the outflank tables.",
                 "Columns: at the same times, each joins on a roll no more than its own "
                 "strategic rating, -1 for a river or hindering terrain."}),
        section(
            "commanders",
            {fmt::format(
                "Add this to the combat die. Past his corps limit (1 with no commander; cossacks "
                "and guerrillas are no corps) a tactical rating "
                "drops by 1, past double by 2, down to 0. Optional: +1 for having double the "
                "enemy's cavalry, except between wholly mounted armies. The sum is capped at +{}.",
                setting("most-die-modifier"))}),
        section("combat", {"A die for each side gives the harm that it does, at the same instant: "
                           "a share of its own strength in factors, and morale. An army with no "
                           "morale or no factors left on the field is broken.",
                           fmt::format("If both stand after round {}, they may fight another day "
                                       "with {} less morale. A win moves {} political points for "
                                       "each beaten corps, rounded up, to a limit of {}.",
                                       roundsInADay, setting("extra-day-morale-loss"),
                                       setting("political-points-per-corps"),
                                       setting("most-political-points")),
                           fmt::format("Optional: where the terrain lets it, artillery opens each "
                                       "round on table {}, unshifted, and kills factors only.",
                                       setting("bombardment-table"))}),
        section("casualties",
                {"Look up every full 20 firing factors, then what is left over, and add."}),
        section("guard",
                {"Optional: at the start of a round, the guard raises the morale level by 1 or 2, "
                 "as far as its nation's Guard shift goes, and dies as shown. Its army breaks "
                 "unless some guard survives and the enemy breaks in that round."}),
        section(
            "pursuit-class",
            {"Only an unbroken winner pursues. The row is the morale that it lost, the column the "
             "length of the battle in rounds. Add the terrain's Pursuit class. With - or less than "
             "1, there is no pursuit."}),
        section("pursuit",
                {fmt::format("Roll, +{} with a cavalry leader, and apply the result to the "
                             "pursuer's mounted strength under Casualties. For every loss, the "
                             "beaten army gives up troops worth {} in Pursuit share.",
                             setting("cavalry-leader-pursuit"), sharesInAPursuitLoss)}),
        section(
            "troops",
            {fmt::format(
                "Average these over an army's factors for its morale. Owners choose "
                "their dead, but a broken army's must include cavalry if it has any, "
                "and from {} morale lost, militia goes last. Allies share losses by their factors.",
                setting("militia-spared-from"))}),
        section("naval",
                {fmt::format(
                    "Each side rolls for the wind gauge, +{} with ships of {} and +{} with an "
                    "admiral. The higher fires first and the other with what is left; equals fire "
                    "together. Fire at +{} with those ships, and look the share up under "
                    "Casualties. The smaller loss wins, or the defender.",
                    setting("best-navy-bonus"), charts.labels.of(charts.settings.bestNavy.value),
                    setting("admiral-bonus"), setting("best-navy-bonus"))}),
        section("nations"),
        section("settings")};
    std::erase_if(sections.back().tables.front(),
                  [](const auto& row) { return ChartInfo::holds(row.front().ref.row); });
    return sections;
}

} // namespace adjutant::eia
