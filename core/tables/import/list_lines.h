#pragma once

#include "core/base/files/csv.h"

#include <optional>

// The lines of a list of modifiers, and of a key to results, as a rules sheet prints them.

namespace adjutant {

struct ModifierLine {
    std::string label;
    /// As a chart set writes it: 1, -2, 1L or x1/2.
    std::string value;
    /// It is written as only a modifier is, and not as a bare number.
    bool isSigned = false;
    bool valueComesFirst = false;
    /// How many times it counts, where the line says "(max -3)".
    std::optional<int> most;
};

struct CodeLine {
    std::string code;
    std::string meaning;
};

/// The cells that hold anything, a merged one once.
Strings filledCells(const CsvRow& row);
/// A name and a value in either order, in two cells or in one.
std::optional<ModifierLine> modifierIn(const CsvRow& row);
/// As modifierIn, but a row may have several. Empty unless all of it is read.
std::vector<ModifierLine> modifiersIn(const CsvRow& row);
/// Whether it has such as +1 or 2L anywhere.
bool hasSignedValue(const CsvRow& row);
/// Such as "DR = Defender retreats", of which a row may have several. Empty for any other row.
std::vector<CodeLine> codesIn(const CsvRow& row);

/// Whether the rows, of which the first may be headings, can only be a list of modifiers.
bool areModifiers(std::span<const CsvRow> rows, const std::string& title);
/// Whether a title or a heading speaks of modifiers, and whether of shifts of the column.
bool speaksOfModifiers(const std::string& text);
bool speaksOfShifts(const std::string& text);
/// Whether its plain numbers are to be taken off.
bool speaksOfDeductions(const std::string& text);
bool speaksOfAKey(const std::string& text);
/// Whether a corner names the roll: "2d6", "Die roll", "Modified total", or nothing at all.
bool speaksOfTheRoll(const std::string& corner);

/// These refuse a row that is neither such a line nor the headings.
Result<std::vector<ModifierLine>> readModifierLines(std::span<const CsvRow> rows);
Result<std::vector<CodeLine>> readCodeLines(std::span<const CsvRow> rows);

} // namespace adjutant
