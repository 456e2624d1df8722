#pragma once

#include "core/charts/own/proposal.h"
#include "core/tables/import/sheet_parts.h"

namespace adjutant::own {

/// How the table is most likely read. The label is its title, or else `name`, or else a heading.
Proposal propose(const Table& table, const SheetPart& part, const std::string& name = {});
/// Whether each result is a score to reach, such as 4+.
bool holdsScores(const Table& table);
/// Puts the table and its dice into the form that such a chart has: the results of a table of
/// bands down its side, a score as success and failure, and no notes among the odds.
Result<> arrange(Table& table, Proposal& proposal, Strings& notices);

} // namespace adjutant::own
