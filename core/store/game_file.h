#pragma once

#include "core/store/entry_rows.h"

namespace adjutant {

using RuleSetFinder = std::function<Result<const RuleSet*>(std::string_view id)>;

/// What could be read of a damaged game.
struct Salvage {
    Game game;
    /// Its own copies of these tables were lost, and the built-in ones serve.
    Strings replacedTables;
};

/// One open game file. Only the thread that opened it may use it.
class GameFile {
public:
    /// Writes the whole game to a new file, which appears complete or not at all.
    static Result<> create(const Path& path, const Game& game);
    static Result<GameFile> open(const Path& path, const RuleSetFinder& findRules);
    /// What can be read of a damaged game: its entries up to the first fault. The file is not
    /// changed.
    static Result<Salvage> salvage(const Path& path, const RuleSetFinder& findRules);

    const Path& path() const { return path_; }

    Result<Game> readGame();
    /// Adds to the game what other programs have appended. It fails at once if one holds the file,
    /// and with Cause::Replaced if the file's history is no longer the game's.
    Result<> poll(Game& game);
    /// A file that was read-only when it was opened stays so until this is called.
    Result<> reconnect();

    /// Takes the write lock, with the game brought up to date as by poll.
    Result<Transaction> begin(Game& game);

    Result<> commit(Transaction transaction, const std::vector<Entry>& entries);

private:
    /// Differs once anyone has written to the file.
    struct Stamp {
        std::int64_t size = -1;
        std::int64_t written = 0;
        std::int64_t touched = 0;

        bool operator==(const Stamp&) const = default;
    };

    GameFile(Path path, Database database, const RuleSet& rules);
    Stamp stamp() const;
    Result<Game> assemble(std::vector<Entry> entries) const;
    Result<> followPath();
    Result<> catchUp(Game& game);

    Path path_;
    std::unique_ptr<Database> database_;
    const RuleSet* rules_;
    EntryRows rows_;
    /// The file as it was last found to hold the game, and as it was last found not to.
    Stamp agreed_;
    std::optional<Stamp> replaced_;
};

} // namespace adjutant
