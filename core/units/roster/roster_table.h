#pragma once

#include "core/base/files/files.h"
#include "core/base/sheets/workbook.h"

#include <map>
#include <set>

namespace adjutant {

inline constexpr Megabytes largestRoster{10};
inline constexpr std::size_t mostUnits = 20000;

/// What a column of an order of battle can hold, as `--column` names it.
using FieldId = Id<struct FieldTag>;
inline const FieldId notesField{"notes"};

struct RosterField {
    FieldId id;
    /// What else such a column is usually headed, the likeliest first.
    Strings headings;
    /// The ids that it takes, if it is a choice.
    Strings choices;
    /// Whether a preview has a column for it even while that is empty.
    bool shown = false;
};

/// What the user has settled about reading a file.
struct RosterChoices {
    /// By matchKey of the heading.
    std::map<std::string, FieldId> columns;
    /// Wherever the file gives none.
    std::map<FieldId, std::string> values;
    /// What a word means, by its matchKey.
    std::map<std::string, std::string> words;
    bool fillDown = false;
    FileChoices file;
    /// Cells that were typed over, and rows that were struck out, by line.
    std::map<std::pair<int, FieldId>, std::string> mended;
    std::set<int> leftOut;
};

struct RosterFault {
    FieldId field;
    std::string message;
    /// The word that was not known, if that is the fault.
    std::string word;
    bool isMissing = false;
};

struct RosterRow {
    int line = 0;
    std::map<FieldId, std::string> cells;
    std::vector<RosterFault> faults;
};

/// An order of battle of any rules as it will stand, and how it was read.
struct RosterTable {
    /// What stood above the headings.
    std::string title;
    /// The file's own, each with the field that it fills.
    std::vector<std::pair<std::string, FieldId>> columns;
    std::vector<RosterRow> rows;
    /// All of them, each with its line where it has one.
    Strings faults;
    /// Whatever was guessed, converted or may have been misread.
    Strings notices;
    bool encodingInDoubt = false;
    /// Of a workbook: the tab that was read, and all that it has.
    std::string tab;
    Strings tabs;
    bool offersFillDown = false;
    /// It has times of arrival, which cannot be turns until the game has a start time.
    bool needsStart = false;

    void addRow(RosterRow row);
    /// Call last, with the outcome of the reading.
    void finish(const Result<>& read);
    /// The faults in one message: an order of battle is never half imported.
    Result<> check() const;
};

/// Gathers the lines that one sentence is true of.
class LineNotices {
public:
    void add(int line, const std::string& sentence);
    void appendTo(Strings& notices) const;

private:
    Strings order_;
    std::map<std::string, std::vector<int>> lines_;
};

enum class RosterExport {
    /// As they began.
    Starting,
    /// As they stand, without the lost and without arrivals.
    Survivors
};

} // namespace adjutant
