#pragma once

#include "core/store/entry_rows.h"

namespace adjutant {

using RuleSetFinder = std::function<Result<const RuleSet*>(std::string_view id)>;

/// One open game file. Only the thread that opened it may use it.
class GameFile {
public:
    /// Writes the whole game to a new file, which appears complete or not at all.
    static Result<> create(const Path& path, const Game& game);
    static Result<GameFile> open(const Path& path, const RuleSetFinder& findRules);
    /// What can be read of a damaged game: its entries up to the first fault. The file is not
    /// changed.
    static Result<Game> salvage(const Path& path, const RuleSetFinder& findRules);

    const Path& path() const { return path_; }

    Result<Game> readGame();
    /// Adds to the game what other programs have appended.
    Result<> catchUp(Game& game);

    /// As catchUp, but fails at once if another program holds the file.
    Result<> poll(Game& game);

    Result<Transaction> begin() { return Transaction::begin(*database_); }

    Result<> commit(Transaction transaction, const std::vector<Entry>& entries);

private:
    GameFile(Path path, Database database, const RuleSet& rules);
    Result<Game> assemble(std::vector<Entry> entries) const;

    Path path_;
    std::unique_ptr<Database> database_;
    const RuleSet* rules_;
    EntryRows rows_;
    std::int64_t dataVersion_ = -1;
};

} // namespace adjutant
