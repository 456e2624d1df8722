#pragma once

#include "app/cli/command.h"
#include "core/game/rule_set.h"
#include "core/tables/files/bundle.h"
#include "core/units/roster/roster_table.h"

// The user's files as commands read them, with notices on stderr.
namespace adjutant::cli {

inline const OptionSpec chartsOption{
    "charts", "A folder or a workbook of tables that replace the built-in ones"};
inline const OptionSpec encodingOption{
    "encoding",
    "Of the file that is read, in place of the one detected: windows-1250, macintosh, …"};

inline const OptionSpec tabOption{"tab", "The sheet of a workbook to read"};

FileChoices fileChoicesFor(const Call& call);

Result<ChartSetPtr> readCharts(const Call& call, const RuleSet& rules, const Path& path,
                               const FileChoices& choices);
/// The built-in charts, with those of --charts in their place.
Result<ChartSetPtr> chartsFor(const Call& call, const RuleSet& rules, const FileChoices& choices);

/// Those that say how to read an order of battle.
std::vector<OptionSpec> withRosterOptions(std::vector<OptionSpec> others);
Result<RosterChoices> rosterChoicesFor(const Call& call, const std::vector<RosterField>& fields);
/// Refuses a --column that the file lacks.
Result<> checkColumns(const Call& call, const RosterTable& table);
/// The table's faults as one error, or else its notices on stderr.
Result<> accept(const Call& call, const RosterTable& table);

} // namespace adjutant::cli
