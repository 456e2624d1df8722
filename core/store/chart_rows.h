#pragma once

#include "core/game/rule_set.h"
#include "core/store/database.h"
#include "core/tables/files/pack_files.h"

#include <map>
#include <set>

namespace adjutant {

enum class ChartsRevision : std::int64_t {};

/// The chart sets of one game file, by revision.
class ChartRows {
public:
    explicit ChartRows(const RuleSet& rules) : rules_(&rules) {}

    Result<ChartSetPtr> read(const Database& database, ChartsRevision revision);
    /// Stores charts that are new. Inside a transaction; call rolledBack if that fails.
    Result<ChartsRevision> revisionOf(const Database& database, const ChartSetPtr& charts);

    void committed() { uncommitted_.clear(); }

    void rolledBack();

    /// Whether every revision is stored as it was read or written.
    Result<bool> areUnchanged(const Database& database) const;

    /// From now on a damaged table is no error: the built-in one takes its place.
    void mendDamage() { mended_.emplace(); }

    /// The tables that were replaced so.
    Strings mended() const;

private:
    struct Known {
        ChartSetPtr charts;
        PackFiles files;
    };

    void dropOwnCharts(const std::string& id, PackFiles& files);
    ChartSetPtr mend(const Database& database, PackFiles files);

    const RuleSet* rules_;
    std::map<ChartsRevision, Known> revisions_;
    std::vector<ChartsRevision> uncommitted_;
    std::optional<std::set<std::string>> mended_;
};

} // namespace adjutant
