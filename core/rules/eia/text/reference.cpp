#include "core/rules/eia/text/reference.h"

#include "core/rules/eia/text/wording.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace adjutant::eia {
namespace {

std::string everyNoteInWords() {
    Pairing pairing;
    std::ranges::copy(valuesOf<Note>(),
                      std::inserter(pairing.notes.value, pairing.notes.value.end()));
    return join(notesInWords(pairing), "; ") + ".";
}

/// The attacker's chits down the side, and the defender's across the top.
DisplayTable tacticsMatrix(const Charts& charts) {
    const DisplayTable list = displayTable(charts, "tactics");
    DisplayTable matrix{{{"Attacker"}}};
    for (const auto& row : std::span(list).subspan(1)) {
        if (std::ranges::count(matrix.front(), row[1].text, &DisplayCell::text) == 0) {
            matrix.front().push_back(row[1]);
        }
    }
    const std::map<std::string, std::string> captions{{"attacker-tables", "A"},
                                                      {"defender-tables", "D"},
                                                      {"attacker-outflank-tables", "A*"},
                                                      {"defender-outflank-tables", "D*"},
                                                      {"withdraw", "Withdraw"}};
    for (const auto& row : std::span(list).subspan(1)) {
        auto line = std::ranges::find(matrix, row[0].text,
                                      [](const auto& cells) { return cells.front().text; });
        if (line == matrix.end()) {
            line = matrix.insert(
                line, std::vector(matrix.front().size(), DisplayCell{"as without a river"}));
            line->front() = row[0];
        }
        Strings parts;
        for (const DisplayCell& cell : std::span(row).subspan(2)) {
            const auto caption = captions.find(cell.ref.column);
            parts.push_back(cell.text.empty()
                                ? ""
                                : (caption == captions.end() ? "(" + cell.text + ")"
                                                             : caption->second + " " + cell.text));
        }
        line->at(std::ranges::find(matrix.front(), row[1].text, &DisplayCell::text) -
                 matrix.front().begin()) = {
            join(parts, "\n"), {}, std::ranges::any_of(row, &DisplayCell::standIn)};
    }
    return matrix;
}

/// A table goes by its two levels together: "3-2".
DisplayTable combatTables(const Charts& charts) {
    DisplayTable table = displayTable(charts, "combat");
    for (auto& row : table) {
        row[1].text = &row == &table.front() ? "Table" : row[0].text + "-" + row[1].text;
        row.erase(row.begin());
    }
    return table;
}

/// Nations that are alike share a row.
DisplayTable nationsInBrief(const Charts& charts) {
    DisplayTable table;
    for (const auto& row : displayTable(charts, "nations")) {
        const auto alike = std::ranges::find_if(table, [&](const auto& other) {
            return std::ranges::equal(std::span(row).subspan(1), std::span(other).subspan(1), {},
                                      &DisplayCell::text, &DisplayCell::text);
        });
        if (alike == table.end() || row.front().standIn || alike->front().standIn) {
            table.push_back(row);
        } else {
            alike->front().text += ", " + row.front().text;
        }
    }
    return table;
}

} // namespace

Reference referenceOf(const Charts& charts) {
    std::set<std::string> stated{"best-navy"};
    const auto setting = [&](const std::string& id) {
        return charts.pack.setting(*stated.insert(id).first).marked();
    };
    const auto section = [&](const std::string& table, Strings notes = {}) {
        static const std::map<std::string, DisplayTable (*)(const Charts&)> reshaped{
            {"tactics", tacticsMatrix},
            {"combat", combatTables},
            {"nations", nationsInBrief},
            {"naval", [](const Charts& all) { return transposed(displayTable(all, "naval")); }}};
        return ReferenceSection{
            asWords(table),
            std::move(notes),
            {reshaped.contains(table) ? reshaped.at(table)(charts) : displayTable(charts, table)}};
    };
    Reference sections{
        section("tactics", {"Reveal the chits together. A and D are each side's combat tables for "
                            "rounds 1/2/3, and A* and D* those once a flank is in. To withdraw, "
                            "roll no more than strategic rating + Withdraw. Dice are D6.",
                            everyNoteInWords()}),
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
        section(
            "terrain",
            {fmt::format(
                 "Add these to a table's casualty and morale levels, which stay between 1 and {}.",
                 highestLevel),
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
                    "Casualties. The smaller loss wins, or the defender. Fill in any blank from "
                    "your own chart.",
                    setting("best-navy-bonus"), charts.labels.of(charts.settings.bestNavy.value),
                    setting("admiral-bonus"), setting("best-navy-bonus"))}),
        section("nations"),
        section("settings")};
    std::erase_if(sections.back().tables.front(), [&](const auto& row) {
        return ChartInfo::holds(row.front().ref.row) || stated.contains(row.front().ref.row);
    });
    return sections;
}

} // namespace adjutant::eia
