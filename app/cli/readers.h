#pragma once

#include "app/cli/command.h"
#include "core/charts/bundle.h"
#include "core/game/rule_set.h"
#include "core/republic/units/roster_file.h"

// The user's files as commands read them, with notices on stderr.
namespace adjutant::cli {

inline const OptionSpec chartsOption{"charts", "A folder of tables that replace the built-in ones"};
inline const OptionSpec encodingOption{
    "encoding",
    "Of the file that is read, in place of the one detected: windows-1250, macintosh, …"};

std::optional<Encoding> encodingFor(const Call& call);

Result<ChartSetPtr> readCharts(const Call& call, const RuleSet& rules, const Path& path,
                               const std::optional<Encoding>& encoding);
/// The built-in charts, with those of --charts in their place.
Result<ChartSetPtr> chartsFor(const Call& call, const RuleSet& rules,
                              const std::optional<Encoding>& encoding);

/// The whole order of battle that this argument names.
Result<std::vector<republic::Profile>> rosterFor(const Call& call, const std::string& argument,
                                                 const ChartSetPtr& charts,
                                                 const std::vector<republic::Unit>& present = {});

} // namespace adjutant::cli
