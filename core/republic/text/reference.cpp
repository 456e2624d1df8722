#include "core/republic/text/reference.h"

#include "core/charts/modifier_menu.h"
#include "core/republic/charts/list.h"

namespace adjutant::republic {

namespace {

std::string listNote(const Charts& charts, const ModifierList& list) {
    std::vector<const ChartModifier*> listed;
    for (const Modifier& each : charts.modifiers) {
        if (each.list == list.id) {
            listed.push_back(&each);
        }
    }
    return modifiersNote(list.heading, listed);
}

} // namespace

Reference referenceOf(const Charts& charts) {
    Reference sheet{{"Turn sequence",
                     {turnSequenceText(charts),
                      "M is a morale hit, B a base hit and P a panic hit. From artillery or an "
                      "assault, each M past demoralized is a P. Dice are D10. Of modifiers with "
                      "the same [word], only one counts."}}};
    std::vector<DisplayTable> printed;
    for (const Chart* chart : inOrderOfPlay(charts)) {
        ReferenceSection& section =
            sheet.emplace_back(ReferenceSection{chart->facts().title, chart->method(charts)});
        for (const ModifierList& list : chart->facts().modifierLists) {
            section.notes.push_back(listNote(charts, list));
        }
        for (const DisplayTable& table : chart->grids(charts)) {
            // The method already states the settings.
            if (std::ranges::count(printed, table) == 0 &&
                table.front().front().ref.table != "settings") {
                section.tables.push_back(printed.emplace_back(table));
            }
        }
    }
    return sheet;
}

} // namespace adjutant::republic
