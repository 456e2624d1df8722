#pragma once

#include "core/rules/republic/tables/cell_formats.h"
#include "core/tables/band.h"

namespace adjutant::republic {

/// A column that says which row a number reads.
struct Thresholds {
    std::vector<Band> bands;
    /// Each as the table writes it.
    std::vector<Sourced<std::string>> cells;
};

/// Reads a pack into Charts: the shared tables, and then each chart's own.
class Compiler {
public:
    /// Null if `faults` gains an error.
    static std::shared_ptr<Charts> compile(Pack pack, Faults& faults);

    Charts& charts() const { return charts_; }

    TableReader open(const std::string& name);
    void requireGrade(TableReader& table, const std::string& id, const CellRef& where) const;
    /// A table with a row for each grade.
    TableReader openByGrade(const std::string& name);
    /// Bands in any order, or else falling numbers to reach with a last row of "less".
    Thresholds thresholds(TableReader& table, std::size_t column);

    template <class T>
    Sourced<T> setting(const std::string& id, const CellFormat<T>& format) {
        return open("settings").setting(id, format);
    }

    /// Of a value that is readable but unlikely. Dropped if the pack has errors.
    void warnIf(bool unlikely, const CellRef& where, std::string message);

private:
    Compiler(Charts& charts, Faults& faults) : charts_(charts), faults_(faults) {}

    void readGrades();
    void readReactions();
    void readModifiers();

    Charts& charts_;
    Faults& faults_;
    Faults warnings_;
};

} // namespace adjutant::republic
