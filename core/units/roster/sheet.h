#pragma once

#include "core/base/files/csv.h"
#include "core/units/roster/roster_table.h"

namespace adjutant {

/// The rows of a spreadsheet or a Markdown table, under its headings.
struct RosterSheet {
    CsvRow header;
    /// Dittos are filled in. A row may have more cells than the header, or fewer.
    std::vector<CsvRow> rows;
    /// For each heading.
    std::vector<FieldId> layout;

    bool has(const FieldId& field) const { return std::ranges::count(layout, field) > 0; }

    /// The row's cells by field. Those of several columns are joined.
    RosterRow fieldsOf(const CsvRow& row) const;
};

/// The file, or of a workbook the tab that was chosen or has the most of the fields' headings.
Result<Worksheet> readRosterFile(std::string_view bytes, const std::vector<RosterField>& fields,
                                 const RosterChoices& choices, RosterTable& table);
/// Whether it has a column of names, and another that an order of battle has.
bool namesUnits(const Worksheet& sheet, const std::vector<RosterField>& fields);
/// Whether some early line holds two or more of the fields' headings.
bool hasHeadings(std::string_view text, const std::vector<RosterField>& fields,
                 const RosterChoices& choices);
/// A column that no field is known for goes into the notes.
Result<RosterSheet> readRosterSheet(const Worksheet& file, const std::vector<RosterField>& fields,
                                    const RosterChoices& choices, RosterTable& table);
/// Puts the sheet's layout into the table, with a notice of what was guessed. Refuses a sheet that
/// has two columns for one field, or none for the name.
Result<> settleLayout(const RosterSheet& sheet, const RosterChoices& choices, RosterTable& table);
/// Puts in what the user typed over the row's cells.
void mend(RosterRow& row, const RosterChoices& choices);

/// "Col Vance" and "Maj. Gen. Reynolds", but not "Col. Gamble's Brigade".
bool startsWithRank(const std::string& text);
/// A count as people write it: 1,650, 1.650, 1 650, c. 1400 or 1400[3].
std::optional<int> parseCount(std::string_view text);

struct Guns {
    int count = 0;
    /// Of several kinds, the one that there are most of.
    std::string kind;
};

/// "20 x 12 pdr", or "4 x 12 pdr, 2 x 3-inch rifles".
std::optional<Guns> parseGuns(std::string_view text);

} // namespace adjutant
