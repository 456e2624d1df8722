#include "core/base/numbers.h"
#include "core/republic/tables/cell_formats.h"
#include "core/republic/tables/charts.h"

#include <set>

namespace adjutant::republic {
namespace {

class Compiler {
public:
    Compiler(Charts& charts, Faults& faults) : charts_(charts), faults_(faults) {}

    void readArtillery() {
        restoreShiftSigns(charts_.pack.tables.at("artillery").headings);
        TableReader table = open("artillery");
        std::optional<Inches> reached;
        for (std::size_t column = 1; column < table.columnCount(); ++column) {
            const auto& heading =
                charts_.rangeColumns.emplace_back(table.heading(column, rangeHeading()));
            if (reached && (heading.value.shifts > 0 || heading.value.reach <= *reached)) {
                table.error(heading.ref,
                            "the shift columns come first, and then the ranges from short to long");
            }
            if (heading.value.shifts == 0) {
                reached = heading.value.reach;
            }
        }
        if (!reached) {
            table.error({"artillery"}, "the table needs at least one range column");
        }
        const auto format = orWord(hitsCell(), "x");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            Gun& gun = charts_.guns.emplace_back(Gun{{table.rowId(row)}});
            for (std::size_t column = 1; column < table.columnCount(); ++column) {
                gun.cells.push_back(table.at(row, column, format));
            }
        }
    }

    void readDrift() {
        TableReader table = open("drift");
        const auto rolls = readThresholds(table, 0);
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.drift.push_back({rolls[row], table.at(row, "cells-left", number_)});
        }
    }

    void readReactions() {
        TableReader table = open("reactions");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.reactions.push_back({{table.rowId(row)},
                                         table.at(row, "inches", inchesCell()),
                                         table.at(row, "facing", enumCell<Facing>())});
        }
    }

    void readGrades() {
        TableReader table = open("grades");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.grades.push_back({{table.rowId(row)},
                                      table.at(row, "formation-change", inchesCell()),
                                      table.at(row, "assault-modifier", number_),
                                      table.at(row, "points-per-morale-hit", wholeNumber(1, 99))});
        }
    }

    void readManeuver() {
        TableReader table = open("maneuver");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.actions.push_back({{table.rowId(row)}});
            for (Grade& grade : charts_.grades) {
                grade.maneuver.push_back(table.at(row, grade.id.text, number_));
            }
        }
        for (std::size_t column = 1; column < table.columnCount(); ++column) {
            requireGrade(table, table.table().headings[column].text,
                         table.table().headingRef(column));
        }
    }

    void readPanic() {
        TableReader table = openByGrade("panic");
        const auto reaction = reactionCell(charts_.labels, idsOf(charts_.reactions));
        int levels = 1;
        while (table.table().findColumn(std::to_string(levels + 1))) {
            ++levels;
        }
        if (table.columnCount() > static_cast<std::size_t>(levels) + 3) {
            table.error({"panic"}, "the columns are grade, the panic hits 1, 2, 3 and so on "
                                   "without a gap, division-pass and division-reaction");
        }
        for (Grade& grade : charts_.grades) {
            const auto row = table.row(grade.id.text);
            for (int level = 1; level <= levels; ++level) {
                grade.panic.push_back(table.at(row, std::to_string(level), orWord(reaction, "-")));
            }
            grade.divisionPass = table.at(row, "division-pass", number_);
            grade.divisionReaction = table.at(row, "division-reaction", reaction);
        }
    }

    void readRally() {
        TableReader table = openByGrade("rally");
        for (Grade& grade : charts_.grades) {
            const auto row = table.row(grade.id.text);
            for (const Morale morale : valuesOf<Morale>()) {
                grade.rally.at(toInt(morale)) = table.at(row, nameOf(morale), number_);
            }
        }
    }

    void readSkirmish() {
        TableReader table = open("skirmish");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.skirmishers.push_back({{table.rowId(row)},
                                           table.at(row, "flee", number_),
                                           table.at(row, "hit", orWord(number_, "-")),
                                           table.at(row, "block", number_)});
        }
    }

    void readMovement() {
        TableReader table = open("movement");
        Strings ids;
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            ids.push_back(table.rowId(row));
        }
        const auto format = allowanceCell(charts_.labels, ids);
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.movers.push_back({{ids[row]},
                                      table.at(row, "normal", format),
                                      table.at(row, "assault", format),
                                      table.at(row, "rough-cost", roughCostCell())});
        }
        for (const Mover& mover : charts_.movers) {
            for (const auto mode : {&Mover::normal, &Mover::assault}) {
                const Mover* reached = &mover;
                for (std::size_t hops = 0; hops < ids.size() && (reached->*mode).value.sameAs;
                     ++hops) {
                    reached = *findById("mover", charts_.movers, *(reached->*mode).value.sameAs);
                }
                if ((reached->*mode).value.sameAs) {
                    table.error(
                        (mover.*mode).ref,
                        "these movers name each other in a circle; give one of them inches");
                }
            }
        }
    }

    void readAssault() {
        TableReader table = open("assault");
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            const std::string heading = table.table().headings[column].text;
            if (!enumNamed<Arm>(heading)) {
                charts_.assaultColumns.push_back({{heading}, readThresholds(table, column)});
            }
        }
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.assaultRows.push_back({table.at(row, "infantry", assaultCell()),
                                           table.at(row, "cavalry", assaultCell())});
        }
    }

    void readModifiers() {
        TableReader table(charts_.pack, "modifiers", faults_);
        std::set<ModifierId> artilleryIds;
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            Modifier added{table.at(row, 0, enumCell<ModifierList>()).value,
                           {table.table().rows[row][1].text},
                           table.at(row, "label", anyText()).value,
                           table.at(row, "value", number_),
                           table.at(row, "most", wholeNumber(1, 99)).value,
                           asId(table.at(row, "group", anyText()).value)};
            if (added.label.empty()) {
                added.label = charts_.labels.of(added.id);
            }
            const bool artillery = added.list == ModifierList::ArtilleryColumn ||
                                   added.list == ModifierList::ArtilleryDie;
            if (artillery && !artilleryIds.insert(added.id).second) {
                table.error(table.table().refAt(row, 1), "another artillery modifier has this id");
            }
            const bool knowsMorale = added.list == ModifierList::Maneuver ||
                                     added.list == ModifierList::Assault ||
                                     added.list == ModifierList::Rally;
            if (added.id == modifier::moraleHit && !knowsMorale) {
                table.error(table.table().refAt(row, 1),
                            "only maneuver, assault and rally count a unit's morale hits");
            }
            charts_.modifiers.push_back(std::move(added));
        }
    }

    void readSettings() {
        TableReader table = open("settings");
        charts_.settings = {table.setting("tandem-hit", moraleHitsCell()),
                            table.setting("assault-move-fatigue", moraleHitsCell()),
                            table.setting("battery-damage-percent", wholeNumber(0, 100)),
                            table.setting("hors-de-combat-casualty", number_),
                            table.setting("division-panic-hits", wholeNumber(1, 99)),
                            table.setting("panic-hits-clear-each-turn", yesOrNo()),
                            table.setting("all-out-loser", hitsCell()),
                            table.setting("all-out-breaks-off", yesOrNo()),
                            table.setting("assault-rounds", wholeNumber(1, 12)),
                            table.setting("dismounted-note", anyText())};
    }

    void readTurnSequence() {
        TableReader table = open("turn-sequence");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            charts_.phases.push_back({{table.rowId(row)},
                                      table.at(row, "when", enumCell<PhaseTime>()).value,
                                      table.at(row, "charts", chartListCell()).value,
                                      table.table().rows[row][0].standIn});
        }
        std::ranges::stable_sort(charts_.phases, {}, &Phase::when);
    }

