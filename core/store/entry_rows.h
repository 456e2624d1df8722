#pragma once

#include "core/game/game.h"
#include "core/store/database.h"

namespace adjutant {

/// Turns entries into rows of one database and back, with the chart revisions that they use.
class EntryRows {
public:
    explicit EntryRows(const RuleSet& rules) : rules_(&rules) {}

    /// Adds the entries from number `first` on to `entries`, up to the first that cannot be read.
    Result<> read(const Database& database, int first, std::vector<Entry>& entries);
    /// Inside a transaction; call rolledBack if that fails.
    Result<> write(const Database& database, const Entry& entry);

    void committed() { uncommitted_.clear(); }

    void rolledBack();

private:
    Result<Entry> readRow(const Database& database, const Query& row);
    Result<ChartSetPtr> chartsOf(const Database& database, std::int64_t revision);
    Result<std::int64_t> revisionOf(const Database& database, const ChartSetPtr& charts);

    const RuleSet* rules_;
    std::map<std::int64_t, ChartSetPtr> revisions_;
    std::vector<std::int64_t> uncommitted_;
};

} // namespace adjutant
