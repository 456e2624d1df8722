#include "core/republic/tables/charts.h"

namespace adjutant::republic {
namespace {

void warn(Faults& faults, const CellRef& where, std::string message) {
    faults.push_back({Severity::Warning, where, std::move(message)});
}

void warnOfArtillery(const Charts& charts, Faults& faults) {
    for (const Gun& gun : charts.guns) {
        for (std::size_t column = 1; column < gun.cells.size(); ++column) {
            const auto& nearer = gun.cells[column - 1].value;
            const auto& farther = gun.cells[column].value;
            if (farther &&
                (!nearer || farther->morale > nearer->morale || farther->bases > nearer->bases)) {
                warn(faults, gun.cells[column].ref,
                     "fire grows with range here; the cell to its left is weaker");
            }
        }
    }
}

void warnOfThreshold(const std::vector<Sourced<Threshold>>& thresholds, Faults& faults) {
    for (std::size_t row = 1; row < thresholds.size(); ++row) {
        if (thresholds[row].value >= thresholds[row - 1].value) {
            warn(faults, thresholds[row].ref,
                 "thresholds are out of order: this row is never reached unless it is below the "
                 "one above");
        }
    }
}

void warnOfGrade(const Grade& grade, Faults& faults) {
    for (std::size_t state = 1; state < grade.rally.size(); ++state) {
        if (grade.rally.at(state).value >= grade.rally.at(state - 1).value) {
            warn(faults, grade.rally.at(state).ref,
                 "rally numbers are out of order: they should fall from formed to demoralized");
        }
    }
    for (std::size_t action = 1; action < grade.maneuver.size(); ++action) {
        if (grade.maneuver[action].value < grade.maneuver[action - 1].value) {
            warn(faults, grade.maneuver[action].ref,
                 "thresholds are out of order: this action is easier than the one above");
        }
    }
}

} // namespace

void addTableWarnings(const Charts& charts, Faults& faults) {
    warnOfArtillery(charts, faults);
    std::vector<Sourced<Threshold>> rolls;
    std::ranges::transform(charts.drift, std::back_inserter(rolls), &DriftRow::roll);
    warnOfThreshold(rolls, faults);
    for (const AssaultColumn& column : charts.assaultColumns) {
        warnOfThreshold(column.thresholds, faults);
    }
    for (const Grade& grade : charts.grades) {
        warnOfGrade(grade, faults);
    }
    for (const Skirmisher& skirmisher : charts.skirmishers) {
        if (skirmisher.hit.value && *skirmisher.hit.value <= skirmisher.flee.value) {
            warn(faults, skirmisher.hit.ref,
                 "thresholds are out of order: a roll that hits would also flee");
        }
    }
    for (const Mover& mover : charts.movers) {
        if (mover.assault.value.inches && mover.assault.value.inches < mover.normal.value.inches) {
            warn(faults, mover.assault.ref, "an assault move is shorter than a normal one");
        }
    }
}

} // namespace adjutant::republic