private:
    TableReader open(const std::string& name) {
        TableReader table(charts_.pack, name, faults_);
        table.requireRows();
        return table;
    }

    TableReader openByGrade(const std::string& name) {
        TableReader table = open(name);
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            requireGrade(table, table.rowId(row), table.table().refAt(row, 0));
        }
        return table;
    }

    void requireGrade(TableReader& table, const std::string& id, const CellRef& where) const {
        if (!findById("grade", charts_.grades, GradeId{id})) {
            table.warn(where, "the table of grades has no such grade, so this is never read");
        }
    }

    /// A spreadsheet saves the headings +3, +2, +1, 2, 4 as 3, 2, 1, 2, 4.
    static void restoreShiftSigns(Row& headings) {
        const int shifts = headings.size() > 1 ? parseInteger(headings[1].text).value_or(0) : 0;
        if (shifts < 2 || headings.size() < static_cast<std::size_t>(shifts) + 2) {
            return;
        }
        for (int column = 1; column <= shifts; ++column) {
            if (parseInteger(headings[column].text) != shifts + 1 - column) {
                return;
            }
        }
        for (int column = 1; column <= shifts; ++column) {
            headings[column].text = signedText(shifts + 1 - column);
        }
    }

    static std::vector<Sourced<Threshold>> readThresholds(TableReader& table, std::size_t column) {
        std::vector<Sourced<Threshold>> thresholds;
        thresholds.reserve(table.rowCount());
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            thresholds.push_back(table.at(row, column, thresholdCell()));
        }
        if (!thresholds.empty() && thresholds.back().value) {
            table.error(thresholds.back().ref,
                        "the last row must be 'less', to catch every lower number");
        }
        return thresholds;
    }

    Charts& charts_;
    Faults& faults_;
    CellFormat<int> number_ = wholeNumber(-99, 99);
};

} // namespace

std::shared_ptr<const Charts> compileCharts(Pack pack, Faults& faults) {
    auto charts = std::make_shared<Charts>();
    charts->readCommonTables(std::move(pack), faults);
    Compiler compiler(*charts, faults);
    compiler.readArtillery();
    compiler.readDrift();
    compiler.readReactions();
    compiler.readGrades();
    compiler.readManeuver();
    compiler.readPanic();
    compiler.readRally();
    compiler.readSkirmish();
    compiler.readMovement();
    compiler.readAssault();
    compiler.readModifiers();
    compiler.readSettings();
    compiler.readTurnSequence();
    checkNames(charts->pack, faults);
    if (hasErrors(faults)) {
        return nullptr;
    }
    addTableWarnings(*charts, faults);
    return charts;
}

} // namespace adjutant::republic
