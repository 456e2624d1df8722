#include "core/rules/republic/text/reference.h"

#include "core/game/rolls/game_charts.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/rules.h"
#include "core/tables/modifier_menu.h"

namespace adjutant::republic {

namespace {

void addList(ReferenceSection& section, const Charts& charts, const ModifierList& list) {
    std::vector<const ChartModifier*> listed;
    for (const Modifier& each : charts.modifiers) {
        if (each.list == list.id) {
            listed.push_back(&each);
        }
    }
    addModifiers(section, list.heading, listed);
}

DisplayTable turnSequence(const Charts& charts) {
    DisplayTable table{{{"Phase"}, {"Played by"}, {"Charts"}}};
    for (const Phase& phase : charts.phases) {
        Strings titles;
        for (const RepublicChart* chart : allCharts()) {
            if (std::ranges::count(phase.charts, chart->id()) > 0) {
                titles.push_back(chart->facts().title);
            }
        }
        table.push_back(
            {{Cell{charts.labels.of(phase.id), phase.standIn}.marked(), {}, phase.standIn, true},
             {phase.when == PhaseTime::PlayerTurn ? "Each side" : "Both, once"},
             {join(titles)}});
    }
    return table;
}

} // namespace

Reference referenceOf(const Charts& charts) {
    Reference sheet{{"Turn sequence",
                     {"M is a morale hit, B a base hit and P a panic hit. From artillery or an "
                      "assault, each M past demoralized is a P. Dice are D10."},
                     {turnSequence(charts)}}};
    std::vector<DisplayTable> printed;
    for (const Chart* played : inOrderOfPlay(rules(), charts)) {
        const RepublicChart* chart = findChart(played->id());
        ReferenceSection& section =
            sheet.emplace_back(ReferenceSection{chart->facts().title, chart->method(charts)});
        for (const ModifierList& list : chart->tables().modifierLists) {
            addList(section, charts, list);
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
