#pragma once

#include "core/game/game.h"
#include "core/store/chart_rows.h"

namespace adjutant {

/// Turns entries into rows of one game file and back, and remembers which rows those were.
class EntryRows {
public:
    explicit EntryRows(const RuleSet& rules) : rules_(&rules), charts_(rules) {}

    ChartRows& charts() { return charts_; }

    /// Adds the entries from number `first` on to `entries`, up to the first that cannot be read.
    Result<> read(const Database& database, int first, std::vector<Entry>& entries);
    /// Inside a transaction; call rolledBack if that fails.
    Result<> write(const Database& database, const Entry& entry);

    void committed() { charts_.committed(); }

    void rolledBack() { charts_.rolledBack(); }

    /// Whether the entries from `first` to `last` are stored as they were read or written.
    Result<bool> areUnchanged(const Database& database, int first, int last) const;

private:
    Result<Entry> readRow(const Database& database, const Statement& row);
    void remember(const Statement& row, int number);

    const RuleSet* rules_;
    ChartRows charts_;
    /// A hash of each entry's row, by number.
    std::vector<std::size_t> hashes_;
};

} // namespace adjutant
